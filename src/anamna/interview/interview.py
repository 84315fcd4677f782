"""The interview: (state, input) -> (state, moves). Pure, and free of any language."""

from collections.abc import Mapping
from dataclasses import replace

from anamna.interview import record
from anamna.interview.inputs import Input, Mention
from anamna.interview.moves import Ask, Move, Say
from anamna.interview.state import Patient, Policy, Question, State
from anamna.interview.turn import Turn
from anamna.knowledge.base import Knowledge
from anamna.knowledge.scales import Presence
from anamna.reasoning.case import Explanation
from anamna.reasoning.explanation import explain
from anamna.reasoning.parameters import Parameters
from anamna.reasoning.reasoner import Reasoner


class Interview:
    def __init__(self, knowledge: Knowledge, parameters: Parameters | None = None) -> None:
        self.knowledge = knowledge
        self.reasoner = Reasoner(knowledge, parameters)

    def start(self, patient: Patient, seeded: Mapping[str, Presence] | None = None) -> State:
        """A new interview. Each seeded id must be one that the knowledge `knows`."""
        mentions = tuple(Mention(item, presence) for item, presence in (seeded or {}).items())
        return record.take_in(self.knowledge, State(patient), Input(mentions), "seeded")

    def welcome(self, state: State) -> tuple[State, list[Move]]:
        """The opening, where Anamna speaks first."""
        question = Question("complaint")
        return replace(state, question=question), [Say("welcome"), Ask(question)]

    def step(self, state: State, said: Input, policy: Policy) -> tuple[State, list[Move]]:
        """Take one input. Emergency and crisis moves come first, and a question or an ending last."""
        if state.is_over:
            raise ValueError("the interview is over")
        return Turn(self.reasoner, self.current(state), said, policy).play()

    def safety_moves(self, state: State, said: Input, policy: Policy) -> list[Move]:
        """The emergency and crisis advice that a refused message calls for, whatever state it met."""
        risks = {
            item: evidence
            for item, evidence in self.current(state).evidence.items()
            if not state.is_over or (item in self.knowledge.findings and self.knowledge.findings[item].kind)
        }
        return Turn(self.reasoner, State(state.patient, risks), said, policy).safety_moves()

    def explain(self, state: State, condition_id: str) -> Explanation:
        return explain(self.reasoner.model, record.told(self.current(state).evidence), condition_id)

    def current(self, state: State) -> State:
        """The state without concepts that an edit of the knowledge has removed since it was stored."""
        knows, conditions = self.knowledge.knows, self.knowledge.conditions
        items = state.question.items if state.question else ()
        if all(map(knows, (*state.evidence, *items))) and all(
            c in conditions for c in state.named_conditions
        ):
            return state
        return replace(
            state,
            evidence={item: evidence for item, evidence in state.evidence.items() if knows(item)},
            named_conditions=tuple(c for c in state.named_conditions if c in conditions),
            question=state.question if all(map(knows, items)) else None,
        )
