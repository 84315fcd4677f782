"""What the ending of a conversation says, and what it must not."""

import pytest

from anamna.interview.inputs import Age, Input, Mention
from anamna.interview.moves import Ask, Emergency, ReadBack, Terminate
from anamna.interview.state import Patient, Policy
from clinical.test_conversations import ADULT, Chat


def finish(chat, unsure=()):
    """Denies everything but the items in `unsure`, and returns the last words."""
    while not chat.state.is_over:
        question = chat.state.question
        said = Input(
            tuple(Mention(item, "unknown") for item in question.items if item in unsure),
            answer={"summary": "present", "pick_one": "unknown"}.get(question.kind, "absent"),
        )
        if said.mentions:
            said = Input(tuple(Mention(i, "unknown" if i in unsure else "absent") for i in question.items))
        reply = chat.dialogue.reply(chat.state, said, chat.options)
        chat.state, chat.messages = reply.state, reply.messages
    return chat.say()


@pytest.mark.parametrize(
    ("answer", "move"), [("present", Emergency), ("absent", Terminate), (None, Terminate)]
)
def test_a_minor_alone_is_asked_about_an_unsure_danger_before_being_turned_away(interview, answer, move):
    state = interview.start(Patient(Age(14), "male", "self"))
    state, moves = interview.step(state, Input((Mention("vomiting_blood", guessed=True),)), Policy())
    assert moves == [Ask(state.question)]
    assert state.question.topic == "danger"
    state, moves = interview.step(state, Input(answer=answer), Policy())
    assert isinstance(moves[0], move)
    assert state.is_over


@pytest.mark.parametrize("complaint", ["heartburn", "a headache"])
def test_a_complaint_of_months_is_not_left_to_self_care(dialogue, complaint):
    chat = Chat(dialogue, ADULT)
    chat.say(f"I have had {complaint} for months")
    assert "within a week" not in finish(chat)
    assert chat.state.recommendation.triage.level == "consultation"


@pytest.mark.parametrize(
    ("story", "level"),
    [
        ("It hurts a bit", "consultation"),
        ("I have athlete's foot and the cream hasn't worked", "consultation"),
        ("The condom split last night and I'm not on the pill", "consultation_24"),
    ],
)
def test_what_home_care_cannot_settle_is_not_left_to_it(dialogue, story, level):
    chat = Chat(dialogue, Patient(Age(30, "year"), "female", "self"))
    chat.say(story)
    finish(chat)
    assert chat.state.recommendation.triage.level == level


def test_a_clear_and_harmless_cause_of_months_stays_self_care_with_no_week_to_wait(dialogue):
    chat = Chat(dialogue, ADULT)
    chat.say("I have had dandruff and an itchy scalp for months")
    assert "gone on for a while" in finish(chat)
    assert chat.state.recommendation.triage.level == "self_care"


def test_an_emergency_names_no_harmless_cause(dialogue, knowledge):
    chat = Chat(dialogue, Patient(Age(49, "day"), "female", "child"))
    said = Input((Mention("skin_warmth"), Mention("poor_feeding")))
    reply = dialogue.reply(chat.state, said, chat.options)
    text = " ".join(message.text for message in reply.messages).lower()
    causes = (knowledge.conditions[c.id] for c in reply.state.recommendation.conditions)
    harmless = [cause.common.lower() for cause in causes if cause.triage == "self_care"]
    assert harmless
    assert not any(name in text for name in harmless)
    assert "only an examination" in text


def test_a_feared_cause_is_something_to_check_for_and_comes_with_its_reason(dialogue):
    text = Chat(dialogue).say("I'm a 79 year old man, I bumped my head and take apixaban")
    assert "Most likely" not in text
    assert "will want to check for bleed" in text
    assert "blow to the head" in text


def test_no_read_back_splits_an_emergency_instruction(interview):
    story = ("abdominal_pain", "right_lower_abdominal_pain", "abdominal_pain.days", "loss_of_appetite")
    state, _ = interview.step(interview.start(ADULT), Input(tuple(map(Mention, story))), Policy())
    state, _ = interview.step(state, Input(answer="present"), Policy())
    _, moves = interview.step(state, Input((Mention("nausea"),), intents=frozenset({"finish"})), Policy())
    assert isinstance(moves[0], Emergency)
    assert not any(isinstance(move, ReadBack) for move in moves)


@pytest.mark.parametrize("unsure", [(), ("swollen_tonsils",), ("fever",)])
def test_a_short_sore_throat_with_every_warning_denied_is_self_care(dialogue, unsure):
    chat = Chat(dialogue, ADULT)
    chat.say("sore throat and a runny nose for 2 days")
    finish(chat, unsure)
    assert chat.state.recommendation.triage.level == "self_care"


def test_a_warning_sign_left_open_is_named(dialogue):
    chat = Chat(dialogue, ADULT)
    chat.say("sore throat and a runny nose for 2 days")
    assert "including: muffled voice." in finish(chat, ("muffled_voice",))
    assert chat.state.recommendation.triage.level == "consultation"


@pytest.mark.parametrize(
    ("story", "screened"),
    [
        ("cough for ten days, just keeps me awake", False),
        ("toothache and I can't sleep", False),
        ("I can't sleep", True),
    ],
)
def test_sleep_lost_to_a_bodily_complaint_gets_no_psychiatric_screen(dialogue, story, screened):
    chat = Chat(dialogue, ADULT)
    chat.say(story)
    finish(chat)
    for item in ("elevated_mood", "suicidal_thoughts"):
        assert (item in chat.state.evidence) == screened


def test_a_young_baby_who_feels_hot_is_an_emergency(dialogue):
    assert Chat(dialogue).say("my baby 7 weeks feels hot").startswith("Go to an emergency department now")
    assert Chat(dialogue).say("my baby is 5 weeks old and feels hot").startswith("Go to an emergency")
