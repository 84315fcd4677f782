"""One step of the interview: safety first, then the reply to the pending question, then what comes next."""

from dataclasses import replace

from anamna.interview import patient, record
from anamna.interview.inputs import Input, Intent, Mention
from anamna.interview.moves import (
    Ask,
    Crisis,
    Define,
    Emergency,
    HandOff,
    Move,
    ReadBack,
    Recommend,
    Remark,
    Say,
    SayWhy,
    Terminate,
)
from anamna.interview.stages import Stages
from anamna.interview.state import (
    OPEN_KINDS,
    Origin,
    Policy,
    Question,
    Recommendation,
    State,
    Step,
    Termination,
)
from anamna.knowledge.scales import is_emergency
from anamna.reasoning.reasoner import Reasoner

MOST_TRIES = 3
MOST_ASIDES = 6
_REMARKS: dict[Intent, Remark] = {
    "greeting": "greeting",
    "thanks": "thanks",
    "worried": "worried",
    "progress": "progress",
    "dose": "dose",
    "off_topic": "off_topic",
}
_ASIDES = frozenset({*_REMARKS, "define", "why", "repeat", "go_back"})


class Turn:
    def __init__(self, reasoner: Reasoner, state: State, said: Input, policy: Policy) -> None:
        self._reasoner, self._knowledge, self._policy = reasoner, reasoner.knowledge, policy
        self._before = state
        self._pending = None if said.question_unheard or said.handoff else state.question
        if "skip" in said.intents and said.answer is None:
            said = replace(said, answer="unknown")
        self._said = said
        self._moves: list[Move] = []
        self._latest_stages: Stages | None = None
        self._state = self._take_in()

    def safety_moves(self) -> list[Move]:
        self._note_crises()
        if emergency := self._stages().emergency():
            self._moves.insert(0, Emergency(emergency.triage.level, emergency.triage.red_flags))
        return self._moves

    def play(self) -> tuple[State, list[Move]]:
        self._note_crises()
        if self._said.handoff:
            self._moves.append(HandOff(self._said.handoff))
        if emergency := self._stages().emergency():
            self._recommend(emergency)
        elif reason := self._termination():
            self._turn_away(reason)
        elif not self._said.handoff:
            self._converse()
        return self._state, self._moves

    def _stages(self) -> Stages:
        if self._latest_stages is None:
            self._latest_stages = Stages(self._reasoner, self._state, self._policy)
        elif self._latest_stages.state is not self._state:
            self._latest_stages = self._latest_stages.after(self._state)
        return self._latest_stages

    def _take_in(self) -> State:
        before, said = self._before, self._said
        state = replace(before, patient=patient.learn(before.patient, said), turn=before.turn + 1)
        opening = not record.symptoms(self._knowledge, before.evidence) or before.turn == 0
        origin: Origin = "initial" if opening else "spontaneous"
        state = record.take_in(self._knowledge, replace(state, question=self._pending), said, origin)
        if state.patient.sex is None:  # Someone who is pregnant need not be asked.
            sure = (item for item, presence in record.told(state.evidence).items() if presence == "present")
            sexes = {self._knowledge.findings[item].sex for item in sure if "." not in item} - {None}
            state = (
                replace(state, patient=replace(state.patient, sex=sexes.pop())) if len(sexes) == 1 else state
            )
        if said.named_conditions and not record.symptoms(self._knowledge, state.evidence):
            # "I've got a cold" stands for its main symptom, once the patient agrees.
            profiles = (self._knowledge.conditions[named].banded() for named in said.named_conditions)
            typical = (next((item for item, _ in profile if "." not in item), None) for profile in profiles)
            guesses = Input(tuple(Mention(item, guessed=True) for item in typical if item))
            state = record.take_in(self._knowledge, state, guesses, "inferred")
        if self._pending and self._pending.kind == "summary" and said.answer == "present":
            shown = {k: replace(e, guessed=False) for k, e in state.evidence.items() if e.turn < state.turn}
            state = replace(state, evidence=state.evidence | shown)
        return replace(state, question=before.question)

    def _note_crises(self) -> None:
        # Even an unsure reading gets the crisis line: giving it costs nothing.
        if not any(map(self._reasoner.red_flags.may_be_a_crisis, self._state.evidence)):
            return
        case = record.case_of(self._knowledge, self._state, guesses=True)
        fired = [rule for rule in self._reasoner.red_flags.fired(case) if rule.crisis]
        said_now = self._knowledge.closure(
            {m.id: m.state for m in self._said.mentions if m.state == "present"}
        )
        due = dict.fromkeys(
            rule.crisis
            for rule in fired
            if rule.crisis
            and (
                rule.crisis not in self._state.crises
                or self._reasoner.red_flags.keys_of([rule.id]) & said_now.keys()
            )
        )
        to_a_minor = patient.is_minor_alone(self._state.patient, self._policy)
        if to_a_minor:
            due |= dict.fromkeys(self._state.crises)
        self._moves += [Crisis(kind, to_a_minor) for kind in due]
        if due:
            self._state = replace(self._state, crises=tuple(dict.fromkeys((*self._state.crises, *due))))

    def _termination(self) -> Termination | None:
        if self._pending and self._pending.kind == "patient_changed" and self._said.answer == "present":
            return "patient_changed"
        return patient.termination(self._state.patient, self._policy)

    def _turn_away(self, reason: Termination) -> None:
        """Nobody is turned away for their age before each unsure danger sign has been put to them once."""
        for_age = reason != "patient_changed" and not self._said.handoff
        danger = self._stages().unconfirmed_danger() if for_age else None
        if danger and danger != self._before.question:
            self._ask(danger)
            return
        self._state = replace(self._state, termination=reason, question=None)
        self._moves.append(Terminate(reason))

    def _converse(self) -> None:
        said, pending = self._said, self._before.question
        self._remark()
        if "go_back" in said.intents and not self._changes() and self._go_back():
            return
        if pending and self._is_still_open(pending):
            if self._changes():
                self._state = replace(self._state, differential=self._stages().differential())
            return
        if pending:
            self._close(pending)
        if patient.is_contradicted(self._before.patient, said) and not self._stages().was_asked(
            "patient_changed"
        ):
            self._ask(Question("patient_changed"))
            return
        stages = self._stages()
        rejected = pending and pending.kind == "summary" and said.answer == "absent" and not self._changes()
        outcome = Question("correction") if rejected else stages.next(hurry="finish" in said.intents)
        self._state = replace(self._state, differential=stages.differential())
        if isinstance(outcome, Recommendation):
            self._recommend(outcome)
            return
        if "finish" in said.intents:
            self._moves.append(Say("need_more"))
        self._ask(outcome)

    def _changes(self) -> list[str]:
        before, after = self._before.evidence, self._state.evidence
        changed = (item for item in after if item not in before or before[item].state != after[item].state)
        return [*changed, *(item for item in before if item not in after)]

    def _remark(self) -> None:
        said, question, evidence = self._said, self._before.question, self._state.evidence
        self._moves += [Say(remark) for intent, remark in _REMARKS.items() if intent in said.intents]
        if question and "define" in said.intents:
            self._moves.append(Define(question, said.about or question.items))
        if question and "why" in said.intents:
            self._moves.append(SayWhy(question))
        if said.retracted and self._changes():
            self._moves.append(Say("corrected"))
        elif question and "skip" in said.intents:
            self._moves.append(Say("skipped"))
        volunteered = tuple(
            i
            for i in self._changes()
            if i in evidence and evidence[i].origin == "spontaneous" and not evidence[i].guessed
        )
        if volunteered and (self._state.confirmed or self._accepts_summary()):
            self._moves.append(ReadBack(volunteered))
        if len(self._state.unmatched) > len(self._before.unmatched) and not self._changes():
            self._moves.append(Say("unmatched"))

    def _accepts_summary(self) -> bool:
        kind = self._pending.kind if self._pending else None
        if kind == "correction":
            return self._said.answer is not None and not self._changes()
        return kind == "summary" and self._said.answer in ("present", "unknown")

    def _is_answered(self, question: Question) -> bool:
        said, state = self._said, self._state
        if self._pending is None:
            return False
        if question.items:
            known = self._knowledge.closure(record.told(state.evidence))
            return any(self._knowledge.key(item) in known for item in question.items) or not all(
                item in state.evidence for item in question.items if question.topic in ("guess", "danger")
            )
        if question.kind == "complaint":
            return (
                bool(record.symptoms(self._knowledge, state.evidence))
                or state.patient != self._before.patient
            )
        if question.kind in OPEN_KINDS:
            is_bare_yes = said.answer == "present" and not self._state.misses
            return not (said.intents & _ASIDES or is_bare_yes) or bool(self._changes())
        if question.kind in ("summary", "correction", "patient_changed"):
            contradicts = question.kind != "patient_changed" and patient.is_contradicted(state.patient, said)
            return said.answer is not None or bool(self._changes()) or contradicts
        return question.kind not in patient.missing(state.patient) or said.answer == "unknown"

    def _is_still_open(self, question: Question) -> bool:
        """Ask an unanswered question again, a few times at most."""
        said = self._said
        hurried = "finish" in said.intents and question.kind != "complaint"
        if self._is_answered(question) or hurried or self._stages().unconfirmed_danger(question):
            return False
        if patient.is_contradicted(self._before.patient, said) and not self._stages().was_asked(
            "patient_changed"
        ):
            return False
        an_aside = bool(said.intents & _ASIDES or said.question_unheard or self._changes())
        if self._state.misses + 1 >= (MOST_ASIDES if an_aside else MOST_TRIES):
            return False
        if said.answer == "present" and question.kind == "form":
            self._moves.append(Say("which"))
        elif "finish" in said.intents:
            self._moves.append(Say("need_more"))
        elif not an_aside and not self._moves and question.kind not in OPEN_KINDS:
            self._moves.append(Say("not_understood"))
        self._state = replace(self._state, misses=self._state.misses + 1)
        self._moves.append(Ask(question, again=True))
        return True

    def _close(self, question: Question) -> None:
        """Move on from a question. Silence on an item is "not sure", never a denial."""
        state = self._state
        known = self._knowledge.closure(record.told(state.evidence))
        answered = self._is_answered(question)
        silent = [item for item in question.items if self._knowledge.key(item) not in known]
        first_offer = not any(set(silent) & set(step.question.items) for step in state.steps)
        interrupted = not answered and self._stages().unconfirmed_danger(question)
        if (
            answered and (question.kind == "pick_one" or (question.topic == "red_flags" and first_offer))
        ) or interrupted:
            silent = []  # The other options are settled; a red flag that was passed over is asked once more.
        unsure = Input(tuple(Mention(item, "unknown") for item in silent))
        after = record.take_in(self._knowledge, state, unsure, "asked").evidence if silent else state.evidence
        before = self._before.evidence
        replaced = {
            item: before.get(item) for item in (*before, *after) if before.get(item) != after.get(item)
        }
        step = Step(
            question,
            replaced,
            self._before.patient if state.patient != self._before.patient else None,
            denied=self._said.answer == "absent" and not (self._said.mentions or self._said.unmatched),
        )
        if question.kind == "complaint" and not record.symptoms(self._knowledge, after) and step.patient:
            steps = state.steps  # It was answered with age and sex, so it is still to be asked.
        else:
            steps = (*state.steps, step)
        confirmed = state.confirmed or self._accepts_summary()
        self._state = replace(
            state, evidence=after, steps=steps, misses=0, question=None, confirmed=confirmed
        )

    def _go_back(self) -> bool:
        state = self._state
        if not state.steps:
            self._moves.append(Say("cannot_go_back"))
            return False
        *earlier, last = state.steps
        restored = {**state.evidence, **last.replaced}
        self._state = replace(
            state,
            patient=last.patient or state.patient,
            evidence={item: evidence for item, evidence in restored.items() if evidence},
            steps=tuple(earlier),
            misses=0,
            confirmed=state.confirmed and last.question.kind not in ("summary", "correction"),
        )
        self._state = replace(self._state, differential=self._stages().differential())
        self._moves.append(Say("went_back"))
        self._ask(last.question)
        return True

    def _ask(self, question: Question) -> None:
        self._state = replace(self._state, question=question)
        self._moves.append(Ask(question))

    def _recommend(self, recommendation: Recommendation) -> None:
        triage = recommendation.triage
        if is_emergency(triage.level):
            # A read-back would stand between the two halves of the instruction.
            others = (move for move in self._moves if not isinstance(move, ReadBack))
            self._moves = [Emergency(triage.level, triage.red_flags), *others]
        self._moves.append(Recommend(recommendation))
        self._state = replace(
            self._state, recommendation=recommendation, differential=recommendation.conditions, question=None
        )
