"""`anamna conversations`, `backup` and `restore`: what is stored, for the operator."""

import getpass
from collections.abc import Awaitable, Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar
from uuid import UUID

import typer

from anamna.commands.credentials import AsJson, InstanceName
from anamna.commands.storage import with_database
from anamna.errors import ConfigurationError

if TYPE_CHECKING:
    from anamna.conversations.records import Records
    from anamna.storage.database import Database
    from anamna.storage.oversight import Actor

T = TypeVar("T")
Since = Annotated[datetime | None, typer.Option(help="From this date or time on, in UTC.")]
Until = Annotated[datetime | None, typer.Option(help="Before this date or time, in UTC.")]
Limit = Annotated[int, typer.Option(min=1, max=1_000_000, help="The most to show, latest first.")]

conversations = typer.Typer(help="List, export and erase stored conversations.", no_args_is_help=True)


@conversations.command("list")
def list_(
    instance: InstanceName = "local",
    level: Annotated[str | None, typer.Option(help="Only those with this triage level.")] = None,
    handoff: Annotated[bool | None, typer.Option(help="Only those with, or without, a handoff.")] = None,
    since: Since = None,
    until: Until = None,
    limit: Limit = 50,
    as_json: AsJson = False,
) -> None:
    """List conversations by level, handoff and date."""
    from anamna.conversations.records import window
    from anamna.knowledge.scales import LEVELS

    if level is not None and level not in LEVELS:
        raise typer.BadParameter(f"choose from {', '.join(LEVELS)}", param_hint="--level")
    page = window(limit, since, until)
    rows = _with_records(lambda records: records.find(_operator(instance), page, level, handoff))["items"]
    lines = (
        f"{row['id']}  {row['created_at']:%Y-%m-%d %H:%M}  {row['turn_count']:3} turns  "
        f"{row['triage_level'] or row['status']:19}  {row['handoff'] or ''}".rstrip()
        for row in rows
    )
    typer.echo(_json(rows) if as_json else "\n".join(lines) or "There are no such conversations.")


@conversations.command()
def export(conversation_id: UUID, instance: InstanceName = "local") -> None:
    """Print, as JSON, everything that is stored about a conversation."""
    from anamna.errors import Refusal

    try:
        exported = _with_records(lambda records: records.export(_operator(instance), str(conversation_id)))
    except Refusal:
        raise _not_found(instance) from None
    typer.echo(_json(exported))


@conversations.command()
def erase(conversation_id: UUID, instance: InstanceName = "local") -> None:
    """Erase a conversation and all its turns, for good."""
    from anamna.storage.conversations import ConversationStore, Owner

    owner, actor = Owner(instance), _operator(instance)
    if not with_database(lambda store: ConversationStore(store).erase(owner, str(conversation_id), actor)):
        raise _not_found(instance)
    typer.echo(f"Erased {conversation_id}.")


@conversations.command()
def audit(
    instance: InstanceName = "local",
    since: Since = None,
    until: Until = None,
    limit: Limit = 50,
    as_json: AsJson = False,
) -> None:
    """Show who listed, read, exported or erased which conversations."""
    from anamna.conversations.records import window

    page = window(limit, since, until)
    rows = _with_records(lambda records: records.trail(_operator(instance), page))["items"]
    lines = (
        f"{row['created_at']:%Y-%m-%d %H:%M:%S}  {row['action']:6}  {row['actor']}  "
        + (f"{len(ids)} shown" if row["action"] == "list" else ids[0])
        for row in rows
        for ids in [row["conversation_ids"]]
    )
    typer.echo(_json(rows) if as_json else "\n".join(lines) or "There are no such entries.")


def backup(file: Path) -> None:
    """Copy the SQLite database to a new file. The server may go on running."""
    from anamna.storage.backup import back_up

    async def work(database: "Database") -> None:
        back_up(database, file)

    with_database(work)
    typer.echo(f"Saved {file}.")


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Give up what the database holds now.")] = False,
) -> None:
    """Put a backup in the SQLite database's place."""
    from anamna.storage import backup

    with_database(lambda database: backup.restore(database, file, replace=replace))
    typer.echo(f"Restored {file}.")


def _with_records(work: "Callable[[Records], Awaitable[T]]") -> T:
    from anamna.conversations.records import Records

    return with_database(lambda database: work(Records(database)))


def _operator(instance: str) -> "Actor":
    """Any instance is allowed, since one that was switched off or removed still has its records."""
    from anamna.storage.oversight import Actor

    try:
        return Actor(instance, f"command:{getpass.getuser()}")
    except (KeyError, OSError):  # A container's user may have no name.
        return Actor(instance, "command")


def _not_found(instance: str) -> ConfigurationError:
    return ConfigurationError(f"The instance {instance!r} has no such conversation.")


def _json(value: object) -> str:
    from pydantic_core import to_json

    return to_json(value, indent=2, ensure_ascii=True).decode()
