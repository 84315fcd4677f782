"""`anamna serve`: run the server."""

import contextlib
import logging
import signal
from typing import Annotated

import typer


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 8000,
) -> None:
    """Serve the API."""
    import asyncio

    from uvicorn.loops.auto import auto_loop_factory

    from anamna.api.app import create_server, listen
    from anamna.errors import ConfigurationError
    from anamna.services import open_services
    from anamna.settings import load_settings

    async def run() -> None:
        async with open_services(load_settings()) as services:
            server = create_server(services)
            try:
                listener = listen(host, port)
            except OSError as error:
                raise ConfigurationError(f"Cannot listen on {host}, port {port}: {error.strerror}") from None
            shown = f"[{host}]" if ":" in host else host
            address = f"http://{shown}:{listener.getsockname()[1]}"
            # uvicorn raises the signal again once it has stopped, which would skip closing the services.
            for stop in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop, server.handle_exit)
            typer.echo(f"Anamna is at {address} and its API is described at {address}/docs")
            await server.serve([listener])

    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    with contextlib.suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
        runner.run(run())
