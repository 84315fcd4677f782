"""Whole conversations in words."""

from dataclasses import replace
from typing import get_args

import pytest

from anamna.conversations.thoughts import thoughts
from anamna.dialogue import Options
from anamna.interview.inputs import Age, Input, Mention
from anamna.interview.state import Patient, Policy, Question, Topic
from anamna.language.messages import LocalHelp

LOCAL = LocalHelp(emergency_number="112", crisis_line="116 123", child_help_line="116 111")
ADULT = Patient(Age(34), "female", "self")


class Chat:
    def __init__(self, dialogue, patient=None, **options):
        self.dialogue, self.options = dialogue, Options(local=LOCAL, **options)
        self.state = dialogue.interview.start(patient or Patient())
        self.messages = []

    def say(self, *texts):
        for text in texts:
            said = self.dialogue.hear(self.state, text, self.options).said
            reply = self.dialogue.reply(self.state, said, self.options)
            self.state, self.messages = reply.state, reply.messages
        return " ".join(message.text for message in self.messages)

    def deny_until(self, done):
        while not done(self.state):
            self.say({"summary": "yes", "pick_one": "not sure"}.get(self.state.question.kind, "no"))

    def to_a_form(self):
        self.say("I have had a cough for three days")
        self.deny_until(lambda state: state.question.topic == "red_flags")
        return self.state.question.items

    def states(self, items):
        return [item in self.state.evidence and self.state.evidence[item].state for item in items]


def test_a_heart_attack_gets_an_ambulance_in_the_first_reply(dialogue):
    chat = Chat(dialogue)
    chat.say("my dad is 67 and has crushing chest pain and is sweating")
    assert chat.messages[0].kind == "acknowledgement"
    assert chat.messages[0].text.startswith("Call 112 now and ask for an ambulance. He should sit down")
    assert chat.state.patient == Patient(Age(67), "male", "other")


def test_a_runny_nose_ends_in_self_care_within_twelve_questions(dialogue):
    chat = Chat(dialogue)
    chat.say("I'm 25, female, runny nose since yesterday")
    chat.deny_until(lambda state: state.is_over)
    assert chat.state.recommendation.triage.level == "self_care"
    assert len(chat.state.steps) <= 12
    assert "Get help sooner" in chat.messages[-1].text


def test_a_child_alone_is_sent_to_an_adult_and_a_parent_is_interviewed(dialogue):
    child = Chat(dialogue)
    assert "an adult you trust" in child.say("I'm 12 and my ear hurts")
    assert "116 111" in child.messages[-1].text
    assert child.state.termination == "minor_alone"
    parent = Chat(dialogue)
    assert "girl or a boy" in parent.say("my 4 year old has an earache")
    assert "Female, 4 years old (someone else)" in parent.say("a girl")
    parent.deny_until(lambda state: state.is_over)
    assert parent.state.recommendation


def test_crisis_talk_gets_the_line_at_once_and_the_conversation_stays_open(dialogue):
    chat = Chat(dialogue, ADULT)
    chat.say("I feel hopeless and sometimes wish I was dead")
    assert "116 123" in chat.messages[0].text
    chat.deny_until(lambda state: state.is_over)
    assert chat.state.recommendation.triage.level == "consultation_24"


def test_a_suicide_plan_is_an_emergency_with_the_crisis_line(dialogue):
    chat = Chat(dialogue)
    chat.say("I am going to kill myself tonight")
    assert "112" in chat.messages[0].text
    assert "116 123" in chat.messages[0].text
    assert chat.state.recommendation.has_emergency_evidence


@pytest.mark.parametrize("text", ["I'm 14 and I cut myself on purpose", "I'm 13 and my dad hits me"])
def test_a_minor_in_crisis_is_pointed_to_a_child_line_and_never_to_a_parent(dialogue, text):
    chat = Chat(dialogue)
    reply = chat.say(text)
    assert "116 111" in chat.messages[0].text
    assert "adult you trust" in reply
    assert "parent" not in reply


