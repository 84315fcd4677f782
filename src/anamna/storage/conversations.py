"""Conversations and their turns. Every lookup by id is confined to an owner."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, Text, and_, bindparam, or_, select

from anamna.storage.database import Database
from anamna.storage.oversight import Actor, note
from anamna.storage.tables import conversations, turns


class Owner(NamedTuple):
    instance_id: str
    visitor: str | None = None
    """With none, every conversation of the instance is in reach."""


class ConversationRow(NamedTuple):
    id: str
    version: int
    settings: str
    state: str


class TurnRow(NamedTuple):
    id: str
    message_id: str | None
    exchange: str
    reasoning: str
    assessment: str


_conversation, _turn = conversations.c, turns.c
_CONVERSATION = [_conversation[name] for name in ConversationRow._fields]
_TURN = [_turn[name] for name in TurnRow._fields]
_visitor = bindparam("owner_visitor", type_=Text)
_is_it = _conversation.id == bindparam("key")
_is_owned = and_(
    _is_it,
    _conversation.instance_id == bindparam("owner_instance"),
    or_(_visitor.is_(None), _conversation.visitor == _visitor),
)
_is_its_turn = _turn.conversation_id == bindparam("key")

# Built once: making a statement costs more than running it.
_LOAD = (
    select(*_CONVERSATION, *_TURN)
    .outerjoin_from(conversations, turns, and_(_is_its_turn, _turn.message_id == bindparam("message")))
    .where(_is_owned)
)
_ADD_CONVERSATION, _ADD_TURN = conversations.insert(), turns.insert()
_ADVANCE = conversations.update().where(_is_it, _conversation.version == bindparam("expected"))
_RESET = conversations.update().where(_is_it, _conversation.settings == bindparam("expected"))
_DELETE = conversations.delete().where(_is_owned)
_HISTORY = (
    select(_turn.exchange).where(_is_its_turn, _turn.number <= bindparam("last")).order_by(_turn.number)
)
_UPDATED_AT = select(_conversation.updated_at).where(_is_it)
_TURN_BY_ID = select(*_TURN).where(_is_its_turn, _turn.id == bindparam("turn"))
_LATEST_TURN = select(*_TURN).where(_is_its_turn, _turn.number == bindparam("last"))


class ConversationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, owner: Owner, row: ConversationRow, opening: TurnRow | None = None) -> None:
        now = time.time()

        def work(connection: Connection) -> None:
            times = {"created_at": now, "updated_at": now}
            self._database.execute(connection, _ADD_CONVERSATION, row._asdict() | owner._asdict() | times)
            if opening:
                self._add_turn(connection, row.id, row.version, opening, now)

        await self._database.run_grouped(work)

    async def load(
        self, owner: Owner, conversation_id: str, message_id: str | None = None
    ) -> tuple[ConversationRow, TurnRow | None] | None:
        """The conversation, with the turn that this user message opened if there is one."""
        found = await self._database.lookup(_LOAD, **_owned(owner, conversation_id), message=message_id)
        if found is None:
            return None
        row, turn = found[: len(_CONVERSATION)], found[len(_CONVERSATION) :]
        return ConversationRow(*row), TurnRow(*turn) if turn[0] else None

    async def advance(
        self,
        row: ConversationRow,
        state: str,
        turn: TurnRow,
        *,
        level: str | None = None,
        handoff: str | None = None,
    ) -> bool:
        """Store a turn and the state after it, unless another turn has been stored since `row` was read.

        Staff find the conversation by its `level` and `handoff`. None leaves either as it was.
        """
        now, number = time.time(), row.version + 1
        marks = {name: mark for name, mark in (("level", level), ("handoff", handoff)) if mark}

        def work(connection: Connection) -> bool:
            change = {"version": number, "state": state, "updated_at": now, **marks}
            if not self._database.execute(
                connection, _ADVANCE, {"key": row.id, "expected": row.version, **change}
            ).rowcount:
                return False
            self._add_turn(connection, row.id, number, turn, now)
            return True

        return await self._database.run_grouped(work)

    async def replace_settings(self, row: ConversationRow, settings: str) -> bool:
        """False if they have changed since `row` was read. A running turn is not disturbed."""
        return bool(await self._database.change(_RESET, key=row.id, expected=row.settings, settings=settings))

    async def history(self, row: ConversationRow) -> list[str]:
        """Each turn's exchange, oldest first, as of `row`."""
        return [turn.exchange for turn in await self._database.all(_HISTORY, key=row.id, last=row.version)]

    async def turn(self, row: ConversationRow, turn_id: str) -> TurnRow | None:
        found = await self._database.first(_TURN_BY_ID, key=row.id, turn=turn_id)
        return TurnRow._make(found) if found else None

    async def latest_turn(self, row: ConversationRow) -> TurnRow | None:
        found = await self._database.first(_LATEST_TURN, key=row.id, last=row.version)
        return TurnRow._make(found) if found else None

    async def updated_at(self, row: ConversationRow) -> float | None:
        """When its latest turn was stored."""
        found = await self._database.first(_UPDATED_AT, key=row.id)
        return found.updated_at if found else None

    async def erase(self, owner: Owner, conversation_id: str, actor: Actor | None = None) -> bool:
        """With an actor, the erasure is put on the audit trail."""

        def work(connection: Connection) -> bool:
            erased = connection.execute(_DELETE, _owned(owner, conversation_id)).rowcount
            if erased and actor:
                note(connection, actor, "erase", [conversation_id])
            return bool(erased)

        if erased := await self._database.run(work):
            await self._database.purge()
        return erased

    def _add_turn(
        self, connection: Connection, conversation_id: str, number: int, turn: TurnRow, now: float
    ) -> None:
        place = {"conversation_id": conversation_id, "number": number, "created_at": now}
        self._database.execute(connection, _ADD_TURN, turn._asdict() | place)


def _owned(owner: Owner, conversation_id: str) -> dict[str, str | None]:
    return {"key": conversation_id, "owner_instance": owner.instance_id, "owner_visitor": owner.visitor}
