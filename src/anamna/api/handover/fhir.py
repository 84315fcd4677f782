"""A finished interview as a FHIR R4 Bundle. It has no Condition, which would read as a diagnosis."""

from collections.abc import Iterator, Mapping
from typing import Any
from uuid import UUID, uuid5

from anamna.conversations import shapes
from anamna.conversations.handover import Handover
from anamna.knowledge.scales import Level, Presence

Json = dict[str, Any]

SNOMED_CT = "http://snomed.info/sct"
ICD_10_CM = "http://hl7.org/fhir/sid/icd-10-cm"
UCUM = "http://unitsofmeasure.org"
# Anamna's own ids and levels, which no standard has.
FINDINGS, CONDITIONS, LEVELS = "urn:anamna:finding", "urn:anamna:condition", "urn:anamna:triage-level"

AGE = {"system": "http://loinc.org", "code": "30525-0"}
SURVEY = {"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "survey"}
NOT_SURE = {"system": "http://terminology.hl7.org/CodeSystem/data-absent-reason", "code": "asked-unknown"}
AGE_UNITS = {"year": "a", "month": "mo", "day": "d"}
PRIORITIES: Mapping[Level, str] = {
    "consultation": "routine",
    "consultation_24": "urgent",
    "emergency": "stat",
    "emergency_ambulance": "stat",
}


def bundle(handover: Handover) -> Json:
    """The same every time, ids included, so that a second import can be told from a second interview."""
    writer = _Writer(handover)
    return {
        "resourceType": "Bundle",
        "id": handover.id,
        "language": handover.language,
        "identifier": {"system": "urn:ietf:rfc:3986", "value": f"urn:uuid:{handover.id}"},
        "type": "collection",
        "timestamp": handover.completed.isoformat(),
        "entry": [{"fullUrl": f"urn:uuid:{each['id']}", "resource": each} for each in writer.resources()],
    }


class _Writer:
    def __init__(self, handover: Handover) -> None:
        self._handover, self._say = handover, handover.voice.say
        self._time = handover.completed.isoformat()

    def resources(self) -> Iterator[Json]:
        sex, observations = self._handover.assessment["sex"], list(self._observations())
        yield self._resource("Patient", "patient", gender=sex or "unknown")
        yield self._resource("Device", "anamna", deviceName=[{"name": "Anamna", "type": "model-name"}])
        yield from observations
        yield self._differential(observations)
        yield from self._advice()

    def _observations(self) -> Iterator[Json]:
        assessed = self._handover.assessment
        if age := self._handover.state.patient.age:
            unit = AGE_UNITS[age.unit]
            quantity = {"value": age.value, "unit": unit, "system": UCUM, "code": unit}
            code = {"coding": [AGE], "text": self._say("report.age")}
            yield self._observation("age", code, valueQuantity=quantity)
        for item in assessed["evidence"]:
            codings = [*_snomed(item.get("snomed_ct")), {"system": FINDINGS, "code": item["id"]}]
            code = {"coding": codings, "text": item["name"]}
            note = [{"text": self._say("report.inferred")}] if item["origin"] == "inferred" else None
            yield self._observation(f"finding/{item['id']}", code, note=note, **_answer(item["state"]))
        for number, words in enumerate(assessed["unmatched_evidence"]):
            code = {"text": " ".join("".join(c if c.isprintable() else " " for c in words["name"]).split())}
            note = [{"text": self._say("report.unmatched")}]
            yield self._observation(f"words/{number}", code, note=note, **_answer(words["state"]))

    def _observation(self, key: str, code: Json, **fields: Any) -> Json:
        return self._about_patient(
            "Observation",
            key,
            status="preliminary",
            category=[{"coding": [SURVEY]}],
            code=code,
            effectiveDateTime=self._time,
            device=self._reference("anamna"),
            **fields,
        )

    def _differential(self, observations: list[Json]) -> Json:
        conditions = self._handover.recommendation["conditions"]
        note = self._say("report.conditions_note" if conditions else "report.no_conditions")
        return self._about_patient(
            "RiskAssessment",
            "differential",
            status="preliminary",
            code={"text": self._say("report.conditions")},
            occurrenceDateTime=self._time,
            performer=self._reference("anamna"),
            basis=[{"reference": f"urn:uuid:{each['id']}"} for each in observations],
            prediction=[_prediction(condition) for condition in conditions],
            note=[{"text": note}, {"text": self._handover.advice.disclaimer}],
        )

    def _advice(self) -> Iterator[Json]:
        said, advised = self._handover.advice, self._handover.recommendation
        level, instructions = advised["triage_level"], "\n\n".join(self._handover.instructions)
        triage = {"coding": [{"system": LEVELS, "code": level}], "text": said.title}
        proposal = {"status": "active", "intent": "proposal", "note": [{"text": said.disclaimer}]}
        proposal["supportingInfo"] = [self._reference("differential")]
        yield self._about_patient(
            "CarePlan",
            "advice",
            category=[triage],
            title=said.title,
            description=instructions,
            created=self._time,
            author=self._reference("anamna"),
            activity=[{"reference": self._reference("visit")}] if level in PRIORITIES else None,
            **proposal,
        )
        if level in PRIORITIES:
            yield self._about_patient(
                "ServiceRequest",
                "visit",
                priority=PRIORITIES[level],
                code=triage,
                authoredOn=self._time,
                requester=self._reference("anamna"),
                performerType={"text": advised["specialist"]["name"]},
                reasonReference=[self._reference(f"finding/{e['id']}") for e in self._serious()],
                patientInstruction=instructions,
                **proposal,
            )

    def _serious(self) -> Iterator[shapes.Evidence]:
        serious = {item["id"] for item in self._handover.recommendation["serious_evidence"]}
        return (item for item in self._handover.assessment["evidence"] if item["id"] in serious)

    def _about_patient(self, kind: str, key: str, **fields: Any) -> Json:
        return self._resource(kind, key, subject=self._reference("patient"), **fields)

    def _resource(self, kind: str, key: str, **fields: Any) -> Json:
        """FHIR allows no null and no empty list."""
        given = {name: value for name, value in fields.items() if value not in (None, [])}
        return {"resourceType": kind, "id": self._id(key), **given}

    def _reference(self, key: str) -> Json:
        return {"reference": f"urn:uuid:{self._id(key)}"}

    def _id(self, key: str) -> str:
        return str(uuid5(UUID(self._handover.id), key))


def _answer(state: Presence) -> Json:
    if state == "unknown":
        return {"dataAbsentReason": {"coding": [NOT_SURE]}}
    return {"valueBoolean": state == "present"}


def _prediction(condition: shapes.Condition) -> Json:
    details = condition["condition_details"]
    codings = [
        *_snomed(details.get("snomed_ct")),
        {"system": ICD_10_CM, "code": details["icd10_code"]},
        {"system": CONDITIONS, "code": condition["id"]},
    ]
    # R4 gives this element as a percentage.
    percent = round(condition["probability"] * 100, 1)
    return {"outcome": {"coding": codings, "text": condition["name"]}, "probabilityDecimal": percent}


def _snomed(concept: shapes.SnomedCt | None) -> list[Json]:
    return [{"system": SNOMED_CT, "code": concept["code"]}] if concept else []
