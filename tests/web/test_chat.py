"""The chat, in a browser."""

import json
import shutil

from playwright.sync_api import expect

from anamna.dialogue import Dialogue, Options, languages
from anamna.interview.state import State
from anamna.language import folders
from anamna.language.words import words_in
from harness import COLD, HEART_ATTACK, ok, refused

OPENING = f"I am a 34 year old woman. {COLD}"
DISCLAIMER = "not a certified medical device"
STREAM = "**/turns/stream"


def stored(site, person):
    memory = person.memory()
    return ok(site.api(memory["token"]).get(f"/conversations/{memory['chat']}"))


def test_the_first_load_is_small_local_and_says_what_is_stored(person, site):
    files = person.page.evaluate(
        "performance.getEntries().filter(e => 'decodedBodySize' in e).map(e => [e.name, e.decodedBodySize])"
    )
    assert all(name.startswith(site.url) and "/api/" not in name for name, _ in files)
    assert 20_000 < sum(size for _, size in files) < 100_000
    assert "erased 30 days after" in person.text() and person.text().count(DISCLAIMER) == 1
    person.inspect("welcome")


def test_a_chat_ends_in_a_result_that_explains_itself(person, site):
    person.type(OPENING)
    person.deny_until(".log .record")
    assert "Female, 34 years old" in person.text(".log .record")
    person.inspect("summary")
    person.deny_until(".questions")
    person.type("I also have a cough")
    assert "Cough" in person.text(".read_back")
    person.deny_until(".questions")
    person.page.get_by_role("radio", name="No", exact=True).first.check()
    person.press("Send answers")
    assert "answer each line" in person.text(".notices")
    person.inspect("form")
    person.press("No to the rest")
    person.deny_until(".verdict")

    advised = stored(site, person)["assessment"]["recommendation"]
    assert person.sees(f".verdict.{advised['triage_level']}")
    shown = person.page.locator(".cause b").all_text_contents()
    assert shown == [condition["common_name"] for condition in advised["conditions"]]
    assert "Get help sooner" in person.text(".sooner")
    assert person.page.locator("main").text_content().count(DISCLAIMER) == 1
    person.page.get_by_text("Why this?").first.click()
    assert "Runny nose" in person.text(".cause[open] .present")
    person.inspect("result")

    person.page.get_by_role("button", name="Read about it").first.click()
    expect(person.page.get_by_role("dialog", name=shown[0]).locator("li").first).to_be_visible()
    person.inspect("article")
    person.press("Close")
    with person.page.expect_download() as download:
        person.press("Save as PDF")
    assert download.value.path().read_bytes().startswith(b"%PDF")

    assert not person.sees(".plot")
    person.choose_from_menu("Show the reasoning")
    expect(person.page.locator(".plot")).to_be_visible()
    assert advised["conditions"][0]["name"] in person.text("table") and "Cough" in person.text(".panel")


def test_the_reasoning_panel_follows_the_interview(person):
    person.choose_from_menu("Show the reasoning")
    assert "appears here" in person.text(".panel")
    person.type(OPENING)
    person.deny_until(".verdict")
    person.reload()
    expect(person.page.locator(".plot")).to_be_visible()
    person.inspect("reasoning")


def test_a_new_check_goes_on_from_the_result_and_delete_erases_both(person, site):
    person.type(OPENING)
    person.deny_until(".verdict")
    person.type("Now I have an earache too")
    assessment, memory = stored(site, person)["assessment"], person.memory()
    seeded = {item["id"]: item["state"] for item in assessment["evidence"] if item["origin"] == "seeded"}
    assert (assessment["age"]["value"], seeded["runny_nose"], set(seeded.values())) == (
        34,
        "present",
        {"present"},
    )

    person.choose_from_menu("Delete my conversation")
    person.inspect("delete")
    person.press("Delete")
    assert "has been deleted" in person.text() and person.memory() == {}
    assert len(memory["chats"]) == 2
    for chat in memory["chats"]:
        refused(site.api().get(f"/conversations/{chat}"), 404, "conversation_not_found")
        refused(site.api(memory["token"]).get(f"/conversations/{chat}"), 404, "conversation_not_found")


def test_an_urgent_result_links_to_the_operators_service(person):
    person.type(
        "I am a 30 year old woman with burning when I pee, a fever and pain in my side since yesterday"
    )
    person.deny_until(".verdict")
    assert person.text("h1") == "See a doctor within 24 hours"
    assert person.text("a[href='https://riverside.example/book']") == "Riverside Urgent Care"
    person.inspect("urgent")


def test_the_keyboard_alone_is_enough(person):
    keyboard = person.page.keyboard
    for _ in person.page.locator("header > :is(select, button), textarea").all():
        keyboard.press("Tab")
    keyboard.type(f"{OPENING}\n")
    person.settle()
    keyboard.press("Shift+Tab")
    keyboard.press("Enter")
    person.settle()
    assert person.page.locator(".said").last.text_content() == "You: Not sure"
    assert person.page.evaluate("document.activeElement.matches('.controls, textarea')")


