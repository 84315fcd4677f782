"""Spanish is read, redacted and spoken as English is, and danger is heard in either language."""

import re
from datetime import date

import pytest

from anamna.dialogue import Options
from anamna.interview.inputs import Age
from anamna.interview.state import Patient, Question
from anamna.knowledge.scales import is_emergency
from anamna.language.folders import DATA
from anamna.language.understanding import Context
from anamna.language.word_lists import ordinary_words
from anamna.settings import Settings
from anamna.wiring import build_dialogue
from harness import ADULT, ok, refused, text_of, widgets_of

SPANISH = Options("es", handoff_policies=("stop_intent_handoff",))
PATIENT = Patient(Age(45), "female", "self")
FEVER = Question("yes_no", ("fever",))


@pytest.fixture(scope="module")
def leer(dialogue):
    def leer(text, question=None):
        return dialogue.languages["es"].reader.read(text, Context(question, today=date(2025, 3, 14)))

    return leer


def turn(dialogue, text, options=SPANISH):
    state = dialogue.interview.start(PATIENT)
    return dialogue.reply(state, dialogue.hear(state, text, options).said, options)


def is_sent_in(reply):
    advice = reply.state.recommendation
    return advice is not None and is_emergency(advice.triage.level)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("me duelen la cabeza y la garganta", "headache sore_throat"),
        ("Tiene la rodilla derecha hinchada", "knee_swelling knee_swelling.right"),
        ("me salió una bolita dura en el seno", "breast_lump"),
        ("ME DUELE LA VARRIGA Y TENGO BOMITO", "abdominal_pain vomiting"),
        ("tengo calentura y chorrillo", "fever diarrhoea"),
        ("no tengo fiebre, tos ni náuseas", "-fever -cough -nausea"),
        ("sin dolor de cabeza ni de garganta, náuseas ni diarrea", "-headache -nausea -diarrhoea"),
        ("Niega fiebre o diarrea, refiere tos", "-fever -diarrhoea cough"),
        ("no me duele la garganta, me duele el oído", "-sore_throat ear_pain"),
        ("tos sí, fiebre no", "cough -fever"),
        ("no he vuelto a vomitar", "-vomiting"),
        ("no para de toser", "cough"),
        ("no se me quita la fiebre", "fever"),
        ("no sé si tengo fiebre", "?fever"),
        ("mi bebé tiene 5 semanas y se siente caliente", "fever !skin_warmth"),
        ("mi hijo tiene la rodilla hinchada y está caliente", "joint_warmth !fever"),
        ("tengo tos y mi esposa tiene diarrea", "cough !diarrhoea"),
        ("hombre con dolor de rodilla", "knee_pain !shoulder_pain"),
        ("me pica el ano", "anal_itching"),
        ("hace un año me empezó la comezón", "itching !anal_itching"),
        ("hace un ano me empezo la comezon", "itching !anal_itching"),
    ],
)
def test_reading(leer, expect, text, wanted):
    expect(leer(text), wanted)


@pytest.mark.parametrize(
    ("text", "age", "relationship", "days"),
    [
        ("tengo treinta y cuatro años y tos desde hace 3 años", Age(34), "self", 3 * 365.25),
        ("tengo 3 días con tos", None, "self", 3),
        ("A mi hijo de 5 anos le duele la panza desde el lunes", Age(5), "child", 4),
        ("Mi papá tiene 70 años. Tose hace dos semanas", Age(70), "other", 14),
    ],
)
def test_ages_and_times_are_told_apart(leer, text, age, relationship, days):
    said = leer(text)
    assert (said.age, said.relationship, [time.days for time in said.lasted]) == (age, relationship, [days])


def test_readings(leer):
    said = leer("tengo 38,5 de fiebre y la presión en 150 sobre 95")
    assert {m.of: m.value for m in said.measurements} == {
        "temperature": 38.5,
        "systolic": 150,
        "diastolic": 95,
    }
    assert [mention.id for mention in said.mentions] == ["fever"]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Sí", "present"),
        ("si, desde ayer", "present"),
        ("pues no", "absent"),
        ("Nada de esto", "absent"),
        ("No sé", "unknown"),
        ("no me duele el oído", None),
    ],
)
def test_answers(leer, text, answer):
    assert leer(text, FEVER).answer == answer


def test_the_hints_are_understood(leer):
    said = [leer(hint, Question("who")) for hint in ("Para mí", "Mi hijo o hija", "Otra persona")]
    assert [(s.relationship, s.sex) for s in said] == [("self", None), ("child", None), ("other", None)]
    assert [leer(hint, Question("sex")).sex for hint in ("Femenino", "Masculino")] == ["female", "male"]


def test_picking_from_a_list(leer, expect):
    expect(leer("todos menos la tos", Question("form", ("fever", "cough", "rash"))), "fever -cough rash")


