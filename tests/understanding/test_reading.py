"""What a message is read to say. `expect` explains the signs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anamna.interview.inputs import Age
from anamna.interview.state import Patient

WORDINGS = {
    "my knee is killing me": "knee_pain",
    "cant keep anything down since tues, no temp tho": "vomiting -fever",
    "SORE THROAT AND RUNNY NOSE": "sore_throat runny_nose",
    "headache diarrhea vomiting": "headache diarrhoea vomiting",
    "um so I have like a cough and a temperature": "cough fever",
    "bad hedache and diarhea": "headache diarrhoea",
    "I’m short of breath": "shortness_of_breath",
    "itchy rash, swollen lips": "rash lip_swelling !rash_around_mouth",
    "I twisted my knee and its swollen": "knee_swelling !skin_swelling",
    "diarrhoea and cramps": "abdominal_cramps",
    "I take warfarin": "anticoagulants",
    "I am sick of this cough": "cough !nausea !vomiting",
    "the tests were normal": "!testicular_pain",
    "trying to get pregnant": "!pregnant",
    "I take water tablets": "diuretics !contraceptive_pill",
    "I am on tablets for my thyroid": "!contraceptive_pill",
    "forgot my vitamin tablet this morning": "!hormonal_contraception",
    "I'm on the pill": "contraceptive_pill",
    "she feels warm": "fever",
    "her knee is hot": "!fever",
    "a streak of blood in her hanky when she coughs": "haemoptysis",
    "a cut from a tin lid": "!eye_injury",
    "used a whole box of tissues": "!contact_sport",
    "lost my job": "!declining_performance",
    "woke up with a headache": "headache !headache.at_night",
    "blisters on the penis which broke": "genital_blisters !penile_snap",
    "I think I broke my penis": "penile_snap",
    "I am on the floor and can't get up": "fall !erectile_difficulty",
    "a raging temperature": "fever !aggression",
    "headache from not drinking enough water": "!stopped_drinking",
    "haven't pooped in 3 days": "constipation",
}
DENIAL_AND_DOUBT = {
    "no fever, cough or rash": "-fever -cough -rash",
    "no fever but a bad cough": "-fever cough",
    "Fever? No.": "-fever",
    "I can't stop coughing": "cough",
    "my acne never clears up": "acne_spots",
    "no appetite": "loss_of_appetite",
    "bruising without injury, heavy periods": "bruising heavy_periods",
    "I no longer have a fever": "-fever",
    "the cough has gone": "-cough",
    "the cough has gone away": "-cough",
    "he has a fever and has gone all confused": "fever confusion",
    "not sure if I have a fever": "?fever",
    "not sure if it is chest pain": "?chest_pain",
}
TIME_AND_PEOPLE = {
    "I had a rash last year": "!rash",
    "what if I get a fever": "!fever",
    "my right arm went weak, it's gone now": "resolved_deficit",
    "came back from India a month ago": "travel_south_asia",
    "History: gout": "earlier_gout",
    "I have a cough and my wife has a fever": "cough !fever sick_contact",
    "I have a cough. My mother had breast cancer": "family_breast_cancer !cancer",
    "breastfeeding mother with fever": "fever",
}
ATTRIBUTES = {
    "a mild cough and a severe headache": "cough.mild headache.severe !cough.severe",
    "headache, 8 out of 10": "headache.severe",
    "chest pain going down my arm": "chest_pain.to_arm",
    "headache worse with coughing": "headache.coughing !cough",
    "antacids did not help my heartburn": "-heartburn.better_antacids",
    "dizzy for 10 seconds": "dizziness.lasts_seconds",
}


@pytest.mark.parametrize(
    ("text", "wanted"), (WORDINGS | DENIAL_AND_DOUBT | TIME_AND_PEOPLE | ATTRIBUTES).items()
)
def test_reads(read, expect, text, wanted):
    expect(read(text), wanted)


@pytest.mark.parametrize(
    ("text", "days"),
    [("cough for three days", 3), ("cough since Tuesday", 3), ("cough for a couple of weeks", 14)],
)
def test_durations(read, text, days):
    assert [(lasted.finding, lasted.days) for lasted in read(text).lasted] == [("cough", days)]


@pytest.mark.parametrize(
    "text", ["fever and a cough for two days", "for two days I've had fever and a cough"]
)
def test_one_duration_dates_a_whole_list(read, text):
    assert {(lasted.finding, lasted.days) for lasted in read(text).lasted} == {("fever", 2), ("cough", 2)}


@pytest.mark.parametrize(
    ("text", "of", "value"),
    [
        ("temp 38,5", "temperature", 38.5),
        ("fever of 102.2F", "temperature", 39),
        ("pulse is 130", "pulse", 130),
        ("bp 180/110", "diastolic", 110),
        ("sugar is 3", "glucose", 54),
        ("sats 88", "oxygen", 88),
    ],
)
def test_home_readings(read, text, of, value):
    assert (of, value) in [(m.of, m.value) for m in read(text).measurements]


@pytest.mark.parametrize(
    ("text", "age", "relationship"),
    [
        ("I'm 34 and have a cough", Age(34), "self"),
        ("my baby is 10 days old and has a rash", Age(10, "day"), "child"),
        ("my 8 month old has a cough", Age(8, "month"), "child"),
        ("my dad has a cough, he was born on 2 May 1950", Age(74), "other"),
    ],
)
def test_who_the_patient_is(read, text, age, relationship):
    said = read(text)
    assert (said.age, said.relationship) == (age, relationship)


def test_a_carer_s_own_symptoms_are_not_the_patient_s(read, expect):
    said = read("my son has a rash and I have a headache", patient=Patient(Age(4), "male", "child"))
    expect(said, "rash !headache")


def test_a_relative_s_history_is_not_the_patient_s_in_a_carer_s_story(read, expect):
    said = read("She has a cough. Sister had breast cancer.", patient=Patient(Age(50), "female", "other"))
    expect(said, "cough family_breast_cancer !cancer")


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.text(max_size=80))
def test_any_text_is_read_and_hides_no_danger_sign_before_it(read, expect, text):
    expect(read(f"I am vomiting blood. {text}"), "vomiting_blood")
