"""The official A2A client, in both versions, against a real server."""

import asyncio
import json
from typing import NamedTuple
from uuid import uuid4

import httpx
import pytest
from a2a import types
from a2a.client import ClientConfig, ClientFactory
from a2a.client.card_resolver import parse_agent_card
from a2a.compat.v0_3.types import AgentCard as LegacyCard
from a2a.types import TaskState
from a2a.utils import errors
from google.protobuf.json_format import MessageToDict

from harness import ADULT, COLD, HEART_ATTACK, WAIT, denial, ok, refused

SECRET = "Zebediah Quill"


class Reply(NamedTuple):
    id: str
    state: int
    outcome: str
    text: str
    data: dict
    """Each data artifact's values, by name."""
    events: list


class Orchestrator:
    """Finds the agent from its card, and speaks one version to it."""

    def __init__(self, server, version, instance="local", streaming=True):
        self.card = parse_agent_card(card_of(server))
        [interface] = [i for i in self.card.supported_interfaces if i.protocol_version == version]
        self.card.supported_interfaces.remove(*(i for i in self.card.supported_interfaces if i != interface))
        self.headers, self.streaming = {"Authorization": f"Bearer {server.token(instance)}"}, streaming

    def call(self, method, request):
        async def run():
            async with httpx.AsyncClient(
                headers=self.headers, timeout=WAIT, verify=False, trust_env=False
            ) as http:
                client = ClientFactory(ClientConfig(self.streaming, httpx_client=http)).create(self.card)
                result = getattr(client, method)(request)
                return [event async for event in result] if hasattr(result, "__aiter__") else await result

        return asyncio.run(run())

    def say(self, text, task_id="", message_id=None, **metadata):
        message = types.Message(
            message_id=message_id or str(uuid4()),
            role=types.Role.ROLE_USER,
            task_id=task_id,
            parts=[types.Part(text=text)],
            metadata=metadata,
        )
        events = self.call("send_message", types.SendMessageRequest(message=message))
        task = events[0].task
        last = events[-1].status_update if self.streaming else task
        data = {}
        for artifact in (*task.artifacts, *(event.artifact_update.artifact for event in events)):
            for part in artifact.parts:
                if part.HasField("data"):
                    data.setdefault(artifact.name, []).append(MessageToDict(part.data))
        said = last.status.message.parts[0].text
        return Reply(task.id, last.status.state, last.metadata["outcome"], said, data, events)

    def get(self, task_id, **fields):
        return self.call("get_task", types.GetTaskRequest(id=task_id, **fields))

    def cancel(self, task_id):
        return self.call("cancel_task", types.CancelTaskRequest(id=task_id))


def card_of(server):
    return ok(httpx.get(server.url + "/.well-known/agent-card.json", trust_env=False, timeout=WAIT))


@pytest.fixture(params=["1.0", "0.3"])
def version(request):
    return request.param


@pytest.fixture
def agent(server, version):
    return Orchestrator(server, version)


def rpc(api, method, params, version=None):
    """The JSON-RPC replies to one call, streamed or not."""
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
    response = api.post("/a2a", content=body, headers={"A2A-Version": version} if version else {})
    assert response.status_code == 200, response.text
    return [json.loads(line.removeprefix("data: ")) for line in response.iter_lines() if line]


def legacy(text, **fields):
    return {
        "message": {"messageId": "m1", "role": "user", "parts": [{"kind": "text", "text": text}], **fields}
    }


def test_the_card_is_public_and_the_endpoint_is_not(server):
    card = LegacyCard.model_validate(card_of(server))
    assert [skill.id for skill in card.skills] == ["symptom_triage"]
    assert (card.capabilities.streaming, card.capabilities.push_notifications) == (True, False)
    refused(httpx.post(card.url, json={}, trust_env=False), 401, "missing_token")


@pytest.mark.parametrize("streaming", [True, False])
def test_an_interview_ends_as_it_does_over_http(server, api, version, streaming):
    agent = Orchestrator(server, version, streaming=streaming)
    reply = agent.say(COLD, assessment=ADULT, settings={"ui_widgets_enabled": True})
    while reply.state == TaskState.TASK_STATE_INPUT_REQUIRED:
        assert reply.outcome == "question"
        parts = [{"type": "ui_widget", "widget": widget} for widget in reply.data.get("ui_widget", [])]
        reply = agent.say(denial([{"content_parts": parts}]), reply.id)
    assert (reply.state, reply.outcome) == (TaskState.TASK_STATE_COMPLETED, "recommendation")
    chat = api.create(ui_widgets_enabled=True)
    chat.finish()
    assert reply.data["assessment"] == [chat.get("/assessment")]
    assert agent.get(reply.id).status.message.parts[0].text == reply.text


def test_a_stream_comes_in_order_and_its_chunks_make_the_reply(agent):
    reply = agent.say(HEART_ATTACK)
    first, working, *chunks, last = reply.events
    assert first.task.context_id == reply.id
    assert working.status_update.status.state == TaskState.TASK_STATE_WORKING
    texts, closed = {}, set()
    for update in (chunk.artifact_update for chunk in chunks):
        key = update.artifact.artifact_id
        assert update.append == (key in texts)
        assert key not in closed
        texts[key] = texts.get(key, "") + update.artifact.parts[0].text
        closed |= {key} if update.last_chunk else set()
    assert closed == set(texts)
    assert "\n\n".join(filter(None, texts.values())) == reply.text
    assert reply.text.startswith("Call your local emergency number")
    assert last.status_update.status.state == TaskState.TASK_STATE_COMPLETED


