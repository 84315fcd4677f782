"""The record of evidence: taking in what was said, and reading it back out."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from anamna.interview.inputs import Input, Measurement, Mention
from anamna.interview.state import Evidence, Origin, Patient, Question, State
from anamna.knowledge.base import Knowledge, split_id
from anamna.knowledge.scales import YEAR, Presence, duration_of
from anamna.reasoning.case import Case
from anamna.reasoning.model import ASSUMED_AGE

Record = dict[str, Evidence]

ASSUMED_CHILD_AGE = 5 * YEAR
MOST_UNMATCHED = 20
_LEAST_DAYS = {"days": 1, "weeks": 7, "months": 30, "years": 365}
ADULT = 18 * YEAR
_STRENGTH: dict[Presence, int] = {"absent": 0, "unknown": 1, "present": 2}


def told(record: Mapping[str, Evidence], *, guesses: bool = False) -> dict[str, Presence]:
    return {item: evidence.state for item, evidence in record.items() if guesses or not evidence.guessed}


def reports(record: Mapping[str, Evidence]) -> dict[str, Presence]:
    """What a new check takes over from this one. Denials are asked afresh, since things have changed."""
    return {item: presence for item, presence in told(record).items() if presence == "present"}


def symptoms(knowledge: Knowledge, record: Mapping[str, Evidence]) -> list[str]:
    return [item for item, e in record.items() if e.state == "present" and knowledge.is_symptom(item)]


def complaints(knowledge: Knowledge, record: Mapping[str, Evidence]) -> list[str]:
    """The symptoms that the patient brought up themselves, or all of them if there are none."""
    present = symptoms(knowledge, record)
    return [item for item in present if record[item].origin != "asked"] or present


def to_screen(knowledge: Knowledge, case: Case) -> list[str]:
    """The complaints, without any that another accounts for: sleep lost to a cough."""
    present = {key for complaint in case.complaints for key in knowledge.entailed[complaint]}
    return [
        complaint
        for complaint in case.complaints
        if all(present.isdisjoint(knowledge.findings[f].caused_by) for f in knowledge.lineage[complaint])
    ]


def age_days(patient: Patient) -> float | None:
    if patient.age:
        return patient.age.days
    return ASSUMED_CHILD_AGE if patient.relationship == "child" else None


def case_of(knowledge: Knowledge, state: State, *, guesses: bool = False) -> Case:
    record = {item: e for item, e in state.evidence.items() if guesses or not e.guessed}
    return Case(
        age_days(state.patient),
        state.patient.sex,
        knowledge.closure(told(record, guesses=True)),
        tuple(complaints(knowledge, record)),
        frozenset(knowledge.key(item) for item, evidence in record.items() if evidence.origin == "asked"),
        state.named_conditions,
        reported=tuple(
            i for i, e in record.items() if e.state == "present" and knowledge.is_symptom(split_id(i)[0])
        ),
    )


def with_inferred(knowledge: Knowledge, record: Mapping[str, Evidence]) -> Record:
    """The record, then each finding that it entails."""
    whole = dict(record)
    for item, evidence in record.items():
        if evidence.state == "present":
            for entailed in knowledge.entailed[split_id(item)[0]]:
                if entailed not in whole or whole[entailed].state != "present":
                    whole[entailed] = replace(evidence, origin="inferred")
    return whole


def take_in(knowledge: Knowledge, state: State, said: Input, origin: Origin) -> State:
    """The state with this input recorded. Newer evidence replaces what it contradicts."""
    asked = {knowledge.key(item) for item in state.question.items} if state.question else set()
    measurements = tuple(dict.fromkeys((*state.measurements, *said.measurements)))
    mentions = [*said.mentions, *_measured(knowledge, state, measurements)]
    mentions += _answers(knowledge, state.question, said, mentions)
    record = dict(state.evidence)
    for item in said.retracted:
        _forget(knowledge, record, item)

    fresh: Record = {}
    fitting = _fitting(knowledge, state.patient, mentions)
    for mention in mentions:
        answers = knowledge.key(mention.id) in asked
        evidence = Evidence(mention.state, "asked" if answers else origin, state.turn, mention.guessed)
        if (answers or mention in fitting) and _outweighs(evidence, fresh.get(mention.id)):
            fresh[mention.id] = evidence
    _merge(knowledge, record, fresh)
    _merge(knowledge, record, _durations(knowledge, state, record, said, fresh, origin))
    if said.retracted or any(e.state == "present" or item in state.evidence for item, e in fresh.items()):
        _draw_conclusions(knowledge, state, record)

    unmatched = {item.name.lower(): item for item in state.unmatched}
    for words in said.unmatched:
        unmatched.setdefault(words.name.lower(), replace(words, turn=state.turn))
    return replace(
        state,
        evidence=record,
        measurements=() if state.patient.age else measurements,
        named_conditions=tuple(dict.fromkeys((*state.named_conditions, *said.named_conditions))),
        unmatched=tuple(unmatched.values())[:MOST_UNMATCHED],
    )


def _fitting(knowledge: Knowledge, patient: Patient, mentions: list[Mention]) -> set[Mention]:
    """What cannot apply to this patient is noise, but a plain report of a symptom stands.

    The exception is a small child's harmless symptom read among an adult's: "slowly gaining weight".
    """
    fitting: set[Mention] = set()
    doubtful: set[Mention] = set()
    is_adult = patient.age is not None and patient.age.days >= ADULT
    for mention in mentions:
        finding = knowledge.findings[split_id(mention.id)[0]]
        if finding.applies_to(patient.age.days if patient.age and not finding.kind else None, patient.sex):
            fitting.add(mention)
        elif mention.state == "present" and not mention.guessed and not finding.kind:
            is_childs = (
                is_adult and finding.ages.end <= ADULT and knowledge.seriousness(finding.id) == "normal"
            )
            (doubtful if is_childs else fitting).add(mention)
    has_symptom = any(m.state == "present" and knowledge.is_symptom(m.id) for m in fitting)
    return fitting if has_symptom else fitting | doubtful


def _outweighs(evidence: Evidence, other: Evidence | None) -> bool:
    """Within one message, a sure reading beats a guess and a report beats a denial, in any order."""
    return other is None or (not evidence.guessed, _STRENGTH[evidence.state]) > (
        not other.guessed,
        _STRENGTH[other.state],
    )


def _answers(
    knowledge: Knowledge, question: Question | None, said: Input, mentions: list[Mention]
) -> list[Mention]:
    """A bare yes, no or not sure, spread over the items that the reply leaves open."""
    if question is None or said.answer is None:
        return []
    known = knowledge.closure({mention.id: mention.state for mention in mentions if not mention.guessed})
    still_open = [item for item in question.items if knowledge.key(item) not in known]
    if question.kind == "pick_one":
        if len(still_open) < len(question.items) or said.lasted or said.answer == "present":
            return []
        return [Mention(item, said.answer if question.offers_none else "unknown") for item in still_open]
    if said.answer == "present" and len(question.items) > 1:
        return []  # Yes to a list says that some hold, not which.
    return [Mention(item, said.answer) for item in still_open]


def _measured(knowledge: Knowledge, state: State, measurements: tuple[Measurement, ...]) -> Iterator[Mention]:
    if not measurements:
        return
    age = age_days(state.patient) or ASSUMED_AGE
    waits_for_age = state.patient.age is None and state.patient.relationship == "child"
    for finding in knowledge.measurable:
        met = [
            threshold.is_met(measurement.value, age)
            for threshold in finding.readings
            for measurement in measurements
            if threshold.of == measurement.of and not (waits_for_age and threshold.ages.start > 0)
        ]
        if any(met):
            yield Mention(finding.id)
        elif (
            met
            and finding.id not in state.evidence
            and not finding.parent
            and finding.id in knowledge.screens
        ):
            yield Mention(finding.id, "absent")


def _durations(
    knowledge: Knowledge, state: State, record: Record, said: Input, fresh: Record, origin: Origin
) -> Record:
    """Durations as attributes, and the findings that a long enough one implies."""
    days_of = {
        split_id(item)[0]: float(_LEAST_DAYS[split_id(item)[1]])
        for item, evidence in fresh.items()
        if evidence.state == "present" and split_id(item)[1] in _LEAST_DAYS
    }
    derived: Record = {}
    if not days_of and not said.lasted:
        return derived
    question = state.question
    asked_about = split_id(question.items[0])[0] if question and question.topic == "duration" else None
    main = asked_about or next(iter(complaints(knowledge, record)), None)
    present = knowledge.closure(told(record, guesses=True))
    longest_last = sorted(said.lasted, key=lambda lasted: lasted.days)
    for finding, days in {lasted.finding or main: lasted.days for lasted in longest_last}.items():
        if finding and knowledge.is_symptom(finding) and present.get(finding) == "present":
            days_of[finding] = days
            guessed = finding in record and record[finding].guessed
            how = "asked" if finding == asked_about else origin
            derived[f"{finding}.{duration_of(days)}"] = Evidence("present", how, state.turn, guessed)
    for finding, days in days_of.items():
        guessed = finding in record and record[finding].guessed
        for child in (
            child for broader in knowledge.lineage[finding] for child in knowledge.children[broader]
        ):
            after = knowledge.findings[child].after_days
            if after and days >= after and child not in record:
                derived[child] = Evidence("present", "inferred", state.turn, guessed)
            elif after and days < after and child in record and record[child].origin == "inferred":
                del record[child]  # The duration was corrected.
    return derived


def _draw_conclusions(knowledge: Knowledge, before: State, record: Record) -> None:
    """Keep the findings that follow from others in step with them, whether they were typed or tapped."""

    def following(evidence: Mapping[str, Evidence], *, guesses: bool) -> list[str]:
        grounds = (item for item, e in evidence.items() if e.state == "present" and not is_drawn(item, e))
        return knowledge.following(item for item in grounds if guesses or not evidence[item].guessed)

    def is_drawn(item: str, evidence: Evidence) -> bool:
        return evidence.origin == "inferred" and bool(knowledge.findings[split_id(item)[0]].follows_from)

    now = following(record, guesses=True)
    for item in following(before.evidence, guesses=True):
        if item not in now and item in record and is_drawn(item, record[item]):
            del record[item]
    if now:
        # One that was drawn before and is gone has been corrected by the patient.
        earlier, sure = following(before.evidence, guesses=False), following(record, guesses=False)
        new = (item for item in now if item not in earlier)
        drawn = {item: Evidence("present", "inferred", before.turn, item not in sure) for item in new}
        _merge(knowledge, record, drawn)


def _merge(knowledge: Knowledge, record: Record, fresh: Record) -> None:
    if not fresh:
        return
    reported = knowledge.closure(told(fresh, guesses=True))
    for item, evidence in fresh.items():
        earlier = record.get(item)
        finding, attribute = split_id(item)
        if evidence.state != "present" and reported[knowledge.key(item)] == "present":
            continue
        if earlier and not earlier.guessed and (evidence.guessed or earlier.state == evidence.state):
            continue
        if evidence.state == "present":
            displaced = {knowledge.key(rival) for rival in knowledge.rivals(item)}
            for other, old in list(record.items()):
                contradicted = old.state != "present" and other in knowledge.entailed[finding]
                rivalled = other not in fresh and knowledge.key(other) in displaced
                same_symptom = not attribute or split_id(other)[0] == finding or old.state != "present"
                if (contradicted or (rivalled and same_symptom)) and not evidence.guessed:
                    del record[other]
            if attribute and not any(finding in knowledge.entailed[s] for s in symptoms(knowledge, record)):
                record.setdefault(finding, evidence)
        elif evidence.state == "absent" and not evidence.guessed:
            _forget(knowledge, record, item)
        elif earlier and earlier.state == "present" and not earlier.guessed:
            continue  # Doubt does not undo a report.
        elif earlier and earlier.guessed:
            _forget(knowledge, record, item)
        if earlier and earlier.guessed and evidence.state == "present":
            evidence = replace(evidence, origin=earlier.origin)
        record[item] = evidence


def _forget(knowledge: Knowledge, record: Record, item: str) -> None:
    """Drop the item, and every report that would entail it."""
    record.pop(item, None)
    for other, evidence in list(record.items()):
        if evidence.state == "present" and item in knowledge.entailed[split_id(other)[0]]:
            del record[other]
