"""Checks on the quality of knowledge that loads."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from anamna.knowledge.articles import read_articles
from anamna.knowledge.base import split_id
from anamna.knowledge.concepts import Condition, Finding, Term
from anamna.knowledge.loader import Draft, read
from anamna.knowledge.references import references
from anamna.knowledge.scales import DURATIONS, RANK
from anamna.knowledge.sources import Problem

FEWEST_FINDINGS = 5


def check(extra_folders: Sequence[Path] = ()) -> list[Problem]:
    """Everything wrong with the built-in knowledge and the operator's folders, in file order."""
    draft = read(extra_folders)
    checks = (_claimed_twice, _finding_faults, _unused_findings, _profile_faults, _bad_codes, _article_faults)
    return sorted({*draft.problems, *(problem for one in checks for problem in one(draft))})


def _claimed_twice(draft: Draft) -> Iterator[Problem]:
    for table in ("findings", "conditions"):
        owners: dict[tuple[str, str], str] = {}
        for term in draft.tables[table].values():
            for what, claim in _claims(term):
                owner = owners.setdefault((what, re.sub(r"['’]", "", claim.lower())), term.id)
                if owner != term.id:
                    for one, other in ((term.id, owner), (owner, term.id)):
                        where = draft.sources[table, other]
                        message = f"{one}: the {what} `{claim}` is claimed by {other} too"
                        yield draft.sources[table, one].problem(
                            f"{message} ({where.path.parent.name}/{where.path.name})", claim
                        )


def _claims(term: Term) -> Iterator[tuple[str, str]]:
    yield from (("wording", phrase) for phrase in (term.name, term.common, *term.synonyms))
    if term.snomed:
        yield "SNOMED CT code", term.snomed
    if isinstance(term, Finding):
        yield from (("site and sensation", pair) for pair in term.composed_of)


def _finding_faults(draft: Draft) -> Iterator[Problem]:
    findings: dict[str, Finding] = draft.tables["findings"]
    for finding in findings.values():
        source = draft.sources["findings", finding.id]
        parent = findings.get(finding.parent or "")
        if bool(finding.kind) != ("risks" in source.path.parts[-2:]):
            yield source.problem(f"{finding.id}: risks, and only they, go in risks/ and have a `kind`")
        if parent and bool(parent.kind) != bool(finding.kind):
            yield source.problem(f"{finding.id}: a risk and a symptom cannot be parent and child", "parent")
        if finding.after_days and not parent:
            yield source.problem(f"{finding.id}: `after_days` needs a parent", "after_days")
        if not finding.kind and not finding.means:
            yield source.problem(f"{finding.id}: a symptom needs `means`, its lay definition")
        seen = {finding.id}
        while parent and parent.id not in seen:
            seen.add(parent.id)
            parent = findings.get(parent.parent or "")
        if parent and parent.id == finding.id:
            yield source.problem(f"{finding.id}: is its own ancestor", "parent")


def _unused_findings(draft: Draft) -> Iterator[Problem]:
    """A finding is of use if reasoning names it, a refinement of it or something that it entails."""
    findings: dict[str, Finding] = draft.tables["findings"]
    named = {
        split_id(target)[0]
        for table in ("conditions", "clusters", "red_flags")
        for concept in draft.tables[table].values()
        for kind, target in references(concept)
        if kind in ("symptom", "risk", "evidence")
    } | {finding.id for finding in findings.values() if finding.vulnerable}
    links = [(f.id, onward) for f in findings.values() for onward in (f.parent, *f.implies) if onward]
    for direction in (links, [(onward, finding) for finding, onward in links]):
        while added := {target for origin, target in direction if origin in named} - named:
            named |= added
    for unused in findings.keys() - named:
        yield draft.sources["findings", unused].problem(f"{unused}: no condition or red flag uses it")


def _profile_faults(draft: Draft) -> Iterator[Problem]:
    profiles: dict[object, str] = {}
    conditions: dict[str, Condition] = draft.tables["conditions"]
    for condition in conditions.values():
        source = draft.sources["conditions", condition.id]
        listed = [finding for finding, _ in condition.banded()]
        profile = frozenset((*condition.banded(), *condition.includes.items()))
        if len(listed) < FEWEST_FINDINGS:
            yield source.problem(f"{condition.id}: thin profile; list at least {FEWEST_FINDINGS} findings")
        if not {"always", "most", "often"} & condition.findings.keys():
            yield source.problem(f"{condition.id}: thin profile; no finding is even `often` there")
        if (twin := profiles.setdefault(profile, condition.id)) != condition.id:
            yield source.problem(f"{condition.id}: has the same profile as {twin}")
        for repeated in {finding for finding in listed if listed.count(finding) > 1}:
            yield source.problem(f"{condition.id}: `{repeated}` is listed twice", repeated)
        if any(RANK[level] <= RANK[condition.triage] for level in condition.raise_to):
            yield source.problem(f"{condition.id}: `raise_to` must be above `triage`", "raise_to")
        if DURATIONS.index(condition.course[0]) > DURATIONS.index(condition.course[1]):
            yield source.problem(f"{condition.id}: `course` must run from shorter to longer", "course")


def _article_faults(draft: Draft) -> Iterator[Problem]:
    problems: list[Problem] = []
    for article in read_articles([folder / "articles" for folder in draft.folders], problems):
        if article.id not in draft.tables["conditions"]:
            yield Problem(article.path, article.line, f"the article `{article.id}` is on no known condition")
    yield from problems


def _bad_codes(draft: Draft) -> Iterator[Problem]:
    import simple_icd_10_cm  # Takes seconds to import, and only this check needs it.

    for condition in draft.tables["conditions"].values():
        code = condition.icd10
        if not re.fullmatch(r"[A-Z]\w\w(\.\w+)?", code) or not simple_icd_10_cm.is_valid_item(code):
            message = f"{condition.id}: `{code}` is not an ICD-10-CM code"
            yield draft.sources["conditions", condition.id].problem(message, code)
