"""Everyday mishaps and nuisances, each beside the danger or illness that shares its words."""

from datetime import date

import pytest

from anamna.language.understanding import Context


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("I have a cold sore", "lip_blisters !cold_extremities !pain"),
        ("got a cold sore throat and cough", "sore_throat cough !lip_blisters"),
        ("a canker sore", "mouth_ulcers"),
        ("I bit my tongue eating lunch", "bitten_tongue !tongue_biting !bite_or_sting"),
        ("I passed out at lunch and bit my tongue", "tongue_biting"),
        ("I blacked out. I bit my tongue.", "tongue_biting"),
        ("I woke up with a bitten tongue", "tongue_biting"),
        ("he went stiff at dinner and bit his tongue", "tongue_biting"),
        ("I bit the inside of my cheek and it's a bit sore", "mouth_bite"),
        ("a dog bit my lip", "animal_bite !mouth_bite"),
        ("my lips are swelling up", "lip_swelling !mouth_bite"),
        ("I burnt my tongue on hot tea", "scalded_mouth"),
        ("burnt my mouth on drain cleaner", "swallowed_chemical !scalded_mouth"),
        ("boiling tea burnt my mouth and throat", "burn_on_delicate_area !scalded_mouth"),
        ("a seed is stuck in my teeth", "food_between_teeth"),
    ],
)
def test_the_mouth(read, expect, text, wanted):
    expect(read(text), wanted)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("shampoo splashed in my eye", "eye_irritant !chemical_in_eye"),
        ("bleach splashed in my eye, I rinsed it out", "chemical_in_eye !eye_irritant"),
        ("oven cleaner and soap got in my eye", "chemical_in_eye !eye_irritant"),
        ("dishwasher soap squirted in my eye", "chemical_in_eye"),
        ("I got a bit of mascara in my eye", "eye_irritant !bite_or_sting"),
        ("sunscreen ran into my eye and stung", "eye_irritant !insect_sting"),
        ("sand blew in my eye but I flushed it out", "eye_irritant !flushing !object_in_eye"),
        ("got dust in my eye and it's still stuck", "object_in_eye !eye_irritant"),
        ("something flew into my eye while grinding metal, I rinsed it out", "object_in_eye"),
        ("my face is flushed", "flushing"),
        ("my ear is blocked after my shower", "water_in_ear"),
        ("clear water in my ear since I hit my head", "head_injury !water_in_ear"),
    ],
)
def test_eyes_and_ears(read, expect, text, wanted):
    expect(read(text), wanted)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("bumped my shoulder on the door frame", "shoulder_injury direct_blow !peripheral_vision_loss"),
        ("I keep bumping into door frames", "peripheral_vision_loss"),
        ("banged my elbow and I can't straighten it", "elbow_injury limited_joint_movement"),
        ("my stepfather hit my face on the wall", "abuse"),
        ("caught my finger in a drawer", "finger_injury !crush_injury"),
        ("my hand got caught in a machine", "crush_injury"),
        ("my fingertip is a bit red", "skin_redness !joint_redness"),
        ("my knuckle is red", "joint_redness"),
        ("razor burn on my neck", "razor_rash !burn !neck_injury"),
        ("splashed a bit of hot coffee on my hand", "burn"),
        ("split ends", "split_ends !wound"),
        ("I cut my toenail too short", "torn_nail_edge !wound"),
        ("I pricked my finger on a clean sewing needle", "graze !puncture_wound"),
        ("I was pricked by a used needle", "needlestick"),
        ("my bra strap has rubbed my shoulder", "rubbed_skin"),
        ("I got stung by nettles", "nettle_contact !insect_sting"),
        ("welts like nettle stings", "hives !nettle_contact"),
    ],
)
def test_knocks_and_skin(read, expect, text, wanted):
    expect(read(text), wanted)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("groggy after last night's beers", "hungover !drowsiness"),
        ("he drank vodka last night and is groggy and hard to wake", "reduced_consciousness !hungover"),
        ("I took sleeping pills with wine last night and feel groggy", "drowsiness !hungover"),
        ("I'm having trouble keeping fluids down", "persistent_vomiting"),
        ("I can't keep water down", "persistent_vomiting"),
        ("got a stitch running", "exercise_stitch"),
        ("I get a stitch in my chest when I run", "chest_pain !exercise_stitch"),
        ("I ate too much and feel uncomfortably full", "overfull"),
        ("I'm full after a few bites", "early_satiety !overfull"),
        ("I always feel queasy on ferries", "motion_sickness"),
        ("I felt sick in the car after the crash", "!motion_sickness"),
        ("I can't sleep because of the noise", "insomnia sleep_upset !phonophobia"),
    ],
)
def test_the_stomach_and_sleep(read, expect, text, wanted):
    expect(read(text), wanted)


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("slightly queasy but keeping water down", "persistent_vomiting"),
        ("Ran it under the tap and it's just faintly pink.", "blood_in_urine"),
    ],
)
def test_reassurance_is_not_even_guessed_at(read, text, wrong):
    assert all(m.id != wrong or m.state == "absent" for m in read(text).mentions)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("me mordí la lengua comiendo", "bitten_tongue !tongue_biting"),
        ("se desmayó y se mordió la lengua", "tongue_biting"),
        ("me cayó champú en el ojo", "eye_irritant !fall !chemical_in_eye"),
        ("me cayó cloro en el ojo", "chemical_in_eye !eye_irritant"),
        ("me quemé la lengua con el café", "scalded_mouth"),
        ("tengo un padrastro en el dedo", "torn_nail_edge"),
        ("mi padrastro me pegó en el dedo", "child_abuse !torn_nail_edge"),
        ("tengo resaca", "hungover"),
        ("me arrastró la resaca en el mar", "!hungover"),
    ],
)
def test_spanish(dialogue, expect, text, wanted):
    expect(dialogue.languages["es"].reader.read(text, Context(None, today=date(2025, 3, 14))), wanted)
