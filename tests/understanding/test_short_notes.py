"""Terse notes, whose words are easily taken for something else. Each kind has its near miss."""

import pytest

from anamna.interview.inputs import Age
from anamna.interview.state import Patient

WOMAN, MAN = Patient(Age(31), "female", "other"), Patient(Age(58), "male", "other")
HERSELF = Patient(Age(31), "female", "self")

FALSE_DANGERS = [
    ("no_pulse", "There is no pulse deficit", "There is no pulse"),
    (
        "no_pulse",
        "They cannot feel a pulse in the groin",
        "He collapsed and I cannot feel a pulse in the groin",
    ),
    ("no_pulse", "The scan showed no heartbeat", "I cannot find a heartbeat"),
    ("not_breathing", "No deep breaths", "No visible breathing"),
    ("not_breathing", "He keeps stopping to breathe on the stairs", "He stopped breathing on the stairs"),
    ("overdose", "Shaky since missing my tablets", "I found him and some of my tablets are missing"),
    ("overdose", "I took all my antibiotic tablets", "I took all my antibiotic tablets at once"),
    ("gunshot_wound", "She got 1 shot at the clinic", "He got shot at the clinic"),
    ("fainting", "A faint pink mark on the wrist", "I fainted in the line"),
    ("burn", "It burns for ages", "Burns on both arms"),
    ("burn", "I ate and it burns", "I splashed oil on it and it burns"),
    ("burn", "I burn easily", "I burned my hand in the sun"),
    ("one_sided_weakness", "The right side hangs lower", "His right arm hangs useless"),
    ("too_weak_to_stand", "He cannot stand coffee", "He cannot stand up"),
    ("heavy_bleeding", "Blood at the start of the stream", "Blood is streaming from the cut"),
    ("amputation_injury", "The toes are coming off in flakes", "His toe came off"),
    ("no_spleen", "No large spleen", "He has no spleen"),
    ("watery_diarrhoea", "No bloody diarrhoea", "Non-bloody diarrhoea"),
]


@pytest.mark.parametrize(("finding", "harmless", "real"), FALSE_DANGERS)
def test_a_sign_s_words_in_another_sense(read, expect, finding, harmless, real):
    expect(read(harmless), f"!{finding}")
    expect(read(real), finding)


@pytest.mark.parametrize(
    ("patient", "text", "wanted"),
    [
        (WOMAN, "Headache. 29 weeks.", "late_pregnancy"),
        (WOMAN, "Headache for 29 weeks.", "!pregnant"),
        (WOMAN, "Headache. 29 weeks. Not pregnant.", "-pregnant !never_given_birth"),
        (WOMAN, "Headache. Never been pregnant.", "never_given_birth"),
        (MAN, "Headache. 29 weeks.", "!pregnant"),
        (WOMAN, "Heartburn. Twins at 22 weeks.", "late_pregnancy"),
        (WOMAN, "Nausea. 8 weeks, seen by the midwife.", "early_pregnancy"),
        (WOMAN, "Cough. 8 weeks, with phlegm.", "!pregnant"),
        (WOMAN, "Cough. 8 weeks. Planning a pregnancy.", "!pregnant"),
        (WOMAN, "Nausea. She is 11 weeks.", "early_pregnancy"),
        (WOMAN, "Itching. 30 weeks into her first pregnancy.", "late_pregnancy !early_pregnancy"),
        (WOMAN, "Nausea. It was a planned pregnancy.", "pregnant"),
        (WOMAN, "Low mood. She lost a pregnancy at 9 weeks.", "!pregnant"),
        (WOMAN, "Tired. Her baby is 5 weeks old.", "postpartum"),
        (WOMAN, "Tired. Her sister's baby is 5 weeks old.", "!postpartum"),
        (WOMAN, "Tired. Delivered 6 months ago.", "postpartum"),
        (WOMAN, "Bad headache. Delivered 6 months ago.", "!postpartum"),
        (WOMAN, "Tired. Delivered 2 years ago.", "!postpartum"),
        (HERSELF, "I have a fever and my baby is 2 weeks old", "fever postpartum"),
        (HERSELF, "My baby is 2 weeks old and has a fever", "!postpartum"),
    ],
)
def test_pregnancy_and_birth_told_in_short(read, expect, patient, text, wanted):
    expect(read(text, patient=patient), wanted)


