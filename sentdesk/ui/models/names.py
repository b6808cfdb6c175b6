"""How models, versions and estimates are put into words."""

from collections.abc import Iterable
from typing import Literal

from sentdesk.insights.intervals import Estimate
from sentdesk.jobs.comparison import Verdict
from sentdesk.messages import Message
from sentdesk.project import Version
from sentdesk.ui.i18n import counted, label_name, render, tr
from sentdesk.ui.wording import one_line

Step = Literal["start", "continue", "extend", "review"]

FEWEST_TO_SHOW = 10  # an estimate from fewer spot-check rows says next to nothing
SPOT_CHECK_STEPS: dict[Step, Message] = {
    "start": Message("Start a spot check"),
    "continue": Message("Continue spot check"),
    "extend": Message("Check more rows"),
    "review": Message("Show the spot check"),
}
HEADLINES: dict[Verdict, Message] = {
    "first": Message("The first model for these labels"),
    "better": Message("Better than before"),
    "worse": Message("Worse than before"),
    "same": Message("Too few labels to tell which is better"),
    "cannot tell": Message("Cannot tell yet whether it is better"),
    "unstable": Message("It changes too much to trust yet"),
}
_BUNDLED = {
    "ja-sentiment": Message("Japanese sentiment"),
    "ta-offensive": Message("Tamil offensive comments"),
    "ml-offensive": Message("Malayalam offensive comments"),
}


def is_trained_here(version: Version) -> bool:
    return "comparison" in version.details


def labels_learnt(version: Version) -> int:
    """Of this project's labels."""
    return int(version.details["comparison"]["trained_on"]) if is_trained_here(version) else 0


def model_name(name: str) -> str:
    return render(_BUNDLED[name]) if name in _BUNDLED else one_line(name, 60)


def version_name(version: Version) -> str:
    return tr("Version {number}", number=version.id)


def version_title(version: Version) -> str:
    own = is_trained_here(version) and not version.details.get("base")
    return f"{tr('Your own labels') if own else model_name(version.name)} · {version_name(version)}"


def origin(version: Version) -> str:
    if is_trained_here(version):
        return counted("Learnt from 1 label", "Learnt from {count:,} labels", labels_learnt(version))
    return tr("Comes with sentdesk") if version.bundled else tr("From a model file")


def label_list(labels: Iterable[str]) -> str:
    return tr(", ").join(one_line(label_name(label), 30) for label in labels)


def span(estimate: Estimate) -> str:
    return tr("{low:.0%} to {high:.0%}", low=estimate.low, high=estimate.high)


def estimate(found: Estimate) -> str:
    return tr("{value:.0%} (likely {span})", value=found.value, span=span(found))


def why_unmeasured(seen_before: bool) -> str:
    """Of a model that has no accuracy, though there is a spot check."""
    if seen_before:
        return tr("The model learnt from these rows before they were drawn. Retrain, and it is measured without them.")
    return tr("Not known until the model has labelled the sample.")


def invitation(labels_named: bool) -> str:
    """For a project with no model."""
    if labels_named:
        return tr(
            "Give each label to 20 or more rows, with the number keys. Then train, and the rest are labelled for you."
        )
    return tr("Name the labels that you want and label some rows. sentdesk learns to do the rest, in any language.")
