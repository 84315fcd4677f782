"""The A2A and MCP endpoints."""

import asyncio
import contextlib
import json
from importlib import import_module

from fastapi import APIRouter, Request, Response
from starlette.types import Message

from anamna.api.conversation import PREFIX
from anamna.api.wire import Admitted, GuardedRoute, respond, services_of, storable

public = APIRouter(include_in_schema=False)
guarded = APIRouter(prefix=PREFIX, route_class=GuardedRoute, include_in_schema=False)
_loaded: set[str] = set()


@public.get("/.well-known/agent-card.json")
async def get_agent_card(request: Request) -> Response:
    await _load("anamna.api.agents.a2a.card")
    from anamna.api.agents.a2a.card import agent_card

    return respond(agent_card(str(request.base_url).rstrip("/")))


@guarded.post("/a2a")
async def call_a2a(request: Request, caller: Admitted) -> Response:
    await _load("anamna.api.agents.a2a.endpoint")
    from anamna.api.agents.a2a.endpoint import answer

    return await answer(await _with_clean_body(request), services_of(request), caller)


@guarded.post("/mcp")
async def call_mcp(request: Request, caller: Admitted) -> Response:
    await _load("anamna.api.agents.mcp.server")
    from anamna.api.agents.mcp.server import answer

    return await answer(await _with_clean_body(request), services_of(request), caller)


async def _load(module: str) -> None:
    """Import it in a thread, so that the first agent to call holds up nobody's turn."""
    if module not in _loaded:
        await asyncio.to_thread(import_module, module)
        _loaded.add(module)


async def _with_clean_body(request: Request) -> Request:
    """Either SDK would refuse a whole message, emergency or not, for half an emoji."""
    body = await request.body()
    with contextlib.suppress(ValueError, RecursionError):
        body = str(storable(json.dumps(json.loads(body), ensure_ascii=False))).encode()
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive() -> Message:
        return unread.pop() if unread else await request.receive()

    return Request(request.scope, receive)
