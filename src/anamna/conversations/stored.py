"""A conversation and a turn as loaded from storage."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from anamna.access.guard import Caller
from anamna.access.instances import ConversationSettings, Instance
from anamna.conversations import shapes
from anamna.conversations.events import Event, events_of
from anamna.dialogue import Options
from anamna.errors import Refusal
from anamna.interview.state import State
from anamna.storage.conversations import ConversationRow, ConversationStore, TurnRow

_STATE = TypeAdapter(State)
_read_settings = lru_cache(maxsize=256)(ConversationSettings.model_validate_json)


class Notes(NamedTuple):
    """What a turn is counted and searched by."""

    status: shapes.TurnStatus
    level: str | None
    handoff: str | None
    is_unread: bool


@dataclass(frozen=True, slots=True)
class Outcome:
    """A turn that has ended."""

    row: TurnRow
    notes: Notes | None = None
    """Only on a turn that has just been worked out."""

    @classmethod
    def of(
        cls, turn: shapes.Exchange, thoughts: shapes.Thoughts, assessed: shapes.Assessment, is_unread: bool
    ) -> "Outcome":
        message_id = turn["user_message"]["id"] if turn["user_message"] else None
        texts = (to_json(part).decode() for part in (turn, thoughts, assessed))
        level = assessed["recommendation"]["triage_level"] if assessed["recommendation"] else None
        notes = Notes(
            turn["status"], level, turn["handoff"]["reason"] if turn["handoff"] else None, is_unread
        )
        return cls(TurnRow(turn["id"], message_id, *texts), notes)

    @property
    def turn(self) -> shapes.Exchange:
        turn: shapes.Exchange = from_json(self.row.exchange)
        return turn

    @property
    def assessment(self) -> shapes.Assessment:
        """As it stood when the turn ended, whatever has been done to the knowledge since."""
        assessed: shapes.Assessment = from_json(self.row.assessment)
        return assessed

    @property
    def reasoning(self) -> shapes.Reasoning:
        thoughts: shapes.Thoughts = from_json(self.row.reasoning)
        assessed = self.assessment
        told = (*assessed["evidence"], *assessed["unmatched_evidence"])
        evidence: list[shapes.Statement] = [{"name": item["name"], "state": item["state"]} for item in told]
        return {"turn_id": self.row.id, **thoughts, "evidence": evidence}

    def events(self) -> Iterator[Event]:
        return events_of(self.turn, self.assessment)


@dataclass(frozen=True, slots=True)
class Stored:
    row: ConversationRow
    instance: Instance
    settings: ConversationSettings
    state: State
    repeated: Outcome | None = None
    """The turn that the message id given to `load` has already opened."""

    @property
    def options(self) -> Options:
        return options_for(self.instance, self.settings)


def options_for(instance: Instance, settings: ConversationSettings | None = None) -> Options:
    """How the dialogue behaves under these settings, or else under the instance's defaults."""
    settings = settings or instance.defaults
    return Options(
        language=settings.language,
        spoken=settings.channel == "voice",
        policy=instance.policy(settings),
        handoff_policies=settings.handoff_policies,
        local=instance.local_help,
    )


async def load(
    store: ConversationStore, caller: Caller, conversation_id: str, message_id: str | None = None
) -> Stored:
    found = await store.load(caller.owner, conversation_id, message_id)
    if found is None:
        raise no_such_conversation()
    row, turn = found
    settings, state = _read_settings(row.settings), load_state(row.state)
    return Stored(row, caller.instance, settings, state, Outcome(turn) if turn else None)


def no_such_conversation() -> Refusal:
    return Refusal("conversation_not_found", "There is no such conversation.")


def load_state(text: str) -> State:
    return _STATE.validate_json(text)


def dump_state(state: State) -> str:
    return _STATE.dump_json(state).decode()
