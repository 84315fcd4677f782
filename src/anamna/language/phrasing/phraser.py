"""Puts one turn's moves into messages, in the order that the protocol sets."""

from collections.abc import Sequence
from pathlib import Path

import yaml

from anamna.interview.moves import (
    Ask,
    Crisis,
    Define,
    Emergency,
    HandOff,
    Move,
    ReadBack,
    Recommend,
    Say,
    SayWhy,
    Terminate,
)
from anamna.interview.state import State
from anamna.knowledge.base import Knowledge
from anamna.knowledge.scales import is_emergency
from anamna.language.messages import LocalHelp, Message
from anamna.language.phrasing import advice, questions, record
from anamna.language.phrasing.voice import Voice


class Phraser:
    def __init__(self, knowledge: Knowledge, folder: Path) -> None:
        self._knowledge = knowledge
        self.phrases = yaml.load((folder / "phrasing.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader)

    def voice(self, state: State) -> Voice:
        return Voice(self._knowledge, self.phrases, state.patient, state.turn)

    def messages(
        self, state: State, moves: Sequence[Move], local: LocalHelp, *, spoken: bool = False
    ) -> list[Message]:
        """At most one `acknowledgement`, with safety advice first; a `read_back`; then one `intro`."""
        voice = self.voice(state)
        remarks = [text for move in moves if (text := self._remark(voice, state, move, local))]
        main = [message for move in moves if (message := self._main(voice, state, move, local, spoken))]
        just_complained = any(e.origin == "initial" and e.turn == state.turn for e in state.evidence.values())
        if not remarks and just_complained and not state.is_over:
            remarks.append(voice.say("sympathy"))
        if any(isinstance(move, HandOff) for move in moves) and not state.is_over:
            # The handoff's short reply takes the place of a question.
            main.append(Message("intro", remarks.pop()))
        if moves and moves[0] == Say("welcome"):
            return [Message("intro", f"{remarks[0]} {main[0].text}")]
        return [Message("acknowledgement", " ".join(remarks)), *main] if remarks else main

    def _remark(self, voice: Voice, state: State, move: Move, local: LocalHelp) -> str | None:
        match move:
            case Emergency():
                return advice.emergency(voice, move, local)
            case Crisis():
                return advice.crisis(voice, move, local)
            case Say(remark):
                return voice.say(f"remarks.{remark}")
            case Define():
                return questions.define(voice, move)
            case SayWhy(question):
                return questions.why(voice, state, question)
            case HandOff(reason) if not state.is_over:
                return voice.say(f"handoff.{reason}")
        return None

    def _main(self, voice: Voice, state: State, move: Move, local: LocalHelp, spoken: bool) -> Message | None:
        match move:
            case ReadBack(items):
                return record.read_back(voice, state, items)
            case Ask():
                # A question keeps its wording for as long as it is pending.
                voice = Voice(self._knowledge, self.phrases, state.patient, len(state.steps))
                return questions.ask(voice, state, move, advice.emergency_number(voice, local), spoken=spoken)
            case Terminate(reason):
                return Message("intro", advice.termination(voice, reason, local))
            case Recommend(recommendation):
                said = advice.advise(voice, recommendation, local, spoken=spoken)
                already_said = is_emergency(recommendation.triage.level)
                paragraphs = (
                    ("" if already_said else f"{said.title}.", said.what_to_do, said.where, said.why),
                    (said.causes, said.hint),
                    (said.sooner,),
                    (said.disclaimer,),
                )
                texts = (" ".join(filter(None, paragraph)) for paragraph in paragraphs)
                return Message(
                    "intro", (" " if spoken else "\n\n").join(filter(None, texts)), recommends=True
                )
        return None
