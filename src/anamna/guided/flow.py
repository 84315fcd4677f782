"""From one screen to the next, with no I/O. Selections become the interview's inputs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from anamna.dialogue import Dialogue, Options
from anamna.guided import library, questions, shapes
from anamna.guided.questions import Prompt
from anamna.guided.reports import Reporter
from anamna.guided.shapes import message
from anamna.guided.wording import voice_of
from anamna.interview import patient as patients
from anamna.interview import record
from anamna.interview.inputs import Input, Mention
from anamna.interview.moves import Crisis
from anamna.interview.state import Patient, Recommendation, State
from anamna.language.phrasing import advice

LEFT_AFTER_A_SCREEN = 0.86  # The length of an interview is unknown, so the bar slows as it fills.
MOST_PERCENT_BEFORE_END = 97


@dataclass(frozen=True, slots=True)
class Screen:
    """All that is stored of an interview at one moment."""

    language: str
    number: int
    state: State
    turn: shapes.GuidedTurn
    report: shapes.Report | None = None
    held: tuple[Mention, ...] = ()
    """The answer to the summary so far. Three screens make up that one answer."""


class Flow:
    """Works out the screen with this number."""

    def __init__(self, dialogue: Dialogue, options: Options, number: int) -> None:
        self._dialogue, self._options, self._number = dialogue, options, number
        self._language = dialogue.languages[options.language]
        self._knowledge, self._local = self._language.knowledge, options.local
        self._crises: list[Crisis] = []

    def begin(self, patient: Patient, query: str) -> Screen:
        said = self._dialogue.hear(State(patient), query, self._options).said
        if patient.relationship is None:
            is_minor = patients.is_minor_alone(replace(patient, relationship="self"), self._options.policy)
            patient = replace(patient, relationship="child" if is_minor else said.relationship or "self")
        # The form says who the patient is, and buttons need no small talk.
        said = replace(said, age=None, sex=None, answer=None, intents=frozenset(), handoff=None)
        state = self._step(self._dialogue.interview.start(patient), said)
        signs = state.question.items if state.question and state.question.topic == "danger" else ()
        # The general question is for unread words, and a request for information has none.
        is_in_danger = state.is_over or state.crises or set(signs) - {self._language.reader.any_danger}
        if not is_in_danger and (asked := library.asked_about(self._language, query)):
            state, voice = State(patient), voice_of(self._language, state)
            reason = voice.say("guided.premature.information", topic=voice.in_sentence(asked[0].common))
            return self._ended_early(state, self._reporter(state).premature(reason, cards=asked[1]))
        return self._show(state)

    def after(self, screen: Screen, included: Sequence[str]) -> Screen:
        """The selection must have passed `answers.check`."""
        state = self._dialogue.interview.current(screen.state)
        held = self._still_known(screen.held)
        match screen.turn["conversation_details"]["phase"]:
            case "symptom_check":
                offered = (choice["id"] for choice in screen.turn["question"]["choices"])
                return self._confirmed(state, self._still_known(questions.ticked(offered, included)))
            case "autocomplete_start" if questions.ADD in included:
                return self._asking(
                    state, questions.search(voice_of(self._language, state), has_symptoms=True), held
                )
            case "autocomplete_start":
                return self._show(self._step(state, Input(held, answer="present")))
            case "autocomplete_add":
                added = () if questions.SKIP in included else questions.ticked(included, included)
                return self._show(self._searched(state, held, added))
        said = questions.answer_to(state.question, included) if state.question else Input()
        return self._show(self._step(state, said))

    def _confirmed(self, state: State, ticks: tuple[Mention, ...]) -> Screen:
        if any(tick.state == "present" and self._knowledge.is_symptom(tick.id) for tick in ticks):
            return self._asking(state, questions.add_more(voice_of(self._language, state)), ticks)
        return self._show(self._step(state, Input(ticks, answer="absent")))

    def _searched(self, state: State, held: tuple[Mention, ...], added: tuple[Mention, ...]) -> State:
        if held or added:
            state = self._step(state, Input((*held, *added), answer="present" if held else None))
            # What was picked from a list needs no confirming.
            is_summary = state.question and state.question.kind == "summary"
            return self._step(state, Input(answer="present")) if is_summary else state
        # Chat asks a few times over before it gives up, which a skip button has no need of.
        while state.question and state.question.kind in ("complaint", "correction"):
            state = self._step(state, Input(intents=frozenset({"skip"})))
        return state

    def _step(self, state: State, said: Input) -> State:
        state, moves = self._dialogue.interview.step(state, said, self._options.policy)
        self._crises += [move for move in moves if isinstance(move, Crisis) and move not in self._crises]
        return state

    def _show(self, state: State) -> Screen:
        voice, question = voice_of(self._language, state), state.question
        if state.recommendation:
            return self._concluded(state, state.recommendation)
        if state.termination:
            texts = (*self._crisis_advice(state), advice.termination(voice, state.termination, self._local))
            return self._ended_early(state, self._reporter(state).premature(" ".join(texts)))
        if question and question.items:
            number = advice.emergency_number(voice, self._local)
            return self._asking(state, questions.clinical(voice, state, question, number))
        if question and question.kind == "summary":
            return self._asking(state, questions.confirm(voice, state))
        has_symptoms = bool(record.symptoms(self._knowledge, state.evidence))
        return self._asking(state, questions.search(voice, has_symptoms=has_symptoms))

    def _concluded(self, state: State, advised: Recommendation) -> Screen:
        voice, reporter = voice_of(self._language, state), self._reporter(state)
        if not advised.conditions and advised.triage.level == "consultation" and not advised.triage.red_flags:
            return self._ended_early(state, reporter.premature(voice.say("guided.premature.no_outcome")))
        crises = [
            Crisis(kind, patients.is_minor_alone(state.patient, self._options.policy))
            for kind in state.crises
        ]
        report = reporter.full(advised, [advice.crisis(voice, each, self._local) for each in crises])
        return replace(
            self._asking(state, questions.closing(voice, reporter.emergency(advised))), report=report
        )

    def _asking(self, state: State, prompt: Prompt, held: tuple[Mention, ...] = ()) -> Screen:
        # Crisis advice comes before a question, but after the advice for an emergency.
        first = int(state.is_over)
        crisis = map(message, self._crisis_advice(state))
        question: shapes.Question = {
            "type": prompt.type,
            "id": f"turn-{self._number}",
            "messages": [*prompt.messages[:first], *crisis, *prompt.messages[first:]],
            "choices": prompt.choices,
            "constraints": {"min_selections": prompt.fewest, "max_selections": prompt.most},
        }
        so_far = record.take_in(self._knowledge, state, Input(held), "initial") if held else state
        details = self._details(so_far, prompt.phase)
        turn = shapes.GuidedTurn(conversation_details=details, question=question)
        return Screen(self._language.code, self._number, state, turn, held=held)

    def _ended_early(self, state: State, report: shapes.Report) -> Screen:
        turn = shapes.GuidedTurn(conversation_details=self._details(state, "info_result"), report=report)
        return Screen(self._language.code, self._number, state, turn, report)

    def _details(self, state: State, phase: shapes.Phase) -> shapes.ConversationDetails:
        has_ended = phase in ("pre_diagnosis", "info_result")
        done = min(round(100 * (1 - LEFT_AFTER_A_SCREEN**self._number)), MOST_PERCENT_BEFORE_END)
        affirmed = [] if phase == "symptom_check" else record.symptoms(self._knowledge, state.evidence)
        selected = [
            shapes.NamedConcept(cui=item, name=self._knowledge.common_name(item))
            for item in affirmed
            if not state.evidence[item].guessed
        ]
        stage = voice_of(self._language, state).say(f"guided.stages.{phase}")
        return {
            "step_back_possible": self._number > 1 and not has_ended,
            "report_possible": phase == "pre_diagnosis",
            "conversation_ended": has_ended,
            "phase": phase,
            "progress": {"stage": stage, "percentage": 100 if has_ended else done},
            "symptoms_summary": {"selected": selected} if selected else {},
        }

    def _crisis_advice(self, state: State) -> list[str]:
        return [advice.crisis(voice_of(self._language, state), move, self._local) for move in self._crises]

    def _reporter(self, state: State) -> Reporter:
        return Reporter(self._language, state, self._local)

    def _still_known(self, mentions: tuple[Mention, ...]) -> tuple[Mention, ...]:
        """The knowledge may have been edited since the screen was stored."""
        return tuple(mention for mention in mentions if self._knowledge.knows(mention.id))