def test_a_refused_message_still_gets_safety_advice(dialogue):
    chat = Chat(dialogue, ADULT)
    chat.say("runny nose")
    chat.deny_until(lambda state: state.is_over)
    assert "112" in dialogue.safety_advice(chat.state, "now I am coughing up lots of blood", chat.options)
    assert "116 123" in dialogue.safety_advice(chat.state, "I want to die", chat.options)
    assert dialogue.safety_advice(chat.state, "thanks, bye", chat.options) is None


def test_an_emergency_is_acted_on_in_a_turn_that_hands_off(dialogue):
    chat = Chat(dialogue, ADULT, handoff_policies=("stop_intent_handoff",))
    assert chat.say("I can't breathe. Get me a human").startswith("Call 112")


def test_a_birth_date_gives_the_age_and_is_not_kept(dialogue):
    chat = Chat(dialogue)
    heard = dialogue.hear(chat.state, "I was born on 4 May 1981 and I have a cough", chat.options)
    assert heard.content == "I was born on [BIRTH_DATE] and I have a cough"
    assert heard.said.age.value >= 44


def test_corrections_replace_what_was_recorded(dialogue):
    chat = Chat(dialogue, ADULT)
    assert "on the left" in chat.say("my left knee hurts and I have a fever")
    reply = chat.say("actually it's the right")
    assert "on the right" in reply
    assert "left" not in reply
    assert "fever" not in chat.say("I never said fever")
    assert chat.state.question.kind == "summary"


def test_each_origin_is_right_and_volunteered_findings_are_read_back(dialogue):
    chat = Chat(dialogue, ADULT)
    chat.state = dialogue.interview.start(ADULT, {"smoking": "absent"})
    chat.say("I've had a dry cough for three months")
    chat.deny_until(lambda state: state.question.topic == "red_flags")
    asked = chat.state.question.items[0]
    chat.say("none of those but my ear hurts")
    origins = [
        chat.state.evidence[i].origin for i in ("smoking", "dry_cough", "chronic_cough", asked, "ear_pain")
    ]
    assert origins == ["seeded", "initial", "inferred", "asked", "spontaneous"]
    assert [message.kind for message in chat.messages] == ["read_back", "intro"]


@pytest.mark.parametrize(
    ("aside", "words"),
    [
        ("what does that mean?", ": "),
        ("why do you ask?", "urgent care"),
        ("how much ibuprofen can I take?", "can't advise on medicines"),
        ("tell me a joke", "only help with health"),
        ("yes", "Which of them?"),
        ("say that again", ""),
    ],
)
def test_an_aside_gets_a_short_reply_and_the_same_question(dialogue, aside, words):
    chat = Chat(dialogue, ADULT)
    chat.to_a_form()
    question, evidence = chat.messages[-1].text, chat.state.evidence
    chat.say(aside)
    assert words in chat.messages[0].text
    assert (chat.messages[-1].text, chat.state.evidence) == (question, evidence)


def test_skip_is_not_a_denial_and_go_back_undoes_an_answer(dialogue):
    chat = Chat(dialogue, ADULT)
    items = chat.to_a_form()
    before = chat.state
    chat.say("skip")
    assert set(chat.states(items)) == {"unknown"}
    chat.say("go back")
    assert (chat.state.question, chat.state.evidence, chat.state.steps) == (
        before.question,
        before.evidence,
        before.steps,
    )


def test_just_tell_me_now_ends_at_once_without_self_care(dialogue):
    chat = Chat(dialogue, ADULT)
    chat.say("runny nose", "yes", "just tell me now")
    assert chat.state.recommendation.triage.level == "consultation"


@pytest.mark.parametrize("text", ["why?", "hello", "zzz", "go back", "what does that mean"])
def test_no_loop_is_endless(dialogue, text):
    chat = Chat(dialogue, ADULT)
    chat.say("I have a cough", "yes")
    for _ in range(100):
        if not chat.state.is_over:
            chat.say(text)
    assert chat.state.recommendation.triage.level != "self_care"


def test_a_changed_age_is_asked_about_once(dialogue):
    for answer, termination in (("yes", "patient_changed"), ("no", None)):
        chat = Chat(dialogue, ADULT)
        assert "Is that wrong?" in chat.say("I have a cough", "I'm 52 years old")
        chat.say(answer)
        assert chat.state.termination == termination


