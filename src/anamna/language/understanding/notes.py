"""What a message has yielded so far."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from anamna.interview.inputs import Age, Lasted, Measurement, Mention
from anamna.knowledge.base import split_id
from anamna.knowledge.scales import Presence, Sex
from anamna.language.understanding.sentence import Claim


class Anchor(NamedTuple):
    """A place in a sentence where a symptom of the patient's is spoken of."""

    claim: Claim
    finding: str


@dataclass(slots=True)
class Notes:
    topics: list[str]
    """The present symptoms that "it" could mean, each once and the likeliest last."""
    main: str = ""
    """The main complaint."""
    sex: Sex | None = None
    age: Age | None = None
    is_story: bool = False
    """An earlier sentence of this message told of a symptom."""
    setting: set[str] = field(default_factory=set)
    """All that is present, in the record or anywhere in the message."""
    mentions: list[Mention] = field(default_factory=list)
    lasted: list[Lasted] = field(default_factory=list)
    measurements: list[Measurement] = field(default_factory=list)
    retracted: list[str] = field(default_factory=list)
    named: list[str] = field(default_factory=list)

    def add(
        self, evidence_id: str, state: Presence = "present", guessed: bool = False, cue: str = ""
    ) -> None:
        self.mentions.append(Mention(evidence_id, state, guessed, cue))

    def bring_up(self, finding: str) -> None:
        self.topics[:] = [*(topic for topic in self.topics if topic != finding), finding]
        self.main = self.main or finding

    def no_surer(self, details: list[Mention], recorded: tuple[str, ...]) -> list[Mention]:
        """A detail of an unsure finding is unsure too, or it would make the finding sure."""
        doubted = {m.id for m in self.mentions if m.guessed}
        if doubted:
            doubted.difference_update(recorded, (m.id for m in self.mentions if not m.guessed))
        return [replace(m, guessed=True) if split_id(m.id)[0] in doubted else m for m in details]
