"""Shows an evaluation: tables for the terminal, and a plot."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from anamna.evaluation.metrics import Metrics, Share, level_given
from anamna.evaluation.simulation import Outcome
from anamna.knowledge.scales import LEVELS

_TITLES = {
    "top1": "Right diagnosis first",
    "top3": "In the first three",
    "top5": "In the first five",
    "triage": "Right level",
    "safe": "Safe level",
    "under_triage": "Under-triaged",
    "emergencies": "Emergencies caught",
    "self_care": "Self-care recognised",
}
_SHORT_LEVELS = ("self-care", "2 weeks", "24 hours", "emergency", "ambulance")


def _table(title: str, first: str, *numbers: str) -> Table:
    table = Table(first, title=title, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD)
    for heading in numbers:
        table.add_column(heading, justify="right")
    return table


def _cells(share: Share) -> tuple[str, str, str]:
    return f"{share.percent:.1f}%", f"{share.low:.0f} to {share.high:.0f}", str(share.cases)


def tables(metrics: Metrics) -> Iterator[RenderableType]:
    accuracy = _table(f"{metrics.cases} vignettes", "", "Result", "95% interval", "Cases")
    for name, share in metrics.shares.items():
        if share:
            accuracy.add_row(_TITLES[name], *_cells(share))
    yield accuracy
    yield (
        f"Questions: median {metrics.median_questions:g}, at most {metrics.max_questions}. "
        f"Items: median {metrics.median_items:g}.\n"
    )
    if metrics.confusion:
        confusion = _table("Level given, by the lowest level that is right", "Needed", *_SHORT_LEVELS, "none")
        for level, short in zip(LEVELS, _SHORT_LEVELS, strict=True):
            confusion.add_row(short, *(str(count or "·") for count in metrics.confusion[level].values()))
        yield confusion
    if metrics.calibration:
        title = f"Calibration: expected error {metrics.calibration_error}"
        calibration = _table(title, "Stated probability", "Right", "95% interval", "Cases")
        for group in metrics.calibration:
            calibration.add_row(f"{group.stated:.0%}", *_cells(group.right))
        yield calibration


def misses(outcomes: Sequence[Outcome]) -> Iterator[Text]:
    for outcome in outcomes:
        vignette, level = outcome.vignette, level_given(outcome)
        if (vignette.diagnosis and outcome.rank != 1) or (vignette.triage and level not in vignette.triage):
            conditions = outcome.recommendation.conditions[:3] if outcome.recommendation else ()
            wanted = " ".join(
                (vignette.diagnosis.name if vignette.diagnosis else "", *vignette.triage)
            ).strip()
            given = ", ".join(f"{candidate.id} {candidate.probability:.0%}" for candidate in conditions)
            # ascii() keeps control characters in the file away from the terminal.
            yield Text(f"{vignette.id!a}: wanted {wanted!a}; got {level}; {given}")


def plot(metrics: Metrics, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 4.2), layout="constrained")
    left, right = figure.add_subplot(1, 2, 1), figure.add_subplot(1, 2, 2)
    shares = [group.right for group in metrics.calibration]
    errors = [[max(s.percent - s.low, 0) for s in shares], [max(s.high - s.percent, 0) for s in shares]]
    left.plot([0, 100], [0, 100], color="grey", linestyle=":", label="Perfect")
    stated = [100 * group.stated for group in metrics.calibration]
    left.errorbar(
        stated, [s.percent for s in shares], errors, marker="o", capsize=3, label="Measured, 95% interval"
    )
    left.set(title="Calibration of the first condition", xlabel="Stated probability (%)", ylabel="Right (%)")
    right.plot(metrics.top3_by_questions, marker=".", label="In the first three")
    right.plot(metrics.top1_by_questions, marker=".", label="First")
    right.set(
        title="Accuracy against questions", xlabel="Questions asked, at most", ylabel="Right diagnosis (%)"
    )
    right.locator_params(axis="x", integer=True)
    for axes in (left, right):
        axes.set_ylim(0, 102)
        axes.grid(alpha=0.25)
        axes.legend(loc="lower right")
    figure.savefig(path, dpi=130)
