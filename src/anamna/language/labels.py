"""The label of a question's item: shown by phrasing, and read back by understanding."""

from anamna.interview.state import Question
from anamna.knowledge.base import Knowledge, split_id


def item_label(knowledge: Knowledge, question: Question, evidence_id: str) -> str:
    _, attribute = split_id(evidence_id)
    if attribute and (question.kind == "pick_one" or question.topic == "attributes"):
        return knowledge.attributes[attribute].option
    return knowledge.common_name(evidence_id)
