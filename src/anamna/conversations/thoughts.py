"""What the engine had in mind at the end of a turn, with a summary that a clinician can read."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, get_args

import yaml

from anamna.conversations import shapes, views
from anamna.dialogue import Language
from anamna.interview.state import Question, State
from anamna.knowledge.scales import Presence
from anamna.language.phrasing.voice import Voice
from anamna.reasoning.case import Triage

MOST_NAMED = 3
_SUBJECTS = {
    "complaint": "complaint",
    "details": "complaint",
    "anything_else": "complaint",
    "history": "history",
    "summary": "record",
    "correction": "record",
}


def thoughts(language: Language, state: State) -> shapes.Thoughts:
    knowledge = language.knowledge
    conditions = [views.candidate(knowledge, c) for c in state.differential if c.id in knowledge.conditions]
    sentences = _sentences(language.phraser.voice(state), _words(language.folder), state, conditions)
    return {"conditions": conditions, "summary": " ".join(sentences)}


@cache
def _words(folder: Path) -> Any:
    return yaml.load((folder / "reasoning.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader)


def _sentences(
    voice: Voice, words: Any, state: State, conditions: list[shapes.ReasoningCondition]
) -> Iterator[str]:
    added = {item: told.state for item, told in state.evidence.items() if told.turn == state.turn}
    for presence in get_args(Presence):
        if items := [item for item in added if added[item] == presence]:
            yield voice.fill(words["added"][presence], items=_names(voice, items))
    if not added:
        yield words["nothing_added"]

    leaders = [
        voice.fill(
            words["candidate"], name=voice.in_sentence(c["name"]), percent=f"{c['probability'] * 100:.0f}"
        )
        for c in conditions[:MOST_NAMED]
    ]
    yield voice.fill(words["leading"], conditions=voice.join(leaders)) if leaders else words["none_leading"]

    if state.recommendation:
        triage = state.recommendation.triage
        yield voice.fill(words["advised"], level=voice.in_sentence(voice.say(f"levels.{triage.level}.title")))
        yield _ground(voice, words["grounds"], triage)
    elif state.termination:
        yield words["terminated"][state.termination]
    elif state.question:
        asking = words["asking"][_subject(state.question)]
        yield voice.fill(asking, items=_names(voice, list(state.question.items)))


def _subject(question: Question) -> str:
    return question.topic or _SUBJECTS.get(question.kind, "patient")


def _ground(voice: Voice, words: Any, triage: Triage) -> str:
    knowledge = voice.knowledge
    return voice.fill(
        words["driver" if triage.ground == "differential" and triage.driver else triage.ground],
        reason=knowledge.red_flags[triage.red_flags[0]].reason if triage.red_flags else "",
        condition=voice.in_sentence(knowledge.conditions[triage.driver].name) if triage.driver else "",
    ).strip()


def _names(voice: Voice, items: list[str]) -> str:
    return voice.join([voice.in_sentence(voice.knowledge.name(item)) for item in items])
