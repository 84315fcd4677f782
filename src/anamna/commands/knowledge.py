"""`anamna knowledge`: check, count, show and export the clinical knowledge."""

import typer

app = typer.Typer(help="Check and review the clinical knowledge.", no_args_is_help=True)


@app.callback()
def _group() -> None: ...


@app.command()
def check() -> None:
    """Report every fault in the knowledge, with its file and line."""
    from anamna.knowledge import checks

    problems = checks.check()
    for problem in problems:
        typer.echo(problem)
    typer.echo(f"{len(problems)} problems" if problems else "The knowledge passes every check.")
    raise typer.Exit(bool(problems))
