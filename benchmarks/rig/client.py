"""A bare HTTP client. A full one costs more than the floor does, and would flatter every ratio."""

import asyncio
import re
import time
from contextlib import AbstractAsyncContextManager
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.rig.servers import TOKEN

API = "/api/ct/v2"
BROKEN = (OSError, asyncio.IncompleteReadError)
_LENGTH = re.compile(rb"content-length: (\d+)", re.I)


class Answer(NamedTuple):
    status: int
    body: bytes
    seconds: float

    def json(self) -> Any:
        return from_json(self.body)

    def checked(self) -> "Answer":
        if self.status >= 300:
            raise RuntimeError(f"HTTP {self.status}: {self.body[:300]!r}")
        return self


class Client:
    """One connection, made again if it breaks."""

    def __init__(self, port: int, headers: dict[str, str] | None = None) -> None:
        self.port, self.headers = port, headers or {"Authorization": f"Bearer {TOKEN}"}
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def call(self, method: str, path: str, payload: object = None) -> Answer:
        body = payload if isinstance(payload, bytes) else b"" if payload is None else to_json(payload)
        headers = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Type: application/json\r\n"
        try:
            reader, writer = self._streams = self._streams or await asyncio.open_connection(
                "127.0.0.1", self.port
            )
            started = time.perf_counter()
            writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
            top = await reader.readuntil(b"\r\n\r\n")
            length = _LENGTH.search(top)
            content = await reader.readexactly(int(length[1])) if length else b""
        except BROKEN:
            self.close()
            raise
        return Answer(int(top[9:12]), content, time.perf_counter() - started)

    async def post(self, path: str, payload: object = None) -> Answer:
        return (await self.call("POST", path, payload)).checked()

    async def get(self, path: str) -> Answer:
        return (await self.call("GET", path)).checked()

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


def open_socket(port: int) -> AbstractAsyncContextManager[ClientConnection]:
    url, headers = f"ws://127.0.0.1:{port}{API}/realtime", {"Authorization": f"Bearer {TOKEN}"}
    return connect(url, additional_headers=headers, proxy=None, ping_interval=None, open_timeout=60)
