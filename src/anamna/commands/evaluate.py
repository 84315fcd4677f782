"""`anamna evaluate`: test the knowledge on a file of vignettes."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer


def evaluate(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="One JSON vignette a line.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    plot: Annotated[
        Path | None,
        typer.Option(dir_okay=False, help="Draw calibration and accuracy to this PNG, SVG or PDF file."),
    ] = None,
    misses: Annotated[bool, typer.Option("--misses", help="List the vignettes that were got wrong.")] = False,
    whole_story: Annotated[
        bool, typer.Option("--whole-story", help="Open with the story, and not the complaint alone.")
    ] = False,
    closed: Annotated[
        bool, typer.Option("--closed", help="Ask no open question, as the guided API does.")
    ] = False,
) -> None:
    """Interview a simulated patient for each vignette, and report accuracy, safety and calibration."""
    from rich.console import Console
    from rich.progress import track

    from anamna.dialogue import Options
    from anamna.evaluation import display
    from anamna.evaluation.metrics import measure
    from anamna.evaluation.simulation import simulate
    from anamna.evaluation.vignettes import VignetteError, read_vignettes
    from anamna.settings import load_settings
    from anamna.wiring import build_dialogue

    if plot and (plot.suffix.lower() not in (".png", ".svg", ".pdf") or not plot.parent.is_dir()):
        raise typer.BadParameter(
            "name a .png, .svg or .pdf file in a folder that exists", param_hint="--plot"
        )
    out, side = Console(highlight=False), Console(stderr=True, highlight=False)
    try:
        vignettes = read_vignettes(file)
    except VignetteError as error:
        typer.echo(error, err=True)
        raise typer.Exit(2) from None
    dialogue = build_dialogue(load_settings())
    outcomes = [
        simulate(dialogue, vignette, Options(open_questions=not closed), whole_story=whole_story)
        for vignette in track(vignettes, "Interviewing", console=side)
    ]
    metrics = measure(outcomes)
    for miss in display.misses(outcomes) if misses else ():
        (side if as_json else out).print(miss, soft_wrap=True)
    if as_json:
        typer.echo(json.dumps(metrics.headline() | asdict(metrics)))
    else:
        out.print(*display.tables(metrics))
    if plot:
        display.plot(metrics, plot)
