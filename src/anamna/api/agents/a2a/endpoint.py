"""JSON-RPC through the SDK's dispatcher, with what it gets wrong for us put right on the way out."""

import json
from typing import Any

from a2a.server.routes.jsonrpc_dispatcher import JsonRpcDispatcher
from a2a.utils import errors
from fastapi import Request, Response
from sse_starlette import EventSourceResponse

from anamna.access.guard import Caller
from anamna.api.agents.a2a.handler import Handler
from anamna.api.agents.common import keep_text_out_of_logs
from anamna.api.wire import NO_STORE, json_line, respond
from anamna.services import Services

keep_text_out_of_logs("a2a")

_PLAIN_MESSAGES = {code: kind.message for kind, code in errors.JSON_RPC_ERROR_CODE_MAP.items()} | {
    -32602: "The params do not fit this method's schema",
    -32009: "Send the header A2A-Version: 1.0 with the methods of 1.0, and 0.3 or none with those of 0.3",
}


async def answer(request: Request, services: Services, caller: Caller) -> Response:
    handler = Handler(services, caller)
    response = await JsonRpcDispatcher(handler, enable_v0_3_compat=True).handle_requests(request)
    if not isinstance(response, EventSourceResponse):
        return respond(_mended(bytes(response.body), handler))
    # A turn is stored before anything is sent, so its events are all ready together.
    events: list[Any] = [event async for event in response.body_iterator]
    body = b"".join(b"data: %b\n\n" % json_line(_mended(event["data"], handler)) for event in events)
    return Response(body, 200, {**NO_STORE, "X-Accel-Buffering": "no"}, "text/event-stream")


def _mended(reply: str | bytes, handler: Handler) -> dict[str, Any]:
    mended: dict[str, Any] = json.loads(reply, parse_float=_number)
    error, result = mended.get("error"), mended.get("result") or {}
    if error and not handler.has_refused:
        # The SDK's own errors quote the request.
        mended["error"] = {"code": error["code"], "message": _PLAIN_MESSAGES.get(error["code"], "Error")}
    if result.get("kind") == "status-update":
        # In 0.3 a stream that waits for input ends with `final` too.
        result["final"] = result["status"]["state"] != "working"
    return mended


def _number(text: str) -> int | float:
    """Protobuf has only floats, so an age of 42 would go out as 42.0."""
    number = float(text)
    return int(number) if number.is_integer() else number
