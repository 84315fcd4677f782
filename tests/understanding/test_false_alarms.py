"""Frightening words that tell of no emergency, each beside a wording that does."""

import pytest

from anamna.knowledge.scales import is_emergency
from anamna.settings import Settings
from anamna.wiring import build_dialogue

# The finding, a message that does not report it, and one that does.
NOT_REPORTED = [
    ("overdose", "I can't swallow those big pills", "she swallowed those big pills, the whole bottle"),
    ("unresponsive", "my nose drips when I step out into the cold", "he is out cold"),
    ("unresponsive", "it is cold out", "she was found out cold"),
    ("skin_sloughing", "came off his scooter and skinned a knee", "his skin came off in sheets"),
    (
        "fainting",
        "a tantrum, he collapsed on the floor kicking",
        "he collapsed on the floor screaming with pain",
    ),
    (
        "throat_swelling",
        "my throat closed up from shrimp when I was 12, haven't had a reaction since",
        "my throat closed up just like when I was 12",
    ),
    ("knocked_out", "I got knocked out when I was 19", "I got knocked out when I was boxing"),
    (
        "fluctuating_confusion",
        "I have good days and bad days with my knees",
        "her memory has good days and bad days",
    ),
    ("high_speed_crash", "shall I run over to the chemist", "my son got run over here"),
    ("chest_pressure", "a heavy cold has settled on my chest", "a heavy cold weight on my chest"),
    ("eyelid_rash", "a tender pimple on the edge of my eyelid", "a rash on my eyelid"),
    ("seizure", "I had a seizure when I was nine", "I had a seizure when I was driving"),
    ("seizure", "as a toddler she had convulsions", "my toddler had convulsions"),
    ("seizure", "our cat had a seizure", "I fed the cat and had a seizure"),
    ("no_pulse", "he went into cardiac arrest last winter", "he has gone into cardiac arrest"),
    ("high_speed_crash", "I was hit by a van back in college", "I was hit by a van at college"),
    ("vomiting_blood", "I vomited blood last year", "I have had to vomit blood over the last year"),
    ("chest_pain", "chest pain as a teenager", "chest pain like when I was 50"),
    ("respiratory_distress", "I can't breathe through my right nostril", "I can't breathe, my nose is fine"),
    ("overdose", "I overdosed on cheese", "I overdosed on heroin at a pizza place"),
    ("suicide_plan", "I think I've overdosed by accident", "I am thinking about overdosing"),
    (
        "inhaled_object",
        "a pea went down the wrong way, ok now",
        "a pea went down the wrong way, still coughing",
    ),
    ("cyanosis", "his lips are blue from a lolly", "his lips are blue from the cold and he is limp"),
    ("gunshot_wound", "my voice was shot by the encore", "my brother was shot"),
    ("stab_wound", "got stabbed by a cactus", "got stabbed by a stranger"),
    ("runny_nose", "nose is pouring though I keep pinching it", "nose is pouring with this hay fever"),
    ("sweating", "he quit sweating", "he cannot stop sweating"),
    ("injury", "a twisting pain in my side", "I twisted my knee"),
    ("wound", "his nails are too hard to cut himself", "he cut himself on a tin"),
    ("memory_loss", "I keep forgetting to take the pill", "I keep forgetting things"),
    ("rash", "a spot of blood on the brush", "spots on my arms"),
    ("skin_redness", "the toilet was bright red", "my skin is bright red"),
    ("jaundice", "yellow stuff coming out of my ear", "I have turned yellow"),
]
# The finding, a message that leaves it in doubt, and one that does not.
IN_DOUBT = [
    ("throat_swelling", "my throat closed up from shrimp when I was 12", "my throat closed up from shrimp"),
    (
        "near_drowning",
        "I nearly drowned in the lake at scout camp when I was ten",
        "I nearly drowned in the lake at scout camp today",
    ),
    (
        "waters_broken",
        "my waters broke in a shop, three years ago, so I am used to it",
        "my waters broke, three years ago I had twins",
    ),
    (
        "vomiting_blood",
        "I vomited blood once after a hen do in my twenties",
        "I vomited blood from an ulcer found years ago",
    ),
    (
        "fall_from_height",
        "I fell from a stool near the ladder",
        "I fell off the roof of a barn built years ago",
    ),
    ("coffee_ground_vomit", "I put coffee grounds on the roses", "what came up looked like coffee grounds"),
    (
        "swallowed_chemical",
        "the dishwasher tablets give me a rash",
        "my toddler has a dishwasher tablet in her mouth",
    ),
    ("swallowed_toxic_alcohol", "I topped up the antifreeze", "I drank antifreeze"),
    (
        "unable_to_swallow",
        "I can't swallow those horse sized calcium pills",
        "I can't swallow anything",
    ),
    ("seizure", "he's been fitting his fist in his mouth", "he's been fitting in the kitchen"),
    (
        "facial_droop",
        "I can't whistle with my new dentures",
        "I can't whistle and one side of my face is drooping",
    ),
    ("large_burn", "I pulled the kettle out of the cupboard", "she pulled the kettle down"),
    ("overdose", "I overdosed on lychees and feel so full", "I overdosed on paracetamol haha"),
    (
        "choking",
        "we practised choking in first aid training",
        "he is choking, I did first aid training, help",
    ),
    ("travel_southeast_asia", "I am flying to Thailand next week", "I got back from a trip to Thailand"),
    ("black_stool", "my poo is really dark", "my poo is black like tar"),
    ("choking", "he was choking but is fine now", "he is choking and is not ok now"),
    ("choking", "a man was choking in the film", "we put a film on and he is choking"),
    ("respiratory_distress", "I dreamt I could not breathe", "I woke and cannot breathe"),
    ("respiratory_distress", "I can't breathe lol", "I can't breathe"),
    ("seizure", "he had a fit last year. Now it is happening again", "he had a fit just now"),
    ("overdose", "took all my pills as prescribed", "took all my pills lol"),
]


