"""Visitors' tokens, and what an operator can set about the page."""

import re
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from anamna.access.instances import load_instances
from anamna.access.tokens import PAGE
from anamna.api.page import FOLDER
from anamna.errors import ConfigurationError
from harness import COLD, ok, refused

INITIAL = {"age": 34, "gender": "female", "initial_query": COLD}


def get(url):
    return httpx.get(url, trust_env=False)


def sign_in(server, **body):
    return httpx.post(f"{server.url}/api/auth/visitor", json=body, trust_env=False)


def test_a_key_opens_its_own_conversations_and_no_others_on_both_apis(site):
    first = ok(sign_in(site))
    owner, stranger = site.api(first["access_token"]), site.api(ok(sign_in(site))["access_token"])
    renewed = site.api(ok(sign_in(site, visitor_key=first["visitor_key"]))["access_token"])
    chat = owner.create(ui_widgets_enabled=True)
    refused(owner.get(f"{chat.path}/advice"), 409, "not_ready_summary")
    chat.finish()
    turn = ok(owner.post(f"{site.url}/api/v1/initial", json=INITIAL))
    assert ok(owner.get(f"{site.url}/api/v1/advice"), 400)["error"] == "report_not_ready"

    for route in ("", "/advice", "/assessment", "/export"):
        refused(stranger.get(chat.path + route), 404, "conversation_not_found")
        ok(renewed.get(chat.path + route))
    refused(stranger.delete(chat.path), 404, "conversation_not_found")
    assert ok(stranger.get(f"{site.url}/api/v1/chat"), 400)["error"] == "no_conversation"
    assert ok(renewed.get(f"{site.url}/api/v1/chat")) == turn
    refused(owner.get(site.api().create().path), 404, "conversation_not_found")


def test_visitors_and_their_tokens_are_rate_limited(start_server):
    server = start_server(instances="local:\n  page: {tokens_per_minute: 2, requests_per_minute: 2}")
    first, second = (server.api(ok(sign_in(server))["access_token"]) for _ in range(2))
    refused(sign_in(server), 429, "rate_limit_exceeded")
    assert [first.get("/info").status_code for _ in range(3)] == [200, 200, 429]
    assert first.get(f"{server.url}/api/v1/terms").status_code == 429
    ok(second.get("/info"))


def test_only_local_has_a_page_unless_told_and_off_means_off(start_server):
    server = start_server(
        instances="local:\n  page: {enabled: false}\nquiet:\nopen:\n  page: {enabled: true}"
    )
    for instance, status in (("local", 404), ("quiet", 404), ("absent", 404), ("open", 200)):
        assert get(f"{server.url}/?instance={instance}").status_code == status
        assert sign_in(server, instance_id=instance).status_code == status
    scopes = ok(sign_in(server, instance_id="open"))["scope"].split()
    assert PAGE in scopes
    earlier = server.api(server.token(scopes=frozenset(scopes), visitor="earlier"))
    refused(earlier.get("/info"), 401, "invalid_token")
    assert earlier.get(f"{server.url}/api/v1/terms").status_code == 401


@pytest.mark.parametrize(
    "setting",
    ["colour: red", "logo: absent.png", "embed_origins: ['*']", "embed_origins: ['https://a.example; x']"],
)
def test_a_bad_setting_stops_the_start_and_is_named(make_settings, setting):
    with pytest.raises(ConfigurationError, match=f"local.page.{setting.split(':')[0]}"):
        load_instances(make_settings(f"local:\n  page:\n    {setting}"))


def test_the_manual_names_every_setting_and_its_example_loads(make_settings):
    manual = (Path(__file__).parents[2] / "docs" / "web-page.md").read_text(encoding="utf-8")
    page = load_instances(make_settings(re.findall(r"```yaml\n(.*?)```", manual, re.S)[0]))["local"].page
    assert page.name == "Riverside Health"
    assert [name for name in type(page).model_fields if f"| `{name}` |" not in manual] == []


def test_the_operators_name_logo_colour_and_retention_are_shown(start_server, visit):
    name = "</script></title><i>St Anne"
    page = f'{{name: "{name}", colour: "#ff0", logo: "{FOLDER / "logo.svg"}"}}'
    terms = '{links: ["[Privacy](https://anne.example/privacy)"]}'
    person = visit(start_server(instances=f"local:\n  page: {page}\n  terms: {terms}", retention_days=7).url)
    assert person.text("a[href='https://anne.example/privacy']") == "Privacy"
    assert person.text(".brand") == name and person.page.title().startswith(name)
    assert person.page.locator(".brand img").evaluate("image => image.naturalWidth") > 0
    assert "oklch" in person.page.locator(".send").evaluate("send => getComputedStyle(send).backgroundColor")
    assert "erased 7 days" in person.text() and not person.sees("a[href^='tel:']")
    person.inspect("branded")


def test_only_a_listed_origin_can_embed_the_page(start_server, site, browser, tmp_path):
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as host:
        origin = f"http://127.0.0.1:{host.server_port}"
        listed = start_server(instances=f"local:\n  page: {{embed_origins: ['{origin}']}}")
        frames = f'<iframe name="listed" src="{listed.url}"></iframe><iframe name="other" src="{site.url}">'
        (tmp_path / "index.html").write_text(frames)
        threading.Thread(target=host.serve_forever, daemon=True).start()
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(origin)
            expect(page.frame_locator("[name=listed]").locator(".composer")).to_be_attached()
            assert page.frame_locator("[name=other]").locator("#settings").count() == 0
        host.shutdown()
