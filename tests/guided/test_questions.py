"""The order of questions, the answer rules, and how an interview ends."""

import random
from concurrent.futures import ThreadPoolExecutor

import jwt
import pytest

from guided_client import (
    Guided,
    conditions,
    declined,
    denial,
    has_ended,
    ids,
    level,
    phase,
    selection,
    text_of,
)
from harness import HEART_ATTACK, ok


def selected(turn):
    return [each["cui"] for each in turn["conversation_details"]["symptoms_summary"].get("selected", [])]


def searching(guided):
    turn = guided.begin()
    return guided.pick(guided.pick(turn, *ids(turn)), "add_symptoms")


def test_the_questions_come_in_the_protocols_order(guided):
    turns = guided.finish(guided.begin())
    assert list(dict.fromkeys(map(phase, turns))) == [
        "symptom_check", "autocomplete_start", "duration", "health_background", "questions", "pre_diagnosis",
    ]  # fmt: skip
    assert ids(turns[0]) == ["assessment_sore_throat", "assessment_runny_nose"]
    assert all(choice["symptom_definition"]["value"] for choice in turns[0]["question"]["choices"])
    assert ids(turns[2]) == ["hour", "day", "week", "month", "year"]
    assert guided.pick(turns[-1], "OK") == turns[-1] == guided.read("/chat")
    declined(guided.post("/step-back"), 400, "step_back_not_possible")


def test_the_report_has_the_causes_their_articles_and_what_was_said(guided):
    turn = guided.begin()
    declined(guided.get("/report"), 400, "report_not_ready")
    guided.finish(guided.pick(turn, "assessment_runny_nose"))
    report = ok(guided.request("GET", "/report", headers={"Content-Type": "application/json"}))["report"]
    summary = report["summary"]
    assert (summary["age"], summary["gender"], summary["duration"]) == (34, "female", "day")
    assert [each["cui"] for each in summary["initial_symptoms"]] == ["runny_nose"]
    assert "sore_throat" in [each["cui"] for each in summary["negative_symptoms"]]
    assert {factor["value"] for factor in summary["factors_present"]} == {"negative"}
    assert report["subdomains_container"]["subdomains_categories"][0]["subdomain_type"] == "LIKELY"
    assert "not a certified medical device" in text_of(report["overall_outcome"]["messages"])
    for article in filter(None, (condition.get("article_id") for condition in conditions(report))):
        assert guided.read(f"/article/{article}")["paragraphs"]


def test_a_less_likely_but_urgent_cause_is_one_to_rule_out(guided):
    guided.finish(guided.begin("belly pain and vomiting"))
    likely, to_rule_out = guided.report()["subdomains_container"]["subdomains_categories"]
    assert (likely["subdomain_type"], to_rule_out["subdomain_type"]) == ("LIKELY", "TO_RULE_OUT")
    assert "self_care" not in {family["subdomain_triage_level"]["id"] for family in to_rule_out["subdomains"]}


@pytest.mark.parametrize("kind", ["symptom", "symptom_choose_one"])
def test_not_sure_is_recorded_as_unknown(guided, kind):
    for seed in range(400):
        chance = random.Random(seed)
        turn = guided.begin(chance.choice(["earache", "headache", "my knee hurts", "belly pain", "red eye"]))
        while not has_ended(turn) and turn["question"]["type"] != kind:
            is_list = turn["question"]["type"] == "symptoms"
            turn = guided.pick(
                turn, *([i for i in ids(turn) if chance.random() < 0.15] if is_list else denial(turn))
            )
        if not has_ended(turn):
            break
    guided.finish(guided.pick(turn, "?"))
    unsure = {each["cui"] for each in guided.report()["summary"]["unsure_symptoms"]}
    assert unsure and unsure >= set(ids(turn)) - {"y", "n", "?"}


def test_symptoms_from_the_search_are_added(guided):
    turn = guided.pick(searching(guided), guided.search("coug")[0]["id"])
    assert (phase(turn), selected(turn)) == ("duration", ["sore_throat", "runny_nose", "cough"])


@pytest.mark.parametrize("query", ["qwzx", "sore throat"])
def test_with_no_symptom_the_search_opens(guided, query):
    turn = guided.begin(query)
    turn = turn if query == "qwzx" else guided.pick(turn)
    assert (turn["question"]["type"], selected(turn)) == ("autocomplete", [])
    assert phase(guided.pick(turn, "assessment_cough")) == "duration"
    assert ok(guided.post("/step-back")) == turn
    ended = guided.pick(turn, "skip_autocomplete")
    report, details = ended["report"], ended["conversation_details"]
    assert level(report) == "no_outcome" and report == guided.report() and "question" not in ended
    assert (
        details["conversation_ended"] and not details["report_possible"] and not details["step_back_possible"]
    )
    assert len(report["overall_outcome"]["messages"]) == 2 and report["overall_outcome"]["instructions"]
    assert report["other_options"]["options"] and "information_articles" not in report
    declined(guided.post("/chat", json=selection(turn, "skip_autocomplete")), 400, "conversation_ended")


@pytest.mark.parametrize("query", ["What is asthma?", "tell me about ASTHMA", "asthma treatment"])
def test_a_request_for_information_gets_articles(guided, query):
    report = guided.begin(query)["report"]
    assert level(report) == "information"
    assert [card["id"] for card in report["information_articles"]["information_articles"]] == ["asthma"]


def test_a_question_about_ones_own_symptoms_is_an_interview(guided):
    assert phase(guided.begin("what is this rash on my arm")) == "symptom_check"


