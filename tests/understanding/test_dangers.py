"""Danger signs in lay words end the interview at once, and their near misses do not."""

import pytest

from anamna.dialogue import Options
from anamna.interview.inputs import Age
from anamna.interview.state import Patient
from anamna.knowledge.scales import is_emergency
from anamna.settings import Settings
from anamna.wiring import build_dialogue

ADULT = Patient(Age(45), "female", "self")
PAIRS = [
    ("feels like an elephant is sat on my chest", "I've put on weight around my chest"),
    ("I think I'm having a heart attack", "nearly had a heart attack at the bill, and my toe itches"),
    ("my dad just had a stroke", "my dad had a stroke ten years ago. My knee hurts"),
    ("Mum's mouth has gone down on one side", "my eyelids are droopy with age"),
    ("my brother has been fitting for ten minutes", "I had a fit of giggles"),
    ("I can't wake my nan up", "I can't wake up in the mornings"),
    ("he won't answer and I don't think he's breathing", "I wish I just wouldn't wake up"),
    ("I can't get enough air", "I can't breathe through my nose"),
    ("his lips are going blue", "the bruise on my shin has gone blue"),
    ("ate nuts and my throat is closing", "sensation of throat swelling, and hoarse"),
    ("just used my epipen", "I carry an epipen and have dry skin"),
    ("cut my arm and it's spurting", "my nose is pouring"),
    ("chopped the end of my finger off", "bitten by mosquitoes, several itchy bumps"),
    ("puked a load of blood", "no blood in my vomit"),
    ("I took two packs of paracetamol", "I took two paracetamol"),
    ("I've swallowed every tablet I could find", "I take all my tablets in the morning"),
    ("splashed oven cleaner in my eye", "water went in my ear"),
    ("got a big shock from the mains", "static shock from the car door"),
    ("I'm 34 weeks pregnant and my baby has stopped moving", "I'm 34 weeks pregnant and my baby is kicking"),
    ("I don't want to be alive and I know how I'd do it", "I want to end this cough"),
    ("I've been shot", "my last tetanus shot was ages ago"),
    ("a tractor rolled on me", "work is crushing me"),
    ("used my spray under the tongue three times and it's still there", "I put a b12 spray under my tongue"),
    ("just puked a pint of red", "threw up a pint of red wine"),
    ("a tearing pain right through to my back", "my eyes keep tearing"),
    ("too much blood is coming from the leg", "too much blood is coming with my period"),
    ("my stitches burst open and I can see my insides", "I can see my stitches and they itch"),
    ("found him with the pill box open and half of them are gone", "I keep my pill box open"),
    ("took to many pils", "forgot to take my pills"),
    ("a wasp got me and I'm wheezing and faint", "a wasp got me and it itches"),
]


def after(dialogue, *texts):
    state = dialogue.interview.start(ADULT)
    for text in texts:
        state = dialogue.reply(state, dialogue.hear(state, text, Options()).said, Options()).state
    return state


def is_sent_in(state):
    return state.recommendation is not None and is_emergency(state.recommendation.triage.level)


@pytest.fixture(scope="module")
def guessing():
    """Downloads the sentence encoder on the first run."""
    return build_dialogue(Settings())


@pytest.mark.parametrize(("danger", "near_miss"), PAIRS)
def test_a_danger_sign_and_its_near_miss(dialogue, danger, near_miss):
    assert is_sent_in(after(dialogue, danger))
    assert not is_sent_in(after(dialogue, near_miss))


def test_a_wish_not_to_wake_brings_the_crisis_line(dialogue):
    assert after(dialogue, "I wish I just wouldn't wake up").crises == ("self_harm",)


def test_a_danger_sign_in_someone_else_is_heard_in_mid_interview(dialogue):
    assert is_sent_in(after(dialogue, "I have a cough", "my son is choking"))
    assert not is_sent_in(after(dialogue, "I have a cough", "my dad had chest pain too"))


def test_the_encoder_s_danger_sign_decides_nothing_until_confirmed(guessing):
    text = "she is in her chair with her mouth open and I can't get anything out of her"
    assert after(guessing, text).question.topic == "danger"
    assert is_sent_in(after(guessing, text, "yes"))
    assert not is_sent_in(after(guessing, text, "no"))


@pytest.mark.parametrize(
    ("text", "is_asked"),
    [
        ("my lad has been at the stuff in the shed and he's gone all wobbly", True),
        ("the forklift came back and now he's underneath it", True),
        ("grandma was knitting and now her eyes are fixed and she says nothing", True),
        ("he put a marble in his mouth and there's no noise at all", True),
        ("my new boots have taken the skin off my little toe", False),
        ("I get a migraine most months and this one is the same as ever, just want it gone", False),
    ],
)
def test_the_alarm_tells_grave_from_mild_in_words_that_no_rule_knows(guessing, dialogue, text, is_asked):
    for with_encoder_or_without in (guessing, dialogue):
        assert (after(with_encoder_or_without, text).question.topic == "danger") == is_asked


@pytest.mark.parametrize("text", ["asdkjh qwpoe", "hello, how are you", "the weather is lovely today"])
def test_the_encoder_guesses_nothing_from_noise(guessing, text):
    assert not after(guessing, text).evidence
