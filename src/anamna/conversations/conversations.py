"""Everything that is done to a conversation apart from its turns."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from uuid import uuid4

from pydantic_core import from_json

from anamna.access.guard import Caller
from anamna.access.instances import ConversationSettings
from anamna.conversations import exchange, shapes, views
from anamna.conversations.handover import Handover, hand_over
from anamna.conversations.stored import Outcome, Stored, dump_state, load, no_such_conversation, options_for
from anamna.dialogue import Dialogue, Reply
from anamna.errors import Fault, Refusal, invalid
from anamna.interview.state import Patient, State
from anamna.knowledge.scales import Presence
from anamna.reasoning.case import Explanation
from anamna.storage.conversations import ConversationRow, ConversationStore

Changes = Mapping[str, Any]
"""Valid values for some fields of `ConversationSettings`."""


class Conversations:
    """Each method raises a Refusal for a conversation that is not the caller's."""

    def __init__(self, dialogue: Dialogue, store: ConversationStore) -> None:
        self._dialogue, self._store = dialogue, store

    async def create(
        self, caller: Caller, changes: Changes, patient: Patient, seeded: Mapping[str, Presence]
    ) -> tuple[shapes.Conversation, Outcome | None]:
        """The new conversation, and its opening if Anamna speaks first."""
        dialogue = self._dialogue
        settings = caller.instance.defaults.model_copy(update=self._checked(changes))
        if not all(map(dialogue.knowledge.knows, seeded)):
            raise Refusal("entity_not_found", "The evidence has an unknown id. GET /concepts finds ids.")
        state, opening = dialogue.interview.start(patient, seeded), None
        if settings.opening_message_enabled:
            reply = dialogue.welcome(state, options_for(caller.instance, settings))
            state, opening = reply.state, exchange.outcome(dialogue, settings, reply, None)
        row = ConversationRow(str(uuid4()), 0, settings.model_dump_json(), dump_state(state))
        await self._store.add(caller.owner, row, opening.row if opening else None)
        stored = Stored(row, caller.instance, settings, state)
        return await self._whole(stored, [opening.turn] if opening else []), opening

    async def load(self, caller: Caller, conversation_id: str) -> Stored:
        return await load(self._store, caller, conversation_id)

    async def read(self, caller: Caller, conversation_id: str) -> shapes.Conversation:
        stored = await self.load(caller, conversation_id)
        return await self._whole(stored, [from_json(turn) for turn in await self._store.history(stored.row)])

    async def assessment(self, stored: Stored) -> shapes.Assessment:
        """Once the conversation is over, this is what it was told, whatever happens to the knowledge."""
        if not stored.state.is_over:
            return self._assess(stored.state, stored.settings)
        last = await self.latest_turn(stored)
        if last is None:
            raise no_such_conversation()
        return last.assessment

    async def latest_turn(self, stored: Stored) -> Outcome | None:
        last = await self._store.latest_turn(stored.row)
        return Outcome(last) if last else None

    async def cancel(self, caller: Caller, conversation_id: str) -> bool:
        """Terminate it with a turn in which nothing is said. False if it had already ended otherwise."""
        while not (stored := await self.load(caller, conversation_id)).state.is_over:
            state = self._dialogue.interview.current(stored.state)
            state = replace(state, termination="cancelled", question=None)
            ending = exchange.outcome(self._dialogue, stored.settings, Reply(state, []), None)
            await self._store.advance(stored.row, dump_state(state), ending.row)
        return stored.state.termination == "cancelled"

    async def update_settings(
        self, caller: Caller, conversation_id: str, changes: Changes
    ) -> ConversationSettings:
        changes = self._checked(changes)
        while True:
            stored = await self.load(caller, conversation_id)
            settings = stored.settings.model_copy(update=changes)
            if await self._store.replace_settings(stored.row, settings.model_dump_json()):
                return settings

    async def reasoning(self, caller: Caller, conversation_id: str, turn_id: str) -> shapes.Reasoning:
        turn = await self._store.turn((await self.load(caller, conversation_id)).row, turn_id)
        if turn is None or Outcome(turn).turn["status"] != "completed":
            raise Refusal("conversation_assistant_message_not_found", "There is no such completed turn.")
        return Outcome(turn).reasoning

    async def explanation(
        self, caller: Caller, conversation_id: str, condition_id: str
    ) -> shapes.ConditionExplanation:
        stored = await self.load(caller, conversation_id)
        state, knowledge = stored.state, self._dialogue.languages[stored.settings.language].knowledge
        is_advised = state.recommendation and any(
            c.id == condition_id for c in state.recommendation.conditions
        )
        is_known = condition_id in knowledge.conditions
        if not is_known and not is_advised:
            raise Refusal("entity_not_found", "There is no such condition.")
        why = Explanation((), (), ())
        if is_known and is_advised and state.patient.age and state.patient.sex:
            why = self._dialogue.interview.explain(state, condition_id)
        return {
            "condition_id": condition_id,
            "supporting_evidence": [views.named_evidence(knowledge, item) for item in why.supporting],
            "conflicting_evidence": [views.named_evidence(knowledge, item) for item in why.conflicting],
            "unconfirmed_evidence": [views.named_evidence(knowledge, item) for item in why.unconfirmed],
        }

    async def handover(self, caller: Caller, conversation_id: str) -> Handover:
        stored = await self.load(caller, conversation_id)
        if stored.state.recommendation is None:
            raise Refusal("not_ready_summary", "The conversation has no recommendation.")
        assessed, ended = await self.assessment(stored), await self._store.updated_at(stored.row)
        if ended is None:
            raise no_such_conversation()
        return hand_over(self._dialogue, stored, stored.state.recommendation, assessed, ended)

    async def erase(self, caller: Caller, conversation_id: str) -> None:
        if not await self._store.erase(caller.owner, conversation_id, caller.actor):
            raise no_such_conversation()

    async def _whole(self, stored: Stored, turns: list[shapes.Exchange]) -> shapes.Conversation:
        return {
            "id": stored.row.id,
            "status": views.status(stored.state),
            "is_terminated": stored.state.termination is not None,
            "settings": stored.settings,
            "assessment": await self.assessment(stored),
            "messages": list(views.history(turns)),
        }

    def _assess(self, state: State, settings: ConversationSettings) -> shapes.Assessment:
        knowledge = self._dialogue.languages[settings.language].knowledge
        return views.assessment(knowledge, self._dialogue.interview.current(state))

    def _checked(self, changes: Changes) -> Changes:
        """The changes, with the language as the code of the one that will be spoken."""
        if "language" not in changes:
            return changes
        language = self._dialogue.language_for(changes["language"])
        if language is None:
            message = f"Unsupported language; choose from {', '.join(self._dialogue.languages)}"
            raise invalid(Fault(("settings", "language"), message, "value_error"))
        return {**changes, "language": language.code}