@pytest.mark.parametrize("patient", [ADULT, Patient(Age(70), "male", "other"), Patient(None, None, "child")])
def test_every_question_and_first_aid_can_be_worded_in_every_language(dialogue, patient):
    for language in dialogue.languages.values():
        voice, knowledge = language.phraser.voice(dialogue.interview.start(patient)), language.knowledge
        items = (*knowledge.findings, *(f"cough.{attribute}" for attribute in knowledge.attributes))
        texts = [
            *map(voice.question, items),
            *(voice.fill(aid.advice) for aid in knowledge.first_aid.values()),
        ]
        assert [text for text in texts if "{" in text or "}" in text] == []


@pytest.mark.parametrize(
    "reply", ["no dear", "Good heavens no", "it looks normal, no", "what?! oh. no I don't think so"]
)
def test_a_no_is_heard_wherever_it_stands(dialogue, reply):
    chat = Chat(dialogue, ADULT)
    items = chat.to_a_form()
    chat.say(reply)
    assert set(chat.states(items)) == {"absent"}


@pytest.mark.parametrize(
    ("text", "patient"),
    [
        ("my baby 9 month has a cough", Patient(Age(9, "month"), None, "child")),
        ("i am man 40 years, cough", Patient(Age(40), "male", "self")),
        ("I'm 28 and 24 weeks pregnant, with heartburn", Patient(Age(28), "female", "self")),
    ],
)
def test_what_was_said_of_the_patient_is_not_asked_again_or_taken_for_a_duration(dialogue, text, patient):
    chat = Chat(dialogue)
    chat.say(text)
    assert chat.state.patient == patient
    assert not [item for item in chat.state.evidence if "." in item]


def test_a_corrected_duration_takes_back_what_followed_from_it(dialogue):
    chat = Chat(dialogue, ADULT)
    chat.say("I've had a fever for two weeks")
    assert "prolonged_fever" in chat.state.evidence
    chat.say("no! fever only from yesterday")
    assert list(chat.state.evidence) == ["fever", "fever.days"]


def test_a_cancer_is_never_given_as_a_verdict_and_a_crisis_ends_with_the_line(dialogue):
    for age, text, words in (
        (70, "I found a hard, fixed, painless lump in my breast two months ago", "will want to rule out"),
        (30, "I feel hopeless and wish I was dead", "You can call 116 123 at any hour"),
    ):
        chat = Chat(dialogue, Patient(Age(age), "female", "self"))
        chat.say(text)
        chat.deny_until(lambda state: state.is_over)
        assert words in chat.messages[-1].text


def test_a_cut_on_the_head_after_drinking_is_an_emergency(dialogue):
    sober, drunk = Chat(dialogue, ADULT), Chat(dialogue, ADULT)
    sober.say("I cut my forehead on a cupboard")
    drunk.say("I got drunk and cut my forehead on a cupboard")
    assert sober.state.recommendation is None
    assert "head_injury_with_alcohol" in drunk.state.recommendation.triage.red_flags


def test_a_small_childs_symptom_is_not_read_into_an_adults_story(dialogue):
    chat = Chat(dialogue, ADULT)
    chat.say("My ankles are swollen and I have had slow weight gain")
    assert "failure_to_thrive" not in chat.state.evidence
    assert chat.state.evidence


def test_illnesses_and_medicines_are_asked_for_once_in_the_patients_own_words(dialogue):
    chat = Chat(dialogue, ADULT)
    chat.say("I have had a cough for three days")
    chat.deny_until(lambda state: state.question.kind == "history")
    assert "Which conditions or medicines?" in chat.say("yes")
    chat.say("asthma, and I take ramipril")
    assert chat.states(["asthma_history", "ace_inhibitors"]) == ["present", "present"]
    chat.deny_until(lambda state: state.is_over)
    assert [step.question.kind for step in chat.state.steps].count("history") == 1


