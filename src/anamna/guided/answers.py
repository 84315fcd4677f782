"""The six rules that an answer must keep, in the protocol's order."""

from collections.abc import Sequence
from dataclasses import dataclass

from anamna.guided.errors import Declined
from anamna.guided.questions import ASSESSMENT, SKIP
from anamna.guided.shapes import Question
from anamna.knowledge.base import Knowledge


@dataclass(frozen=True, slots=True)
class Answer:
    type: str
    included: Sequence[str]
    excluded: Sequence[str]
    question_id: str | None = None
    """The question that the client believes it is answering."""


def check(answer: Answer, question: Question, knowledge: Knowledge) -> None:
    if answer.question_id not in (None, question["id"]):
        raise Declined("conflict", "That question is no longer the current one. GET /chat gives it.")
    if answer.type != question["type"]:
        raise Declined("type_mismatch", f"The current question's type is {question['type']}.")
    if not answer.included and not answer.excluded:
        raise Declined("empty_answer", "`included` and `excluded` are both empty.")
    if question["type"] == "autocomplete":
        _check_suggestions(answer, knowledge)
    else:
        offered = [choice["id"] for choice in question["choices"]]
        if sorted((*answer.included, *answer.excluded)) != sorted(offered):
            rule = "put each of these ids, and no other, once in `included` or `excluded`"
            raise Declined("selection_mismatch", f"Selection mismatch: {rule}: {', '.join(offered)}.")
    fewest, most = question["constraints"]["min_selections"], question["constraints"]["max_selections"]
    if not fewest <= len(answer.included) <= most:
        count = f"exactly {most}" if fewest == most else f"{fewest} to {most}"
        raise Declined("constraint_violation", f"`included` must hold {count} of the ids.")


def _check_suggestions(answer: Answer, knowledge: Knowledge) -> None:
    if answer.excluded:
        raise Declined("invalid_autocomplete", "An autocomplete answer has no `excluded` ids.")
    ids = list(answer.included)
    known = {i for i in ids if i.startswith(ASSESSMENT) and knowledge.is_symptom(i.removeprefix(ASSESSMENT))}
    if ids != [SKIP] and len(known) < len(ids):
        rule = f"`included` must hold ids from /symptom-search, each once, or {SKIP} on its own."
        raise Declined("invalid_autocomplete", rule)
