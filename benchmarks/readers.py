"""Loads one reader in a fresh process, times it on the messages, and prints JSON.

    python benchmarks/readers.py anamna|presidio|medspacy

It runs in the rivals' environment too, so it imports nothing else of this project.
"""

import gc
import json
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

Read = Callable[[str], object]
TARGETS = "pain ache cough fever headache rash swollen itchy dizzy tired sick lump sore hurts".split()  # noqa: SIM905


def anamna() -> Read:
    from anamna.dialogue import Options
    from anamna.interview.state import State
    from anamna.settings import load_settings
    from anamna.wiring import build_dialogue

    dialogue, state, options = build_dialogue(load_settings()), State(), Options()
    return lambda text: dialogue.hear(state, text, options)


def presidio() -> Read:
    from presidio_analyzer import AnalyzerEngine
    from presidio_anonymizer import AnonymizerEngine

    analyzer, anonymizer = AnalyzerEngine(), AnonymizerEngine()
    return lambda text: anonymizer.anonymize(text, analyzer.analyze(text, "en"))


def medspacy() -> Read:
    import spacy
    from medspacy.ner import TargetRule

    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("medspacy_target_matcher").add([TargetRule(target, "PROBLEM") for target in TARGETS])
    nlp.add_pipe("medspacy_context")
    return lambda text: [entity._.is_negated for entity in nlp(text).ents]


def seconds_of(read: Read, text: str) -> float:
    started = time.perf_counter()
    read(text)
    return time.perf_counter() - started


def peak_mebibytes() -> float:
    """Not from getrusage, which would give the parent's peak if that were higher."""
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


if __name__ == "__main__":
    gc.disable()  # As the server does while it loads. The rivals get the same.
    began = time.perf_counter()
    reader = {"anamna": anamna, "presidio": presidio, "medspacy": medspacy}[sys.argv[1]]()
    reader("I have felt unwell since Monday")
    start_seconds = time.perf_counter() - began
    gc.freeze()  # As a server would, so that no timing holds a collection of all that was loaded.
    gc.enable()
    # Each message is read once, so that no cache has seen it.
    messages = (Path(__file__).parent / "rig/messages.txt").read_text(encoding="utf-8").splitlines()
    timings = [seconds_of(reader, message) for message in messages]
    figures = {
        "start": start_seconds,
        "median": statistics.median(timings) * 1000,
        "mean": statistics.mean(timings) * 1000,
        "memory": peak_mebibytes(),
    }
    print(json.dumps(figures))
