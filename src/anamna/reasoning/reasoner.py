"""The parts of reasoning, built once over one knowledge base."""

from anamna.knowledge.base import Knowledge
from anamna.reasoning.information import Information
from anamna.reasoning.model import Model
from anamna.reasoning.parameters import Parameters
from anamna.reasoning.red_flags import RedFlags
from anamna.reasoning.triage import Triager


class Reasoner:
    def __init__(self, knowledge: Knowledge, parameters: Parameters | None = None) -> None:
        self.knowledge = knowledge
        self.model = Model(knowledge, parameters)
        self.red_flags = RedFlags(knowledge)
        self.triager = Triager(self.model, self.red_flags)
        self.information = Information(self.model)
