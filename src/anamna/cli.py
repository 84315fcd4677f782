"""The `anamna` command."""

import typer

from anamna.commands import knowledge

app = typer.Typer(help="Self-hosted symptom triage.", no_args_is_help=True, pretty_exceptions_enable=False)
app.add_typer(knowledge.app, name="knowledge")


def main() -> None:
    app(prog_name="anamna")
