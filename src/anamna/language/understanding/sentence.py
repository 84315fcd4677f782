"""A sentence, and what the stages note on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from anamna.knowledge.scales import Presence, Sex

Range = tuple[int, int]
Kind = Literal["light", "link", "filler", "modifier", "negator", "join", "mark", "content"]
Section = Literal["story", "history", "family"]
SLIGHT: frozenset[Kind] = frozenset(("light", "filler", "modifier"))
"""Words that may stand inside a phrase without changing it."""


@dataclass(slots=True)
class Span:
    """Words that name something. They need not be next to each other."""

    at: tuple[int, ...]
    id: str
    risk: str = ""
    condition: str = ""
    """The same words may name a symptom (`id`), a risk and a condition; context picks among them."""
    negative: bool = False
    """The phrase holds its own negation, as "no appetite" does."""
    unsure: bool = False
    """The words often mean something else."""
    said: bool = False
    """It comes from a saying."""


@dataclass(slots=True)
class Quantity:
    kind: str
    start: int
    end: int
    value: float
    """Days for a time or an age, otherwise the unit of the measurement."""
    second: float = 0
    """The diastolic pressure, or the days in the unit that a time or an age was given in."""
    sex: Sex | None = None


@dataclass(frozen=True, slots=True)
class Subject:
    """Someone that a sentence speaks of."""

    role: str
    sex: Sex | None = None
    word: str = ""
    of_speaker: bool = False
    """Whether it is "my mother" rather than "her mother"."""


@dataclass(slots=True)
class Claim:
    """One thing said of somebody's health."""

    span: Span
    site: Span | None = None
    sensation: str = ""
    bare: bool = False
    """A sensation without a site, which may point back to an earlier complaint."""
    is_place: bool = False
    """Its phrase names only sites, as "palms and soles" does for a rash."""
    state: Presence = "present"
    guessed: bool = False
    time: Literal["now", "history", "past", "unreal"] = "now"
    subject: Subject | None = None

    @property
    def first(self) -> int:
        return self.span.at[0]

    @property
    def last(self) -> int:
        return self.span.at[-1]

    def distance(self, position: int) -> int:
        places = self.span.at + self.site.at if self.site else self.span.at
        return min(abs(place - position) for place in places)


@dataclass(slots=True)
class Sentence:
    written: list[str]
    """As typed. The lists run in step, and each ends with a full stop."""
    words: list[str]
    terms: list[str]
    kinds: list[Kind]
    is_question: bool = False
    is_legible: bool = True
    """At least half of its words are words of the language."""
    section: Section = "story"
    cues: dict[str, list[Range]] = field(default_factory=dict)
    concepts: list[Span] = field(default_factory=list)
    sites: list[Span] = field(default_factory=list)
    sensations: list[Span] = field(default_factory=list)
    attributes: list[Span] = field(default_factory=list)
    triggers: list[Span] = field(default_factory=list)
    quantities: list[Quantity] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    subjects: list[tuple[int, Subject]] = field(default_factory=list)
    named: set[int] = field(default_factory=set)
    """The positions that belong to a concept's name, where no cue counts."""
    aside: set[int] = field(default_factory=set)
    """The positions that tell of long ago or of a pet, which the alarm passes over."""
    undone: set[int] = field(default_factory=set)
    """The positions of words that only looked like a finding."""
    used: set[int] = field(default_factory=set)
    """The positions that something was understood from."""

    def cued(self, kind: str, start: int = 0, end: int = 10**6) -> Range | None:
        """The last cue of this kind that begins in the range."""
        if kind in self.cues:
            for cue in reversed(self.cues[kind]):
                if start <= cue[0] < end:
                    return cue
        return None

    def cued_at(self, kind: str, position: int) -> bool:
        return kind in self.cues and any(start <= position < end for start, end in self.cues[kind])

    def content(self, start: int, end: int) -> list[int]:
        return [i for i in range(start, end) if self.kinds[i] == "content"]

    def is_slight(self, start: int, end: int) -> bool:
        return SLIGHT.issuperset(self.kinds[start:end])

    def is_list(self, start: int, end: int) -> bool:
        """Whether nothing but complaints, and the words that join them, stands in the range."""
        return self.used.issuperset(self.content(start, end)) and not self.cued("speaker", start, end)

    def leads_to(self, position: int, nouns: frozenset[str]) -> bool:
        """Whether the word only qualifies one of these nouns: "sleep" in "sleep pattern changes"."""
        following = position + 1
        return self.words[following] in nouns or (
            self.kinds[following] == "content" and self.words[following + 1] in nouns
        )

    def clause(self, position: int) -> Range:
        """The stretch between words like "but" that holds this position."""
        start, end = 0, len(self.words)
        for turn, _ in self.cues.get("turn", ()):
            if turn > position:
                return start, turn
            start = turn
        return start, end

    def part(self, position: int) -> Range:
        """As `clause`, but commas and conjunctions divide too."""
        first, last = self.clause(position)
        start, end, kinds = position, min(position + 1, last), self.kinds
        while start > first and kinds[start - 1] not in ("join", "mark"):
            start -= 1
        while end < last and kinds[end] not in ("join", "mark"):
            end += 1
        return start, end

    def item(self, position: int) -> Range:
        """The stretch between commas that holds this position."""
        first, last = self.clause(position)
        start = next((i + 1 for i in range(position - 1, first - 1, -1) if self.words[i] in ",:"), first)
        return start, next((i for i in range(position, last) if self.words[i] == ","), last)

    def parts(self) -> Iterator[Range]:
        position = 0
        while position < len(self.words):
            if self.kinds[position] in ("join", "mark"):
                position += 1
            else:
                start, position = self.part(position)
                yield start, position

    def quote(self, positions: Sequence[int]) -> str:
        return " ".join(filter(None, self.written[min(positions) : max(positions) + 1]))

    def without_asides(self) -> str:
        return " ".join(word for i, word in enumerate(self.written) if word and i not in self.aside)
