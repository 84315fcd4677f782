"""The knowledge in plain words, for a reader who would rather not read YAML."""

from collections.abc import Iterable, Iterator

from anamna.knowledge.base import Knowledge, split_id
from anamna.knowledge.concepts import Condition, Finding, RedFlag
from anamna.knowledge.scales import ANY_AGE, BANDS, RANK, Band

Row = dict[str, str]


def _names(knowledge: Knowledge, items: Iterable[str], between: str = "; ") -> str:
    return between.join(map(knowledge.name, items))


def condition_row(knowledge: Knowledge, condition: Condition) -> Row:
    bands = {band: list(condition.findings.get(band, ())) for band in BANDS}
    included = (
        f"{cluster} ({band}): " + _names(knowledge, dict(knowledge.clusters[cluster].banded()), ", ")
        for cluster, band in condition.includes.items()
    )
    return {
        "Id": condition.id,
        "Name": condition.name,
        "Lay name": condition.common,
        "Category": knowledge.categories[condition.category].name,
        "Triage": condition.triage,
        "Raised": " | ".join(
            f"to {level} by: {_names(knowledge, items)}" for level, items in condition.raise_to.items()
        ),
        "Specialist": knowledge.specialists[condition.specialist].name,
        "Advice": condition.hint,
        "ICD-10": condition.icd10,
        "SNOMED CT": condition.snomed or "",
        "Prevalence": condition.prevalence,
        "Severity": condition.severity,
        "Ages": "; ".join(f"{fit} at {ages.written}" for ages, fit in condition.ages.items()),
        "Sex": "; ".join(f"{sex} x{factor:g}" for sex, factor in condition.sex.items()),
        "Course": ", ".join(
            filter(None, (" to ".join(dict.fromkeys(condition.course)), condition.onset, condition.pattern))
        ),
        **{band.capitalize(): _names(knowledge, items) for band, items in bands.items()},
        "Includes": " | ".join(included),
        "Risks": "; ".join(f"{knowledge.name(risk)} x{ratio:g}" for risk, ratio in condition.risks.items()),
        "Requires": _names(knowledge, condition.requires),
    }


def red_flag_row(knowledge: Knowledge, rule: RedFlag) -> Row:
    terms = (f"({_names(knowledge, any_of, ' OR ')})" for any_of in rule.when)
    return {
        "Id": rule.id,
        "Level": rule.level,
        "When": " AND ".join(terms),
        "Ages": "" if rule.ages == ANY_AGE else f"ages {rule.ages.written}",
        "Sex": rule.sex or "",
        "Reason": rule.reason,
        "First aid": knowledge.first_aid[rule.first_aid].advice if rule.first_aid else "",
        "Crisis line": rule.crisis or "",
    }


def finding_row(knowledge: Knowledge, finding: Finding) -> Row:
    def listing(wanted: Band) -> str:
        conditions = knowledge.conditions.values()
        return ", ".join(c.id for c in conditions if finding.id in c.findings.get(wanted, ()))

    rules = (
        r.id
        for r in knowledge.red_flags.values()
        if any(split_id(i)[0] == finding.id for t in r.when for i in t)
    )
    return {
        "Id": finding.id,
        "Name": finding.name,
        "Lay name": finding.common,
        "Kind": finding.kind or "symptom",
        "Means": finding.means or "",
        "Question": finding.ask or "",
        "Synonyms": "; ".join(finding.synonyms),
        "SNOMED CT": finding.snomed or "",
        "Refines": finding.parent or "",
        "Refined by": ", ".join(knowledge.children[finding.id]),
        "Implies": ", ".join(finding.implies),
        "Follows from": "; ".join(" and ".join(way) for way in finding.follows_from),
        "Seriousness": knowledge.seriousness(finding.id),
        "Red flags": ", ".join(rules),
        **{f"{band.capitalize()} in": listing(band) for band in BANDS},
        "Risk for": ", ".join(
            f"{c.id} x{c.risks[finding.id]:g}" for c in knowledge.conditions.values() if finding.id in c.risks
        ),
    }


def rows_for(knowledge: Knowledge, concept_id: str) -> Iterator[tuple[str, Row]]:
    """Each concept with this id, after its kind. A finding and a condition may share one."""
    if concept_id in knowledge.conditions:
        yield "Condition", condition_row(knowledge, knowledge.conditions[concept_id])
    if knowledge.knows(concept_id):
        yield "Finding", finding_row(knowledge, knowledge.findings[split_id(concept_id)[0]])
    if concept_id in knowledge.red_flags:
        yield "Red flag", red_flag_row(knowledge, knowledge.red_flags[concept_id])


def tables(knowledge: Knowledge) -> dict[str, list[Row]]:
    """The tables to review, with the most urgent rows of each category first."""
    conditions = sorted(knowledge.conditions.values(), key=lambda c: (c.category, -RANK[c.triage], c.name))
    rules = sorted(knowledge.red_flags.values(), key=lambda rule: -RANK[rule.level])
    return {
        "conditions": [condition_row(knowledge, condition) for condition in conditions],
        "red_flags": [red_flag_row(knowledge, rule) for rule in rules],
        "screens": [
            {"Complaint": s.id, "Asks": _names(knowledge, s.ask)} for s in knowledge.screens.values()
        ],
    }


def counts(knowledge: Knowledge) -> dict[str, object]:
    findings, conditions = knowledge.findings.values(), knowledge.conditions.values()
    return {
        "conditions": len(conditions),
        "findings": len(findings),
        "symptoms": sum(finding.kind is None for finding in findings),
        "risks": sum(finding.kind is not None for finding in findings),
        "attributes": len(knowledge.attributes),
        "synonyms": sum(len(finding.synonyms) for finding in findings),
        "red_flags": len(knowledge.red_flags),
        "screens": len(knowledge.screens),
        "conditions_with_snomed": sum(condition.snomed is not None for condition in conditions),
        "findings_with_snomed": sum(finding.snomed is not None for finding in findings),
        "by_category": {
            c: sum(condition.category == c for condition in conditions) for c in knowledge.categories
        },
        "version": knowledge.version,
    }
