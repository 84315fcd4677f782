"""Whole interviews: random ones, and the same ones as in the conversational API."""

import os
import random

import pytest

from guided_client import Guided, conditions, has_ended, ids, level, phase, selection
from harness import ok, widgets_of

INTERVIEWS = int(os.environ.get("GUIDED_INTERVIEWS", 40))
COMPLAINTS = [
    "sore throat and a fever",
    "headache, no fever",
    "my knee hurts",
    "belly pain and vomiting for two days",
    "an itchy rash, and I have asthma",
    "cough",
    "dizzy and tired",
    "burning when I pee",
    "lower back pain since last month",
    "earache",
    "I think I have the flu",
    "red eye",
    "I feel low and can't sleep",
]
ODD_QUERIES = ["qwzx", "what is asthma", "I smoke", "chest pain", "no cough"]
TYPED = ["cou", "head", "pain", "itch", "swol", "blee", "tire", "numb"]


def any_valid(guided, turn, chance):
    question = turn["question"]
    pool = ids(turn)
    if question["type"] == "autocomplete" and chance.random() < 0.85:
        pool = [suggestion["id"] for suggestion in guided.search(chance.choice(TYPED))]
    fewest, most = question["constraints"]["min_selections"], question["constraints"]["max_selections"]
    count = chance.choice([fewest, chance.randint(fewest, min(most, len(pool)))])
    return selection(turn, *chance.sample(pool, count))


def spoilt(answer, chance):
    faults = [
        {"type": "numeric"},
        {"included": [], "excluded": []},
        {"excluded": [*answer["excluded"], "foreign"]},
        {"included": [*answer["included"], "foreign"]},
        {"included": 2 * (answer["included"] or answer["excluded"])},
    ]
    return answer | chance.choice(faults)


def wander(guided, first, chance):
    """Answer at random, with refusals and steps back. Gives the answers that stand."""
    turns, answers = [first], []
    while not has_ended(turn := turns[-1]):
        assert len(turns) < 60 and len(set(ids(turn))) == len(ids(turn)) > 0
        assert turn["conversation_details"]["step_back_possible"] == bool(answers)
        answer, dice = any_valid(guided, turn, chance), chance.random()
        if dice < 0.1:
            assert guided.post("/chat", json=spoilt(answer, chance)).status_code == 400
            assert guided.read("/chat") == turn
        elif dice < 0.25 and answers:
            del turns[-1], answers[-1]
            assert ok(guided.post("/step-back")) == turns[-1]
        else:
            turns.append(ok(guided.post("/chat", json=answer)))
            answers.append(answer)
    progress = [turn["conversation_details"]["progress"]["percentage"] for turn in turns]
    assert progress == sorted(progress) and progress[-1] == 100
    return answers


def test_random_interviews_end_and_steps_back_leave_no_trace(guided):
    levels = set()
    for seed in range(INTERVIEWS):
        chance = random.Random(seed)
        query = chance.choice(COMPLAINTS + ODD_QUERIES)
        patient = {"age": chance.choice([2, 9, 17, 25, 48, 83]), "gender": chance.choice(["male", "female"])}
        answers = wander(guided, guided.begin(query, **patient), chance)
        report = guided.report()
        levels.add(level(report))
        guided.begin(query, **patient)
        for answer in answers:
            ok(guided.post("/chat", json=answer))
        assert guided.report() == report, seed
    assert len(levels) >= 4


def in_words(turn, included):
    """The reply that the conversational API's widgets would send for the same selection."""
    choices = turn["question"]["choices"]
    if turn["question"]["constraints"]["min_selections"]:
        return next(choice["text"] for choice in choices if choice["id"] in included)
    return "\n".join(f"{c['text']}: {'Yes' if c['id'] in included else 'No'}" for c in choices)


@pytest.mark.parametrize("complaint", COMPLAINTS)
def test_the_same_evidence_gives_the_same_advice_as_in_conversation(guided, api, complaint):
    chance, chat, turn = (
        random.Random(complaint),
        api.create(ui_widgets_enabled=True),
        guided.begin(complaint),
    )

    def say(text):
        replied = chat.say(text)
        while replied["conversation_status"] == "in_progress" and is_open(replied):
            replied = chat.say("Not sure")  # Chat alone asks open questions, and a no would tell it more.

    chat.say(complaint)
    while not has_ended(turn):
        if phase(turn) == "symptom_check":
            turn = guided.pick(guided.pick(turn, *ids(turn)), "continue_assessment")
            say("Yes")
            continue
        is_single = turn["question"]["constraints"]["min_selections"]
        included = (
            [chance.choice(ids(turn))] if is_single else [i for i in ids(turn) if chance.random() < 0.15]
        )
        say(in_words(turn, included))
        turn = guided.pick(turn, *included)
    advised, report = chat.get("/assessment")["recommendation"], guided.report()
    assert level(report) == advised["triage_level"]
    assert {c["cui"]: c["probability"] for c in conditions(report)} == {
        c["id"]: c["probability"] for c in advised["conditions"]
    }


def is_open(turn):
    widgets = widgets_of(turn["assistant_messages"])
    return not widgets or widgets.get("hints", {}).get("hints") == ["No"]


def test_an_interview_survives_a_restart(start_server):
    first = start_server()
    with Guided(first) as guided:
        guided.enter()
        expected = guided.finish(guided.begin())
        report, turn = guided.report(), guided.begin()
        guided.pick(turn, *ids(turn))
        first.stop()
        guided.base_url = f"{start_server(first.settings).url}/api/v1"
        assert guided.read("/chat") == expected[1]
        assert guided.finish(ok(guided.post("/step-back"))) == expected
        assert guided.report() == report
