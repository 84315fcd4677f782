"""Each interface, and 32 clients at once, beside the floor."""

import itertools
import json
import random
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import quote

from benchmarks.rig import patients, servers
from benchmarks.rig.client import Client, open_socket
from benchmarks.rig.patients import MESSAGES, Patient
from benchmarks.rig.timing import Timings, again_and_again, compare, heading, ms, side_by_side, together

GUIDED = "/api/v1"
CLIENTS, LAPS = 32, 3


async def floor_writes(port: int) -> Timings:
    client = Client(port)
    for message in itertools.cycle(MESSAGES):
        yield (await client.post("/turns", {"content": message})).seconds


async def empty_calls(port: int) -> Timings:
    client = Client(port)
    while True:
        yield (await client.get("/health/live")).seconds


def turns(port: int, seed: object, *, stream: bool = False) -> Timings:
    client = Client(port)
    return again_and_again(lambda count: patients.converse(client, (seed, count), stream=stream))


def socket_turns(port: int) -> Timings:
    async def interview(count: int) -> Timings:
        patient = Patient(("socket", count))
        async with open_socket(port) as socket:
            await patients.start_on_socket(socket, patient)
            while patient.says:
                yield await patients.turn_on_socket(socket, patient)

    return again_and_again(interview)


async def visit(port: int, made: dict[str, str]) -> Client:
    """A client of the guided API whose user has accepted the terms."""
    client = Client(port, {"x-api-key": made["api_key"]})
    login = {"partner_id": made["client_id"], "secret": made["client_secret"]}
    client.headers["Authorization"] = (await client.post(f"{GUIDED}/login", login)).json()["access_token"]
    terms = (await client.get(f"{GUIDED}/terms")).json() | {"all_policies_accepted": True}
    accepted = (await client.post(f"{GUIDED}/terms", terms)).json()
    client.headers["Authorization"] = accepted["login_response"]["access_token"]
    return client


async def guided_steps(client: Client) -> Timings:
    chance = random.Random(0)
    while True:
        patient = {"age": chance.randint(18, 85), "gender": chance.choice(("female", "male"))}
        answer = await client.post(f"{GUIDED}/initial", patient | {"initial_query": chance.choice(MESSAGES)})
        yield answer.seconds
        while not (turn := answer.json())["conversation_details"]["report_possible"] and "question" in turn:
            question = turn["question"]
            ids, counts = [choice["id"] for choice in question["choices"]], question["constraints"]
            if not ids or question["type"] == "autocomplete":
                break
            count = max(counts["min_selections"], min(counts["max_selections"], chance.random() < 0.3))
            picked = chance.sample(ids, count)
            chosen = {"included": picked, "excluded": [i for i in ids if i not in picked]}
            answer = await client.post(f"{GUIDED}/chat", {"type": question["type"], **chosen})
            yield answer.seconds


async def searches(client: Client) -> Timings:
    """Each keystroke of the longer words in the messages."""
    words = [word for message in MESSAGES for word in message.split() if len(word) > 4]
    for word in itertools.cycle(dict.fromkeys(words)):
        for end in range(2, len(word) + 1):
            yield (await client.get(f"{GUIDED}/symptom-search?text={quote(word[:end])}")).seconds


async def summaries(port: int) -> Timings:
    client = Client(port)
    for count in itertools.count():
        patient = Patient(("summary", count))
        path = await patients.start(client, patient)
        while patient.says:
            patient.hear(
                (await client.post(f"{path}/turns", {"user_message": {"content": patient.says}})).json()
            )
        yield (await client.get(f"{path}/summary_report")).seconds


async def launches(home: Path, *command: str) -> Timings:
    while True:
        started = time.perf_counter()
        subprocess.run(command, env=servers.environment(home), check=True, stdout=subprocess.DEVNULL)
        yield time.perf_counter() - started


async def each_interface(home: Path, port: int, floor: int, seconds: float) -> None:
    adding = (*servers.ANAMNA, "clients", "add", "benchmark", "--json")
    made = json.loads(subprocess.check_output(adding, env=servers.environment(home)))
    heading("Median of one client", right="Floor")
    for name, timings, most in (
        ("Blocking turn", turns(port, "blocking"), 5),
        ("NDJSON turn", turns(port, "stream", stream=True), 0),
        ("WebSocket turn", socket_turns(port), 0),
        ("Guided step", guided_steps(await visit(port, made)), 0),
        ("Summary PDF", summaries(port), 0),
    ):
        ours, theirs = await side_by_side(seconds * (2 if most else 1), timings, floor_writes(floor))
        compare(name, ms(ours), ms(theirs), most=most)
    heading("Symptom search", right="Empty endpoint")
    for name, empty in (("Beside Anamna's own", port), ("Beside the floor's", floor)):
        ours, theirs = await side_by_side(seconds, searches(await visit(port, made)), empty_calls(empty))
        compare(name, ms(ours), ms(theirs), most=2)
    heading("Start-up of a command", right="Import FastAPI")
    for arguments in (("--help",), ("token",), ("conversations", "list")):
        command = launches(home, *servers.ANAMNA, *arguments)
        ours, theirs = await side_by_side(
            0.6, command, launches(home, sys.executable, "-c", "import fastapi")
        )
        compare(" ".join(("anamna", *arguments)), ms(ours), ms(theirs))


async def many_clients(port: int, floor: int, seconds: float) -> None:
    ours, theirs, rates = [], [], [0.0, 0.0]
    for lap in range(LAPS):
        for side, timings in enumerate((ours, theirs)):
            clients = [floor_writes(floor) if side else turns(port, (lap, n)) for n in range(CLIENTS)]
            started = time.perf_counter()
            taken = await together(seconds / LAPS, clients)
            rates[side] += len(taken) / (time.perf_counter() - started) / LAPS
            timings += taken
    heading(f"{CLIENTS} clients, one process", right="Floor")
    compare("Turns a second", *rates, "/s", least=0.2)
    compare("p99, beside its own median", ms(ours, 99), ms(ours), most=5)
