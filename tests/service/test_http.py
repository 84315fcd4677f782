"""The blocking HTTP API: shapes, settings, widgets and both ends of a conversation."""

from uuid import uuid4

import httpx
import pytest

from harness import ADULT, COLD, HEART_ATTACK, denial, ok, refused, text_of, widgets_of

DEFAULTS = {
    "language": "en",
    "channel": "text",
    "ui_widgets_enabled": False,
    "opening_message_enabled": False,
    "risk_factors_enabled": True,
    "geographic_risk_factors_enabled": False,
    "handoff_policies": [],
    "max_message_length": 1500,
}


@pytest.fixture(scope="module")
def finished(api):
    chat = api.create(ui_widgets_enabled=True)
    return chat, chat.finish()


def test_a_new_conversation_is_empty_and_has_every_setting(api):
    chat = api.create({})
    assert chat.created == chat.get()
    assert chat.created == {
        "id": chat.id,
        "status": "in_progress",
        "is_terminated": False,
        "settings": DEFAULTS,
        "messages": [],
        "assessment": {
            "age": None,
            "sex": None,
            "relationship": None,
            "evidence": [],
            "unmatched_evidence": [],
            "conditions": [],
            "recommendation": None,
        },
    }


def test_seeded_evidence_is_named_and_nested(api):
    evidence = [{"id": "headache.sudden", "state": "present"}, {"id": "fever", "state": "absent"}]
    assessment = api.create({"age": {"value": 30}, "evidence": evidence}).created["assessment"]
    by_id = {item["id"]: item for item in assessment["evidence"]}
    assert assessment["age"] == {"value": 30, "unit": "year"}
    assert (by_id["fever"]["state"], by_id["fever"]["origin"]) == ("absent", "seeded")
    assert by_id["fever"]["snomed_ct"]["code"].isdigit()
    assert by_id["headache.sudden"]["parent_id"] == "headache"
    assert "snomed_ct" not in by_id["headache.sudden"]
    assert all(item["parent_id"] in (None, *by_id) for item in by_id.values())


def test_an_age_in_days_is_reported_in_months(api):
    chat = api.create({})
    chat.say("my baby is 10 days old")
    assert chat.get("/assessment")["age"] == {"value": 0, "unit": "month"}


def test_a_turn_and_its_history_have_their_own_shapes(api):
    chat, message_id = api.create(), str(uuid4())
    traceparent = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"
    turn = chat.say(COLD, id=message_id, traceparent=traceparent)
    assert turn == {
        "id": turn["id"],
        "status": "completed",
        "conversation_status": "in_progress",
        "conversation_terminated": False,
        "handoff": None,
        "assistant_messages": turn["assistant_messages"],
        "user_message": {
            "id": message_id,
            "content": COLD,
            "is_interrupted": False,
            "played_content": None,
            "traceparent": traceparent,
        },
    }
    asked, *replies = chat.get()["messages"]
    assert asked == {"role": "user", "id": message_id, "turn_id": turn["id"], "content": COLD}
    for row, message in zip(replies, turn["assistant_messages"], strict=True):
        assert message.pop("can_interrupt") == (message["kind"] == "intro")
        assert row == {"role": "assistant", **message}
    assert not widgets_of(replies)


def test_an_interview_ends_with_a_recommendation_and_its_cards(finished):
    chat, turns = finished
    assessment, cards = chat.get("/assessment"), widgets_of(turns[-1]["assistant_messages"])
    advice = assessment["recommendation"]
    assert (chat.get()["status"], chat.get()["is_terminated"]) == ("completed", False)
    assert (
        assessment["conditions"] == advice["conditions"] == cards["recommendation_conditions"]["conditions"]
    )
    probabilities = [condition["probability"] for condition in advice["conditions"]]
    assert probabilities and probabilities == sorted(probabilities, reverse=True)
    assert list(cards)[-2:] == ["recommendation_triage", "recommendation_conditions"]
    assert cards["recommendation_triage"] == {
        "type": "recommendation_triage",
        **{key: advice[key] for key in ("triage_level", "specialist", "channel")},
    }
    shown = {kind for turn in turns for kind in widgets_of(turn["assistant_messages"])}
    assert shown >= {"summary", "hints", "form"}


