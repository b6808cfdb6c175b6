"""The report as one HTML page, with no script and nothing to fetch."""

from pathlib import Path
from typing import Any

from sentdesk.colours import label_hex
from sentdesk.insights import plotting, wording
from sentdesk.insights.report.contents import Report
from sentdesk.insights.wording import Panel
from sentdesk.messages import Message
from sentdesk.paths import resource

MOST_GROUPS = 25
MOST_PERIODS = 120
_MOST_PERIODS_LISTED = 24
_MOST_WORDS = 10
# The trend's drawing, in the units of its SVG.
_LEFT, _RIGHT, _TOP, _LINE_BOTTOM, _BARS_TOP, _BARS_BOTTOM = 52, 790, 10, 170, 192, 250

_WORDS = {
    "rows": Message("Rows"),
    "share": Message("Share"),
    "interval": Message("95% interval"),
    "earlier": Message("Earlier"),
    "latest": Message("Latest"),
    "elsewhere": Message("Other labels"),
    "word": Message("Word or phrase"),
    "example": Message("Example"),
    "nothing": Message("Nothing stands out."),
    "no_rows": Message("No rows to show."),
}


def write_page(report: Report, path: Path) -> None:
    import jinja2

    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {
        "say": report.voice,
        "percent": wording.percent,
        "interval": wording.interval,
        "count": "{:,}".format,
        "width": "{:.3%}".format,
    }
    analysis, labels = report.analysis, report.analysis.rows.labels
    panels = wording.panels(analysis)
    page = environment.from_string(resource("report.html").read_text(encoding="utf-8")).render(
        report=report,
        analysis=analysis,
        panels=panels,
        wording=wording,
        text={key: report.voice(message) for key, message in _WORDS.items()},
        names=[report.voice.label(label) for label in labels],
        colours=[label_hex(label, labels) for label in labels],
        stack=wording.focus_first(analysis),
        drawing=_trend_drawing(panels["trend"], report) if "trend" in panels and panels["trend"].order else None,
        most={"groups": MOST_GROUPS, "periods": _MOST_PERIODS_LISTED, "words": _MOST_WORDS},
        shown_of=lambda shown, total: Message("Showing {shown:,} of {total:,}.", shown=shown, total=total),
    )
    path.write_text(page, encoding="utf-8", errors="replace")


def _trend_drawing(panel: Panel, report: Report) -> dict[str, Any]:
    periods, shown, focus = panel.breakdown, panel.order[-MOST_PERIODS:], report.analysis.focus
    ticks = plotting.share_ticks(periods, shown, focus)
    pitch, tallest = (_RIGHT - _LEFT) / len(shown), int(periods.totals[shown].max())

    def x(period: int) -> float:
        return round(_LEFT + (period - shown[0] + 0.5) * pitch, 1)

    def y(share: float) -> float:
        return round(_LINE_BOTTOM - min(share / ticks[-1], 1) * (_LINE_BOTTOM - _TOP), 1)

    runs, bars = [], []
    for run in plotting.unbroken_runs(periods, shown):
        shares = [(x(period), periods.share(period, focus)) for period in run]
        band = [(at, y(share.high)) for at, share in shares] + [(at, y(share.low)) for at, share in shares[::-1]]
        runs.append({"points": [(at, y(share.value)) for at, share in shares], "band": band})
    width = min(0.7 * pitch, 36)
    for period in shown:
        top: float = _BARS_BOTTOM
        for label in wording.focus_first(report.analysis):
            if height := periods.counts[period, label] / tallest * (_BARS_BOTTOM - _BARS_TOP):
                top -= height
                bars.append((label, *(round(size, 2) for size in (x(period) - width / 2, top, width, height))))
    return {
        "left": _LEFT,
        "right": _RIGHT,
        "grid": [(y(tick), f"{tick:.0%}") for tick in ticks] + [(_BARS_TOP, f"{tallest:,}"), (_BARS_BOTTOM, "0")],
        "captions": [(x(period), periods.names[period]) for period in plotting.captioned(shown, 9)],
        "captions_at": _BARS_BOTTOM + 17,
        "runs": runs,
        "bars": bars,
        "radius": min(3.5, pitch / 3),
    }
