"""Holds a conversation in the terminal. Nothing is stored."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from anamna.dialogue import Dialogue, Options
from anamna.interview import record
from anamna.interview.inputs import Input
from anamna.interview.state import Question, Recommendation, State
from anamna.knowledge.scales import Level, is_emergency
from anamna.language.messages import Message
from anamna.language.phrasing import advice

LONGEST_MESSAGE = 10_000
BAR_WIDTH = 20
SHOWN_CONDITIONS = 5
SHOWN_EVIDENCE = 6
_COLOURS: dict[Level, str] = {
    "self_care": "green",
    "consultation": "cyan",
    "consultation_24": "yellow",
    "emergency": "red",
    "emergency_ambulance": "red",
}
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Terminal:
    def __init__(self, dialogue: Dialogue, options: Options, console: Console) -> None:
        self._dialogue, self._options, self._console = dialogue, options, console
        self._phraser = dialogue.languages[options.language].phraser

    def run(self, state: State) -> None:
        reply = self._dialogue.welcome(state, self._options)
        self._show(reply.state, reply.messages)
        state = reply.state
        while text := self._listen(state):
            if state.is_over:
                if self._is_plain_no(state, text):
                    return
                state = self._dialogue.interview.start(state.patient, record.reports(state.evidence))
            reply = self._dialogue.reply(
                state, self._dialogue.hear(state, text, self._options).said, self._options
            )
            state = reply.state
            self._show(state, reply.messages)
            if state.termination or (
                state.recommendation and is_emergency(state.recommendation.triage.level)
            ):
                return

    def _is_plain_no(self, state: State, text: str) -> bool:
        said = self._dialogue.hear(replace(state, question=Question("summary")), text, self._options).said
        return said == Input(answer="absent")

    def _listen(self, state: State) -> str:
        """The next message, or nothing when the person has finished."""
        voice = self._phraser.voice(state)
        if state.is_over:
            self._console.print(Text(voice.say("terminal.go_on"), "dim"))
        while True:
            try:
                text = _CONTROLS.sub(" ", self._console.input("[bold]> [/]")).strip()
            except EOFError:
                self._console.print()
                return ""
            if not self._console.is_terminal:
                self._console.print(Text(text))
            self._console.print()
            if len(text) > LONGEST_MESSAGE:
                safety = self._dialogue.safety_advice(state, text, self._options)
                self._console.print(
                    Text(safety or voice.say("terminal.too_long", limit=str(LONGEST_MESSAGE)))
                )
            elif text or state.is_over:
                return text

    def _show(self, state: State, messages: Sequence[Message]) -> None:
        urgent = state.recommendation is not None and is_emergency(state.recommendation.triage.level)
        for message in messages:
            if message.recommends and state.recommendation:
                self._console.print(self._result(state, state.recommendation))
            else:
                self._console.print(Text(_CONTROLS.sub(" ", message.text), "bold red" if urgent else ""))

    def _result(self, state: State, recommendation: Recommendation) -> RenderableType:
        voice = self._phraser.voice(replace(state, turn=0))
        said = advice.advise(voice, recommendation, self._options.local)
        colour = _COLOURS[recommendation.triage.level]
        blocks: list[RenderableType] = [
            Text(" ".join(filter(None, (said.what_to_do, said.where, said.why, said.hint))))
        ]
        if recommendation.conditions:
            bars = Table.grid(padding=(0, 1))
            for candidate in recommendation.conditions[:SHOWN_CONDITIONS]:
                filled = round(candidate.probability * BAR_WIDTH)
                bar = Text.assemble(("█" * filled, colour), ("░" * (BAR_WIDTH - filled), "dim"))
                percent = f"{candidate.probability:.0%}" if candidate.probability >= 0.01 else "<1%"
                bars.add_row(bar, f"{percent:>4}", Text(voice.knowledge.conditions[candidate.id].common))
            leader = recommendation.conditions[0].id
            explanation = self._dialogue.interview.explain(state, leader)
            reasons = (
                voice.say(
                    f"terminal.{side}",
                    condition=voice.conditions([leader]),
                    items=voice.names(items[:SHOWN_EVIDENCE]),
                )
                for side, items in (
                    ("supporting", explanation.supporting),
                    ("foreign", [i for i in explanation.conflicting if state.evidence[i].state == "present"]),
                    ("missing", [i for i in explanation.conflicting if state.evidence[i].state == "absent"]),
                )
                if items
            )
            blocks += [bars, Text(" ".join(reasons))]
        blocks += [Text(said.sooner), Text(said.disclaimer, "dim")]
        spaced = [part for block in blocks for part in (block, "")][:-1]
        return Panel(
            Group(*spaced), title=Text(said.title, f"bold {colour}"), title_align="left", border_style=colour
        )
