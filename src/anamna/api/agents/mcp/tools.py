"""The tools. Their docstrings and field descriptions are what an assistant reads."""

from abc import abstractmethod
from typing import Any, ClassVar, Literal
from uuid import UUID

from pydantic import Field
from typing_extensions import TypedDict

from anamna.access.guard import Caller
from anamna.api.agents.common import Ending, ending_of, text_of
from anamna.api.conversation import inputs
from anamna.api.wire import Text
from anamna.conversations import education, shapes
from anamna.conversations.stored import Outcome, Stored
from anamna.interview.inputs import Relationship
from anamna.interview.moves import Crisis
from anamna.knowledge.scales import Level, Sex, is_emergency
from anamna.language.phrasing import advice
from anamna.services import Services

OWN_WORDS = "The user's own words, unchanged. Do not summarise, translate or answer for them."


class Said(TypedDict):
    safety_advice: str | None
    """Emergency or crisis advice. Give it to the user at once, word for word."""
    say: str
    """Anamna's whole reply, to show to the user unchanged."""
    outcome: Ending
    conversation_id: shapes.Id
    triage_level: Level | None
    conditions: list[shapes.ReasoningCondition]


class Assessed(TypedDict):
    safety_advice: str | None
    status: Literal["in_progress", "completed", "terminated"]
    assessment: shapes.Assessment


class Article(TypedDict):
    condition_id: str
    markdown: str


class Tool(inputs.Input):
    result: ClassVar[Any]
    is_read_only: ClassVar[bool] = True

    @abstractmethod
    async def run(self, services: Services, caller: Caller) -> Any: ...


class StartTriage(Tool):
    """Start a symptom interview. Use it whenever someone describes symptoms or asks whether to seek care,
    instead of judging the urgency yourself. Give only what the user has told you: Anamna asks for the rest.
    """

    result, is_read_only = Said, False

    message: Text | None = Field(None, description=f"{OWN_WORDS} Leave it out to have Anamna speak first.")
    age: inputs.AgeInput | None = Field(None, description="The patient's age.")
    sex: Sex | None = Field(None, description="The patient's sex at birth.")
    relationship: Relationship | None = Field(None, description="Who the patient is to the user.")
    language: Text | None = Field(None, description="The user's language, as a BCP-47 tag such as `en`.")

    async def run(self, services: Services, caller: Caller) -> Said:
        message = (self.message or "").strip()
        settings = inputs.ConversationSettingsInput(
            language=self.language, channel="text", opening_message_enabled=not message
        )
        seed = inputs.AssessmentInput(age=self.age, sex=self.sex, relationship=self.relationship)
        start = inputs.ConversationInput(settings=settings, assessment=seed)
        conversation, opening = await start.create(services.conversations, caller)
        if opening:
            return await _said(services, caller, conversation["id"], opening)
        return await Reply(conversation_id=UUID(conversation["id"]), message=message).run(services, caller)


class _InConversation(Tool):
    conversation_id: UUID = Field(description="From start_triage.")


class Reply(_InConversation):
    """Pass on the user's next message, and get Anamna's next question or its recommendation. Repeat until
    `outcome` is `recommendation` or `terminated`. If symptoms change after that, start a new interview.
    """

    result, is_read_only = Said, False

    message: Text = Field(pattern=r"\S", description=OWN_WORDS)
    message_id: UUID | None = Field(None, description="Optional. Send the same one again to retry safely.")

    async def run(self, services: Services, caller: Caller) -> Said:
        said = inputs.UserMessageInput(id=self.message_id, content=self.message).utterance
        outcome = await services.turns.take(caller, str(self.conversation_id), said)
        return await _said(services, caller, str(self.conversation_id), outcome)


class GetAssessment(_InConversation):
    """Read what is recorded of the patient and, once the interview is over, the triage level and the
    possible causes with their probabilities. None of them is a diagnosis.
    """

    result = Assessed

    async def run(self, services: Services, caller: Caller) -> Assessed:
        conversations = services.conversations
        stored = await conversations.load(caller, str(self.conversation_id))
        latest, state = await conversations.latest_turn(stored), stored.state
        return {
            "safety_advice": _safety_advice(services, stored, latest) if latest else None,
            "status": "terminated" if state.termination else "completed" if state.is_over else "in_progress",
            "assessment": await conversations.assessment(stored),
        }


class _OnCondition(_InConversation):
    condition_id: Text = Field(description="The `id` of one of the recommendation's `conditions`.")


class ExplainCondition(_OnCondition):
    """List the findings that speak for and against one possible cause, and those that were not confirmed.
    The lists are empty until there is a recommendation that names it.
    """

    result = shapes.ConditionExplanation

    async def run(self, services: Services, caller: Caller) -> shapes.ConditionExplanation:
        return await services.conversations.explanation(caller, str(self.conversation_id), self.condition_id)


class GetPatientEducation(_OnCondition):
    """Get a short article for patients on one possible cause: what it is, what to do at home and when to
    get help. It is general, and never overrides the interview's advice.
    """

    result = Article

    async def run(self, services: Services, caller: Caller) -> Article:
        stored = await services.conversations.load(caller, str(self.conversation_id))
        language = services.dialogue.languages[stored.settings.language]
        article = education.required_article(language, self.condition_id)
        parts = [f"# {language.knowledge.conditions[self.condition_id].common}"]
        parts += [f"## {each.title}\n\n{each.markdown}" for each in education.sections_of(language, article)]
        return {"condition_id": self.condition_id, "markdown": "\n\n".join(parts)}


TOOLS: dict[str, type[Tool]] = {
    "start_triage": StartTriage,
    "reply": Reply,
    "get_assessment": GetAssessment,
    "explain_condition": ExplainCondition,
    "get_patient_education": GetPatientEducation,
}


async def _said(services: Services, caller: Caller, conversation_id: str, outcome: Outcome) -> Said:
    stored = await services.conversations.load(caller, conversation_id)
    turn, advised = outcome.turn, outcome.assessment["recommendation"]
    return {
        "safety_advice": _safety_advice(services, stored, outcome),
        "say": text_of(*turn["assistant_messages"]),
        "outcome": ending_of(turn),
        "conversation_id": conversation_id,
        "triage_level": advised["triage_level"] if advised else None,
        "conditions": [
            {
                "id": c["id"],
                "name": c["name"],
                "common_name": c["common_name"],
                "probability": c["probability"],
            }
            for c in outcome.assessment["conditions"]
        ],
    }


def _safety_advice(services: Services, stored: Stored, outcome: Outcome) -> str | None:
    """The turn's first message, if that is emergency or crisis advice."""
    turn, advised = outcome.turn, outcome.assessment["recommendation"]
    first = text_of(*turn["assistant_messages"][:1])
    voice = services.dialogue.languages[stored.settings.language].phraser.voice(stored.state)
    crisis_advice = (
        advice.crisis(voice, Crisis(kind, to_a_minor), stored.instance.local_help)
        for kind in stored.state.crises
        for to_a_minor in (False, True)
    )
    is_urgent = (
        turn["status"] == "failed"  # It says nothing else.
        or (advised and is_emergency(advised["triage_level"]))
        or any(text in first for text in crisis_advice)
    )
    return first if first and is_urgent else None
