"""Conversations as records: the staff's list, exports and the audit trail. It needs no knowledge."""

import base64
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import FiniteFloat, TypeAdapter
from pydantic_core import from_json
from sqlalchemy import Row
from typing_extensions import TypedDict

from anamna.access.instances import ConversationSettings
from anamna.conversations import shapes
from anamna.conversations.stored import no_such_conversation
from anamna.errors import Fault, invalid
from anamna.knowledge.scales import Level
from anamna.storage.database import Database
from anamna.storage.oversight import Action, Actor, OversightStore, Window

LARGEST_PAGE = 200
_PLACE = TypeAdapter(tuple[FiniteFloat, shapes.Id])


class ConversationRecord(TypedDict):
    id: shapes.Id
    created_at: datetime
    updated_at: datetime
    turn_count: int
    status: Literal["in_progress", "completed", "terminated"]
    triage_level: Level | None
    handoff: str | None
    knowledge_version: str | None
    """The knowledge that gave the recommendation."""


class ExportedTurn(TypedDict):
    created_at: datetime
    turn: shapes.Exchange
    reasoning: shapes.Thoughts
    assessment: shapes.Assessment


class Export(ConversationRecord):
    instance_id: str
    settings: ConversationSettings
    turns: list[ExportedTurn]
    state: dict[str, Any]
    """All that the interview remembers. Its form may change between versions."""


class AuditEntry(TypedDict):
    created_at: datetime
    actor: str
    action: Action
    conversation_ids: list[shapes.Id]


class ConversationPage(TypedDict):
    items: list[ConversationRecord]
    next_cursor: str | None


class AuditPage(TypedDict):
    items: list[AuditEntry]
    next_cursor: str | None


class Records:
    """Each look at a conversation is put on the audit trail before its result is given."""

    def __init__(self, database: Database) -> None:
        self.store = OversightStore(database)

    async def find(
        self, actor: Actor, page: Window, level: str | None = None, handoff: bool | None = None
    ) -> ConversationPage:
        rows = await self.store.find(actor, page, level, handoff)
        return {"items": [_record(row) for row in rows], "next_cursor": _next_cursor(rows, page)}

    async def export(self, actor: Actor, conversation_id: str, visitor: str | None = None) -> Export:
        found = await self.store.dump(actor, conversation_id, visitor)
        if found is None:
            raise no_such_conversation()
        row, turns = found
        return {
            **_record(row),
            "instance_id": row.instance_id,
            "settings": ConversationSettings.model_validate_json(row.settings),
            "turns": [
                {
                    "created_at": _time(turn.created_at),
                    "turn": from_json(turn.exchange),
                    "reasoning": from_json(turn.reasoning),
                    "assessment": from_json(turn.assessment),
                }
                for turn in turns
            ],
            "state": from_json(row.state),
        }

    async def trail(self, actor: Actor, page: Window) -> AuditPage:
        rows = await self.store.trail(actor, page)
        entries: list[AuditEntry] = [
            {
                "created_at": _time(row.created_at),
                "actor": row.actor,
                "action": row.action,
                "conversation_ids": row.conversation_ids.split(),
            }
            for row in rows
        ]
        return {"items": entries, "next_cursor": _next_cursor(rows, page)}


def window(size: int, since: datetime | None, until: datetime | None, cursor: str | None = None) -> Window:
    """A time with no zone is in UTC. Raises a Refusal for a cursor that no page gave."""
    try:
        after = _PLACE.validate_json(base64.urlsafe_b64decode(cursor)) if cursor else None
        if after and not after[1].isprintable():
            raise ValueError
    except ValueError:
        raise invalid(Fault(("query", "cursor"), "Give a page's next_cursor", "value_error")) from None
    return Window(size, _seconds(since), _seconds(until), after)


def _next_cursor(rows: list[Row[Any]], page: Window) -> str | None:
    if len(rows) < page.size:
        return None
    return base64.urlsafe_b64encode(_PLACE.dump_json((rows[-1].created_at, rows[-1].id))).decode()


def _record(row: Row[Any]) -> ConversationRecord:
    state = from_json(row.state)
    advised = state.get("recommendation")
    return {
        "id": row.id,
        "created_at": _time(row.created_at),
        "updated_at": _time(row.updated_at),
        "turn_count": row.version,
        "status": "terminated" if state.get("termination") else "completed" if advised else "in_progress",
        "triage_level": row.level,
        "handoff": row.handoff,
        "knowledge_version": advised["knowledge_version"] if advised else None,
    }


def _time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _seconds(time: datetime | None) -> float | None:
    return time.replace(tzinfo=time.tzinfo or UTC).timestamp() if time else None
