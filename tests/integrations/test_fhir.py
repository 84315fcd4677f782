"""The Bundle is valid FHIR R4, says what the assessment says, and diagnoses nothing."""

import json
import re

from fhir.resources.R4B.bundle import Bundle as TypedBundle
from fhirclient.models.bundle import Bundle

from harness import ADULT, HEART_ATTACK, ok


def resources_of(chat):
    """The resources by type, after checking the Bundle."""
    response = chat.api.get(chat.path + "/fhir")
    bundle = ok(response)
    assert response.headers["content-type"] == "application/fhir+json"
    assert Bundle(bundle, strict=True).as_json()  # R4's elements and cardinalities
    TypedBundle.model_validate(bundle)  # The formats of the primitives, which R4B did not change
    assert not re.search(r'null|\[\]|\{\}|""', json.dumps(bundle))
    urls = [entry["fullUrl"] for entry in bundle["entry"]]
    assert len(set(urls)) == len(urls)
    assert set(re.findall(r'"reference":"(.*?)"', response.text)) <= set(urls)
    assert chat.get("/fhir") == bundle
    found = {}
    for entry in bundle["entry"]:
        found.setdefault(entry["resource"]["resourceType"], []).append(entry["resource"])
    assert "Condition" not in found
    assert {each["status"] for each in found.get("Observation", []) + found["RiskAssessment"]} == {
        "preliminary"
    }
    assert {each["intent"] for each in found["CarePlan"] + found.get("ServiceRequest", [])} == {"proposal"}
    return found


def codes(concept):
    return {coding["system"]: coding["code"] for coding in concept.get("coding", [])}


def test_it_carries_the_whole_assessment(api):
    chat = api.create(
        ADULT | {"evidence": [{"id": "itchy_eyes", "state": "unknown"}]}, ui_widgets_enabled=True
    )
    chat.finish()
    found, assessed = resources_of(chat), chat.get("/assessment")
    assert found["Patient"][0]["gender"] == "female"
    age, *findings = found["Observation"]
    assert codes(age["code"]) == {"http://loinc.org": "30525-0"}
    assert (age["valueQuantity"]["value"], age["valueQuantity"]["code"]) == (34, "a")

    assert {item["state"] for item in assessed["evidence"]} == {"present", "absent", "unknown"}
    for item, observation in zip(assessed["evidence"], findings, strict=True):
        assert codes(observation["code"]).get("http://snomed.info/sct") == item.get("snomed_ct", {}).get(
            "code"
        )
        assert observation.get("valueBoolean") == {"present": True, "absent": False}.get(item["state"])
        assert ("dataAbsentReason" in observation) == (item["state"] == "unknown")

    predictions = found["RiskAssessment"][0]["prediction"]
    for condition, prediction in zip(assessed["conditions"], predictions, strict=True):
        assert abs(prediction["probabilityDecimal"] - 100 * condition["probability"]) < 0.06
        assert condition["condition_details"]["icd10_code"] in codes(prediction["outcome"]).values()
    [plan] = found["CarePlan"]
    assert codes(plan["category"][0]) == {
        "urn:anamna:triage-level": assessed["recommendation"]["triage_level"]
    }
    assert "not a diagnosis" in plan["note"][0]["text"]


def test_an_emergency_before_age_and_sex_is_a_request_of_the_highest_priority(api):
    chat = api.create({})
    chat.say(HEART_ATTACK)
    found = resources_of(chat)
    assert found["Patient"][0]["gender"] == "unknown"
    assert found["ServiceRequest"][0]["priority"] == "stat"
    assert "ambulance" in found["ServiceRequest"][0]["patientInstruction"]


def test_words_that_were_not_recognised_go_uncoded(api):
    chat = api.create()
    chat.say("Hello")
    chat.say("my blorp is wonky")
    chat.say(HEART_ATTACK)
    [words] = chat.get("/assessment")["unmatched_evidence"]
    assert {"text": words["name"]} in [each["code"] for each in resources_of(chat)["Observation"]]


def test_a_newborns_age_is_in_days(api):
    chat = api.create({"relationship": "child", "sex": "male"})
    chat.say("My baby is 10 days old and has a fever of 39")
    quantity = resources_of(chat)["Observation"][0]["valueQuantity"]
    assert (quantity["value"], quantity["code"]) == (10, "d")
