"""Lay wordings and bare home readings, each with a near miss."""

import pytest

WORDINGS = [
    (
        "limb_gone_cold",
        "my leg from the knee down has gone white and cold, and it hurts",
        "my hand goes white and cold and hurts when I am out in winter",
    ),
    (
        "heavy_bleeding",
        "I knocked a vein on my shin and it is spraying",
        "I knocked a vein on my shin and it is bruised",
    ),
    (
        "genital_skin_necrosis",
        "my sack is swollen with a black patch spreading",
        "a black hair is growing on my sack",
    ),
    (
        "burst_wound",
        "the stitches gave way and something pink is coming out",
        "the stitches are out and the scar is pink",
    ),
    ("burst_wound", "my c section wound burst open", "a tiny corner of my c section wound came open"),
    (
        "too_much_insulin",
        "I injected my novorapid instead of lantus",
        "I took my insulin at lunch instead of breakfast",
    ),
    ("stubborn_low_sugar", "my sugar is still low after juice", "my sugar came up after juice"),
    ("eyelid_lump", "a small pimple on the edge of my eyelid", "a small pimple on the edge of my nose"),
    ("floppy_baby", "my baby is white and limp", "he is pale and limping on one leg"),
    ("unstoppable_nosebleed", "nosebleed for 25 minutes now", "nosebleed for 25 minutes but it stopped"),
    ("massive_haemoptysis", "I cough and a cupful of red comes up", "I cough and a red rash comes up"),
    ("stab_wound", "he got shanked outside a club", "I just shanked the golf ball"),
    ("gunshot_wound", "the shotgun went off into his foot", "the glue gun went off on my hand"),
    (
        "bone_through_skin",
        "he fell and something white is sticking through the skin",
        "a white hair is poking through the skin",
    ),
    (
        "worrying_head_injury",
        "her boyfriend got angry and shook her, she is 4 months",
        "I shook her to wake her",
    ),
    ("strangled", "found him with a rope around his neck", "he is wearing a scarf around his neck"),
    ("swallowed_chemical", "he drank the liquid we use on the weeds", "he drank the medicine for my allergy"),
    (
        "swallowed_battery_or_magnet",
        "a battery is missing and the baby is gagging",
        "the battery has gone flat in the baby monitor",
    ),
    ("defibrillator_shock", "my heart implant just zapped me", "the tens device zapped me on the chest"),
    ("prolonged_erection", "took cialis and it has stayed up for 5 hours", "I have stayed up for 5 hours"),
    ("vaginal_discharge", "stuff is coming out of my vagina", "nothing is coming out of my vagina"),
    ("ear_discharge", "there is stuff coming out of his ear", "a noise is coming out of his ear"),
    ("profuse_diarrhoea", "diarrhoea 12 times since breakfast", "diarrhoea 2 times since breakfast"),
    ("breathless_at_rest", "out of breath even lying in bed", "out of breath when lying flat"),
    ("hair_loss", "loads of hair on my pillow", "loads of cat hair on my pillow"),
    ("low_mood", "nothing cheers him up", "music cheers him up"),
    ("hypertension", "she has blood pressure", "she has blood pressure of 110/70"),
]
READINGS = [
    ("reading 2.5 and dropping", [45], "reading 2.5 books a week"),
    ("he was hot and now 39.4", [39.4], "my boots are size 39.5"),
    ("102.2", [39.0], "I weigh 102.2"),
    ("her sugar is showing 480", [480], "sugar is 3 days past its date"),
    ("the meter reads 42", [42], "the peak flow meter reads 250"),
    ("my watch is showing 186", [186], "my watch says 186 when I run"),
    ("the finger clip reads 83", [83], "the clip is at 50 seconds"),
]


@pytest.mark.parametrize(("finding", "wording", "near_miss"), WORDINGS)
def test_a_lay_wording(read, expect, finding, wording, near_miss):
    expect(read(wording), finding)
    expect(read(near_miss), f"!{finding}")


@pytest.mark.parametrize(("text", "values", "near_miss"), READINGS)
def test_a_bare_reading(read, text, values, near_miss):
    assert [m.value for m in read(text).measurements] == values
    assert not read(near_miss).measurements


def test_a_sugar_that_could_be_either_unit_is_asked_about(read, expect):
    said = read("the meter reads 28")
    assert not said.measurements
    expect(said, "?low_blood_sugar ?very_high_blood_sugar")


def test_a_count_within_hours_is_no_length_of_time(read):
    assert not read("diarrhoea 9 times in 20 hours").lasted
    assert read("diarrhoea for 20 hours").lasted


def test_a_denied_pair_of_colours(read, expect):
    expect(read("my poo is not red or black"), "-black_stool -blood_in_stool")


def test_catching_a_cold(read, expect):
    expect(read("she contracted a cold"), "?runny_nose")
    assert all(m.id != "runny_nose" for m in read("she has a cold sore").mentions)
