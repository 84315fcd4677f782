"""How the cost of a turn grows with the message, the conversation, the database and the knowledge."""

import json
import random
import sqlite3
import statistics
import string
from contextlib import closing
from pathlib import Path
from typing import Any

from anamna.knowledge import loader
from anamna.knowledge.sources import read_entries
from benchmarks.interfaces import turns
from benchmarks.rig import patients, servers
from benchmarks.rig.client import API, Client
from benchmarks.rig.patients import MESSAGES, Patient
from benchmarks.rig.timing import Timings, compare, heading, ms, side_by_side

LONGEST = 1500
MILLION = 1_000_000
COPIED = ("findings", "risks", "conditions", "clusters")
WORDED = ("name", "common", "noun", "synonyms")


async def long_message(port: int, seconds: float) -> None:
    async def openings(count: int) -> Timings:
        client, chance = Client(port), random.Random(count)
        while True:
            path = await patients.start(client, Patient(chance.random()))
            text = ". ".join(chance.sample(MESSAGES, count))[:LONGEST]
            yield (await client.post(f"{path}/turns", {"user_message": {"content": text}})).seconds

    long, usual = await side_by_side(seconds, openings(len(MESSAGES)), openings(1))
    times = round(LONGEST / statistics.median(map(len, MESSAGES)))
    compare(f"A first message of {LONGEST:,} characters", ms(long), ms(usual), most=times)


async def hundredth_turn(port: int) -> None:
    """The patient answers and goes back by turns, since any interview would end before then."""
    client, early, late = Client(port), [], []
    for seed in range(15):
        path = await patients.start(client, Patient(seed)) + "/turns"
        await client.post(path, {"user_message": {"content": MESSAGES[0]}})
        for number in range(2, 101):
            answer = await client.post(path, {"user_message": {"content": ("No", "go back")[number % 2]}})
            early += [answer.seconds] * (number in range(3, 11))
            late += [answer.seconds] * (number > 92)
    compare("The 100th turn, beside the 10th", ms(late), ms(early), most=1.5)


async def million_conversations(home: Path, port: int, seconds: float) -> None:
    with servers.anamna(home / "million") as server:
        client = Client(server.port)
        path = await patients.start(client, Patient(0))
        await client.post(f"{path}/turns", {"user_message": {"content": MESSAGES[0]}})
    _multiply_rows(home / "million/anamna.db")
    with servers.anamna(home / "million") as server:
        big, small = await side_by_side(seconds, turns(server.port, "million"), turns(port, "million"))
        compare("A turn, among a million conversations", ms(big), ms(small), most=1.5)
        for query in ("", "?level=emergency", "?handoff=true"):
            big, small = await side_by_side(0.6, _lists(server.port, query), _lists(port, query))
            compare(f"The staff's list{query}", ms(big), ms(small))


async def tenfold_knowledge(home: Path, seconds: float) -> None:
    """Both servers run without the encoder, whose one-off encoding of the copies would take minutes."""
    _multiply_knowledge(home / "knowledge", copies=9)
    variables = {"ANAMNA_ENCODER": "off"}
    with (
        servers.anamna(home / "usual", **variables) as usual,
        servers.anamna(home / "large", ANAMNA_KNOWLEDGE_DIR=str(home / "knowledge"), **variables) as large,
    ):
        for server in (usual, large):  # This waits for the other languages, which load after the start.
            await Client(server.port).call("POST", f"{API}/conversations", {"settings": {"language": "es"}})
        big, small = await side_by_side(seconds, turns(large.port, "tenfold"), turns(usual.port, "tenfold"))
        compare("Ten times the knowledge: a turn", ms(big), ms(small), most=10)
        compare("Ten times the knowledge: start-up", large.start_seconds, usual.start_seconds, "s", most=10)
        compare("Ten times the knowledge: memory", large.mebibytes, usual.mebibytes, "MiB", most=10)


async def each_growth(home: Path, port: int, seconds: float) -> None:
    heading("Growth", "Large", "Usual")
    await long_message(port, seconds)
    await hundredth_turn(port)
    await million_conversations(home, port, seconds)
    await tenfold_knowledge(home, seconds)


async def _lists(port: int, query: str) -> Timings:
    client = Client(port)
    while True:
        yield (await client.get(f"/api/staff/conversations{query}")).seconds


def _multiply_rows(file: Path) -> None:
    """Copies the one conversation. Each copy has one turn, without its text, which keeps it to 1.5 GB."""
    with closing(sqlite3.connect(file)) as database:
        database.executescript(f"""
            PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-500000;
            WITH RECURSIVE count(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < {MILLION})
            INSERT INTO conversations
                (id, instance_id, version, created_at, updated_at, settings, state, level, handoff)
            SELECT printf('%08x-0000-4000-8000-000000000000', n * 4294), instance_id, 1,
                created_at - {MILLION} + n, updated_at, settings, state,
                CASE n % 20 WHEN 0 THEN 'emergency' ELSE 'self_care' END,
                CASE n % 100 WHEN 1 THEN 'stop_intent_detected' END
            FROM count, (SELECT * FROM conversations LIMIT 1);
            INSERT OR IGNORE INTO turns SELECT id, 1, id, id, created_at, '', '', ''
            FROM conversations ORDER BY id;
        """)


def _multiply_knowledge(folder: Path, copies: int) -> None:
    """Each copy of the findings and conditions has its own ids and wordings, and refers to itself."""
    files = {
        path.relative_to(loader.BUILT_IN): {key: value for key, value, _ in read_entries(path, [])}
        for part in COPIED
        for path in loader.yaml_files(loader.BUILT_IN / part)
    }
    ids = {key for entries in files.values() for key in entries}

    def renamed(value: Any, mark: str) -> Any:
        if isinstance(value, dict):
            return {renamed(key, mark): renamed(item, mark) for key, item in value.items()}
        if isinstance(value, list):
            return [renamed(item, mark) for item in value]
        head, dot, attribute = value.partition(".")
        return f"{head}_{mark}{dot}{attribute}" if head in ids else value

    def copied(key: str, value: Any, mark: str) -> Any:
        if key in WORDED:
            return [f"{mark} {each}" for each in value] if isinstance(value, list) else f"{mark} {value}"
        refers = (
            "parent",
            "implies",
            "follows_from",
            "excludes",
            "of",
            "findings",
            "raise_to",
            "risks",
            "requires",
            "includes",
        )
        return renamed(value, mark) if key in refers else value

    for mark in (f"zq{letter}x" for letter in string.ascii_lowercase[:copies]):
        for path, entries in files.items():
            copy = {
                f"{name}_{mark}": {
                    key: copied(key, value, mark)
                    for key, value in fields.items()
                    if key
                    not in ("is", "readings", "snomed")  # Each of these may belong to one concept only.
                }
                for name, fields in entries.items()
            }
            target = folder / path.with_stem(f"{path.stem}_{mark}")
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(json.dumps(copy, ensure_ascii=False, indent=1), encoding="utf-8")
