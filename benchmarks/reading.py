"""Redacting and reading, beside Presidio and medspaCy."""

import json
import statistics
import subprocess
import sys
from pathlib import Path

from benchmarks.rig import servers
from benchmarks.rig.timing import compare, heading

RUNS = 3


def beside_rivals(home: Path, rivals: Path, server_mebibytes: float) -> None:
    runs: dict[str, list[dict[str, float]]] = {"anamna": [], "presidio": [], "medspacy": []}
    starts, env = [], servers.environment(home, OPENBLAS_NUM_THREADS="1")
    for _ in range(RUNS):
        for name, figures in runs.items():
            python = sys.executable if name == "anamna" else rivals
            command = (python, "-W", "ignore", Path(__file__).parent / "readers.py", name)
            figures.append(json.loads(subprocess.check_output(command, env=env).splitlines()[-1]))
        with servers.anamna(home) as server:
            starts.append(server.start_seconds)
    ours, presidio, medspacy = (
        {key: statistics.median(run[key] for run in figures) for key in figures[0]}
        for figures in runs.values()
    )
    heading("Redacting and reading a message", right="Both rivals")
    for average in ("median", "mean"):
        compare(average.title(), ours[average], presidio[average] + medspacy[average], most=0.5)
    heading("Loading", right="Presidio")
    compare("Start-up, to the first message read", ours["start"], presidio["start"], "s", most=0.5)
    compare("Peak memory", ours["memory"], presidio["memory"], "MiB", most=0.5)
    compare("Start-up of the whole server", statistics.median(starts), presidio["start"], "s")
    compare("Memory of the whole server, after use", server_mebibytes, presidio["memory"], "MiB")
