"""Guided interviews, and what their users accept, do and think of them.

An interview is a row of `conversations` whose id is no UUID, which keeps it from the conversational API.
Its `turns` are a stack of the states that it has left, for stepping back to.
"""

import time
from typing import Literal, NamedTuple
from uuid import uuid4

from sqlalchemy import Connection, bindparam, select, text

from anamna.storage.conversations import ConversationRow, ConversationStore, Owner, TurnRow
from anamna.storage.database import Database
from anamna.storage.tables import conversations, guided_events, turns

EventKind = Literal["terms", "analytics", "feedback"]

_START = text(
    "INSERT INTO conversations (id, instance_id, visitor, version, created_at, updated_at, settings, state) "
    "VALUES (:key, :instance_id, :visitor, 0, :now, :now, '{}', :state) ON CONFLICT (id) DO UPDATE "
    "SET version = conversations.version + 1, created_at = :now, updated_at = :now, state = :state"
)
_is_its_turn = turns.c.conversation_id == bindparam("key")
_CLEAR = turns.delete().where(_is_its_turn)
_TOP = select(turns.c.number, turns.c.exchange).where(_is_its_turn).order_by(turns.c.number.desc()).limit(1)
_POP = _CLEAR.where(turns.c.number == bindparam("top"))
_RESTORE = conversations.update().where(
    conversations.c.id == bindparam("key"), conversations.c.version == bindparam("expected")
)
_ADD_EVENT = guided_events.insert()


class Event(NamedTuple):
    created_at: float
    instance_id: str
    client_id: str | None
    visit: str
    kind: EventKind
    content: str
    """JSON, with its free text redacted."""


class GuidedStore:
    """An owner has one interview. A change is stored only if nothing else was since its row was read."""

    def __init__(self, database: Database) -> None:
        self._database, self._conversations = database, ConversationStore(database)

    async def start(self, owner: Owner, state: str) -> None:
        """Any earlier interview is discarded, and an answer that is still on its way to it will fail."""

        def work(connection: Connection) -> None:
            key = {"key": _key(owner)}
            connection.execute(_START, {**key, **owner._asdict(), "now": time.time(), "state": state})
            connection.execute(_CLEAR, key)

        await self._database.run(work)

    async def load(self, owner: Owner) -> ConversationRow | None:
        found = await self._conversations.load(owner, _key(owner))
        return found[0] if found else None

    async def updated_at(self, row: ConversationRow) -> float | None:
        return await self._conversations.updated_at(row)

    async def advance(self, row: ConversationRow, state: str) -> bool:
        return await self._conversations.advance(row, state, TurnRow(str(uuid4()), None, row.state, "", ""))

    async def rewind(self, row: ConversationRow) -> str | None:
        """Return to the state before the last `advance`, and give it."""

        def work(connection: Connection) -> str | None:
            top = connection.execute(_TOP, {"key": row.id}).first()
            if top is None:
                return None
            change = {"version": row.version + 1, "state": top.exchange, "updated_at": time.time()}
            if not connection.execute(_RESTORE, {"key": row.id, "expected": row.version, **change}).rowcount:
                return None
            connection.execute(_POP, {"key": row.id, "top": top.number})
            return str(top.exchange)

        return await self._database.run(work)

    async def erase(self, owner: Owner) -> None:
        """The interview, and the owner's analytics and feedback. That the terms were accepted is kept."""
        event = guided_events.c
        theirs = (event.instance_id == owner.instance_id, event.visit == owner.visitor, event.kind != "terms")
        await self._database.change(guided_events.delete().where(*theirs))
        if not await self._conversations.erase(owner, _key(owner)):
            await self._database.purge()

    async def add_event(self, event: Event) -> None:
        await self._database.change(_ADD_EVENT, id=str(uuid4()), **event._asdict())

    async def events(self, kind: EventKind, instance_id: str | None, most: int) -> list[Event]:
        """The latest, oldest first."""
        event = guided_events.c
        query = select(*(event[name] for name in Event._fields)).where(event.kind == kind)
        if instance_id:
            query = query.where(event.instance_id == instance_id)
        rows = await self._database.all(query.order_by(event.created_at.desc()).limit(most))
        return [Event._make(row) for row in reversed(rows)]


def _key(owner: Owner) -> str:
    return f"guided/{owner.instance_id}/{owner.visitor}"
