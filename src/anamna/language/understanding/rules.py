"""The reading rules of one language, as its `reading` folder gives them."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from anamna.interview.inputs import Intent
from anamna.knowledge.concepts import Record
from anamna.knowledge.scales import Presence, Sex
from anamna.knowledge.sources import KnowledgeError, Problem, read_entries

Words = Annotated[frozenset[str], BeforeValidator(str.split)]
"""Written with spaces between them."""
Phrases = Annotated[tuple[str, ...], BeforeValidator(lambda text: [p.strip() for p in text.split(";")])]
"""Written with semicolons between them. `a|b` is either word, and `a?` may be left out."""

QuantityKind = Literal[
    "birth",
    "age",
    "gestation",
    "missed_period",
    "since_birth",
    "delivery",
    "births",
    "coma_scale",
    "paracetamol",
    "score",
    "bmi",
    "temperature",
    "pulse",
    "pressure",
    "breathing_rate",
    "oxygen",
    "glucose",
    "spell",
    "duration",
    "ago",
    "other",
]


class Vocabulary(Record):
    stemmer: str
    vowels: str
    sounds: dict[str, str] = Field(default_factory=dict)
    """Spellings that sound alike, which writers confuse."""
    abbreviations: Words
    accented: dict[str, str] = Field(default_factory=dict)
    """What to call a word that only its accent tells from another, since accents are otherwise ignored."""
    drops_subjects: bool = False
    """Whether a sentence goes on about the person before without naming them."""
    rewrites: dict[str, Phrases]
    spellings: dict[str, str]
    same: dict[str, Words]
    unstemmed: Words
    never_alone: Words
    unsure_alone: Words
    false_stems: Words = frozenset()
    """Words that only share a stem with an attribute or a sensation, as "an episode" is not episodic."""
    aspects: Words = frozenset()
    """Words that may name a part of the site after them, as in "the back of the heel"."""
    partitive: str = ""
    """The word that leads from such a part to its site."""
    earlier: Words
    kinship: Words = frozenset()
    """Words that make an illness a family's."""
    qualifiers: Words = frozenset()
    """Words that name a finding only when no noun follows, as "pale" does."""
    sensation_nouns: Words
    numbers: dict[str, int]
    number_links: Words = frozenset()
    """Words that stand inside a number."""
    articles: Words
    possessives: Words
    pronouns: Words
    copulas: Words
    auxiliaries: Words
    places: Words
    links: Words
    inner_links: Words
    fillers: Words
    modifiers: Words
    adverb_ending: str
    particles: Words
    negators: Words
    plain_negator: str
    conjunctions: Words
    alternatives: Words
    faults: Words


class Person(Record):
    words: Words
    role: Literal["speaker", "pronoun", "patient", "child", "relative", "contact"]
    sex: Sex | None = None


class Quantities(Record):
    terms: dict[str, str]
    patterns: tuple[dict[QuantityKind, str], ...]
    hints: Words
    amounts: dict[str, float]
    units: dict[float, Words]
    moments: dict[str, float]
    weekdays: tuple[Words, ...]
    months: tuple[Words, ...]
    sexes: dict[Sex, Words]


class Replies(Record):
    choices: dict[Presence, Phrases]
    openers: dict[Presence, Phrases]
    padding: Words
    breaks: Words
    every: Phrases
    but_not: Phrases
    only: Phrases
    ordinal_endings: Words
    alone: dict[Intent, Phrases]
    ordinals: tuple[Words, ...]
    last: Words
    option_words: Words
    intents: dict[Intent, Phrases]
    asks_back: Phrases
    asks_unmarked: Words
    of_history: dict[Presence, Phrases]
    denials: dict[str, Phrases]


class Links(Record):
    """Where the rules name concepts. An id that the knowledge lacks is passed over."""

    worse: dict[str, Phrases]
    better: dict[str, Phrases]
    listed: dict[str, Phrases]
    spread: dict[str, Words]
    local_sensations: Words
    adjectival: Words
    by_setting: dict[str, Words]
    lesions: Words
    of_lesion: dict[str, str]
    of_person: dict[str, str]
    not_of_person: Words
    homes: dict[str, Words]
    organs: Words
    organ_sensations: Words
    counted: Words
    nursing: Words
    lingering: Words
    aftermath: dict[str, str]
    lasting: Words
    homelands: Words
    incidental: Words
    feared: Words
    same_in_family: str
    accidents: Words
    halved: Words
    abrupt: Words
    former: dict[str, str]
    passing: Words
    passed: str
    events: Words
    guarded: Words
    alarming: Words
    cannot_wait: Words
    fleeting: Words
    never_in_jest: Words
    feelings: Words
    contagious: Words
    sick_contact: str
    early_pregnancy: str
    late_pregnancy: str
    late_from_week: int
    obese: str
    too_much_paracetamol: str
    postpartum: str
    missed_period: str
    no_periods: str
    menopause: str
    born_early: str
    gave_birth_early: str
    no_births: str
    several_births: str
    coma: str
    drowsy: str
    vague: str


class AlarmRules(Record):
    threshold: float
    margin: float
    any_danger: str
    harmless: Phrases
    dangers: dict[str, Phrases]


class Guessing(Record):
    threshold: float
    complaint_threshold: float
    rare_threshold: float
    named_threshold: float
    always_named: Words
    small_talk: Phrases


class Rules(Record):
    vocabulary: Vocabulary
    cues: dict[str, Phrases]
    people: tuple[Person, ...]
    quantities: Quantities
    word_classes: dict[str, Words]
    sayings: dict[str, Phrases]
    misreadings: dict[str, Phrases] = Field(default_factory=dict)
    """For a finding or a condition, the patterns in which its words mean something else."""
    denials: dict[str, Phrases] = Field(default_factory=dict)
    """For findings, the patterns that deny them without naming them."""
    replies: Replies
    links: Links
    histories: dict[str, Words]
    alarm: AlarmRules
    guessing: Guessing | None = None
    """Left out by a language that the sentence encoder does not know."""


_BY_FINDING = ("sayings", "misreadings")


def load_rules(folder: Path) -> Rules:
    problems: list[Problem] = []
    sections: dict[str, Any] = {}
    for path in (
        folder.parent / "links.yaml",
        folder.parent / "histories.yaml",
        *sorted((folder / "reading").glob("*.yaml")),
    ):
        for key, value, place in read_entries(path, problems):
            for twice in sections.get(key, {}).keys() & value.keys() if key in _BY_FINDING else ():
                problems.append(place.problem(f"the {key} of {twice} stand in two files"))
            sections[key] = sections[key] | value if key in sections else value
    if problems:
        raise KnowledgeError(problems)
    return Rules.model_validate(sections)
