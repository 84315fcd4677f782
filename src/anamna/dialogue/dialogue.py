"""One turn of a conversation, from the patient's words to the reply."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

from rapidfuzz import fuzz, utils

from anamna.dialogue.languages import Language, Languages
from anamna.interview import record
from anamna.interview.inputs import HandoffReason, Input
from anamna.interview.interview import Interview
from anamna.interview.moves import Ask, Move
from anamna.interview.state import Policy, State
from anamna.knowledge.base import Knowledge
from anamna.language.messages import LocalHelp, Message
from anamna.language.redaction.tokens import folded
from anamna.language.understanding import Context
from anamna.language.understanding.encoder import Encoder

HandoffPolicy = Literal["stop_intent_handoff", "pre_triage_handoff"]

HEARD_ENOUGH = 85  # How closely, in percent, the played text must hold the question.


@dataclass(frozen=True, slots=True)
class Options:
    language: str = "en"
    """A key of `Dialogue.languages`."""
    spoken: bool = False
    open_questions: bool = True
    policy: Policy = field(default_factory=Policy)
    handoff_policies: tuple[HandoffPolicy, ...] = ()
    local: LocalHelp = field(default_factory=LocalHelp)


@dataclass(frozen=True, slots=True)
class Heard:
    """A message once it is redacted and read."""

    content: str
    played_content: str | None
    said: Input


@dataclass(frozen=True, slots=True)
class Reply:
    state: State
    messages: list[Message]
    handoff: HandoffReason | None = None


class Dialogue:
    def __init__(self, knowledge: Knowledge, encoder: Encoder | None = None) -> None:
        self.knowledge = knowledge
        self.interview = Interview(knowledge)
        self.languages = Languages(knowledge, encoder)

    def language_for(self, tag: str) -> Language | None:
        """The language of a BCP-47 tag: `es-MX` gives `es`."""
        return self.languages.get(tag.lower()) or self.languages.get(tag.lower().partition("-")[0])

    def welcome(self, state: State, options: Options) -> Reply:
        state, moves = self.interview.welcome(state)
        return Reply(state, self._messages(state, moves, options))

    def hear(self, state: State, text: str, options: Options, played_content: str | None = None) -> Heard:
        """Redact and read a message. Pass `played_content` after a barge-in alone, if only as ""."""
        language, state = self.languages[options.language], self.interview.current(state)
        if played_content is None and (tapped := language.tapped(text, state)):
            return Heard(text, None, tapped)
        content = language.redactor.redact(text)
        unheard = played_content is not None and not self._was_played(state, played_content, options)
        complaints = record.complaints(self.knowledge, state.evidence)
        present = (item for item, evidence in state.evidence.items() if evidence.state == "present")
        recorded = tuple(dict.fromkeys((*complaints, *present)))
        context = Context(None if unheard else state.question, state.patient, recorded, date.today())
        said = language.reader.read(content, context)
        if content != text:
            raw, names = language.reader.read(text, context), language.redactor.stated_names(text)
            raw = replace(raw, mentions=tuple(m for m in raw.mentions if folded(m.cue) not in names))
            said = replace(self._with_red_flags(said, raw), age=said.age or raw.age)  # from a birth date
        for other in self.languages.others_in(text, language):
            abroad = other.reader.read(text, replace(context, question=None))
            said = self._with_foreign_red_flags(said, abroad, language, text)
        handoff = self._handoff(language, content, options, has_findings=bool(complaints or said.mentions))
        played = played_content and language.redactor.redact(played_content)
        return Heard(content, played, replace(said, handoff=handoff, question_unheard=unheard))

    def reply(self, state: State, said: Input, options: Options) -> Reply:
        items = 1 if options.spoken else options.policy.items_per_question
        policy = replace(options.policy, items_per_question=items, ask_openly=options.open_questions)
        state, moves = self.interview.step(state, said, policy)
        return Reply(state, self._messages(state, moves, options), said.handoff)

    def safety_advice(self, state: State, text: str, options: Options) -> str | None:
        """Emergency or crisis advice for a message that is refused, and so reaches no turn."""
        said = self.hear(replace(state, question=None), text, options).said
        moves = self.interview.safety_moves(state, said, options.policy)
        return self._messages(state, moves, options)[0].text if moves else None

    def _messages(self, state: State, moves: list[Move], options: Options) -> list[Message]:
        return self.languages[options.language].phraser.messages(
            state, moves, options.local, spoken=options.spoken
        )

    def _was_played(self, state: State, played: str, options: Options) -> bool:
        if state.question is None:
            return True
        asked = self._messages(state, [Ask(state.question, again=bool(state.misses))], options)[-1].text
        question = utils.default_process(asked[: asked.find("?") + 1] or asked)
        played = utils.default_process(played)
        return len(played) >= len(question) * 0.8 and fuzz.partial_ratio(question, played) >= HEARD_ENOUGH

    def _with_red_flags(self, said: Input, raw: Input) -> Input:
        """Adds the red flags of another reading: of the unredacted text, or in another language."""
        red_flags = self.interview.reasoner.red_flags
        hidden = (
            mention
            for mention in raw.mentions
            if mention.state == "present" and not mention.guessed and red_flags.takes_part(mention.id)
        )
        read = {(mention.id, mention.state, mention.guessed) for mention in said.mentions}
        added = (replace(m, cue="") for m in hidden if (m.id, m.state, m.guessed) not in read)
        return replace(said, mentions=(*said.mentions, *added))

    def _with_foreign_red_flags(self, said: Input, abroad: Input, language: Language, text: str) -> Input:
        """Words that both languages know are left to `language`, which alone can tell if they are denied."""
        mentions = tuple(mention for mention in abroad.mentions if language.foreign_words(mention.cue))
        if language.is_mostly_foreign(text):
            mentions = abroad.mentions
            said = replace(
                said,
                named_conditions=said.named_conditions or abroad.named_conditions,
                measurements=said.measurements or abroad.measurements,
            )
        return self._with_red_flags(said, replace(abroad, mentions=mentions))

    def _handoff(
        self, language: Language, text: str, options: Options, *, has_findings: bool
    ) -> HandoffReason | None:
        policies = options.handoff_policies
        if "stop_intent_handoff" in policies and language.handoff.wants_to_stop(text):
            return "stop_intent_detected"
        if (
            "pre_triage_handoff" in policies
            and not has_findings
            and language.handoff.wants_something_else(text)
        ):
            return "pre_triage_request_detected"
        return None
