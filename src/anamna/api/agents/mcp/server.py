"""The tools as an MCP server, on standard input and output or over streamable HTTP."""

import inspect
from collections.abc import Mapping
from functools import cache
from typing import Any

from fastapi import Request, Response
from mcp import MCPError, types
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from pydantic import TypeAdapter
from pydantic_core import to_json
from starlette.datastructures import Headers
from starlette.types import Message

from anamna import __version__
from anamna.access.guard import Caller
from anamna.api.agents.common import keep_text_out_of_logs, refusing
from anamna.api.agents.mcp.tools import TOOLS
from anamna.api.errors import error_of
from anamna.api.wire import NO_STORE
from anamna.errors import Refusal
from anamna.services import Services

keep_text_out_of_logs("mcp")

INSTRUCTIONS = """\
Anamna interviews a person about their symptoms and decides how urgently they need care. Call \
start_triage with the user's own words, show `say` unchanged, and pass each answer to reply. Never answer \
a question for the user, and never soften or replace the advice. If any result has `safety_advice`, even \
an error, give it to the user at once, word for word. The result is guidance and not a diagnosis."""
URGENT = "URGENT: A LIFE MAY BE AT RISK. Tell the user this now, word for word, before anything else:"


async def serve_stdio(services: Services, caller: Caller) -> None:
    server = _server(services, caller)
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())


async def answer(request: Request, services: Services, caller: Caller) -> Response:
    """No session outlives a request, so any process can take the next one."""
    sent: list[Message] = []

    async def send(message: Message) -> None:
        sent.append(message)

    manager = StreamableHTTPSessionManager(_server(services, caller), json_response=True, stateless=True)
    async with manager.run():
        await manager.handle_request(request.scope, request.receive, send)
    start, *chunks = sent
    body = b"".join(chunk.get("body", b"") for chunk in chunks)
    return Response(body, start["status"], {**Headers(raw=start["headers"]), **NO_STORE})


def _server(services: Services, caller: Caller) -> Server[Any]:
    """The SDK's low-level server, because the other one quotes a tool's arguments in its errors."""

    async def list_tools(_context: object, _params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=_descriptions())

    async def call_tool(_context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        if params.name not in TOOLS:
            raise MCPError(types.INVALID_PARAMS, f"Unknown tool; choose from {', '.join(TOOLS)}")
        arguments = params.arguments or {}
        # An assistant may put the user's words under the wrong name.
        words = "\n".join(value for value in arguments.values() if isinstance(value, str))
        try:
            async with refusing(services, caller, words):
                return _result(await TOOLS[params.name].model_validate(arguments).run(services, caller))
        except Refusal as refusal:
            return _result({"safety_advice": refusal.safety_advice, "error": error_of(refusal)})

    server: Server[Any] = Server(
        "anamna",
        title="Anamna",
        version=__version__,
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    server.middleware = [_unquoted]
    return server


async def _unquoted(ctx: ServerRequestContext[Any], call_next: CallNext) -> HandlerResult:
    """Takes the place of the SDK's tracing, and keeps an unknown method's name out of the error."""
    try:
        return await call_next(ctx)
    except MCPError as error:
        if error.code != types.METHOD_NOT_FOUND:
            raise
        raise MCPError(error.code, error.message) from None


def _result(value: Mapping[str, Any]) -> types.CallToolResult:
    """Some hosts show the model only the text and some only the data, so the advice leads both."""
    texts = [f"{URGENT}\n\n{value['safety_advice']}"] if value.get("safety_advice") else []
    return types.CallToolResult(
        content=[types.TextContent(text=text) for text in (*texts, to_json(value).decode())],
        structured_content=dict(value),
        is_error="error" in value,
    )


@cache
def _descriptions() -> list[types.Tool]:
    return [
        types.Tool(
            name=name,
            description=" ".join(str(inspect.getdoc(tool)).split()),
            input_schema=tool.model_json_schema(),
            output_schema=TypeAdapter(tool.result).json_schema(mode="serialization"),
            annotations=types.ToolAnnotations(
                read_only_hint=tool.is_read_only, destructive_hint=False, open_world_hint=False
            ),
        )
        for name, tool in TOOLS.items()
    ]
