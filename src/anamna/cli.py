"""The `anamna` command."""

import typer

from anamna.commands import chat, credentials, evaluate, events, knowledge, mcp, records, serve
from anamna.errors import ConfigurationError

app = typer.Typer(help="Self-hosted symptom triage.", no_args_is_help=True, pretty_exceptions_enable=False)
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


def main() -> None:
    try:
        app(prog_name="anamna")
    except ConfigurationError as error:
        raise SystemExit(str(error)) from None
