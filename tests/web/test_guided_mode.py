"""Guided mode, in a browser."""

import pytest
from playwright.sync_api import expect

from harness import COLD, HEART_ATTACK, ok


@pytest.fixture
def person(person):
    person.press("Pick from lists instead")
    return person


def tick_all(person):
    for box in person.page.get_by_role("checkbox").all():
        box.check()
    person.press("Continue")


def fill_in(person, complaint, age="34"):
    person.page.get_by_role("radio", name="Me", exact=True).check()
    person.page.get_by_label("Age", exact=True).fill(age)
    person.page.get_by_role("radio", name="Female").check()
    person.page.get_by_label("What are the symptoms?").fill(complaint)
    person.press("Start the check")


def test_a_guided_check_with_search_back_reload_and_delete(person, site):
    person.press("Continue")
    assert "tick each box" in person.text(".notices") and "erased 30 days" in person.text()
    person.inspect("terms")
    tick_all(person)
    person.inspect("about")
    fill_in(person, COLD)
    tick_all(person)
    person.press("Yes, add symptoms")
    person.page.get_by_role("searchbox").fill("sneez")
    person.page.get_by_role("checkbox", name="Sneezing").first.check()
    person.page.get_by_role("searchbox").fill("coug")
    expect(person.page.get_by_role("checkbox", name="Cough").first).to_be_visible()
    person.inspect("search")
    person.press("Continue")

    def progress():
        return int(person.page.get_by_role("progressbar").get_attribute("aria-valuenow"))

    person.deny_until("label.choice .small")
    question, before = person.text(".step"), progress()
    person.inspect("question")
    person.press("None of these")
    assert person.text(".step") != question and progress() > before
    person.press("Back")
    person.reload()
    assert person.text(".step") == question
    person.deny_until(".verdict")

    api = site.api(person.memory()["token"])
    report = ok(api.get(f"{site.url}/api/v1/report"))["report"]
    assert person.text("h1") == report["overall_outcome"]["main_recommendation"]
    assert "Sneezing" in person.page.locator(".causes").text_content()
    person.page.get_by_text("Why this?").first.click()
    person.page.get_by_role("button", name="Read about it").first.click()
    expect(person.page.locator(".article li").first).to_be_visible()
    assert "](" not in person.text(".article") and "medical device" not in person.text(".article")
    person.press("Close")
    with person.page.expect_download() as download:
        person.press("Save as PDF")
    assert download.value.path().read_bytes().startswith(b"%PDF")

    person.type("Now I have an earache too")
    assert "goes on" in person.text(".aside")
    person.choose_from_menu("Delete my conversation")
    person.press("Delete")
    assert ok(api.get(f"{site.url}/api/v1/chat"), 400)["error"] == "no_conversation"


def test_an_emergency_does_not_wait_for_the_form_to_be_right(person):
    tick_all(person)
    fill_in(person, HEART_ATTACK, age="")
    assert "Call 999" in person.text(".notice.danger") and "whole number" in person.text(".notices")
    fill_in(person, HEART_ATTACK, age="58")
    assert person.text("h1") == "Call an ambulance" and person.sees("a.call[href='tel:999']")


def test_a_request_for_information_gives_articles(person):
    tick_all(person)
    fill_in(person, "what is a migraine")
    assert person.page.get_by_role("heading", name="Migraine").is_visible()
    person.inspect("information")
    person.press("Start again")
    assert person.sees("[data-screen=welcome]")