def test_an_emergency_leads_the_page_with_a_number_to_tap(person):
    person.type(HEART_ATTACK)
    for _ in range(2):
        assert person.text("h1") == "Call an ambulance"
        expect(person.page.get_by_role("link", name="Call 999")).to_have_attribute("href", "tel:999")
        expect(person.page.get_by_role("link", name="Call 999")).to_be_in_viewport()
        person.reload()
    person.inspect("emergency")


def test_a_reload_resumes_even_after_the_token_has_expired(person):
    person.type(OPENING)
    person.deny_until(".questions")
    before = person.text()
    memory = json.dumps(person.memory() | {"token": "expired"})
    person.page.evaluate("memory => sessionStorage['anamna:local'] = memory", memory)
    person.reload()
    assert person.text() == before
    person.deny_until(".verdict")


def test_a_lost_reply_is_asked_for_again_and_counts_once(person, site):
    ids = []

    def lose_the_first_reply(route):
        ids.append(route.request.post_data_json["user_message"]["id"])
        response = route.fetch()
        route.abort() if len(ids) == 1 else route.fulfill(response=response)

    person.page.route(STREAM, lose_the_first_reply)
    person.type(OPENING)
    assert len(ids) == 2 and ids[0] == ids[1]
    assert [message["role"] for message in stored(site, person)["messages"]].count("user") == 1
    assert person.page.locator(".said").count() == 1 and person.text(".notices") == ""


def test_an_error_is_in_human_words_and_loses_nothing(person):
    person.type(OPENING)
    person.page.route(
        STREAM, lambda route: route.fulfill(status=500, json={"error": {"code": "internal_error"}})
    )
    person.type("I also have a cough")
    assert "went wrong on our side" in person.text(".notices")
    expect(person.page.locator("textarea")).to_have_value("I also have a cough")
    person.page.unroute(STREAM)
    person.press("Try again")
    assert person.page.locator(".said").count() == 2 and person.text(".notices") == ""


def test_a_refused_message_still_gets_its_safety_advice(person):
    person.type(f"{HEART_ATTACK}. " + "It is a long story. " * 80)
    assert "Call 999" in person.text(".notice.danger") and "under 1,500 characters" in person.text(".notices")
    person.inspect("refused")
    person.type("I am 12 years old and a boy and I have a cough")
    person.deny_until(".controls > .primary")
    person.inspect("ended")
    person.type("I want to kill myself")
    assert "116 123" in person.text(".notice.danger") and "has ended" in person.text(".notices")


def test_markup_stays_text(person):
    markup = "<img src=x onerror=\"document.title='run'\"><b>bold</b></script>"
    person.type(f"{OPENING} {markup}")
    for _ in range(2):
        assert markup in person.text(".said") and not person.sees("main img, main b")
        assert person.page.title() == "Anamna symptom checker"
        person.reload()


def test_one_visitor_cannot_open_the_conversation_of_another(visit):
    first, second = visit(), visit()
    first.type(OPENING)
    second.type("I hurt my ankle")
    borrowed = json.dumps(second.memory() | {"chat": first.memory()["chat"]})
    second.page.evaluate("memory => sessionStorage['anamna:local'] = memory", borrowed)
    second.reload()
    assert "no longer stored" in second.text() and "runny" not in second.text().lower()


def test_the_language_can_change_in_mid_conversation(visit, start_server, dialogue, tmp_path, monkeypatch):
    shutil.copytree(folders.DATA, tmp_path, dirs_exist_ok=True)
    shutil.copytree(folders.SOURCE, tmp_path / "nl")
    for name, old, new in (("page", "Type your answer", "Typ hier"), ("phrasing", "Not sure", "Weet niet")):
        path = tmp_path / "nl" / f"{name}.yaml"
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    monkeypatch.setattr(languages, "language_folders", lambda: {"en": folders.SOURCE, "nl": tmp_path / "nl"})
    monkeypatch.setattr(languages, "worded", lambda knowledge, *_: knowledge)
    url = start_server(dialogue=Dialogue(dialogue.knowledge)).url

    assert visit(url, locale="nl-BE").sees("html[lang=nl]")
    person = visit(url)
    person.type(OPENING)
    person.deny_until(".questions")
    question = person.text(".questions")
    person.page.get_by_label("Language").select_option("nl")
    expect(person.page.get_by_placeholder("Typ hier")).to_be_visible()
    expect(person.page.locator(".questions")).to_contain_text("Weet niet")
    assert person.text(".questions") == question.replace("Not sure", "Weet niet")
    person.inspect("languages")


def test_every_language_reads_the_pages_request_to_repeat(dialogue):
    for code, language in dialogue.languages.items():
        request = words_in(language.folder / "page.yaml")["chat"]["repeat"]
        assert "repeat" in dialogue.hear(State(), request, Options(code)).said.intents, code