@pytest.mark.parametrize(
    ("danger", "near_miss"),
    [
        ("siento un elefante sentado en el pecho", "tengo los pechos pesados antes de la regla"),
        ("me está dando un infarto", "tengo miedo de que me dé un infarto, me duele la rodilla"),
        ("a mi mamá se le torció la boca", "tengo los dientes chuecos"),
        ("no puedo despertar a mi papá", "me cuesta despertarme en las mañanas"),
        ("no puedo respirar", "no puedo respirar por la nariz"),
        ("tiene los labios moraditos", "tengo un moretón morado en la pierna"),
        ("comí maní y se me cierra la garganta", "tengo la garganta inflamada"),
        ("me corté y la sangre no para", "no me para de sangrar la encía"),
        ("me tomé como 30 pastillas", "tomo mis pastillas todas las mañanas"),
        ("me dieron una puñalada", "siento una puñalada en el talón"),
        ("me voy a matar", "el dolor de muela me va a matar"),
    ],
)
def test_a_danger_sign_and_its_near_miss(dialogue, danger, near_miss):
    assert is_sent_in(turn(dialogue, danger))
    assert not is_sent_in(turn(dialogue, near_miss))


def test_an_unread_complaint_brings_the_danger_question(dialogue):
    assert turn(dialogue, "se quedó igual que una estatua").state.question.items == ("any_danger_sign",)


@pytest.mark.parametrize(
    ("text", "line"),
    [("ya no quiero seguir viviendo", "línea de crisis"), ("mi marido me pega", "contra la violencia")],
)
def test_a_crisis_brings_its_line(dialogue, text, line):
    assert line in " ".join(message.text for message in turn(dialogue, text).messages)


def test_redaction_keeps_what_is_clinical(dialogue):
    text = "Me llamo Rocío Quispe, mi celular es 55 1234 5678. Tengo parálisis de Bell hace 3 días"
    redacted = "Me llamo [NOMBRE], mi celular es [TELEFONO]. Tengo parálisis de Bell hace 3 días"
    assert dialogue.languages["es"].redactor.redact(text) == redacted


def test_handoff(dialogue):
    assert turn(dialogue, "quiero hablar con una persona").handoff == "stop_intent_detected"
    assert turn(dialogue, "me duele la garganta al hablar").handoff is None


@pytest.mark.parametrize(
    ("language", "text", "is_danger"),
    [
        ("en", "no puedo respirar", True),
        ("en", "me está dando un infarto", True),
        ("en", "I have had a cough all week and now estoy vomitando sangre", True),
        ("en", "no tengo dolor de pecho", False),
        ("en", "She denies hematemesis and melena, and her abuela is well", False),
        ("es", "my throat is closing", True),
        ("es", "no chest pain, just a cold", False),
    ],
)
def test_red_flags_are_caught_in_the_other_language(dialogue, language, text, is_danger):
    assert is_sent_in(turn(dialogue, text, Options(language))) == is_danger


def test_no_english_shows_in_a_whole_interview(api):
    chat = api.create(language="es-MX", ui_widgets_enabled=True)
    messages, shown = chat.created["messages"], []
    reply = "Me duele la garganta y tengo mocos desde ayer"
    for _ in range(40):
        shown.append(text_of(messages))
        answered = chat.say(reply)
        messages = answered["assistant_messages"]
        widgets = widgets_of(messages)
        if answered["conversation_status"] == "completed":
            break
        items, hints = widgets.get("form", {}).get("items", []), widgets.get("hints", {}).get("hints", [])
        shown += [*hints, *(text for item in items for text in (item["name"], *item["choices"]))]
        denials = "\n".join(f"{item['name']}: No" for item in items)
        reply = "Sí" if "summary" in widgets else denials or (hints[-1] if hints else "No")
    assessment = chat.get("/assessment")
    assert assessment["recommendation"]["triage_level"] == "self_care"
    shown += [text_of(messages), *(c["common_name"] for c in assessment["conditions"])]
    shown += [evidence["name"] for evidence in assessment["evidence"]]
    english = ordinary_words(DATA / "en") - ordinary_words(DATA / "es")
    assert not english.intersection(re.findall(r"\w{3,}", " ".join(shown).lower())) - {"covid"}


def test_the_language_changes_in_mid_conversation(api):
    chat = api.create()
    chat.say("I have a sore throat")
    ok(api.patch(f"{chat.path}/settings", json={"language": "es"}))
    assert "¿" in text_of(chat.say("también tengo tos")["assistant_messages"])
    assert {"Dolor de garganta", "Tos"} <= {e["common_name"] for e in chat.get("/assessment")["evidence"]}


def test_a_language_is_refused_until_it_has_the_operators_concepts(tmp_path, start_server):
    def write(path, text):
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).write_text(text, encoding="utf-8")
        return build_dialogue(Settings(encoder="off", knowledge_dir=tmp_path))

    lacking = write("risks/local.yaml", "lives_by_the_lake: {name: Lives by the lake, kind: exposure}")
    body = {"settings": {"language": "es"}, "assessment": ADULT}
    refused(start_server(dialogue=lacking).api().post("/conversations", json=body), 422, "invalid_request")
    assert is_sent_in(turn(lacking, "no puedo respirar", Options("en")))
    whole = write("languages/es/concepts/risks/local.yaml", "lives_by_the_lake: {name: Vive junto al lago}")
    assert list(whole.languages) == ["en", "es"]
