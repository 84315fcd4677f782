"""A simulated patient, who knows the story and never the diagnosis."""

from dataclasses import dataclass
from itertools import islice

from anamna.dialogue import Dialogue, Options
from anamna.evaluation.vignettes import Vignette
from anamna.interview import record
from anamna.interview.state import OPEN_KINDS, Question, Recommendation, State
from anamna.knowledge.base import split_id
from anamna.knowledge.scales import DURATIONS, Presence
from anamna.language.labels import item_label

SENTENCES_VOLUNTEERED = 2
ASKED_AS_HISTORY = ("history", "drug", "travel")


@dataclass(frozen=True, slots=True)
class Outcome:
    vignette: Vignette
    recommendation: Recommendation | None
    questions: int
    items: int
    ranks: tuple[int | None, ...]
    """Where the right diagnosis stood after 0, 1, 2... questions; None if it was not listed."""

    @property
    def rank(self) -> int | None:
        return self.ranks[-1] if self.recommendation else None


class SimulatedPatient:
    """Answers from what Anamna's own reader finds in the story.

    A symptom or risk that the story leaves out is denied. A detail that it leaves out is "not sure".
    An open question gets the story's next two sentences on its subject.
    """

    def __init__(self, dialogue: Dialogue, vignette: Vignette, options: Options) -> None:
        language = dialogue.languages[options.language]
        blank = dialogue.interview.start(vignette.patient)
        said = dialogue.hear(blank, vignette.story, options).said
        whole = record.take_in(dialogue.knowledge, blank, said, "initial")
        self._knowledge, self._voice = language.knowledge, language.phraser.voice(blank)
        self._reader = language.reader
        self._known = self._knowledge.closure(record.told(whole.evidence, guesses=True))
        self._sure = self._knowledge.closure(record.told(whole.evidence))
        opening = (vignette.complaint or vignette.sentences[0]).strip(' ."')
        self._untold = [sentence for sentence in vignette.sentences if sentence.strip(' ."') != opening]
        self._lasted = next((a for a in (split_id(key)[1] for key in self._known) if a in DURATIONS), None)

    def answer(self, question: Question) -> str:
        if question.kind == "complaint" and self._untold:
            return self._untold.pop(0)
        if question.kind in OPEN_KINDS and (told := self._tell(question)):
            return told
        if question.kind == "summary":
            return self._choice("present")
        if question.topic == "danger":  # The reader's own doubt is no part of the story.
            return self._choice(self._sure.get(self._knowledge.key(question.items[0]), "unknown"))
        if question.kind == "pick_one":
            picked = next((item for item in question.items if self._presence(item) == "present"), None)
            picked = picked or next(
                (item for item in question.items if split_id(item)[1] == self._lasted), None
            )
            return item_label(self._knowledge, question, picked) if picked else self._choice("unknown")
        if question.kind == "form":
            labels = (item_label(self._knowledge, question, item) for item in question.items)
            choices = (self._choice(self._presence(item)) for item in question.items)
            return "\n".join(f"{label}: {choice}" for label, choice in zip(labels, choices, strict=True))
        return self._choice(self._presence(question.items[0]) if question.items else "absent")

    def _tell(self, question: Question) -> str:
        fitting = (sentence for sentence in self._untold if self._answers(sentence, question))
        told = list(islice(fitting, SENTENCES_VOLUNTEERED))
        self._untold = [sentence for sentence in self._untold if sentence not in told]
        return " ".join(told)

    def _answers(self, sentence: str, question: Question) -> bool:
        if question.kind == "details":
            return True
        present = (m.id for m in self._reader.read(sentence).mentions if m.state == "present")
        kinds = {self._knowledge.findings[split_id(item)[0]].kind for item in present}
        return not kinds.isdisjoint(ASKED_AS_HISTORY if question.kind == "history" else (None,))

    def _choice(self, presence: Presence) -> str:
        return self._voice.say(f"choices.{presence}")

    def _presence(self, item: str) -> Presence:
        if stated := self._known.get(self._knowledge.key(item)):
            return stated
        if any(
            self._known.get(self._knowledge.key(rival)) == "present" for rival in self._knowledge.rivals(item)
        ):
            return "absent"
        finding, attribute = split_id(item)
        reported = (
            self._knowledge.findings.get(key) for key, told in self._known.items() if told == "present"
        )
        if any(f and attribute in f.restates and finding in self._knowledge.entailed[f.id] for f in reported):
            return "present"
        return "unknown" if attribute else "absent"


def simulate(
    dialogue: Dialogue, vignette: Vignette, options: Options, *, whole_story: bool = False
) -> Outcome:
    patient = SimulatedPatient(dialogue, vignette, options)
    state = dialogue.interview.start(vignette.patient)
    text = vignette.story if whole_story else vignette.complaint or vignette.sentences[0]
    items, ranks = 0, []
    while True:
        state = dialogue.reply(state, dialogue.hear(state, text, options).said, options).state
        ranks.append(_rank(dialogue, vignette, state))
        if state.question is None:
            return Outcome(vignette, state.recommendation, len(ranks) - 1, items, tuple(ranks))
        items += len(state.question.items) if state.question.kind == "form" else 1
        text = patient.answer(state.question)


def _rank(dialogue: Dialogue, vignette: Vignette, state: State) -> int | None:
    conditions = (dialogue.knowledge.conditions[candidate.id] for candidate in state.differential)
    right = vignette.diagnosis
    return next((rank for rank, c in enumerate(conditions, start=1) if right and right.is_met_by(c)), None)
