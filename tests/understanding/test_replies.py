"""Replies, read against the pending question."""

import pytest

from anamna.dialogue import Options
from anamna.interview.inputs import Input
from anamna.interview.state import Question, State

YES_NO = Question("yes_no", ("fever",), "symptoms")
FORM = Question("form", ("fever", "cough", "rash"), "symptoms")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("nope", "absent"),
        ("not really", "absent"),
        ("a bit", "present"),
        ("YEP", "present"),
        ("dunno", "unknown"),
    ],
)
def test_plain_answers(read, text, answer):
    assert read(text, YES_NO).answer == answer


@pytest.mark.parametrize(
    ("question", "text", "wanted"),
    [
        (YES_NO, "no, but I threw up", "vomiting"),
        (FORM, "only the second", "cough !fever !rash"),
        (FORM, "just the first two", "fever cough !rash"),
        (FORM, "none of those but my ear hurts", "ear_pain !fever"),
    ],
)
def test_answers_that_deny_the_rest(read, expect, question, text, wanted):
    said = read(text, question)
    expect(said, wanted)
    assert said.answer == "absent"


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("what does that mean?", "define"),
        ("why do you ask?", "why"),
        ("say that again", "repeat"),
        ("go back", "go_back"),
        ("skip", "skip"),
        ("just tell me now", "finish"),
        ("hello", "greeting"),
        ("tell me a joke", "off_topic"),
        ("how much ibuprofen can I take", "dose"),
    ],
)
def test_an_aside_gives_no_evidence(read, text, intent):
    said = read(text, YES_NO, recorded=("abdominal_pain",))
    assert intent in said.intents
    assert not said.mentions


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Fever: no, but my chest hurts\nCough: No", "!fever chest_pain !cough"),
        ("Fever: No. I did faint this morning", "!fever fainting"),
        ("Cough: yes, worse at night", "cough cough.at_night"),
    ],
)
def test_words_added_to_a_line_of_a_form_are_read(read, expect, text, wanted):
    expect(read(text, FORM), wanted)


def test_corrections(read, expect):
    assert read("I never said fever", Question("summary"), recorded=("fever",)).retracted == ("fever",)
    expect(read("actually it's the left", Question("summary"), recorded=("knee_pain",)), "knee_pain.left")


def test_an_opening_date_belongs_to_the_complaint_in_hand(read):
    said = read("started on tuesday, she's off her food", Question("details"), recorded=("cough",))
    assert [lasted.finding for lasted in said.lasted] == ["cough"]


@pytest.mark.parametrize(
    ("question", "text"),
    [
        (YES_NO, "Not sure"),
        (Question("summary"), "Yes"),
        (FORM, "No"),
        (FORM, "Fever: Yes\nCough: No\nRash: Not sure"),
        (Question("pick_one", ("cough.sudden", "cough.gradual"), "attributes"), "Suddenly"),
    ],
)
def test_a_tapped_reply_means_what_a_typed_one_does(dialogue, question, text):
    state = State(question=question)
    tapped, typed = (dialogue.hear(state, reply, Options()).said for reply in (text, f"{text.lower()} "))
    assert tapped == typed != Input()
