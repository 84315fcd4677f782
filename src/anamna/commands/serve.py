"""`anamna serve`: run the server."""

import contextlib
import os
import tempfile
from typing import Annotated

import typer


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, max=256, help="Processes to run; one for each core.")] = 1,
) -> None:
    """Serve the API."""
    if workers > 1 and not hasattr(os, "fork"):
        raise typer.BadParameter("this system can run only one", param_hint="--workers")
    # NumPy and prometheus_client read these as they are imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The arrays are too small to gain from threads.
    with contextlib.suppress(KeyboardInterrupt), contextlib.ExitStack() as stack:
        if workers > 1:
            # The metrics are mapped files, and writing to one on a full disk would kill the worker.
            memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="anamna-metrics-", dir=memory))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder

        from anamna.commands.server import run

        run(host, port, workers)