@pytest.mark.parametrize(
    "text", ["My baby has a fever. She is 6 weeks.", "I'm tired and my 6 week old has a fever"]
)
def test_a_sick_baby_keeps_its_age(read, text):
    said = read(text, patient=HERSELF)
    assert not {"postpartum", "early_pregnancy"} & {mention.id for mention in said.mentions}


def test_a_count_of_weeks_alone_is_no_gestation(read, expect):
    expect(read("24 weeks", patient=WOMAN, recorded=("cough",)), "!pregnant")


STORIES = {
    # Travel and exposure.
    "Fever. He was visiting his uncle in Kenya.": "travel_africa",
    "Fever. His uncle is in Kenya.": "!travel_africa",
    "Fever. He visited his uncle who was in Kenya.": "!travel_africa",
    "Cough. He moved from Nepal 6 years ago.": "travel_south_asia",
    "Cough. A holiday in Nepal 6 years ago.": "!travel_south_asia",
    "Cough. He was in jail 3 years ago.": "crowded_living",
    # How far a denial reaches.
    "A boil with no pus, and bruises on the shins.": "bruising",
    "No fever, cough or bruises.": "-bruising",
    "Flushing without sweating, after wine or beer.": "flushing.alcohol -sweating",
    "He cannot walk without limping.": "limp",
    "He walks without limping.": "-limp",
    "A breast lump that was not there last year.": "breast_lump",
    "Back pain. No relief with rest.": "-back_pain.better_rest",
    "Fever on and off. No fever today.": "fever",
    "Cough. No fever today.": "-fever",
    # Denials without a name.
    "Cough. Lungs are clear, appetite good.": "-crackles -loss_of_appetite",
    "Cough with crackles. Lungs are clear.": "crackles",
    "Fever. No travel, no nodes.": "-recent_travel -swollen_lymph_nodes",
    "A rash. The nappy area is clear.": "!nappy_area_rash",
    "Cough. Temperature 36.6.": "!fever",
    "Cough. Temp 38.6.": "fever",
    # Histories and labels.
    "Knee pain. History: acne, back pain.": "back_problems !back_pain !acne_spots",
    "Fever. History: back pain for 2 days.": "back_pain",
    "A rash. He read about lupus.": "!lupus_history",
    "A rash. He has lupus.": "lupus_history",
    "A rash, mistaken for insect bites.": "!insect_bite",
    "A rash from insect bites.": "insect_bite",
    "Tired. Vaccinated against hepatitis B.": "!viral_hepatitis_history",
    "Cough. He gave up cigarettes.": "ex_smoker !smoking",
    "Cough. He wants to quit cigarettes.": "smoking",
    "A rash. Had a runny nose last week.": "recent_cold !runny_nose",
    "A rash. Has had a runny nose since last week.": "runny_nose",
    # What follows a one-word complaint.
    "Cough. Dry, mostly at night.": "dry_cough !dry_skin",
    "Cough. Dry skin too.": "dry_skin !dry_cough",
    "Vomiting since the evening.": "!vomiting.evening",
    "Vomiting every evening.": "vomiting.evening",
    "A yellow bruise on the shin.": "!jaundice",
    "Yellow eyes and a bruise on the shin.": "jaundice",
}


@pytest.mark.parametrize(("text", "wanted"), STORIES.items())
def test_stories(read, expect, text, wanted):
    expect(read(text, patient=MAN), wanted)


@pytest.mark.parametrize(
    "text",
    ["No travel sickness.", "He is not eating well.", "Is his appetite normal?", "His wife sleeps well."],
)
def test_near_denials_deny_nothing(read, text):
    assert all(
        mention.state != "absent" or mention.id == "motion_sickness"
        for mention in read(f"Cough. {text}", patient=MAN).mentions
    )


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Cough. 3 weeks, with a headache.", {21}),
        ("Cough for 5 hours. It goes on for days.", {5 * 0.0417}),
        ("Cough, using 4 tissues a day.", set()),
        ("Cough for 6 days. For 20 years he was using antacids.", {6}),
        ("Cough for 6 days. He has had it for 2 years.", {6, 730.5}),
        ("Cough since 3 weeks old.", set()),
    ],
)
def test_a_rate_or_an_age_is_no_duration(read, text, days):
    assert {lasted.days for lasted in read(text).lasted if lasted.finding == "cough"} == days
