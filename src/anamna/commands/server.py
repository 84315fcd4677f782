"""The server's process, from its start to its orderly end."""

import asyncio
import contextlib
import gc
import signal
import socket
import sys
from collections.abc import Coroutine
from typing import Any, TypeVar

import typer
from uvicorn.loops.auto import auto_loop_factory

from anamna.api.app import create_server, listen
from anamna.commands.workers import STOPS, supervise
from anamna.dialogue import Dialogue
from anamna.errors import ConfigurationError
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
    _tune_process()
    shown = f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{listener.getsockname()[1]}"
    typer.echo(f"Anamna is at {address} and its API is described at {address}/docs")
    if workers == 1:
        _run(_serve(settings, dialogue, listener))
    else:
        supervise(lambda: _run(_serve(settings, dialogue, listener)), workers)


async def _prepare(settings: Settings) -> Dialogue:
    """Start everything once, so that the database is migrated and a mistake is reported here."""
    async with open_services(settings) as services:
        return services.dialogue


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