def test_a_handoff_leaves_the_task_open(agent):
    reply = agent.say("I want to talk to a human", settings={"handoff_policies": ["stop_intent_handoff"]})
    assert (reply.state, reply.outcome) == (TaskState.TASK_STATE_INPUT_REQUIRED, "handoff")
    assert reply.data["handoff"][0]["reason"] == "stop_intent_detected"
    assert agent.say(COLD, reply.id).outcome == "question"


def test_a_termination_rejects_the_task_and_a_later_emergency_is_still_answered(agent):
    reply = agent.say(COLD, assessment=ADULT | {"age": {"value": 12}})
    assert (reply.state, reply.outcome) == (TaskState.TASK_STATE_REJECTED, "terminated")
    with pytest.raises(errors.InvalidParamsError, match=r"^Go to an emergency department now"):
        agent.say(HEART_ATTACK, reply.id)
    with pytest.raises(errors.TaskNotCancelableError):
        agent.cancel(reply.id)


def test_tasks_survive_a_restart(start_server, version):
    before = start_server()
    agent = Orchestrator(before, version)
    waiting, cancelled = agent.say(COLD, assessment=ADULT), agent.say(COLD)
    assert agent.cancel(cancelled.id).status.state == TaskState.TASK_STATE_CANCELED
    before.stop()

    after = start_server(before.settings)
    agent = Orchestrator(after, version)
    task = agent.get(waiting.id)
    assert task.status.message.parts[0].text == waiting.text
    assert task.history[0].parts[0].text == COLD
    assert list(agent.get(waiting.id, history_length=1).history) == [task.history[-1]]
    [snapshot] = agent.call("subscribe", types.SubscribeToTaskRequest(id=waiting.id))
    assert snapshot.task.status == task.status
    assert agent.say("Yes", waiting.id).outcome == "question"
    assert agent.get(cancelled.id).status.state == TaskState.TASK_STATE_CANCELED
    assert ok(after.api().get(f"/conversations/{cancelled.id}"))["is_terminated"]


def test_a_repeated_message_id_is_one_turn_and_is_not_stored(agent, api):
    task_id = agent.say("", assessment=ADULT).id
    assert agent.say(COLD, task_id, SECRET).events == agent.say(COLD, task_id, SECRET).events
    history = api.get(f"/conversations/{task_id}")
    assert [row["role"] for row in ok(history)["messages"]].count("user") == 1
    assert SECRET not in history.text


def test_another_instance_finds_no_task(server, agent, version):
    task_id, stranger = agent.say(COLD).id, Orchestrator(server, version, "clinic")
    for attempt in (stranger.get, stranger.cancel, lambda task_id: stranger.say("Yes", task_id)):
        with pytest.raises(errors.TaskNotFoundError):
            attempt(task_id)


def test_a_request_with_no_version_is_0_3_and_its_numbers_stay_whole(api):
    params = legacy(COLD + " \ud83d")
    params["message"]["parts"].append({"kind": "data", "data": {"assessment": ADULT}})
    *_, assessed, last = (reply["result"] for reply in rpc(api, "message/stream", params))
    assert repr(assessed["artifact"]["parts"][0]["data"]["age"]["value"]) == "34"
    assert (last["status"]["state"], last["final"]) == ("input-required", True)
    [reply] = rpc(api, "message/send", legacy("Yes", contextId=last["contextId"]))
    assert reply["result"]["id"] == last["taskId"]


def test_anamnas_error_is_in_the_data(api):
    [reply] = rpc(api, "message/send", legacy(HEART_ATTACK, metadata={"assessment": {"sex": "x"}}))
    assert reply["error"]["code"] == -32602
    assert reply["error"]["data"]["details"][0]["location"] == "assessment.sex"
    assert "ambulance" in reply["error"]["data"]["safety_advice"]


@pytest.mark.parametrize(
    ("method", "params", "version", "code"),
    [
        ("message/send", {"message": SECRET}, None, -32602),
        ("message/stream", legacy(SECRET, role=SECRET), None, -32602),
        ("message/stream", legacy(SECRET * 200), None, -32602),
        ("message/send", legacy(SECRET, taskId=SECRET), None, -32001),
        ("message/send", legacy(SECRET, parts=[{"kind": "file", "file": {"uri": SECRET}}]), None, -32602),
        ("message/send", legacy(SECRET, metadata={"settings": {"channel": SECRET}}), None, -32602),
        ("SendMessage", {"message": {"parts": SECRET}}, "1.0", -32602),
        ("SendMessage", {"message": {"parts": [{"text": SECRET}]}}, "1.0", -32602),
        ("SendMessage", {}, SECRET, -32009),
        ("message/send", SECRET, None, -32600),
        (SECRET, {}, None, -32601),
        ("ListTasks", {}, "1.0", -32004),
        ("ListTaskPushNotificationConfigs", {"taskId": SECRET}, "1.0", -32003),
    ],
)
def test_no_error_or_log_quotes_the_request(watched, method, params, version, code):
    [reply] = rpc(watched.api, method, params, version)
    assert reply["error"]["code"] == code
    assert "Zebediah" not in json.dumps(reply) + watched.log.read_text()


def test_malformed_and_oversized_bodies_are_refused(api):
    assert ok(api.post("/a2a", content=b"{"))["error"]["code"] == -32700
    refused(api.post("/a2a", content=b" " * 70_000), 413, "payload_too_large")
