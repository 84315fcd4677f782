"""The concept types. docs/knowledge.md explains each key."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from anamna.knowledge.scales import ANY_AGE, Ages, Band, Course, CrisisKind, Level, Measure, Sex

Snomed = Annotated[str, Field(pattern=r"^\d{6,18}$")]
Ids = tuple[str, ...]
AnyOf = Annotated[Ids, BeforeValidator(lambda ids: (ids,) if isinstance(ids, str) else ids)]
AllOf = Annotated[AnyOf, Field(min_length=1)]
RiskKind = Literal["history", "drug", "family", "habit", "pregnancy", "injury", "exposure", "travel"]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Concept(Record):
    WORDS: ClassVar[Ids] = ()
    """The keys that hold human language, which a translation replaces."""

    id: str = Field(pattern=r"^[a-z][a-z0-9_]*$")


class Named(Concept):
    WORDS: ClassVar[Ids] = ("name",)

    name: str


class Term(Named):
    """A concept with a clinical name, a lay name and other wordings."""

    common: str
    synonyms: Ids = ()
    snomed: Snomed | None = None

    @model_validator(mode="before")
    @classmethod
    def _common_defaults_to_name(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return {"common": fields.get("name", "")} | fields


class Threshold(Record):
    of: Measure
    at_least: float | None = Field(None, alias="from")
    below: float | None = None
    ages: Ages = ANY_AGE

    def is_met(self, value: float, age_days: float) -> bool:
        too_low = self.at_least is not None and value < self.at_least
        too_high = self.below is not None and value >= self.below
        return self.ages.holds(age_days) and not too_low and not too_high


class Finding(Term):
    """A symptom, sign or event, or a risk where it has a `kind`."""

    WORDS: ClassVar[Ids] = ("name", "common", "noun", "means", "ask", "synonyms")

    noun: str | None = None
    means: str | None = None
    ask: str | None = None
    parent: str | None = None
    implies: Ids = ()
    excludes: Ids = ()
    follows_from: tuple[AllOf, ...] = ()
    """Ways in which other evidence amounts to this finding."""
    restates: Ids = ()
    """Attributes that it says by itself, which then do not count again."""
    caused_by: Ids = ()
    """Complaints that account for this one, which then gets no screen of its own."""
    composed_of: Ids = Field((), alias="is")
    background: Literal["very_common", "common", "occasional", "uncommon", "rare"] = "uncommon"
    ages: Ages = ANY_AGE
    sex: Sex | None = None
    after_days: float | None = None
    readings: tuple[Threshold, ...] = ()
    kind: RiskKind | None = None
    of: str | None = None
    vulnerable: bool = False

    def applies_to(self, age_days: float | None, sex: Sex | None) -> bool:
        right_sex = sex is None or self.sex in (None, sex)
        return right_sex and (age_days is None or self.ages.holds(age_days))


class AttributeGroup(Concept):
    WORDS: ClassVar[Ids] = ("ask",)

    ask: str
    one_of: bool = False


class Attribute(Named):
    WORDS: ClassVar[Ids] = ("name", "option", "ask", "synonyms")

    group: str
    option: str
    ask: str
    synonyms: Ids = ()
    implies: str | None = None


class Site(Concept):
    WORDS: ClassVar[Ids] = ("synonyms",)

    synonyms: Ids
    within: str | None = None
    joint: bool = False


class Sensation(Concept):
    WORDS: ClassVar[Ids] = ("synonyms",)

    synonyms: Ids
    like: str | None = None
    attribute: str | None = None


class Cluster(Concept):
    findings: dict[Band, Ids]

    def banded(self) -> Iterator[tuple[str, Band]]:
        return ((finding, band) for band, findings in self.findings.items() for finding in findings)


class Condition(Term, Cluster):
    WORDS: ClassVar[Ids] = ("name", "common", "synonyms", "hint")

    category: str
    icd10: str
    prevalence: Literal["very_common", "common", "moderate", "rare", "very_rare"]
    severity: Literal["mild", "moderate", "severe"]
    acuteness: Literal["acute", "acute_potentially_chronic", "chronic_with_exacerbations", "chronic"]
    ages: dict[Ages, Literal["typical", "possible", "rare"]] = Field({ANY_AGE: "typical"})
    sex: dict[Sex, Annotated[float, Field(ge=0, le=1)]] = Field({})
    course: Course
    onset: Literal["sudden", "gradual"] | None = None
    pattern: Literal["constant", "episodic"] | None = None
    triage: Level
    raise_to: dict[Level, Ids] = Field({})
    specialist: str
    remote: bool = False
    hint: str
    risks: dict[str, Annotated[float, Field(gt=0)]] = Field({})
    requires: Ids = ()
    includes: dict[str, Band] = Field({})


class RedFlag(Concept):
    WORDS: ClassVar[Ids] = ("reason",)

    level: Level
    when: tuple[AnyOf, ...] = Field(min_length=1)
    reason: str
    ages: Ages = ANY_AGE
    sex: Sex | None = None
    first_aid: str | None = None
    crisis: CrisisKind | None = None


class Screen(Concept):
    """What to ask before the complaint with this id can be sent home."""

    ask: Ids


class FirstAid(Concept):
    WORDS: ClassVar[Ids] = ("advice",)

    advice: str
