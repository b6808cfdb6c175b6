"""The report as a workbook, whose charts are Excel's own and follow the cells."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sentdesk.colours import label_hex
from sentdesk.insights import wording
from sentdesk.insights.intervals import Estimate
from sentdesk.insights.report.contents import Report
from sentdesk.insights.report.sheets import Book, Column, Sheet, Value
from sentdesk.insights.wording import Heading, Panel
from sentdesk.label_names import label_message
from sentdesk.messages import Message

MOST_GROUPS = 10_000
_MOST_BARS = 20
_MOST_PERIODS = 120
_BAR_PIXELS = 26
_TREND_PIXELS = 320
_ROWS = Column(Message("Rows"))
_INTERVAL = Column(Message("95% low"), "share"), Column(Message("95% high"), "share")


def write_workbook(report: Report, path: Path) -> None:
    import xlsxwriter

    packed = io.BytesIO()
    with xlsxwriter.Workbook(packed, {"in_memory": True}) as workbook:
        _Writer(Book(workbook, report.voice), report).write()
    path.write_bytes(packed.getvalue())


class _Writer:
    def __init__(self, book: Book, report: Report) -> None:
        self._book, self._report, self._analysis = book, report, report.analysis
        labels = report.analysis.rows.labels
        self._names = [label_message(label) for label in labels]
        self._colours = [label_hex(label, labels) for label in labels]
        self._stack = wording.focus_first(report.analysis)

    def write(self) -> None:
        self._summary()
        if self._analysis.trend:
            self._changes()
        sheet_names = {
            "trend": Message("Trend"),
            "groups": Message("Groups"),
            "topics": Message("Topics"),
            "stars": Message("Stars"),
        }
        for key, panel in wording.panels(self._analysis).items():
            self._panel(self._sheet(sheet_names[key], panel), key, panel)
        self._words()

    def _sheet(self, name: Message, heading: Heading | Panel) -> Sheet:
        sheet = Sheet(self._book, name)
        sheet.line(heading.title, "title")
        sheet.line(heading.note, "note")
        return sheet

    def _summary(self) -> None:
        sheet = Sheet(self._book, Message("Summary"))
        sheet.line(self._report.title, "title")
        for name, value in self._report.facts:
            sheet.line(name, "note", value)
        sheet.row += 1
        sheet.line(wording.shares_heading().title, "heading")
        overall = self._analysis.overall
        shares = [overall.share(0, label) for label in range(len(self._names))]
        columns = [Column(Message("Label"), "text", 32), _ROWS, Column(Message("Share"), "share"), *_INTERVAL]
        rows = zip(self._names, overall.counts[0], shares, strict=True)
        header = sheet.table(columns, ([name, count, *share] for name, count, share in rows))
        chart = self._book.workbook.add_chart({"type": "bar"})
        chart.add_series(
            {
                "name": [sheet.name, header, 2],
                "categories": sheet.cells(header, 0, 0, len(shares)),
                "values": sheet.cells(header, 2, 0, len(shares)),
                "points": [{"fill": {"color": colour}} for colour in self._colours],
                "data_labels": {"value": True, "num_format": "0.0%"},
                "gap": 50,
            }
        )
        sheet.place(chart, sheet.row, 60 + 44 * len(shares), "x", {"reverse": True}, legend=False)

    def _changes(self) -> None:
        analysis = self._analysis
        sheet = self._sheet(Message("What changed"), wording.changes_heading(analysis))
        sheet.worksheet.set_landscape()
        if analysis.changes and not analysis.changes.rises:
            sheet.line(wording.no_rise(analysis), "heading")
        elif analysis.changes:
            columns = [Column(Message("Where"), "text", 36), Column(Message("What rose"), "text", 46)]
            for side in (Message("Earlier"), Message("Latest")):
                columns += [Column(Message("{side}: with the label", side=side))]
                columns += [Column(Message("{side}: rows", side=side))]
                columns += [Column(Message("{side}: share", side=side), "share")]
            rows: list[list[Value]] = [
                [rise.name, wording.rise_subject(analysis, rise)]
                + [figure for side in (rise.earlier, rise.latest) for figure in (len(side.ids), side.total, side.share)]
                + [rise.p_value]
                for rise in analysis.changes.rises
            ]
            sheet.table([*columns, Column(Message("Corrected p-value"), "chance")], rows)

    def _panel(self, sheet: Sheet, key: str, panel: Panel) -> None:
        table, focus = panel.breakdown, self._analysis.focus
        if key == "trend" and self._analysis.trend:
            for note in wording.date_notes(self._analysis.trend):
                sheet.line(note.text, "warning")
        groups = panel.order[-MOST_GROUPS:] if key == "trend" else panel.order[:MOST_GROUPS]
        if len(groups) < len(panel.order):
            sheet.line(Message("Showing {shown:,} of {total:,}.", shown=len(groups), total=len(panel.order)), "warning")
        if not groups:
            sheet.line(Message("No rows to show."), "heading")
            return
        height = _TREND_PIXELS if key == "trend" else 90 + _BAR_PIXELS * min(len(groups), _MOST_BARS)
        chart_row = sheet.reserve(height)
        columns = [Column(panel.column, "text", 36), _ROWS, *(Column(self._names[label]) for label in self._stack)]
        columns += [Column(Message("{label} share", label=self._names[focus]), "share"), *_INTERVAL]
        shares = [table.share(group, focus) for group in groups]
        rows: list[list[Value]] = [
            # A period with no rows has no share, and its blank breaks the line.
            [table.names[group], table.totals[group], *table.counts[group, self._stack]]
            + [figure if table.totals[group] else "" for figure in share]
            for group, share in zip(groups, shares, strict=True)
        ]
        header = sheet.table(columns, rows)
        if key == "trend":
            chart = self._line_chart(sheet, header, shares)
            sheet.place(chart, chart_row, height, "y", {"text_axis": True}, legend=True)
        else:
            chart = self._bar_chart(sheet, header, min(len(groups), _MOST_BARS))
            sheet.place(chart, chart_row, height, "x", {"reverse": True}, legend=True)
        if key == "topics" and self._analysis.topics:
            sheet.line(Message("Examples: {label}", label=self._names[focus]), "heading")
            for topic in groups:
                for example in self._analysis.topics.examples[topic]:
                    sheet.line(table.names[topic], "note", " ".join(example.sentence.split()))

    def _bar_chart(self, sheet: Sheet, header: int, count: int) -> Any:
        chart = self._book.workbook.add_chart({"type": "bar", "subtype": "percent_stacked"})
        for column, label in enumerate(self._stack, start=2):
            chart.add_series(
                {
                    "name": [sheet.name, header, column],
                    "categories": sheet.cells(header, 0, 0, count),
                    "values": sheet.cells(header, column, 0, count),
                    "fill": {"color": self._colours[label]},
                    "border": {"color": "#ffffff"},
                    "gap": 45,
                }
            )
        return chart

    def _line_chart(self, sheet: Sheet, header: int, shares: Sequence[Estimate]) -> Any:
        count = min(len(shares), _MOST_PERIODS)
        first, column, colour = len(shares) - count, 2 + len(self._stack), self._colours[self._analysis.focus]
        marker = {"type": "circle", "size": 6, "fill": {"color": colour}, "border": {"color": colour}}
        bound = {"line": {"color": colour, "width": 0.75, "dash_type": "dash", "transparency": 45}}
        chart = self._book.workbook.add_chart({"type": "line"})
        for offset, look in enumerate([{"line": {"color": colour, "width": 2.25}, "marker": marker}, bound, bound]):
            chart.add_series(
                {
                    "name": [sheet.name, header, column + offset],
                    "categories": sheet.cells(header, 0, first, count),
                    "values": sheet.cells(header, column + offset, first, count),
                    **look,
                }
            )
        return chart

    def _words(self) -> None:
        sheet = self._sheet(Message("Words"), wording.words_heading())
        sheet.worksheet.set_landscape()
        rows: list[list[Value]] = [
            [
                *(self._names[label], word.text, len(word.ids), word.share, word.share_elsewhere, word.score),
                "\n".join(" ".join(example.sentence.split()) for example in word.examples),
            ]
            for label in self._stack
            for word in self._report.words[label]
        ]
        if not rows:
            sheet.line(Message("Nothing stands out."), "heading")
            return
        columns = [Column(Message("Label"), "text", 16), Column(Message("Word or phrase"), "text", 26), _ROWS]
        columns += [Column(Message("Share"), "share"), Column(Message("Other labels"), "share")]
        columns += [Column(Message("Log-odds z"), "score"), Column(Message("Examples"), "text", 90)]
        header = sheet.table(columns, rows)
        sheet.worksheet.freeze_panes(header + 1, 0)
        sheet.worksheet.repeat_rows(header)
