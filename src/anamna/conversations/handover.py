"""What a finished interview passes on to a clinician, on paper or as data."""

from dataclasses import dataclass
from datetime import UTC, datetime

from anamna.conversations import shapes
from anamna.conversations.stored import Stored
from anamna.dialogue import Dialogue
from anamna.interview.moves import Emergency
from anamna.interview.state import Recommendation, State
from anamna.knowledge.scales import is_emergency
from anamna.language.phrasing import advice
from anamna.language.phrasing.voice import Voice
from anamna.language.words import words_in


@dataclass(frozen=True, slots=True)
class Handover:
    id: str
    language: str
    completed: datetime
    state: State
    assessment: shapes.Assessment
    recommendation: shapes.Recommendation
    advice: advice.Advice
    instructions: list[str]
    """The advice under its title, a paragraph each: what to do, why, and when to get help sooner."""
    voice: Voice
    """It has the phrases of report.yaml under `report`."""


def hand_over(
    dialogue: Dialogue, stored: Stored, advised: Recommendation, assessed: shapes.Assessment, seconds: float
) -> Handover:
    assert assessed["recommendation"]
    language, local = dialogue.languages[stored.settings.language], stored.instance.local_help
    phrases = {**language.phraser.phrases, "report": words_in(language.folder / "report.yaml")}
    voice = Voice(language.knowledge, phrases, stored.state.patient, stored.state.turn)
    said, triage = advice.advise(voice, advised, local), advised.triage
    urgent = Emergency(triage.level, triage.red_flags) if is_emergency(triage.level) else None
    paragraphs = (
        (advice.emergency(voice, urgent, local) if urgent else "",),
        (said.what_to_do, said.where, said.why, said.hint),
        (said.sooner,),
    )
    return Handover(
        id=stored.row.id,
        language=language.code,
        completed=datetime.fromtimestamp(int(seconds), UTC),
        state=dialogue.interview.current(stored.state),
        assessment=assessed,
        recommendation=assessed["recommendation"],
        advice=said,
        instructions=[text for parts in paragraphs if (text := " ".join(filter(None, parts)))],
        voice=voice,
    )