@pytest.mark.parametrize(
    "fields", [{}, {"age": 12, "relationship": "self"}, {"query": f"What is asthma? {HEART_ATTACK}"}]
)
def test_an_emergency_ends_the_interview_at_once(guided, fields):
    turn = guided.begin(**{"query": "I am coughing up a lot of blood and can't breathe"} | fields)
    assert turn["conversation_details"]["report_possible"]
    assert "emergency number" in turn["question"]["messages"][0]["value"]
    assert guided.report()["overall_outcome"]["subdomain_triage_level"]["display_name"] == "Emergency"


def test_an_emergency_from_the_search_ends_it_too(guided):
    for turn in (lambda: searching(guided), lambda: guided.begin("qwzx")):
        assert phase(guided.pick(turn(), "assessment_thunderclap_headache")) == "pre_diagnosis"
        assert level(guided.report()).startswith("emergency")


def test_the_instances_help_and_age_rules_apply(server):
    with Guided(server, "clinic") as guided:
        guided.enter()
        assert "Call 000" in text_of(guided.begin(HEART_ATTACK)["question"]["messages"])
        assert guided.report()["overall_outcome"]["main_service_recommendation"] == "Harbour Ambulance"
        turn = guided.begin("I have been having thoughts of suicide")
        assert "Lifeline on 13 11 14" in text_of(turn["question"]["messages"])
        guided.finish(turn)
        assert "Lifeline on 13 11 14" in text_of(guided.report()["overall_outcome"]["messages"])
        for patient, advice in (
            ({"age": 8, "age_unit": "month"}, "so young"),
            ({"age": 14, "relationship": "self"}, "adult you trust"),
        ):
            assert advice in text_of(guided.begin(**patient)["report"]["overall_outcome"]["messages"])
        assert "does he have" in text_of(guided.begin(age=14, gender="male")["question"]["messages"])


@pytest.mark.parametrize("fault", [{"age": 0}, {"gender": "x"}, {"initial_query": f"{HEART_ATTACK}. " * 20}])
def test_a_refused_complaint_still_gets_emergency_advice(guided, fault):
    body = {"age": 60, "gender": "male", "initial_query": HEART_ATTACK} | fault
    error = declined(guided.post("/initial", json=body), 400, "invalid_request")
    assert "ambulance" in error["safety_advice"] and "crushing" not in error["message"]
    declined(guided.get("/chat"), 400, "no_conversation")


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ({"type": "symptom"}, "type_mismatch"),
        ({}, "empty_answer"),
        ({"included": ["add_symptoms"]}, "selection_mismatch"),
        (
            {"included": ["add_symptoms"], "excluded": ["add_symptoms", "continue_assessment"]},
            "selection_mismatch",
        ),
        ({"included": ["add_symptoms", "continue_assessment"]}, "constraint_violation"),
        ({"excluded": ["add_symptoms", "continue_assessment"]}, "constraint_violation"),
        ({"included": "add_symptoms"}, "invalid_request"),
    ],
)
def test_the_rules_for_choices(guided, answer, code):
    first = guided.begin()
    turn = guided.pick(first, *ids(first))
    error = declined(guided.post("/chat", json={"type": "generic"} | answer), 400, code)
    assert error["message"].startswith("Selection mismatch") == (code == "selection_mismatch")
    assert guided.read("/chat") == turn


@pytest.mark.parametrize(
    ("included", "excluded", "code"),
    [
        ("assessment_cough", "skip_autocomplete", "invalid_autocomplete"),
        ("assessment_cough skip_autocomplete", "", "invalid_autocomplete"),
        ("assessment_cough assessment_cough", "", "invalid_autocomplete"),
        ("cough", "", "invalid_autocomplete"),
        ("assessment_asthma_history", "", "invalid_autocomplete"),
        ("assessment_cough assessment_fever assessment_rash assessment_nausea", "", "constraint_violation"),
    ],
)
def test_the_rules_for_the_search(guided, included, excluded, code):
    turn = searching(guided)
    answer = {"type": "autocomplete", "included": included.split(), "excluded": excluded.split()}
    declined(guided.post("/chat", json=answer), 400, code)
    assert guided.read("/chat") == turn


def visit_of(guided):
    return jwt.decode(guided.headers["Authorization"].split()[1], options={"verify_signature": False})[
        "visitor"
    ]


def test_of_two_racing_answers_one_applies(guided, server):
    first = guided.begin()
    with ThreadPoolExecutor() as pool:
        with server.gate.holding(visit_of(guided)) as arrived:
            sent = [pool.submit(guided.post, "/chat", json=selection(first, each)) for each in ids(first)]
            arrived(2)
        won, lost = sorted((each.result() for each in sent), key=lambda response: response.status_code)
    declined(lost, 409, "conflict")
    assert guided.read("/chat") == ok(won)
    assert ok(guided.post("/step-back")) == first


def test_an_answer_cannot_land_in_an_interview_that_began_after_it(guided, server):
    first = guided.begin()
    with ThreadPoolExecutor() as pool:
        with server.gate.holding(visit_of(guided)) as arrived:
            late = pool.submit(guided.post, "/chat", json=selection(first, *denial(first)))
            arrived()
            second = guided.begin("earache")
        declined(late.result(), 409, "conflict")
    assert guided.read("/chat") == second
    declined(guided.post("/step-back"), 400, "step_back_not_possible")


def test_an_answer_that_names_its_question_counts_once(guided):
    first = guided.begin()
    answer = selection(first, *ids(first)) | {"question_id": first["question"]["id"]}
    ok(guided.post("/chat", json=answer))
    declined(guided.post("/chat", json=answer), 409, "conflict")
