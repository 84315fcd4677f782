"""Questions back, other times and people, and answers in the patient's own words."""

import pytest

from anamna.interview.state import Question
from anamna.language.understanding import Context


def form(*items):
    return Question("form", items, "symptoms")


SIGNS = form("high_fever", "seizure")


@pytest.mark.parametrize(
    "text",
    [
        "what weak side?",
        "what weak side",
        "which rash?",
        "is 38.6 high?",
        "is that a seizure?",
        "what attack? no",
    ],
)
def test_a_question_back_reports_nothing(read, text):
    assert not [m for m in read(text, SIGNS).mentions if m.state == "present"]


def test_a_question_back_keeps_its_answer_and_its_reading(read):
    assert read("what attack? no", SIGNS).answer == "absent"
    assert read("is 38.6 high?", SIGNS).measurements[0].value == 38.6


@pytest.mark.parametrize(
    ("question", "text", "wanted"),
    [
        (SIGNS, "does chest pain count?", "?chest_pain"),
        (SIGNS, "what do I do he is not breathing?", "not_breathing"),
        (SIGNS, "is it bad that my chest hurts?", "chest_pain"),
        (form("smoking", "fever"), "gave up smoking 10 years ago", "ex_smoker -smoking"),
        (form("earlier_chickenpox", "fever"), "she's never had it", "-earlier_chickenpox"),
        (form("reflux_history", "fever"), "never been diagnosed", "-reflux_history"),
        (form("earlier_uti", "fever"), "one time before, last year", "earlier_uti !fever"),
        (form("earlier_uti", "reflux_history"), "once before", "!earlier_uti !reflux_history"),
        (form("cannot_bear_weight", "fever"), "i can walk but pain", "-cannot_bear_weight"),
    ],
)
def test_replies_in_own_words(read, expect, question, text, wanted):
    expect(read(text, question), wanted)


def test_a_doubted_ability_denies_nothing(read):
    assert not [m for m in read("I don't think I can walk on it").mentions if m.state == "absent"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            "I helped my brother, he's just had a heart attack last year so I lifted, and now my back hurts",
            "back_pain family_heart_disease !heart_attack_picture",
        ),
        ("my mum just had a stroke 6 months ago and I have a cough", "cough !suspected_stroke"),
        ("my dad just had a heart attack", "heart_attack_picture"),
        ("my dad just had a heart attack like last year", "heart_attack_picture"),
        ("my dad just had a heart attack and had one last year", "heart_attack_picture"),
        ("the worst headache ive had this year but it came on slowly", "headache ?thunderclap_headache"),
        ("worst headache of my life, it did not come on slowly", "thunderclap_headache"),
        ("worst headache ever. my migraines usually come on slowly", "thunderclap_headache"),
        ("it started slowly then suddenly became the worst headache ever", "thunderclap_headache"),
        ("I was low on iron when I was pregnant", "!pregnant"),
        ("I have a headache like when I was pregnant", "headache !pregnant"),
        ("I am pregnant and had this in my last pregnancy", "pregnant"),
        ("I twisted my ankle, i can walk on it", "-cannot_bear_weight"),
        ("i have burn when make pipi and go toilet many time", "painful_urination frequent_urination !burn"),
        ("I got a burn when cooking", "burn"),
        ("my knee hurts. No trauma. Nothing else wrong", "knee_pain -injury !malaise"),
        ("my baby 7 weeks feels hot", "fever !skin_warmth"),
        ("my son's knee feels hot", "!fever"),
        ("my baby is 5 weeks old and feels hot", "fever !skin_warmth"),
        ("my daughter has a snuffly nose, seems really warm", "fever !skin_warmth"),
        ("my son has earache and is very hot", "fever !outer_ear_swelling"),
        ("she has a sore throat and feels hot", "sore_throat fever"),
        ("my wound is oozing and feels hot", "skin_warmth !fever"),
        ("my feet tingle and feel hot", "!fever"),
        ("I get hot flushes and feel hot at night", "!fever"),
        ("he has a cough but doesnt feel hot", "!fever"),
        ("the soup was thick and very hot", "!fever"),
        ("scratch on my arm with redness spreading", "graze spreading_redness"),
        ("I have a scratch on my leg, it's red and spreading", "spreading_redness"),
    ],
)
def test_stories(read, expect, text, wanted):
    expect(read(text), wanted)


def test_an_emergency_of_someone_else_is_named(read):
    assert read("my dad is having a heart attack").named_conditions == ("myocardial_infarction",)


def test_age_and_sex_without_a_verb(read):
    said = read("i man 52")
    assert (said.age.value, said.sex) == (52, "male")


@pytest.mark.parametrize(
    ("question", "text", "wanted"),
    [
        (SIGNS, "¿qué lado débil?", "!generalized_weakness"),
        (SIGNS, "que me duele el pecho", "chest_pain"),
        (form("earlier_chickenpox", "fever"), "nunca la ha tenido", "-earlier_chickenpox"),
        (
            None,
            "mi hermano acaba de tener un infarto el año pasado y me duele la espalda",
            "back_pain !heart_attack_picture",
        ),
        (
            None,
            "el peor dolor de cabeza de mi vida pero empezó poco a poco",
            "headache ?thunderclap_headache",
        ),
        (None, "tuve anemia cuando estaba embarazada", "!pregnant"),
        (None, "mi bebé se siente caliente", "fever"),
    ],
)
def test_spanish(dialogue, expect, question, text, wanted):
    expect(dialogue.languages["es"].reader.read(text, Context(question)), wanted)


@pytest.mark.parametrize("text", ["no it came on slowly", "it built up gradually"])
def test_a_slow_onset_does_not_confirm_a_sudden_headache(read, expect, text):
    asked = Question("yes_no", ("thunderclap_headache",), "danger")
    expect(read(text, asked, recorded=("headache",)), "headache.gradual !thunderclap_headache")


def test_a_detail_does_not_undo_a_no(read, expect):
    asked = Question("yes_no", ("thunderclap_headache",), "danger")
    expect(
        read("no, its just really bad", asked, recorded=("headache",)),
        "headache.severe !thunderclap_headache",
    )


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("I drink most evenings", "heavy_drinking"),
        ("I have a headache, and I drink water every day", "headache !heavy_drinking"),
        ("I have a scratch on my arm", "graze !itching"),
        ("I keep scratching my legs", "itching"),
        ("I pricked my finger on a rose", "puncture_wound !needlestick"),
    ],
)
def test_everyday_verbs_keep_their_everyday_sense(read, expect, text, wanted):
    expect(read(text), wanted)
