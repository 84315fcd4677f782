"""The loaded knowledge, and the relations that follow from it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from anamna.knowledge.concepts import (
    Attribute,
    AttributeGroup,
    Cluster,
    Condition,
    Finding,
    FirstAid,
    Ids,
    Named,
    RedFlag,
    Screen,
    Sensation,
    Site,
)
from anamna.knowledge.scales import Presence, Seriousness, highest, is_emergency


@lru_cache(maxsize=1 << 15)
def split_id(evidence_id: str) -> tuple[str, str]:
    """`headache.sudden` gives the finding and its attribute; the attribute of `headache` is empty."""
    finding, _, attribute = evidence_id.partition(".")
    return finding, attribute


@dataclass(frozen=True, eq=False)
class Knowledge:
    """All concepts, worded in one language. An evidence id is `finding` or `finding.attribute`."""

    findings: dict[str, Finding]
    attributes: dict[str, Attribute]
    groups: dict[str, AttributeGroup]
    sites: dict[str, Site]
    sensations: dict[str, Sensation]
    conditions: dict[str, Condition]
    clusters: dict[str, Cluster]
    red_flags: dict[str, RedFlag]
    screens: dict[str, Screen]
    first_aid: dict[str, FirstAid]
    categories: dict[str, Named]
    specialists: dict[str, Named]
    article_folders: tuple[Path, ...]
    version: str
    """A digest of the files, so that a recommendation can name the knowledge behind it."""

    def knows(self, evidence_id: str) -> bool:
        if "." not in evidence_id:
            return evidence_id in self.findings
        finding, attribute = split_id(evidence_id)
        return self.is_symptom(finding) and attribute in self.attributes

    def is_symptom(self, evidence_id: str) -> bool:
        """Neither a risk nor an attribute."""
        return evidence_id in self._symptoms

    @cached_property
    def _symptoms(self) -> frozenset[str]:
        return frozenset(finding.id for finding in self.findings.values() if finding.kind is None)

    def name(self, evidence_id: str) -> str:
        finding, attribute = split_id(evidence_id)
        return self._refined(self.findings[finding].name, attribute)

    def common_name(self, evidence_id: str) -> str:
        finding, attribute = split_id(evidence_id)
        return self._refined(self.findings[finding].common, attribute)

    def _refined(self, name: str, attribute: str) -> str:
        return f"{name}, {self.attributes[attribute].name}" if attribute else name

    def snomed(self, evidence_id: str) -> str | None:
        return self.findings[evidence_id].snomed if evidence_id in self.findings else None

    def parent(self, evidence_id: str) -> str | None:
        finding, attribute = split_id(evidence_id)
        return finding if attribute else self.findings[finding].parent

    def seriousness(self, evidence_id: str) -> Seriousness:
        return self._seriousness.get(self.key(evidence_id), "normal")

    def key(self, evidence_id: str) -> str:
        """The id that reasoning knows it by: an attribute belongs to the top of its finding's family."""
        if "." not in evidence_id:
            return evidence_id
        return self._attribute_key(evidence_id)

    @cached_property
    def _attribute_key(self) -> Callable[[str], str]:
        def attribute_key(evidence_id: str) -> str:
            finding, attribute = split_id(evidence_id)
            return f"{self.lineage[finding][-1]}.{attribute}"

        return lru_cache(maxsize=1 << 15)(attribute_key)

    @cached_property
    def lineage(self) -> dict[str, Ids]:
        """Each finding, then its parent, and so on to the top of its family."""
        return {finding: self._reach(finding, by_implication=False) for finding in self.findings}

    @cached_property
    def entailed(self) -> dict[str, Ids]:
        """Each finding, then all that is present when it is."""
        return {finding: self._reach(finding, by_implication=True) for finding in self.findings}

    @cached_property
    def children(self) -> dict[str, list[str]]:
        children: dict[str, list[str]] = {finding: [] for finding in self.findings}
        for finding in self.findings.values():
            if finding.parent:
                children[finding.parent].append(finding.id)
        return children

    @cached_property
    def members(self) -> dict[str, Ids]:
        """The attributes of each group."""
        return {g: tuple(a.id for a in self.attributes.values() if a.group == g) for g in self.groups}

    @cached_property
    def measurable(self) -> tuple[Finding, ...]:
        """The findings that a home reading can mean."""
        return tuple(finding for finding in self.findings.values() if finding.readings)

    @cached_property
    def travels(self) -> Ids:
        """The broadest risks that come with travel."""
        return tuple(f.id for f in self.findings.values() if f.kind == "travel" and not f.parent)

    @cached_property
    def vulnerable(self) -> Ids:
        """The broadest risks that put a floor under the level."""
        marked = {finding.id for finding in self.findings.values() if finding.vulnerable}
        return tuple(
            risk for risk in self.findings if risk in marked and marked.isdisjoint(self.entailed[risk][1:])
        )

    @cached_property
    def vaguer(self) -> dict[str, Ids]:
        """What each finding is read as when its site goes unsaid: a breast lump as just a lump."""
        pairs = [(f.id, *pair.rpartition(" ")) for f in self.findings.values() for pair in f.composed_of]
        unplaced = {sensation: finding for finding, site, _, sensation in pairs if not site}
        vaguer: dict[str, Ids] = defaultdict(tuple)
        for finding, site, _, sensation in pairs:
            if site and sensation in unplaced:
                vaguer[finding] += self.entailed[unplaced[sensation]]
        return dict(vaguer)

    def restated(self, known: Mapping[str, Presence]) -> set[str]:
        """The keys of the attributes that a present finding says by itself: "cramping" of cramps."""
        return {
            key
            for finding in self._restates.keys() & known.keys()
            if known[finding] == "present"
            for key in self._restates[finding]
        }

    @cached_property
    def _restates(self) -> dict[str, list[str]]:
        restating = (finding for finding in self.findings.values() if finding.restates)
        return {f.id: [self.key(f"{f.id}.{attribute}") for attribute in f.restates] for f in restating}

    def following(self, present: Iterable[str]) -> list[str]:
        """The findings that this evidence amounts to: breathlessness lying down is orthopnoea."""
        told: set[str] = set()
        for evidence_id in present:
            finding, attribute = split_id(evidence_id)
            told.update(self.entailed[finding])
            if attribute:
                told.update(f"{broader}.{attribute}" for broader in self.entailed[finding])
        ways = (way for first in self._ways.keys() & told for way in self._ways[first])
        return sorted({finding for finding, way in ways if finding not in told and told.issuperset(way)})

    @cached_property
    def _ways(self) -> dict[str, list[tuple[str, Ids]]]:
        ways: dict[str, list[tuple[str, Ids]]] = {}
        for finding in self.findings.values():
            for way in finding.follows_from:
                ways.setdefault(way[0], []).append((finding.id, way))
        return ways

    def rivals(self, evidence_id: str) -> Ids:
        """What cannot be present when this is."""
        finding, attribute = split_id(evidence_id)
        if not attribute:
            return self._excluded.get(finding, ())
        group = self.groups[self.attributes[attribute].group]
        return tuple(f"{finding}.{a}" for a in self.members[group.id] if a != attribute and group.one_of)

    def closure(self, told: Mapping[str, Presence]) -> dict[str, Presence]:
        """What was told and all that it entails, by key. A report outweighs a denial of its parent."""
        known = {self.key(evidence_id): presence for evidence_id, presence in told.items()}
        for evidence_id, presence in told.items():
            if presence != "present":
                continue
            finding, attribute = split_id(evidence_id)
            for entailed in self.entailed[finding]:
                known[entailed] = "present"
            if attribute:
                for implied in filter(None, (attribute, self.attributes[attribute].implies)):
                    known[self.key(f"{finding}.{implied}")] = "present"
        return known

    def _reach(self, start: str, *, by_implication: bool) -> Ids:
        reached = [start]
        for current in reached:
            finding = self.findings[current]
            onward = (finding.parent, *(finding.implies if by_implication else ()))
            reached.extend(f for f in dict.fromkeys(onward) if f and f not in reached)
        return tuple(reached)

    @cached_property
    def _excluded(self) -> dict[str, Ids]:
        excluded: dict[str, set[str]] = defaultdict(set)
        for finding in self.findings.values():
            for other in finding.excludes:
                excluded[finding.id].add(other)
                excluded[other].add(finding.id)
        return {finding: tuple(sorted(others)) for finding, others in excluded.items()}

    @cached_property
    def _seriousness(self) -> dict[str, Seriousness]:
        """The emergency level that a finding sets by itself; `serious` if it needs urgent care."""
        alone: dict[str, list[RedFlag]] = defaultdict(list)
        for rule in self.red_flags.values():
            if len(rule.when) == 1 and rule.ages.start < 18 * 365 < rule.ages.end:
                for evidence_id in rule.when[0]:
                    alone[self.key(evidence_id)].append(rule)
        graded: dict[str, Seriousness] = {}
        for key in {*alone, *self.findings}:
            level = highest(
                *(rule.level for k in self.entailed.get(key, (key,)) for rule in alone.get(k, ()))
            )
            if is_emergency(level):
                graded[key] = "emergency" if level == "emergency" else "emergency_ambulance"
            elif level == "consultation_24":
                graded[key] = "serious"
        return graded
