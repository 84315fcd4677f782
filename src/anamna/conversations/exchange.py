"""Works out one turn, with no I/O: the state after it, and all that is said and stored."""

import logging
from dataclasses import dataclass, field, replace
from uuid import uuid4

from anamna.access.instances import ConversationSettings
from anamna.conversations import shapes, views
from anamna.conversations.stored import Outcome, Stored
from anamna.conversations.thoughts import thoughts
from anamna.dialogue import Dialogue, Options, Reply
from anamna.errors import log_fault
from anamna.interview.inputs import Input
from anamna.interview.state import State
from anamna.language.messages import Message

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Utterance:
    """A user message before redaction. Its text must go nowhere but to the dialogue."""

    content: str = field(repr=False)
    id: str = field(default_factory=lambda: str(uuid4()))
    is_interrupted: bool = False
    played_content: str | None = field(default=None, repr=False)
    traceparent: str | None = None

    @property
    def length(self) -> int:
        return len(self.content) + len(self.played_content or "")


def answer(dialogue: Dialogue, stored: Stored, said: Utterance, *, displaced: bool) -> tuple[State, Outcome]:
    """A fault in the dialogue gives a failed turn, and leaves the state as it was."""
    state, options = stored.state, stored.options
    message: shapes.UserMessage = {
        "id": said.id,
        "content": "",
        "is_interrupted": said.is_interrupted,
        "played_content": None,
        "traceparent": said.traceparent,
    }
    try:
        played = (said.played_content or "") if said.is_interrupted else None
        heard = dialogue.hear(state, said.content, options, played)
        message["content"] = heard.content
        if said.played_content is not None:
            redactor = dialogue.languages[options.language].redactor
            message["played_content"] = heard.played_content or redactor.redact(said.played_content)
        reply = dialogue.reply(state, heard.said, options)
        if displaced and not _concerns_who_the_patient_is(reply.state):
            reply = _cut_short(state, reply)
            return reply.state, outcome(dialogue, stored.settings, reply, message, "interrupted")
        return reply.state, outcome(
            dialogue, stored.settings, reply, message, is_unread=_is_unread(heard.said)
        )
    except Exception as error:
        log_fault(log, f"A turn of conversation {stored.row.id} failed", error)
    advice = safety_advice(dialogue, state, said.content, options)
    reply = Reply(dialogue.interview.current(state), [Message("acknowledgement", advice)] if advice else [])
    return state, outcome(dialogue, stored.settings, reply, message, "failed")


def safety_advice(dialogue: Dialogue, state: State, text: str, options: Options) -> str | None:
    try:
        return dialogue.safety_advice(state, text, options)
    except Exception as error:
        log_fault(log, "A message could not be scanned for emergencies", error)
        return None


def outcome(
    dialogue: Dialogue,
    settings: ConversationSettings,
    reply: Reply,
    message: shapes.UserMessage | None,
    status: shapes.TurnStatus = "completed",
    *,
    is_unread: bool = False,
) -> Outcome:
    language, turn_id = dialogue.languages[settings.language], str(uuid4())
    knowledge, widgets = language.knowledge, settings.ui_widgets_enabled
    assessed = views.assessment(knowledge, reply.state)
    turn: shapes.Exchange = {
        "id": turn_id,
        "status": status,
        "conversation_status": views.status(reply.state),
        "conversation_terminated": reply.state.termination is not None,
        "user_message": message,
        "assistant_messages": [
            views.assistant_message(knowledge, each, turn_id, assessed, widgets=widgets)
            for each in reply.messages
        ],
        "handoff": None,
    }
    if reply.handoff and message:
        turn["handoff"] = {"reason": reply.handoff, "user_request": message["content"]}
    if status != "completed":
        return Outcome.of(turn, {"conditions": [], "summary": None}, assessed, is_unread)
    return Outcome.of(turn, thoughts(language, reply.state), assessed, is_unread)


def _is_unread(said: Input) -> bool:
    """Nothing was made of it, or it holds a complaint that no concept fits."""
    return bool(said.unmatched) or said == Input(question_unheard=said.question_unheard)


def _cut_short(before: State, reply: Reply) -> Reply:
    """Keep what was learnt and what cannot be interrupted, such as emergency advice.

    The question or ending was never shown, so the next turn works it out again with the newer message.
    """
    question = before.question if reply.state.question == before.question else None
    state = replace(reply.state, question=question, recommendation=None, termination=None)
    return replace(reply, state=state, messages=[m for m in reply.messages if not views.can_interrupt(m)])


def _concerns_who_the_patient_is(state: State) -> bool:
    """A contradicted age or sex is in no evidence, so cutting its turn short would lose it."""
    return "patient_changed" in (state.termination, state.question and state.question.kind)
