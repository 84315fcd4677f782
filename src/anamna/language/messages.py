"""What Anamna says: text, and widgets that show the same thing as controls."""

from dataclasses import dataclass, field
from typing import Literal

from typing_extensions import TypedDict

from anamna.knowledge.scales import Level, Presence

MessageKind = Literal["acknowledgement", "bridge", "filler", "intro", "read_back"]


class Hints(TypedDict):
    type: Literal["hints"]
    hints: list[str]


class FormItem(TypedDict):
    name: str
    choices: list[str]


class Form(TypedDict):
    type: Literal["form"]
    items: list[FormItem]


class Item(TypedDict):
    name: str
    highlighted: bool


class SummaryItem(Item):
    children: list["SummaryItem"]


class SummaryGroup(TypedDict):
    state: Presence
    title: str
    items: list[SummaryItem]


class SummaryUnmatched(TypedDict):
    title: str
    note: str
    items: list[Item]


class Summary(TypedDict):
    type: Literal["summary"]
    patient: str | None
    groups: list[SummaryGroup]
    unmatched: SummaryUnmatched | None


class ReadBackGroup(TypedDict):
    state: Presence
    title: str
    items: list[Item]


class ReadBackWidget(TypedDict):
    type: Literal["read_back"]
    groups: list[ReadBackGroup]


Widget = Hints | Form | Summary | ReadBackWidget


@dataclass(frozen=True, slots=True)
class Message:
    kind: MessageKind
    text: str
    widgets: tuple[Widget, ...] = ()
    recommends: bool = False
    """This is the recommendation, which a transport follows with its own cards."""


@dataclass(frozen=True, slots=True)
class Service:
    name: str
    link: str | None = None


@dataclass(frozen=True, slots=True)
class LocalHelp:
    """Where to turn in the operator's country. Whatever is left out gets wording that is right anywhere."""

    emergency_number: str | None = None
    crisis_line: str | None = None
    abuse_line: str | None = None
    child_help_line: str | None = None
    services: dict[Level, Service] = field(default_factory=dict)
