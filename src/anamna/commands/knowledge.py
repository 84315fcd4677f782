"""`anamna knowledge`: check, count, show and export the clinical knowledge."""

import csv
import difflib
import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from anamna.errors import ConfigurationError

if TYPE_CHECKING:
    from anamna.knowledge.base import Knowledge

app = typer.Typer(help="Check and review the clinical knowledge.", no_args_is_help=True)


def _load() -> "Knowledge":
    from anamna.settings import load_settings
    from anamna.wiring import load_knowledge

    return load_knowledge(load_settings())


@app.command()
def check() -> None:
    """Report every fault in the knowledge, ANAMNA_KNOWLEDGE_DIR included, then what each language lacks."""
    from anamna.knowledge import checks
    from anamna.language.folders import gaps
    from anamna.settings import load_settings

    problems = checks.check(load_settings().knowledge_folders)
    with suppress(ConfigurationError):  # Knowledge that does not load has its faults listed already.
        problems += gaps(_load())
    for problem in problems:
        typer.echo(problem)
    typer.echo(f"Problems found: {len(problems)}" if problems else "The knowledge passes every check.")
    raise typer.Exit(bool(problems))


@app.command()
def stats(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """Count the concepts."""
    from anamna.knowledge import review

    counts = review.counts(_load())
    if as_json:
        typer.echo(json.dumps(counts))
        return
    for name, count in counts.items():
        if isinstance(count, dict):
            typer.echo("\n".join(f"  {part:<24}{number:>6}" for part, number in count.items()))
        else:
            typer.echo(f"{name.replace('_', ' '):<26}{count:>6}")


@app.command()
def show(concept_id: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Print a condition, a finding or a red-flag rule in plain words."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from anamna.knowledge import review

    knowledge = _load()
    wanted = concept_id.strip().lower().replace(" ", "_")
    rows = list(review.rows_for(knowledge, wanted))
    if not rows:
        ids = {*knowledge.conditions, *knowledge.findings, *knowledge.red_flags}
        close = difflib.get_close_matches(wanted, ids, 3) + sorted(i for i in ids if wanted in i)[:5]
        hint = f" Did you mean {', '.join(dict.fromkeys(close))}?" if close else ""
        raise typer.BadParameter(f"no concept has the id {concept_id!a}.{hint}")
    for kind, row in rows:
        table = Table(title=kind, title_justify="left", title_style="bold", box=None, show_header=False)
        table.add_column(style="cyan", no_wrap=True)
        for heading, value in row.items():
            if value:
                table.add_row(heading, Text(value))
        Console().print(table, "")


@app.command()
def export(
    folder: Annotated[Path, typer.Argument(file_okay=False, help="Where to write.")] = Path(
        "knowledge-review"
    ),
) -> None:
    """Write the conditions, red-flag rules and screens as CSV tables for a clinician to review."""
    from anamna.knowledge import review

    folder.mkdir(parents=True, exist_ok=True)
    for name, rows in review.tables(_load()).items():
        path = folder / f"{name}.csv"
        with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark to see UTF-8.
            writer = csv.DictWriter(file, rows[0].keys())
            writer.writeheader()
            writer.writerows(rows)
        typer.echo(f"{path}: {len(rows)} rows")