def test_a_volunteered_finding_is_read_back(api):
    chat = api.create(ui_widgets_enabled=True)
    turn = chat.say(COLD)
    while "summary" not in widgets_of(turn["assistant_messages"]):
        turn = chat.say(denial(turn["assistant_messages"]))
    assert widgets_of(turn["assistant_messages"])["summary"]["patient"] == "Female, 34 years old"
    chat.say("Yes")
    [message] = [m for m in chat.say("I also have a cough")["assistant_messages"] if m["kind"] == "read_back"]
    [group] = widgets_of([message])["read_back"]["groups"]
    assert (group["state"], group["items"][0]["highlighted"]) == ("present", False)


def test_an_emergency_is_the_first_message_and_cannot_be_interrupted(api):
    chat = api.create({}, ui_widgets_enabled=True)
    turn = chat.say("my dad is 67 and has crushing chest pain and is sweating")
    first = turn["assistant_messages"][0]
    assert (first["kind"], first["can_interrupt"]) == ("acknowledgement", False)
    assert "your local emergency number" in text_of([first])
    advice = chat.get("/assessment")["recommendation"]
    assert (advice["triage_level"], advice["channel"]) == ("emergency_ambulance", "personal_visit")
    card = widgets_of(turn["assistant_messages"])["recommendation_conditions"]
    assert card["has_emergency_findings"] and advice["has_emergency_evidence"]
    assert [f["id"] for f in card["serious_findings"]] == [e["id"] for e in advice["serious_evidence"]] != []


def test_a_finished_conversation_refuses_more_but_still_hears_an_emergency(finished):
    chat, _ = finished
    before = chat.get()
    assert "safety_advice" not in refused(chat.send("thanks"), 409, "conversation_completed")
    assert "ambulance" in refused(chat.send(HEART_ATTACK), 409, "conversation_completed")["safety_advice"]
    assert chat.get() == before


def test_a_minor_alone_is_terminated(api):
    chat = api.create({})
    turn = chat.say("I'm 12 and my ear hurts")
    assert (turn["conversation_status"], turn["conversation_terminated"]) == ("completed", True)
    assert chat.get()["is_terminated"] and chat.get("/assessment")["recommendation"] is None
    refused(chat.send("x" * 2000), 409, "conversation_terminated")


def test_reasoning_is_frozen_at_each_turn(finished):
    chat, turns = finished
    first, last = (chat.get(f"/turns/{turn['id']}/reasoning") for turn in (turns[0], turns[-1]))
    assert first["turn_id"] == turns[0]["id"]
    assert 0 < len(first["evidence"]) < len(last["evidence"])
    assert first["conditions"][0]["name"].lower() in first["summary"].lower()
    assert [c["id"] for c in last["conditions"]] == [c["id"] for c in chat.get("/assessment")["conditions"]]
    assert "Advice: " in last["summary"]
    missing = chat.api.get(f"{chat.path}/turns/{uuid4()}/reasoning")
    refused(missing, 404, "conversation_assistant_message_not_found")


def test_only_a_recommended_condition_is_explained(api, finished, dialogue):
    chat, _ = finished
    advised = [condition["id"] for condition in chat.get("/assessment")["conditions"]]
    other = next(condition for condition in dialogue.knowledge.conditions if condition not in advised)
    supporting = chat.get(f"/conditions/{advised[0]}/explanation")["supporting_evidence"]
    assert {"runny_nose", "sore_throat"} & {item["id"] for item in supporting}
    empty = {"supporting_evidence": [], "conflicting_evidence": [], "unconfirmed_evidence": []}
    for where, condition in ((chat, other), (api.create(), advised[0])):
        assert where.get(f"/conditions/{condition}/explanation") == {"condition_id": condition, **empty}
    refused(api.get(f"{chat.path}/conditions/nothing/explanation"), 404, "entity_not_found")


def test_settings_change_in_part_and_from_the_next_turn(api):
    chat = api.create(risk_factors_enabled=False, language="en-GB")
    changed = ok(api.patch(f"{chat.path}/settings", json={"ui_widgets_enabled": True, "channel": None}))
    assert changed == DEFAULTS | {"risk_factors_enabled": False, "ui_widgets_enabled": True}
    assert widgets_of(chat.say(COLD)["assistant_messages"])
    whole = ok(api.patch(chat.path, json={"settings": {"channel": "voice"}}))
    assert whole == chat.get() and whole["settings"] == changed | {"channel": "voice"}