@pytest.mark.parametrize(
    ("opening", "policy"),
    [("I have a cough. I have asthma", Policy()), ("I have a cough", Policy(ask_risks=False))],
)
def test_no_history_is_asked_for_if_it_was_given_or_is_switched_off(dialogue, opening, policy):
    chat = Chat(dialogue, ADULT, policy=policy)
    chat.say(opening)
    chat.deny_until(lambda state: state.is_over)
    assert "history" not in [step.question.kind for step in chat.state.steps]


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("my son is 6, he's drooling and has trouble swallowing", "child_drooling_and_not_swallowing"),
        ("I'm 41, male, and I fainted while exercising", "cardiac_faint"),
    ],
)
def test_a_danger_made_of_ordinary_findings_is_acted_on_at_once(dialogue, text, rule):
    chat = Chat(dialogue)
    chat.say(text)
    assert rule in chat.state.recommendation.triage.red_flags


@pytest.mark.parametrize("text", ["left lower leg pain", "right upper arm pain", "right lower tooth pain"])
def test_upper_and_lower_do_not_put_a_pain_in_the_belly(dialogue, text):
    chat = Chat(dialogue, ADULT)
    chat.say(text)
    assert chat.state.evidence
    assert not any("abdominal" in item for item in chat.state.evidence)


@pytest.mark.parametrize(("answer", "topic"), [("no", "double_check"), ("not sure", "risks")])
def test_an_illness_is_only_double_checked_once_the_patient_has_said_there_are_none(dialogue, answer, topic):
    chat = Chat(dialogue, ADULT)
    chat.say("I have had a runny nose since yesterday")
    chat.deny_until(lambda state: state.question.kind == "history")
    chat.say(answer)
    chat.deny_until(lambda state: state.is_over)
    asked = [step.question for step in chat.state.steps if "immunosuppressed" in step.question.items]
    assert [question.topic for question in asked] == [topic]
    assert chat.state.recommendation.triage.level == "self_care"


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("I've been feeling low for three weeks and I can't sleep", "consultation"),
        ("diarrhoea since yesterday and my temperature is 39.4", "consultation_24"),
    ],
)
def test_a_common_complaint_that_lasts_or_runs_high_needs_a_doctor(dialogue, text, level):
    chat = Chat(dialogue, ADULT)
    chat.say(text)
    chat.deny_until(lambda state: state.is_over)
    assert chat.state.recommendation.triage.level == level


def _step(interview, state, *mentions, **said):
    return interview.step(state, Input(tuple(mentions), **said), Policy())[0]


def test_every_way_to_a_finding_holds_when_it_is_seeded_or_comes_in_parts(interview, knowledge):
    for finding in knowledge.findings.values():
        for way in finding.follows_from:
            seeded = interview.start(Patient(), dict.fromkeys(way, "present"))
            assert seeded.evidence[finding.id].origin == "inferred", way
            state = interview.start(Patient(), dict.fromkeys(way[1:], "present"))
            assert finding.id in _step(interview, state, Mention(way[0])).evidence, way


def test_a_tapped_detail_fires_the_rule_of_the_finding_that_it_amounts_to(interview):
    state = interview.start(ADULT, {"hearing_loss": "present"})
    state = _step(interview, state, Mention("hearing_loss.sudden"), intents=frozenset({"finish"}))
    assert "sudden_deafness" in state.recommendation.triage.red_flags


def test_a_finding_that_followed_goes_with_its_grounds_and_can_be_taken_back(interview):
    state = interview.start(ADULT, {"hearing_loss.sudden": "present"})
    assert "sudden_hearing_loss" not in _step(interview, state, Mention("hearing_loss.gradual")).evidence
    corrected = _step(interview, state, retracted=("sudden_hearing_loss",))
    assert "sudden_hearing_loss" not in _step(interview, corrected, Mention("tinnitus")).evidence


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("topic", get_args(Topic))
def test_the_reasoning_has_words_for_every_topic(dialogue, language, topic):
    state = dialogue.interview.start(ADULT, {"cough": "present"})
    asking = replace(state, question=Question("yes_no", ("fever",), topic))
    assert thoughts(dialogue.languages[language], asking)["summary"]
