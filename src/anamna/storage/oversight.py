"""Finds and dumps conversations for those who oversee the service, and keeps the trail of who did."""

import time
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple
from uuid import uuid4

from sqlalchemy import Connection, Row, Select, Table, select, text, tuple_

from anamna.storage.database import Database
from anamna.storage.tables import IS_CONVERSATIONAL, audit, conversations, turns

Action = Literal["list", "read", "export", "erase"]


class Actor(NamedTuple):
    instance_id: str
    name: str


class Window(NamedTuple):
    """A page of rows, newest first. Times are seconds since the epoch."""

    size: int
    since: float | None = None
    until: float | None = None
    after: tuple[float, str] | None = None
    """The time and id of the last row of the page before."""


def note(connection: Connection, actor: Actor, action: Action, conversation_ids: Iterable[str]) -> None:
    """Add to the audit trail, in the transaction of the act itself."""
    entry = {"id": str(uuid4()), "created_at": time.time(), "instance_id": actor.instance_id}
    what = {"actor": actor.name, "action": action, "conversation_ids": " ".join(conversation_ids)}
    connection.execute(audit.insert(), entry | what)


class OversightStore:
    """Everything is confined to the actor's instance."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(
        self, actor: Actor, window: Window, level: str | None, handoff: bool | None
    ) -> list[Row[Any]]:
        query = _paged(conversations, actor, window)
        if level:
            query = query.where(conversations.c.level == level)
        if handoff is not None:
            was_asked = conversations.c.handoff.is_not(None)
            query = query.where(was_asked if handoff else ~was_asked)
        if not level and not handoff:
            query = query.where(text(IS_CONVERSATIONAL))

        def work(connection: Connection) -> list[Row[Any]]:
            rows = list(connection.execute(query))
            note(connection, actor, "list", (row.id for row in rows))
            return rows

        return await self._database.run(work)

    async def dump(
        self, actor: Actor, conversation_id: str, visitor: str | None = None
    ) -> tuple[Row[Any], list[Row[Any]]] | None:
        """The conversation and all its turns."""
        column = conversations.c
        query = select(conversations).where(
            column.id == conversation_id, column.instance_id == actor.instance_id
        )

        def work(connection: Connection) -> tuple[Row[Any], list[Row[Any]]] | None:
            row = connection.execute(query.where(column.visitor == visitor) if visitor else query).first()
            if row is None:
                return None
            note(connection, actor, "export", [row.id])
            its_turns = select(turns).where(turns.c.conversation_id == row.id, turns.c.number <= row.version)
            return row, list(connection.execute(its_turns.order_by(turns.c.number)))

        return await self._database.run(work)

    async def note_reading(self, actor: Actor, conversation_id: str) -> None:
        await self._database.run(lambda connection: note(connection, actor, "read", [conversation_id]))

    async def trail(self, actor: Actor, window: Window) -> list[Row[Any]]:
        return await self._database.all(_paged(audit, actor, window))


def _paged(table: Table, actor: Actor, window: Window) -> Select[Any]:
    column = table.c
    query = select(table).where(column.instance_id == actor.instance_id)
    if window.since is not None:
        query = query.where(column.created_at >= window.since)
    if window.until is not None:
        query = query.where(column.created_at < window.until)
    if window.after:
        query = query.where(tuple_(column.created_at, column.id) < window.after)
    return query.order_by(column.created_at.desc(), column.id.desc()).limit(window.size)
