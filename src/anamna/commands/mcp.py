"""`anamna mcp`: serve an AI assistant on this machine."""

import contextlib

from anamna.commands.credentials import InstanceName


def mcp(instance: InstanceName = "local") -> None:
    """Serve the Model Context Protocol on standard input and output."""
    import asyncio

    from anamna.access.guard import Caller
    from anamna.access.instances import find_instance
    from anamna.access.tokens import Grant
    from anamna.api.agents.mcp.server import serve_stdio
    from anamna.services import open_services
    from anamna.settings import load_settings
    from anamna.telemetry.logs import configure_logs

    settings = load_settings()
    caller = Caller(find_instance(settings, instance), Grant(instance))

    async def run() -> None:
        async with open_services(settings) as services:
            await serve_stdio(services, caller)

    configure_logs(settings)
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(run())
