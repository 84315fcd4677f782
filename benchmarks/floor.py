"""The floor: a bare FastAPI endpoint with one read and one durable sqlite3 write, on the same uvicorn."""

import os
import socket
import sqlite3
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

app = FastAPI()
database = sqlite3.connect(Path(os.environ["ANAMNA_HOME"]) / "floor.db")
database.executescript(
    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
    "CREATE TABLE IF NOT EXISTS turns (id INTEGER PRIMARY KEY, content TEXT)"
)


class Message(BaseModel):
    content: str


@app.post("/turns", status_code=201)
async def create_turn(message: Message) -> dict[str, int]:
    (last,) = database.execute("SELECT coalesce(max(id), 0) FROM turns").fetchone()
    with database:
        database.execute("INSERT INTO turns VALUES (?, ?)", (last + 1, message.content))
    return {"id": last + 1}


@app.get("/health/live")
async def nothing() -> None:
    """An empty endpoint, at the path of Anamna's own."""


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    config = uvicorn.Config(app, log_level="warning", access_log=False, timeout_keep_alive=600)
    uvicorn.Server(config).run([listener])
