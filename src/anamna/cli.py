"""The `anamna` command."""

from typing import Annotated

import typer

from anamna import __version__
from anamna.commands import chat, credentials, evaluate, events, knowledge, mcp, records, serve
from anamna.errors import ConfigurationError

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(credentials.token)
app.command()(chat.chat)
app.command()(mcp.mcp)
app.command()(evaluate.evaluate)
app.command()(records.backup)
app.command()(records.restore)
app.add_typer(records.conversations, name="conversations")
app.command()(events.events)
app.add_typer(credentials.clients, name="clients")
app.add_typer(knowledge.app, name="knowledge")


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"anamna {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Self-hosted symptom triage."""


def main() -> None:
    try:
        app(prog_name="anamna")
    except ConfigurationError as error:
        raise SystemExit(str(error)) from None
