"""What comes next: the stages of the interview in order, and when it ends."""

from functools import cached_property

from anamna.interview import patient, record
from anamna.interview.conclusion import MOST_CONDITIONS, conclude, named_emergency
from anamna.interview.questions import Chooser
from anamna.interview.state import Policy, Question, QuestionKind, Recommendation, State, StopReason
from anamna.knowledge.scales import RANK, is_emergency
from anamna.reasoning.case import Candidate, Case, Triage
from anamna.reasoning.differential import leading, posterior
from anamna.reasoning.model import Vector
from anamna.reasoning.reasoner import Reasoner

MOST_QUESTIONS = 19
MOST_SUMMARIES = 3
KEPT_FOR_SCREENING = 4
MOST_TURNS = 60
CLEAR_EMERGENCY = 0.9
_OF_THE_CASE = {"_case", "_triage", "_chances"}


class Stages:
    def __init__(self, reasoner: Reasoner, state: State, policy: Policy) -> None:
        self._reasoner, self._knowledge = reasoner, reasoner.knowledge
        self.state, self._policy = state, policy

    def after(self, state: State) -> "Stages":
        """For a later state of the same turn, keeping what was worked out if the case is the same."""
        later, before = Stages(self._reasoner, state, self._policy), self.state
        if state.evidence is before.evidence and (state.patient, state.named_conditions) == (
            before.patient,
            before.named_conditions,
        ):
            vars(later).update({name: vars(self)[name] for name in vars(self).keys() & _OF_THE_CASE})
        return later

    def emergency(self) -> Recommendation | None:
        """The recommendation, if the sure evidence calls for emergency care whatever else is true."""
        fired = self._reasoner.red_flags.fired(self._case)
        if (fired and is_emergency(fired[0].level)) or named_emergency(self._knowledge, self._case):
            return self._conclude("emergency_evidence")
        return None

    def unconfirmed_danger(self, unless_asking: Question | None = None) -> Question | None:
        """The question that confirms an unsure reading which would be an emergency."""
        guesses = [item for item, e in self.state.evidence.items() if e.guessed and e.state == "present"]
        if not guesses or (unless_asking and unless_asking.topic == "danger"):
            return None
        fired = self._reasoner.red_flags.fired(record.case_of(self._knowledge, self.state, guesses=True))
        keys = self._reasoner.red_flags.keys_of(rule.id for rule in fired if is_emergency(rule.level))
        for item in guesses:
            if not keys.isdisjoint(self._knowledge.entailed.get(item, (self._knowledge.key(item),))):
                return Question("yes_no", (item,), "danger")
        return None

    def was_asked(self, *kinds: QuestionKind) -> int:
        return sum(step.question.kind in kinds for step in self.state.steps)

    def differential(self) -> tuple[Candidate, ...]:
        return leading(self._reasoner.model, self._chances, MOST_CONDITIONS) if self._case.complaints else ()

    def next(self, *, hurry: bool) -> Question | Recommendation:
        state = self.state
        if len(state.steps) >= MOST_QUESTIONS or state.turn >= MOST_TURNS:
            return self._conclude("question_limit")
        if question := self.unconfirmed_danger():
            return question
        for kind in patient.missing(state.patient):
            if not self.was_asked(kind):
                return Question(kind)
        if not record.symptoms(self._knowledge, state.evidence):
            return self._complaint()
        if hurry and self._case.complaints:
            return self._conclude("no_more_questions")
        if not state.confirmed and self.was_asked("summary") < MOST_SUMMARIES:
            return Question("summary")
        guesses = (item for item, evidence in state.evidence.items() if evidence.guessed)
        return self._chooser.ask(guesses, "guess") or self._clinical()

    def _complaint(self) -> Question | Recommendation:
        last = self.state.steps[-1] if self.state.steps else None
        gave_up = last and last.question.kind == "complaint"
        return self._conclude("no_more_questions") if gave_up else Question("complaint")

    def _clinical(self) -> Question | Recommendation:
        chooser = self._chooser
        if self._chances[chooser.ranks >= RANK["emergency"]].sum() >= CLEAR_EMERGENCY:
            return self._conclude("emergency_evidence")
        has_room = len(self.state.steps) < MOST_QUESTIONS - KEPT_FOR_SCREENING
        if has_room and (question := chooser.next_question()):
            return question
        level = self._triage.level
        still_open = [] if is_emergency(level) else chooser.open_escalations()
        # Two weeks is too long to leave a red flag of the main complaint unasked.
        if level == "consultation":
            still_open = list(dict.fromkeys((*chooser.open_screen(main_only=True), *still_open)))
        if level == "self_care":
            if question := chooser.ask(chooser.open_vulnerabilities(), "risks"):
                return question
            still_open = list(dict.fromkeys((*chooser.open_screen(), *still_open)))
        return chooser.ask(still_open, "red_flags") or self._conclude("sufficient_evidence")

    def _conclude(self, reason: StopReason) -> Recommendation:
        return conclude(
            self._reasoner, self.state, self._case, self._triage, reason, left_open=self._chooser.left_open()
        )

    @cached_property
    def _case(self) -> Case:
        return record.case_of(self._knowledge, self.state)

    @cached_property
    def _triage(self) -> Triage:
        return self._reasoner.triager.triage(self._case)

    @cached_property
    def _chances(self) -> Vector:
        return posterior(self._reasoner.model, self._case)

    @cached_property
    def _chooser(self) -> Chooser:
        return Chooser(self._reasoner, self.state, self._case, self._chances, self._policy)
