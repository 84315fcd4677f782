"""The server's process, from its start to its orderly end."""

import asyncio
import contextlib
import gc
import importlib
import signal
import socket
import sys
import threading
from collections.abc import Coroutine
from typing import Any, TypeVar

import typer
from uvicorn.loops.auto import auto_loop_factory

from anamna.api.app import create_server, listen
from anamna.commands.workers import STOPS, supervise
from anamna.dialogue import Dialogue
from anamna.errors import ConfigurationError
from anamna.guided.search import search_for
from anamna.knowledge.articles import articles_in
from anamna.services import open_services
from anamna.settings import Settings, load_settings
from anamna.telemetry.logs import configure_logs

T = TypeVar("T")


def run(host: str, port: int, workers: int) -> None:
    settings = load_settings()
    configure_logs(settings)
    try:
        listener = listen(host, port)
    except OSError as error:
        raise ConfigurationError(f"Cannot listen on {host}, port {port}: {error.strerror}") from None
    gc.disable()  # Loading makes many objects and little garbage.
    dialogue = _run(_prepare(settings))
    if workers > 1:
        _load_the_rest(dialogue)
    _tune_process()
    shown = f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{listener.getsockname()[1]}"
    typer.echo(f"Anamna is at {address} and its API is described at {address}/docs")
    if workers == 1:
        # Otherwise the first message with a foreign word would hold up every turn while its language loads.
        threading.Thread(target=lambda: list(dialogue.languages.values())).start()
        _run(_serve(settings, dialogue, listener))
    else:
        supervise(lambda: _run(_serve(settings, dialogue, listener)), workers)


async def _prepare(settings: Settings) -> Dialogue:
    """Start everything once, so that the database is migrated and a mistake is reported here."""
    async with open_services(settings) as services:
        return services.dialogue


def _load_the_rest(dialogue: Dialogue) -> None:
    """What is otherwise loaded on first use, so that workers share it and none stops to load it."""
    for language in dialogue.languages.values():
        search_for(language)
        articles_in(language.knowledge.article_folders)
    for protocol in ("a2a.endpoint", "mcp.server"):
        importlib.import_module(f"anamna.api.agents.{protocol}")


async def _serve(settings: Settings, dialogue: Dialogue, listener: socket.socket) -> None:
    async with open_services(settings, dialogue, is_worker=True) as services:
        server = create_server(services)
        # uvicorn raises the signal again once it has stopped, which would skip closing the services.
        for stop in STOPS:
            signal.signal(stop, server.handle_exit)
        await server.serve([listener])


def _tune_process() -> None:
    # The knowledge lives for good. Collections that skip it are short, and leave its pages shared.
    gc.freeze()
    gc.set_threshold(20_000)  # A turn makes thousands of objects, and nearly all die with it.
    gc.enable()
    # While a long text is read in its thread, the loop waits this long each time it wants the interpreter.
    sys.setswitchinterval(0.0002)
    if sys.platform != "win32":
        import resource

        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError):  # macOS names a limit that it will not grant.
            resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))


def _run(work: Coroutine[Any, Any, T]) -> T:
    with asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
        return runner.run(work)
