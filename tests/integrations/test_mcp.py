"""The official MCP client against `anamna mcp` and a real server."""

import asyncio
import json
import subprocess
import sys
from contextlib import asynccontextmanager

import httpx
import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from harness import ADULT, COLD, HEART_ATTACK, PREFIX, WAIT, environment, refused

SECRET = "Zebediah Quill"
TOOLS = ["start_triage", "reply", "get_assessment", "explain_condition", "get_patient_education"]


@asynccontextmanager
async def over_http(server, instance="local", mode="auto"):
    headers = {"Authorization": f"Bearer {server.token(instance)}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=WAIT, trust_env=False) as http,
        Client(streamable_http_client(f"{server.url}{PREFIX}/mcp", http_client=http), mode=mode) as client,
    ):
        yield client


def call(server, tool, instance="local", **arguments):
    async def run():
        async with over_http(server, instance) as client:
            return await client.call_tool(tool, arguments)

    return asyncio.run(run())


async def interview(client):
    """Uses every tool. The client checks each result against the tool's output schema."""

    async def use(tool, **arguments):
        result = await client.call_tool(tool, arguments)
        assert not result.is_error, result
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content

    assert [tool.name for tool in (await client.list_tools()).tools] == TOOLS
    said = await use("start_triage", message=COLD, **ADULT)
    ids, answer = {"conversation_id": said["conversation_id"]}, "Yes"
    while said["outcome"] == "question":
        assert said["say"]
        said, answer = await use("reply", message=answer, **ids), "No"
    assert (said["outcome"], said["safety_advice"]) == ("recommendation", None)
    assessed = await use("get_assessment", **ids)
    assert assessed["status"] == "completed"
    assert assessed["assessment"]["recommendation"]["triage_level"] == said["triage_level"]
    leader = said["conditions"][0]
    assert (await use("explain_condition", condition_id=leader["id"], **ids))["supporting_evidence"]
    article = await use("get_patient_education", condition_id=leader["id"], **ids)
    assert article["markdown"].startswith(f"# {leader['common_name']}\n\n## ")


def urgent(result):
    """The safety advice, after checking that it leads both the text and the data."""
    name, advice = next(iter(result.structured_content.items()))
    assert name == "safety_advice"
    assert result.content[0].text.startswith("URGENT")
    assert result.content[0].text.endswith(advice)
    return advice


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_an_interview_over_http(server, mode):
    async def run():
        async with over_http(server, mode=mode) as client:
            await interview(client)

    asyncio.run(run())


def test_an_interview_over_stdio_logs_nothing_that_was_sent(tmp_path):
    env = environment(tmp_path, ANAMNA_LOG_LEVEL="info")
    command = StdioServerParameters(command=sys.executable, args=["-m", "anamna", "mcp"], env=env)

    async def run(log):
        async with Client(stdio_client(command, log)) as client:
            await interview(client)
            assert (await client.call_tool("start_triage", {"message": SECRET, "sex": SECRET})).is_error

    with (tmp_path / "log").open("w") as log:
        asyncio.run(run(log))
    assert "Turn" in (logged := (tmp_path / "log").read_text())
    assert "Zebediah" not in logged


def test_http_needs_a_token_and_keeps_instances_apart(server):
    refused(httpx.post(f"{server.url}{PREFIX}/mcp", json={}, trust_env=False), 401, "missing_token")
    opened = call(server, "start_triage").structured_content
    assert opened["say"].startswith("Hello")
    result = call(server, "get_assessment", "clinic", conversation_id=opened["conversation_id"])
    assert result.is_error
    assert result.structured_content["error"]["code"] == "conversation_not_found"


def test_emergency_advice_leads_the_result_and_the_assessment(server):
    result = call(server, "start_triage", "clinic", message=HEART_ATTACK)
    assert urgent(result).startswith("Call 000 now")
    conversation_id = result.structured_content["conversation_id"]
    assert urgent(call(server, "get_assessment", "clinic", conversation_id=conversation_id)) == urgent(result)

    late = call(server, "reply", "clinic", conversation_id=conversation_id, message=HEART_ATTACK)
    assert late.structured_content["error"]["code"] == "conversation_completed"
    assert urgent(late).startswith("Call 000 now")


def test_crisis_advice_leads_the_turn_that_gives_it_and_no_other(server):
    result = call(server, "start_triage", "clinic", message="I keep thinking about suicide", **ADULT)
    assert "Lifeline" in urgent(result)
    conversation_id = result.structured_content["conversation_id"]
    later = call(server, "reply", "clinic", conversation_id=conversation_id, message="thank you")
    assert later.structured_content["safety_advice"] is None


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("start_triage", {"message": HEART_ATTACK + ". And so on" * 200}),
        ("start_triage", {"message": HEART_ATTACK, "age": "old"}),
        ("start_triage", {"message": HEART_ATTACK, "language": "tlh"}),
        ("start_triage", {"symptoms": HEART_ATTACK}),
        ("reply", {"message": HEART_ATTACK}),
        ("reply", {"message": HEART_ATTACK, "conversation_id": "0" * 32}),
    ],
)
def test_a_refused_emergency_is_still_answered(server, tool, arguments):
    result = call(server, tool, **arguments)
    assert result.is_error
    assert "ambulance" in urgent(result)


@pytest.mark.parametrize(
    "body",
    [
        {"method": "tools/call", "params": {"name": "reply", "arguments": {"conversation_id": SECRET}}},
        {"method": "tools/call", "params": {"name": "start_triage", "arguments": {SECRET: SECRET}}},
        {"method": "tools/call", "params": {"name": "reply", "arguments": SECRET}},
        {"method": "tools/call", "params": {"name": SECRET}},
        {"method": "tools/call", "params": SECRET},
        {"method": [SECRET]},
        {"method": SECRET},
    ],
)
def test_no_error_or_log_quotes_the_request(watched, body):
    accept = {"Accept": "application/json, text/event-stream"}
    response = watched.api.post("/mcp", json={"jsonrpc": "2.0", "id": 1, **body}, headers=accept)
    assert '"error"' in response.text
    assert "Zebediah" not in response.text + watched.log.read_text()


def test_the_server_starts_without_the_sdks_or_the_typesetter():
    heavy = "{'a2a', 'mcp', 'typst', 'fontTools'}"
    code = f"import sys, anamna.cli, anamna.api.app; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
