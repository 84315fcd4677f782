"""A real server on loopback, and clients that speak to it as an application would."""

import asyncio
import json
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from anamna.access.tokens import Grant
from anamna.api.app import create_server, listen
from anamna.services import open_services

PREFIX = "/api/ct/v2"
WAIT = 30
ADULT = {"age": {"value": 34, "unit": "year"}, "sex": "female", "relationship": "self"}
COLD = "I have had a runny nose and a sore throat since yesterday"
HEART_ATTACK = "I have crushing chest pain and I am sweating"


def until(condition):
    deadline = time.monotonic() + WAIT
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


class Gate:
    """Holds a conversation's turns open between acceptance and commit."""

    def __init__(self):
        self._held, self.arrivals = set(), {}

    async def __call__(self, conversation_id):
        if conversation_id in self._held:
            self.arrivals[conversation_id] += 1
        while conversation_id in self._held:
            await asyncio.sleep(0.002)

    @contextmanager
    def holding(self, conversation_id):
        """Yields a function that waits until so many turns have come to the gate."""
        self.arrivals[conversation_id] = 0
        self._held.add(conversation_id)
        try:
            yield lambda count=1: until(lambda: self.arrivals[conversation_id] >= count)
        finally:
            self._held.discard(conversation_id)


class Server:
    """The whole server in a thread, with a loop and database connections of its own."""

    def __init__(self, settings, dialogue):
        self.settings, self.gate, self._clients = settings, Gate(), []
        listener, started = listen("127.0.0.1", 0), Future()
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"

        async def serve():
            try:
                async with open_services(settings, dialogue, self.gate) as self.services:
                    self._loop, self._uvicorn = asyncio.get_running_loop(), create_server(self.services)
                    started.set_result(None)
                    await self._uvicorn.serve([listener])
            except Exception as error:
                started.set_exception(error)
            finally:
                listener.close()

        self._thread = threading.Thread(target=asyncio.run, args=(serve(),), daemon=True)
        self._thread.start()
        started.result(WAIT)
        until(lambda: self._uvicorn.started)

    def run(self, coroutine):
        """Await something of `self.services` on the server's loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(WAIT)

    def token(self, instance_id="local", **grant):
        return self.services.tokens.issue(Grant(instance_id, **grant))

    def api(self, token=None):
        self._clients.append(Api(self.url, token or self.token()))
        return self._clients[-1]

    def stop(self):
        for client in self._clients:
            client.close()
        self._uvicorn.should_exit = True
        self._thread.join(WAIT)


class Api(httpx.Client):
    """An httpx client under the conversational API's prefix."""

    def __init__(self, url, token):
        headers = {"Authorization": f"Bearer {token}"}
        super().__init__(base_url=url + PREFIX, headers=headers, timeout=WAIT, trust_env=False)
        self.url = url

    def create(self, assessment=ADULT, **settings):
        created = ok(self.post("/conversations", json={"settings": settings, "assessment": assessment}), 201)
        return Chat(self, created)

    @contextmanager
    def socket(self, headers=None):
        headers = {"Authorization": self.headers["Authorization"]} if headers is None else headers
        url = f"ws{self.url.removeprefix('http')}{PREFIX}/realtime"
        with connect(url, additional_headers=headers, proxy=None, close_timeout=1) as connection:
            yield Socket(connection)


class Chat:
    def __init__(self, api, created):
        self.api, self.created, self.id = api, created, created["id"]
        self.path = f"/conversations/{self.id}"

    def send(self, content, route="/turns", **fields):
        return self.api.post(self.path + route, json={"user_message": {"content": content, **fields}})

    def say(self, content, **fields):
        return ok(self.send(content, **fields), 201)

    def stream(self, content, **fields):
        response = self.send(content, "/turns/stream", **fields)
        assert response.status_code == 200, response.text
        return [json.loads(line) for line in response.iter_lines()]

    def get(self, route=""):
        return ok(self.api.get(self.path + route))

    def finish(self, complaint=COLD):
        """Every turn of an interview that denies whatever it can. Widgets must be on."""
        turns = [self.say(complaint)]
        while turns[-1]["conversation_status"] == "in_progress":
            assert len(turns) < 80
            turns.append(self.say(denial(turns[-1]["assistant_messages"])))
        return turns

    def present(self):
        return {item["id"] for item in self.get("/assessment")["evidence"] if item["state"] == "present"}

    @contextmanager
    def socket(self):
        with self.api.socket() as socket:
            socket.send("conversation.resume", conversation_id=self.id)
            assert socket.receive()["type"] == "conversation.resumed"
            yield socket


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, type, **payload):
        self.connection.send(json.dumps({"type": type, **payload}))

    def receive(self):
        return json.loads(self.connection.recv(WAIT))

    def create(self, assessment=ADULT, **settings):
        self.send("conversation.create", conversation={"settings": settings, "assessment": assessment})
        return self.receive()

    def speak(self, content, **fields):
        self.send("conversation.user_message.create", user_message={"content": content, **fields})

    def turn(self):
        """The events up to the end of the next turn."""
        events = [self.receive()]
        while not events[-1]["type"].startswith("conversation.turn."):
            events.append(self.receive())
        return events

    def say(self, content, **fields):
        self.speak(content, **fields)
        return self.turn()

    def closing(self):
        """The error codes that come before the server closes the socket, and the close code."""
        events = []
        try:
            while True:
                events.append(self.receive())
        except ConnectionClosed as closed:
            return [event["error"]["code"] for event in events if "error" in event], closed.rcvd.code


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, status, code):
    error = ok(response, status)["error"]
    assert error["code"] == code, error
    return error


def text_of(messages):
    return " ".join(part["text"] for m in messages for part in m["content_parts"] if part["type"] == "text")


def widgets_of(messages):
    parts = (part for message in messages for part in message["content_parts"])
    return {part["widget"]["type"]: part["widget"] for part in parts if part["type"] == "ui_widget"}


def messages_in(events):
    return [e["assistant_message"] for e in events if e["type"] == "conversation.assistant_message.completed"]


def denial(messages):
    """A reply that confirms a summary and says no to anything else."""
    widgets = widgets_of(messages)
    if "summary" in widgets:
        return "Yes"
    if "form" in widgets:
        return "\n".join(f"{item['name']}: No" for item in widgets["form"]["items"])
    hints = widgets.get("hints", {}).get("hints", ["No"])
    return next((hint for hint in hints if hint in ("No", "None of these")), hints[0])


def environment(home, **variables):
    """The environment of a command that sees no ANAMNA_* variable but these."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("ANAMNA_")}
    return inherited | {"ANAMNA_HOME": str(home), "ANAMNA_ENCODER": "off", **variables}


def anamna(home, *arguments, input=None, **variables):
    command, env = [sys.executable, "-m", "anamna", *arguments], environment(home, **variables)
    return subprocess.run(command, env=env, input=input, capture_output=True, text=True, timeout=120)


@contextmanager
def serving(home, *arguments, stderr=None, **variables):
    """`anamna serve` as a process. Yields it, and the address that it printed."""
    command = [sys.executable, "-m", "anamna", "serve", "--port", "0", *arguments]
    env = environment(home, **variables)
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=stderr, text=True) as process:
        try:
            yield process, next(word for word in process.stdout.readline().split() if "://" in word)
        finally:
            process.terminate()
