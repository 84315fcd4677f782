"""Shows the record: the summary to confirm, and the read-back of what was just volunteered."""

from collections.abc import Iterable, Sequence
from typing import get_args

from anamna.interview.state import State
from anamna.knowledge.base import split_id
from anamna.knowledge.scales import Presence
from anamna.language.messages import (
    Item,
    Message,
    ReadBackGroup,
    ReadBackWidget,
    Summary,
    SummaryGroup,
    SummaryItem,
    SummaryUnmatched,
)
from anamna.language.phrasing.voice import Voice, capitalised

STATES: tuple[Presence, ...] = get_args(Presence)


def summary_widget(voice: Voice, state: State, *, whole: bool = False) -> Summary:
    """`whole` adds what was denied when asked, which a clinician wants and the patient has just said."""

    def item(evidence_id: str, name: str, children: list[SummaryItem]) -> SummaryItem:
        return SummaryItem(
            name=name, highlighted=state.evidence[evidence_id].turn == state.turn, children=children
        )

    shown = {i: e for i, e in state.evidence.items() if whole or e.origin != "asked" or e.state == "present"}
    groups = [
        SummaryGroup(
            state=presence,
            title=voice.say(f"states.{presence}"),
            items=[
                item(
                    top,
                    voice.knowledge.common_name(top),
                    [item(c, _child_name(voice, c), []) for c in children],
                )
                for top, children in nested.items()
            ],
        )
        for presence in STATES
        if (nested := _nested(voice, [i for i, evidence in shown.items() if evidence.state == presence]))
    ]
    unmatched = SummaryUnmatched(
        title=voice.say("summary.unmatched_title"),
        note=voice.say("summary.unmatched_note"),
        items=[Item(name=words.name, highlighted=words.turn == state.turn) for words in state.unmatched],
    )
    return Summary(
        type="summary",
        patient=voice.heading(),
        groups=groups,
        unmatched=unmatched if state.unmatched else None,
    )


def summary_lines(voice: Voice, summary: Summary) -> list[str]:
    def line(title: str, names: Iterable[str]) -> str:
        return voice.say("summary.line", title=title, items=voice.join(list(names)))

    lines = [f"{summary['patient']}."] if summary["patient"] else []
    lines += [
        line(group["title"], (_with_children(voice, i) for i in group["items"]))
        for group in summary["groups"]
    ]
    if unmatched := summary["unmatched"]:
        lines.append(line(unmatched["title"], (item["name"] for item in unmatched["items"])))
    return lines


def read_back(voice: Voice, state: State, items: Sequence[str]) -> Message:
    by_state = {presence: [i for i in items if state.evidence[i].state == presence] for presence in STATES}
    groups = [
        ReadBackGroup(
            state=presence,
            title=voice.say(f"states.{presence}"),
            items=[Item(name=voice.knowledge.common_name(item), highlighted=False) for item in members],
        )
        for presence, members in by_state.items()
        if members
    ]
    sentences = (
        voice.say(f"read_back.{presence}", items=voice.join(_spoken_names(voice, members)))
        for presence, members in by_state.items()
        if members
    )
    return Message("read_back", " ".join(sentences), (ReadBackWidget(type="read_back", groups=groups),))


def _spoken_names(voice: Voice, items: list[str]) -> list[str]:
    return [
        _bracketed(voice, voice.knowledge.common_name(top), [_child_name(voice, child) for child in children])
        for top, children in _nested(voice, items).items()
    ]


def _with_children(voice: Voice, item: SummaryItem) -> str:
    return _bracketed(voice, item["name"], [child["name"] for child in item["children"]])


def _bracketed(voice: Voice, name: str, details: list[str]) -> str:
    listed = voice.phrases["list"]["comma"].join(map(voice.in_sentence, details))
    return voice.in_sentence(name) + (f" ({listed})" if listed else "")


def _child_name(voice: Voice, evidence_id: str) -> str:
    attribute = split_id(evidence_id)[1]
    if attribute:
        return capitalised(voice.knowledge.attributes[attribute].name)
    return voice.knowledge.common_name(evidence_id)


def _nested(voice: Voice, items: list[str]) -> dict[str, list[str]]:
    """One level deep: each item goes under the broadest of its ancestors that is listed too."""
    listed = set(items)
    nested: dict[str, list[str]] = {}
    for item in items:
        lineage = voice.knowledge.lineage[split_id(item)[0]]
        top = next((ancestor for ancestor in reversed(lineage) if ancestor in listed), item)
        nested.setdefault(top, [])
        # A finding and its refinement may carry the same attribute, which is said once.
        if top != item and voice.knowledge.key(item) not in map(voice.knowledge.key, nested[top]):
            nested[top].append(item)
    return nested
