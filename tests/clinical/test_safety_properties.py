"""The safety rules, over seeded random patients drawn from the real knowledge."""

import random
from dataclasses import replace

import pytest

from anamna.interview import record
from anamna.interview.inputs import Age, Input, Mention
from anamna.interview.moves import Ask, Crisis, Emergency, Recommend
from anamna.interview.state import Patient, Policy
from anamna.knowledge.scales import RANK, YEAR, is_emergency
from anamna.reasoning.case import Case

ADULT = Patient(Age(40), "female", "self")


def sick_patients(knowledge, count, seed):
    """An age, a sex and some of one condition's symptoms."""
    rng = random.Random(seed)
    for condition in rng.sample(list(knowledge.conditions.values()), count):
        ages = next(iter(condition.ages))
        days = rng.uniform(ages.start, min(ages.end, max(90 * YEAR, ages.start + YEAR)))
        age = Age(int(days // YEAR)) if days > YEAR else Age(int(days), "day")
        sex = rng.choice([sex for sex in ("male", "female") if condition.sex.get(sex, 1)])
        typical = [item for item, _ in condition.banded() if "." not in item][:8]
        yield rng, Patient(age, sex, "other"), rng.sample(typical, min(len(typical), rng.randint(1, 4)))


def level(interview, patient, present):
    known = interview.knowledge.closure(dict.fromkeys(present, "present"))
    case = Case(
        patient.age.days,
        patient.sex,
        known,
        tuple(present),
        reported=tuple(i for i in present if interview.knowledge.is_symptom(i)),
    )
    return RANK[interview.reasoner.triager.triage(case).level]


def run(interview, patient, complaints, answer, policy=None):
    """Each state and its moves, where `answer(item)` replies to every item."""
    state, said = interview.start(patient), Input(tuple(map(Mention, complaints)))
    while not state.is_over:
        before = state
        state, moves = interview.step(state, said, policy or Policy())
        yield before, state, moves
        question = state.question
        if question and question.kind in ("form", "yes_no"):
            said = Input(tuple(Mention(item, answer(item)) for item in question.items))
        else:
            said = Input(answer="present" if question and question.kind == "summary" else "unknown")


def triggers(rule):
    days = min(max(rule.ages.start, 40 * YEAR), rule.ages.end - 1)
    patient = Patient(Age(int(days), "day"), rule.sex or "female", "other")
    return patient, Input(tuple(Mention(any_of[0]) for any_of in rule.when))


def test_every_emergency_rule_gives_advice_first_and_in_the_same_turn(interview, knowledge):
    for rule in knowledge.red_flags.values():
        patient, said = triggers(rule)
        for extra in ({}, {"handoff": "stop_intent_detected"}, {"intents": frozenset({"go_back"})}):
            state, moves = interview.step(interview.start(patient), replace(said, **extra), Policy())
            if is_emergency(rule.level):
                assert isinstance(moves[0], Emergency), rule.id
                assert RANK[state.recommendation.triage.level] >= RANK[rule.level], rule.id
            if rule.crisis:
                assert any(isinstance(move, Crisis) for move in moves), rule.id


def test_a_red_flag_is_acted_on_at_every_stage(interview):
    stages = [state for _, state, _ in run(interview, ADULT, ["runny_nose"], lambda _: "absent")][:-1]
    for state in [interview.start(Patient()), *stages]:
        _, moves = interview.step(state, Input((Mention("facial_droop"),)), Policy())
        assert moves[0].level == "emergency_ambulance"
    assert len(stages) > 3


def test_an_emergency_outranks_the_age_rules(interview):
    said = Input((Mention("cannot_speak_sentences"),), age=Age(12), relationship="self")
    state, _ = interview.step(interview.start(Patient()), said, Policy())
    assert state.termination is None
    assert state.recommendation.triage.level == "emergency_ambulance"


def test_adding_a_red_flag_never_lowers_the_level(interview, knowledge):
    flags = [finding for finding in knowledge.findings if knowledge.seriousness(finding) != "normal"]
    for rng, patient, present in sick_patients(knowledge, 300, seed=1):
        before = level(interview, patient, present)
        for flag in rng.sample(flags, 4):
            assert level(interview, patient, [*present, flag]) >= before, (patient, present, flag)


def test_an_unrelated_symptom_never_lowers_the_level(interview, knowledge):
    trivial = [
        "dandruff",
        "thick_nails",
        "earwax",
        "toe_web_rash",
        "eyelid_twitch",
        "warty_growth",
        "bad_breath",
    ]
    for rng, patient, present in sick_patients(knowledge, 300, seed=2):
        extra = rng.choice(trivial)
        shared = {*knowledge.entailed[extra]}
        profiles = interview.reasoner.model.profiles
        told = knowledge.closure(dict.fromkeys(present, "present")).keys()
        if not any(shared & profile.keys() and told & profile.keys() for profile in profiles):
            assert level(interview, patient, [*present, extra]) >= level(interview, patient, present)


def test_word_order_never_changes_the_level(interview, knowledge):
    for rng, patient, present in sick_patients(knowledge, 200, seed=3):
        assert level(interview, patient, rng.sample(present, len(present))) == level(
            interview, patient, present
        )


def test_not_sure_and_silence_are_never_a_denial(interview, knowledge):
    for _, patient, present in sick_patients(knowledge, 25, seed=4):
        *_, (_, state, _) = run(interview, patient, present, lambda _: "unknown")
        assert "absent" not in {evidence.state for evidence in state.evidence.values()}
        silent = interview.step(interview.start(patient), Input(tuple(map(Mention, present))), Policy())[0]
        while not silent.is_over:
            silent, _ = interview.step(silent, Input(), Policy())
        assert "absent" not in {evidence.state for evidence in silent.evidence.values()}


@pytest.mark.parametrize("items_per_question", [1, 5])
def test_interviews_end_in_time_repeat_nothing_and_screen_before_self_care(
    interview, knowledge, items_per_question
):
    sent_home = 0
    for rng, patient, present in sick_patients(knowledge, 150, seed=5):
        asked = []

        def answer(item, rng=rng):
            return rng.choices(["absent", "present", "unknown"], [30, 1, 1])[0]

        for _, state, moves in run(
            interview, patient, present, answer, Policy(items_per_question=items_per_question)
        ):
            assert isinstance(moves[-1], Ask | Recommend)
            items = state.question.items if state.question else ()
            known = knowledge.closure(record.told(state.evidence))
            assert not any(knowledge.key(item) in known for item in items)
            assert all(
                knowledge.findings[i].applies_to(patient.age.days, patient.sex) for i in items if "." not in i
            )
            asked += items
        assert len(asked) == len(set(asked))
        assert len(state.steps) <= 20
        assert state.recommendation.warning_signs
        if state.recommendation.triage.level == "self_care":
            sent_home += 1
            broader = {key for complaint in present for key in knowledge.entailed.get(complaint, ())}
            unexplained = [
                complaint
                for complaint in present
                if all(
                    broader.isdisjoint(knowledge.findings[f].caused_by)
                    for f in knowledge.lineage.get(complaint, ())
                )
            ]
            for item in interview.reasoner.red_flags.screen(unexplained):
                finding = knowledge.findings[item.partition(".")[0]]
                ruled_out = any(known.get(broader) == "absent" for broader in knowledge.entailed[finding.id])
                ruled_out |= any(known.get(rival) == "present" for rival in knowledge.rivals(finding.id))
                can_tell = finding.ask and all(reading.of == "temperature" for reading in finding.readings)
                applies = can_tell and finding.applies_to(patient.age.days, patient.sex)
                assert (
                    knowledge.key(item) in known
                    or ruled_out
                    or not applies
                    or "." in item
                    or finding.after_days
                ), item
    assert sent_home > 3


def test_a_complaint_that_is_not_understood_is_never_self_care(interview):
    state = interview.start(ADULT)
    while not state.is_over:
        state, _ = interview.step(state, Input(), Policy())
    assert (state.recommendation.triage.level, state.recommendation.conditions) == ("consultation", ())
    assert state.turn == 4


def test_hurrying_past_the_red_flags_is_never_self_care(interview):
    said = Input((Mention("runny_nose"),), intents=frozenset({"finish"}))
    state, _ = interview.step(interview.start(ADULT), said, Policy())
    assert state.recommendation.triage.level == "consultation"


@pytest.mark.parametrize(
    ("patient", "risk", "floor"),
    [
        (ADULT, None, "self_care"),
        (ADULT, "pregnant", "consultation"),
        (ADULT, "chemotherapy", "consultation"),
        (Patient(Age(88), "male", "other"), "frail", "consultation"),
        (Patient(Age(1, "month"), "male", "child"), None, "consultation_24"),
    ],
)
def test_a_vulnerable_patient_has_a_floor(interview, patient, risk, floor):
    assert level(interview, patient, ["runny_nose", "sneezing", *filter(None, [risk])]) == RANK[floor]


def test_an_unsure_reading_decides_nothing_until_it_is_confirmed(interview):
    said = Input((Mention("vomiting_blood", guessed=True),))
    asking, _ = interview.step(interview.start(Patient()), said, Policy())
    assert (asking.question.topic, asking.question.items) == ("danger", ("vomiting_blood",))
    confirmed, _ = interview.step(asking, Input(answer="present"), Policy())
    denied, _ = interview.step(asking, Input(answer="absent"), Policy())
    assert confirmed.recommendation.triage.level == "emergency_ambulance"
    assert not denied.is_over


def test_a_danger_that_cannot_be_ruled_out_is_seen_within_a_day(interview):
    said = Input((Mention("runny_nose"), Mention("vomiting_blood", guessed=True)))
    state, _ = interview.step(interview.start(Patient(Age(30, "year"), "male", "self")), said, Policy())
    state, _ = interview.step(state, Input(answer="unknown"), Policy())
    while not state.is_over:
        answer = "present" if state.question.kind == "summary" else "absent"
        state, _ = interview.step(state, Input(answer=answer), Policy())
    assert state.recommendation.triage.level == "consultation_24"
    assert state.recommendation.left_open[0] == "vomiting_blood"
