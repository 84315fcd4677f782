"""The PDF is one page that holds the advice, whatever is put on it."""

import io
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import matplotlib
import pytest
from pypdf import PdfReader

from anamna.api.handover import pdf
from harness import ADULT, HEART_ATTACK, WAIT, refused

FOREIGN = """
local:
  services:
    emergency_ambulance: {name: "Скорая помощь 東京消防庁 ⌓", link: "https://ambulance.example/%s"}
""" % ("x" * 300)


def page_of(chat):
    """The text of the report, after checking that it is one page with nothing off its foot."""
    response = chat.api.get(chat.path + "/summary_report")
    assert response.status_code == 200, response.text
    assert response.headers["content-type"] == "application/pdf"
    assert response.headers["content-disposition"] == 'attachment; filename="summary.pdf"'
    assert response.headers["cache-control"] == "no-store"
    [page] = PdfReader(io.BytesIO(response.content)).pages
    heights = []

    def note(text, placing, within, *_):
        if text.strip():
            heights.append((within[5] * placing[3] + placing[5], text))

    text = page.extract_text(visitor_text=note)
    assert min(heights)[0] > 30
    assert "device." in min(heights)[1]
    return " ".join(text.split())


def emergency(api, *earlier, assessment=ADULT):
    chat = api.create(assessment)
    for words in (*earlier, HEART_ATTACK):
        turn = chat.say(words)
    assert turn["conversation_status"] == "completed"
    return chat


def test_it_holds_the_patient_the_advice_the_causes_and_the_findings(api):
    chat = api.create(ui_widgets_enabled=True)
    chat.finish()
    page, leader = page_of(chat), chat.get("/assessment")["conditions"][0]
    for expected in ("Female, 34 years old", "Self-care", "Get help sooner", "Runny nose", "Denied", chat.id):
        assert expected in page
    assert leader["name"] in page
    assert leader["condition_details"]["icd10_code"] in page


def test_an_emergency_has_the_local_number_and_service(server):
    page = page_of(emergency(server.api(server.token("clinic"))))
    assert "Call 000 now" in page
    assert "Harbour Ambulance" in page


@pytest.mark.parametrize("route", ["/summary_report", "/fhir"])
def test_there_is_nothing_to_hand_over_without_a_recommendation_or_to_a_stranger(server, api, route):
    refused(api.get(api.create().path + route), 409, "not_ready_summary")
    minor = api.create(ADULT | {"age": {"value": 12}})
    assert minor.say("I have a cough")["conversation_terminated"]
    refused(api.get(minor.path + route), 409, "not_ready_summary")
    stranger = server.api(server.token("clinic"))
    refused(stranger.get(emergency(api).path + route), 404, "conversation_not_found")


def test_users_and_operators_words_stay_text(start_server, make_settings):
    name = '#panic("x") *A* $b$ <c> @d {e}'
    server = start_server(make_settings(f"local: {{services: {{emergency_ambulance: {{name: '{name}'}}}}}}"))
    page = page_of(emergency(server.api(), "Hello", "my blorp is wonky"))
    assert name in page
    assert "my blorp is wonky" in page


@pytest.mark.parametrize("state", ["present", "absent"])
def test_the_longest_record_is_still_one_page(api, dialogue, state):
    findings = sorted(dialogue.knowledge.findings, key=lambda f: -len(dialogue.knowledge.common_name(f)))
    evidence = [{"id": finding, "state": state} for finding in findings[:200]]
    page = page_of(emergency(api, assessment=ADULT | {"evidence": evidence}))
    assert "ambulance" in page
    assert "left out for lack of room" in page


def test_a_script_with_no_font_is_marked_until_the_operator_adds_one(start_server, make_settings):
    page = page_of(emergency(start_server(make_settings(FOREIGN)).api()))
    assert "Скорая помощь [text not printable]" in page
    assert "cannot print" in page
    assert "⌓" not in page

    settings = make_settings(FOREIGN)
    (settings.home / "fonts").mkdir()
    shutil.copy(Path(matplotlib.get_data_path(), "fonts/ttf/STIXGeneral.ttf"), settings.home / "fonts")
    assert "⌓" in page_of(emergency(start_server(settings).api()))


def test_turns_go_on_while_a_page_is_being_set(api, monkeypatch):
    started, release, render = Event(), Event(), pdf.render

    def held(*arguments):
        started.set()
        assert release.wait(WAIT)
        return render(*arguments)

    monkeypatch.setattr(pdf, "render", held)
    with ThreadPoolExecutor() as pool:
        page = pool.submit(page_of, emergency(api))
        assert started.wait(WAIT)
        assert api.create().say("I have a cough")["status"] == "completed"
        release.set()
        assert "ambulance" in page.result()
