"""Simulated patients. Each has its own age, sex, complaint and answers, so no two interviews are alike."""

import random
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection

from benchmarks.rig.client import API, Client

MESSAGES_FILE = Path(__file__).parent / "messages.txt"
MESSAGES = MESSAGES_FILE.read_text(encoding="utf-8").splitlines()
_YES = ("Yes", "yes", "yeah a bit", "yes, since this morning", "I think so")
_NO = ("No", "no", "nope", "no, not at all", "not really", "no I haven't")


class Patient:
    def __init__(self, seed: object) -> None:
        self._random = random.Random(str(seed))
        age, sex = self._random.randint(18, 85), self._random.choice(("female", "male"))
        self.conversation = {
            "settings": {"ui_widgets_enabled": True},
            "assessment": {"age": {"value": age}, "sex": sex, "relationship": "self"},
        }
        self.says: str | None = self._random.choice(MESSAGES)
        """The next message, or None once the interview is over."""

    def hear(self, turn: Any) -> None:
        if turn["status"] != "completed":
            raise RuntimeError(f"A turn was {turn['status']}")
        is_over = turn["conversation_status"] == "completed"
        self.says = None if is_over else self._reply(turn["assistant_messages"])

    def hear_events(self, events: list[Any]) -> None:
        kinds = [event["type"].removeprefix("conversation.") for event in events]
        whole = zip(kinds, events, strict=True)
        self.hear(
            {
                "status": kinds[-1].removeprefix("turn."),
                "conversation_status": "completed" if {"completed", "terminated"} & set(kinds) else "",
                "assistant_messages": [e["assistant_message"] for k, e in whole if k.endswith("e.completed")],
            }
        )

    def _reply(self, messages: list[Any]) -> str:
        parts = (part for message in messages for part in message["content_parts"])
        widgets = {part["widget"]["type"]: part["widget"] for part in parts if "widget" in part}
        chance = self._random
        if "summary" in widgets:
            return "Yes"
        if "form" in widgets:
            names = [item["name"] for item in widgets["form"]["items"]]
            choices = chance.choices(("Yes", "No", "Not sure"), (2, 15, 1), k=len(names))
            return "\n".join(map(": ".join, zip(names, choices, strict=True)))
        if "hints" not in widgets:
            return chance.choice(MESSAGES)
        if "No" in widgets["hints"]["hints"]:
            return chance.choice(_YES if chance.random() < 0.2 else _NO)
        return str(chance.choice(widgets["hints"]["hints"]))


async def start(client: Client, patient: Patient) -> str:
    """The path of a new conversation."""
    created = await client.post(f"{API}/conversations", patient.conversation)
    return f"{API}/conversations/{created.json()['id']}"


async def converse(client: Client, seed: object, *, stream: bool = False) -> AsyncIterator[float]:
    """One whole interview over HTTP. Yields each turn's seconds."""
    patient = Patient(seed)
    path = await start(client, patient) + ("/turns/stream" if stream else "/turns")
    while patient.says:
        answer = await client.post(path, {"user_message": {"content": patient.says}})
        if stream:
            patient.hear_events([from_json(line) for line in answer.body.splitlines()])
        else:
            patient.hear(answer.json())
        yield answer.seconds


async def send(socket: ClientConnection, kind: str, **payload: object) -> None:
    await socket.send(to_json({"type": kind, **payload}), text=True)


async def start_on_socket(socket: ClientConnection, patient: Patient) -> None:
    await send(socket, "conversation.create", conversation=patient.conversation)
    if from_json(await socket.recv())["type"] != "conversation.created":
        raise RuntimeError("No conversation was created")


async def turn_on_socket(socket: ClientConnection, patient: Patient) -> float:
    """The seconds until the turn's last event."""
    started, events = time.perf_counter(), []
    await send(socket, "conversation.user_message.create", user_message={"content": patient.says})
    while not events or not events[-1]["type"].startswith("conversation.turn."):
        event = from_json(await socket.recv())
        if event["type"] == "error":
            raise RuntimeError(event["error"]["code"])
        if event["type"] == "ping":
            await send(socket, "pong")
        else:
            events.append(event)
    seconds = time.perf_counter() - started
    patient.hear_events(events)
    return seconds
