"""An ordinary patient's turns, while another client sends the dearest input that it can, without pause."""

import asyncio
import contextlib
import random
from collections.abc import Awaitable, Callable
from functools import partial

from benchmarks.interfaces import turns
from benchmarks.rig import patients
from benchmarks.rig.client import API, Client, open_socket
from benchmarks.rig.patients import Patient
from benchmarks.rig.timing import compare, heading, ms, together

_chance = random.Random(0)
NONSENSE = ". ".join(
    " ".join("".join(_chance.choices("etaoinshrdlu", k=7)) for _ in "ab") for _ in range(4000)
)


async def send_messages(port: int, text: str) -> None:
    client = Client(port)
    while True:
        path = await patients.start(client, Patient(0))
        await client.call("POST", f"{path}/turns", {"user_message": {"content": text}})


async def send_bodies(port: int, body: object) -> None:
    client = Client(port)
    while True:
        await client.call("POST", f"{API}/conversations", body)


async def send_frames(port: int) -> None:
    async with open_socket(port) as socket:
        await patients.start_on_socket(socket, Patient(0))
        try:
            while True:
                await socket.send('{"type": "pong"}')
                await asyncio.sleep(0)
        finally:
            socket.transport.abort()


def _repeated(unit: str, length: int) -> Callable[[int], Awaitable[None]]:
    return partial(send_messages, text=(unit * length)[:length])


CRAFTED = {
    "300 characters of unknown words": partial(send_messages, text=NONSENSE[:300]),
    "1,500 characters of unknown words": partial(send_messages, text=NONSENSE[:1500]),
    '1,500 characters of "pain and"': _repeated("pain and ", 1500),
    '1,500 characters of "a."': _repeated("a.", 1500),
    '60,000 characters of "pain and"': _repeated("pain and ", 60_000),
    "JSON nested 60,000 deep": partial(send_bodies, body=b"[" * 60_000),
    "A body with 6,000 unknown keys": partial(send_bodies, body={f"k{n}": 0 for n in range(6000)}),
    "A list of 30,000 wrong items": partial(
        send_bodies, body={"settings": {"handoff_policies": [0] * 30_000}}
    ),
    "A flood of frames": send_frames,
}


async def beside_crafted(port: int, seconds: float) -> None:
    heading("An ordinary turn's p99, while another sends", "Meanwhile", "Alone")
    alone = await together(seconds, [turns(port, "alone")])
    for name, send in CRAFTED.items():
        sending = asyncio.ensure_future(send(port))
        meanwhile = await together(seconds / 2, [turns(port, name)])
        sending.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await sending
        compare(name, ms(meanwhile, 99), ms(alone, 99))