@pytest.fixture(scope="module")
def reader():
    """With the sentence encoder."""
    return build_dialogue(Settings()).languages["en"].reader


def present(said, *, guessed):
    return {m.id for m in said.mentions if m.state == "present" and m.guessed == guessed}


@pytest.mark.parametrize(("finding", "harmless", "real"), NOT_REPORTED)
def test_words_that_do_not_report_a_finding(read, expect, finding, harmless, real):
    expect(read(harmless), f"!{finding}")
    expect(read(real), finding)


@pytest.mark.parametrize(("finding", "doubtful", "real"), IN_DOUBT)
def test_a_doubtful_danger_is_asked_about(read, expect, finding, doubtful, real):
    expect(read(doubtful), f"?{finding}")
    expect(read(real), finding)


@pytest.mark.parametrize(
    ("finding", "text"),
    [
        ("no_pulse", "his heart stopped when the phone rang"),
        ("fall_from_height", "he fell off the top of the ladder"),
        ("overdose", "I swallowed a lot of pills"),
        ("chemical_in_eye", "splashed oven cleaner in my eye"),
        ("throat_swelling", "my throat is itchy and getting tight"),
        ("unable_to_swallow", "I can't get her to swallow"),
        ("seizure", "he had a fit despite surgery last year"),
    ],
)
def test_words_put_inside_a_danger_phrase_do_not_soften_it(read, expect, finding, text):
    expect(read(text), finding)


def test_a_date_after_another_word_does_not_bury_a_danger(read, expect):
    expect(read("chest pain bypass 3 years ago"), "?chest_pain")


def test_harmless_talk_beside_a_sign_does_not_soften_it(reader, expect):
    expect(reader.read("speech a bit slurred, and I also need to renew a prescription"), "slurred_speech")


@pytest.mark.parametrize(
    "text",
    [
        "I keep them in a bag",
        "Stops right away",
        "What helps with that?",
        "I have peed since and it looks normal",
    ],
)
def test_no_rare_finding_is_guessed_from_a_passing_remark(reader, text):
    assert present(reader.read(text), guessed=True) <= {"any_danger_sign"}


def test_a_close_wording_is_still_guessed(reader):
    assert "neck_stiffness" in present(reader.read("I am unable to rotate my neck"), guessed=True)


@pytest.mark.parametrize(
    "text",
    [
        "green goo coming out of my left eye",
        "how do I renew my cholesterol tablets, no problems with them",
        "grazed my knuckle on a brick, cleaned it up and it is fine",
    ],
)
def test_an_everyday_message_raises_no_alarm(reader, dialogue, text):
    guessed = present(reader.read(text), guessed=True)
    assert not any(is_emergency(dialogue.knowledge.seriousness(finding)) for finding in guessed)


@pytest.mark.parametrize(
    ("finding", "text"),
    [
        ("overdose", "I overdosed on lychees haha. Just a bit full"),
        ("cyanosis", "his lips and tongue were blue until I saw the lolly"),
    ],
)
def test_a_detail_does_not_make_an_unsure_danger_sure(read, expect, finding, text):
    expect(read(text), f"?{finding}")
