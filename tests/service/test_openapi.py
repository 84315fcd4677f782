"""The OpenAPI document is true, and enough to build a client from."""

import importlib
import json
import re
import subprocess
import sys

import httpx
import jsonschema_rs
import pytest

from harness import ADULT, COLD, PREFIX, denial, ok


@pytest.fixture(scope="module")
def document(server):
    return ok(httpx.get(f"{server.url}/openapi.json", trust_env=False))


def test_the_unions_are_discriminated(document):
    schemas = document["components"]["schemas"]
    for union, key, count in (
        (schemas["Conversation"]["properties"]["messages"]["items"], "role", 2),
        (schemas["AssistantMessage"]["properties"]["content_parts"]["items"], "type", 2),
        (schemas["UiWidgetContentPart"]["properties"]["widget"], "type", 6),
    ):
        assert (union["discriminator"]["propertyName"], len(union["oneOf"])) == (key, count)


def test_every_streamed_event_fits_the_document(document, api):
    stream = document["paths"][PREFIX + "/conversations/{conversation_id}/turns/stream"]["post"]
    schema = stream["responses"]["200"]["content"]["application/x-ndjson"]["schema"]
    validator = jsonschema_rs.Draft202012Validator(schema | {"components": document["components"]})
    chat = api.create(ui_widgets_enabled=True)
    for turn in chat.finish():
        for event in chat.stream("again", id=turn["user_message"]["id"]):
            validator.validate(event)
    assert not validator.is_valid({"type": "conversation.turn.completed"})


def test_the_docs_page_loads_nothing_from_elsewhere(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        links = re.findall(r'(?:src|href)="(.*?)"', client.get("/docs").text)
        assert links and all(link.startswith("/docs/") and client.get(link).is_success for link in links)


@pytest.mark.parametrize("known_ids", [False, True])
def test_schemathesis_finds_no_fault(server, api, tmp_path, known_ids):
    """Once with ids of its own making, and once inside a conversation that exists."""
    chat = api.create(ui_widgets_enabled=True)
    ids = {"conversation_id": chat.id, "turn_id": chat.say(COLD)["id"], "condition_id": "gout"}
    fixed = "".join(f'"path.{name}" = "{value}"\n' for name, value in ids.items())
    (tmp_path / "schemathesis.toml").write_text(f"[parameters]\n{fixed}" if known_ids else "")
    options = {
        "header": f"Authorization: {api.headers['Authorization']}",
        "checks": "not_a_server_error,status_code_conformance,content_type_conformance,"
        "response_schema_conformance",
        "include-path-regex": f"^{PREFIX}/conversations/" if known_ids else f"^({PREFIX}|/api/auth|/health)",
        "phases": "examples,fuzzing",
        "max-examples": "15",
        "seed": "1",
        "suppress-health-check": "all",
        **({"exclude-method": "DELETE"} if known_ids else {}),
    }
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    command += [f"--{name}={value}" for name, value in options.items()]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0 and " passed" in result.stdout, result.stdout + result.stderr


def test_a_generated_client_completes_an_interview(server, document, tmp_path, monkeypatch):
    (tmp_path / "openapi.json").write_text(json.dumps(document))
    (tmp_path / "config.yaml").write_text("post_hooks: []")
    arguments = "generate --path openapi.json --config config.yaml --meta none --output-path generated"
    subprocess.run(
        [sys.executable, "-m", "openapi_python_client", *arguments.split()], cwd=tmp_path, check=True
    )
    monkeypatch.syspath_prepend(tmp_path)
    models = importlib.import_module("generated.models")

    with importlib.import_module("generated").AuthenticatedClient(server.url, server.token()) as client:

        def call(operation, *path, **body):
            module = importlib.import_module(f"generated.api.conversations.{operation}")
            return module.sync(*path, client=client, **body)

        start = models.ConversationInput.from_dict(
            {"settings": {"ui_widgets_enabled": True}, "assessment": ADULT}
        )
        conversation, said = call("create_conversation", body=start), COLD
        while conversation.status == "in_progress":
            turn = call("create_turn", conversation.id, body=models.TurnInput(models.UserMessageInput(said)))
            said = denial([message.to_dict() for message in turn.assistant_messages])
            conversation = call("get_conversation", conversation.id)
    assert isinstance(conversation.assessment.recommendation, models.Recommendation)
    assert isinstance(conversation.messages[-1].content_parts[-1].widget, models.RecommendationConditions)
