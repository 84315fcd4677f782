"""A throwaway PostgreSQL from Debian's packages, which can be crashed and started again."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# PostgreSQL refuses to run as root.
_USER = "postgres" if os.geteuid() == 0 else None


class Cluster:
    def __init__(self, folder: Path) -> None:
        self._folder, self._data = folder, str(folder / "data")
        self._programs = max(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda p: float(p.parent.name))
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self.url = f"postgresql://anamna@127.0.0.1:{self._port}/postgres"
        self.run("initdb", "--no-sync", "--auth=trust", "-U", "anamna", "-E", "UTF8", self._data)

    def start(self) -> None:
        options = f"-p {self._port} -k {self._folder} -h 127.0.0.1"
        self.run("pg_ctl", "start", "-D", self._data, "-o", options, "-l", str(self._folder / "log"))

    def crash(self) -> None:
        """Stop with no checkpoint, so that the next start has to recover."""
        self.run("pg_ctl", "stop", "-D", self._data, "-m", "immediate", check=False)

    def run(self, program: str, *arguments: str, check: bool = True) -> None:
        command = [self._programs / program, *arguments]
        subprocess.run(command, user=_USER, cwd=self._folder, check=check, stdout=subprocess.DEVNULL)


@contextmanager
def postgres() -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory(prefix="anamna-postgres-") as folder:
        if _USER:
            shutil.chown(folder, _USER)
        cluster = Cluster(Path(folder))
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.crash()