def test_the_opening_message_is_the_only_row_of_a_new_conversation(api):
    chat = api.create(opening_message_enabled=True)
    [opening] = chat.created["messages"]
    assert (opening["role"], opening["kind"], opening["turn_id"]) == ("assistant", "intro", None)
    chat.say(COLD)
    assert chat.get()["messages"][0] == opening


@pytest.mark.parametrize(("risks", "travel"), [(False, False), (True, False), (False, True)])
def test_risk_factors_are_asked_only_where_allowed(api, dialogue, risks, travel):
    settings = {"risk_factors_enabled": risks, "geographic_risk_factors_enabled": travel}
    chat = api.create(ui_widgets_enabled=True, **settings)
    turns = chat.finish("I have had a fever, chills and aching muscles for three days")
    summaries = " ".join(chat.get(f"/turns/{turn['id']}/reasoning")["summary"] for turn in turns)
    assert ("covers risk factors" in summaries, "covers travel" in summaries) == (risks, travel)


def test_voice_asks_one_plain_question_at_a_time(api):
    for turn in api.create(channel="voice", ui_widgets_enabled=True).finish():
        spoken = text_of(turn["assistant_messages"])
        assert spoken.count("?") <= 1 and not set(spoken) & set("\n*#_"), spoken
        assert "form" not in widgets_of(turn["assistant_messages"])


def test_after_a_barge_in_a_question_counts_only_if_it_was_played(api):
    chat = api.create(channel="voice", ui_widgets_enabled=True)
    turn = chat.say(COLD)
    for _ in range(3):
        turn = chat.say(denial(turn["assistant_messages"]))
    before, answer = chat.get("/assessment"), denial(turn["assistant_messages"])
    turn = chat.say(answer, is_interrupted=True, played_content="So")
    assert (turn["user_message"]["is_interrupted"], turn["user_message"]["played_content"]) == (True, "So")
    assert chat.get("/assessment") == before
    chat.say(answer, is_interrupted=True, played_content=text_of(turn["assistant_messages"]))
    assert chat.get("/assessment") != before


@pytest.mark.parametrize(
    ("policies", "said", "reason"),
    [
        ([], "I want to talk to a human", None),
        (["stop_intent_handoff"], "I want to talk to a human", "stop_intent_detected"),
        (["stop_intent_handoff"], "I want to book an appointment", None),
        (["pre_triage_handoff"], "I want to book an appointment", "pre_triage_request_detected"),
    ],
)
def test_a_handoff_needs_its_policy_and_leaves_the_conversation_open(api, policies, said, reason):
    turn = api.create(handoff_policies=policies).say(said)
    assert turn["handoff"] == (reason and {"reason": reason, "user_request": said})
    assert turn["conversation_status"] == "in_progress"


def test_a_turn_that_hands_off_still_gives_emergency_advice(api):
    turn = api.create(handoff_policies=["stop_intent_handoff"]).say(f"{HEART_ATTACK}. Let me talk to a human")
    assert turn["handoff"] and "ambulance" in text_of(turn["assistant_messages"][:1])


def test_concepts_are_found_by_wording_and_by_code_and_can_be_seeded(api):
    found = ok(api.get("/concepts", params={"text": "Throwing up"}))[0]
    assert found["id"] == "vomiting"
    assert found in ok(api.get("/concepts", params={"snomed_ct": found["snomed_ct"]["code"]}))
    assert (
        found["id"] in api.create(ADULT | {"evidence": [{"id": found["id"], "state": "present"}]}).present()
    )
    assert ok(api.get("/concepts", params={"snomed_ct": "1"})) == []
    refused(api.get("/concepts"), 422, "invalid_request")


def test_info_and_health(api, server):
    assert ok(api.get("/info"))["snomed_ct_version"].startswith("http://snomed.info/sct/")
    health = ok(httpx.get(f"{server.url}/health", trust_env=False))
    assert (health["status"], health["encoder"]) == ("ok", "off")


def test_health_tells_that_the_encoder_did_not_load(start_server, tmp_path):
    server = start_server(encoder=str(tmp_path))
    health = ok(httpx.get(f"{server.url}/health", trust_env=False))
    assert (health["status"], health["encoder"]) == ("degraded", "unavailable")
