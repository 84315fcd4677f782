"""A condition's article, titled in one language, and as the conversational API's rich text."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from markdown_it.tree import SyntaxTreeNode
from typing_extensions import TypedDict

from anamna.dialogue import Language
from anamna.errors import Refusal
from anamna.interview.state import State
from anamna.knowledge.articles import Article, articles_in, blocks, plain_text
from anamna.knowledge.base import Knowledge
from anamna.language.words import words_in

NodeType = Literal[
    "text", "link", "paragraph", "heading-1", "heading-2", "heading-3",
    "unordered-list", "ordered-list", "list-item",
]  # fmt: skip
SectionName = Literal[
    "summary", "how_its_caused", "how_its_diagnosed", "how_it_can_be_treated_at_home",
    "how_its_prevented", "when_to_see_professional", "disclaimer", "sources",
]  # fmt: skip

_NAMES: dict[str, SectionName] = {
    "summary": "summary",
    "causes": "how_its_caused",
    "diagnosis": "how_its_diagnosed",
    "home": "how_it_can_be_treated_at_home",
    "prevention": "how_its_prevented",
    "help": "when_to_see_professional",
    "sources": "sources",
    "disclaimer": "disclaimer",
}
_CONTAINERS: dict[str, NodeType] = {
    "paragraph": "paragraph",
    "heading": "heading-3",
    "bullet_list": "unordered-list",
    "ordered_list": "ordered-list",
    "list_item": "list-item",
    "link": "link",
}


class RichTextNode(TypedDict):
    node_type: NodeType
    content: list["RichTextNode"]
    value: str | None
    target: str | None


class PatientEducationSection(TypedDict):
    name: SectionName
    title: RichTextNode
    content: list[RichTextNode]


class ConditionPatientEducation(TypedDict):
    condition_id: str
    title: RichTextNode
    sections: list[PatientEducationSection]


class Section(NamedTuple):
    key: str
    title: str
    markdown: str


def article_of(knowledge: Knowledge, condition_id: str) -> Article | None:
    is_known = condition_id in knowledge.conditions
    return articles_in(knowledge.article_folders).get(condition_id) if is_known else None


def sections_of(language: Language, article: Article) -> list[Section]:
    """The article's own sections, then the disclaimer."""
    titles = words_in(language.folder / "articles.yaml")
    disclaimer = language.phraser.voice(State()).say("recommendation.disclaimer")
    texts = (*article.sections.items(), ("disclaimer", disclaimer))
    return [Section(key, titles[key], markdown) for key, markdown in texts]


def required_article(language: Language, condition_id: str) -> Article:
    article = article_of(language.knowledge, condition_id)
    if article is None:
        raise Refusal("entity_not_found", "There is no article on such a condition.")
    return article


def patient_education(language: Language, condition_id: str) -> ConditionPatientEducation:
    article = required_article(language, condition_id)
    return {
        "condition_id": condition_id,
        "title": _node("heading-1", [_text(language.knowledge.conditions[condition_id].common)]),
        "sections": [
            {
                "name": _NAMES[section.key],
                "title": _node("heading-2", [_text(section.title)]),
                "content": list(_rich_text(blocks(section.markdown))),
            }
            for section in sections_of(language, article)
        ],
    }


def _rich_text(nodes: Iterable[SyntaxTreeNode]) -> Iterator[RichTextNode]:
    """Markup that rich text lacks, such as emphasis, gives way to the text inside it."""
    for node in nodes:
        if node.type in _CONTAINERS:
            target = str(node.attrs["href"]) if node.type == "link" else None
            yield _node(_CONTAINERS[node.type], _rich_text(node.children), target)
        elif node.children:
            yield from _rich_text(node.children)
        elif text := plain_text(node):
            yield _node("paragraph", [_text(text)]) if node.block else _text(text)


def _node(kind: NodeType, content: Iterable[RichTextNode], target: str | None = None) -> RichTextNode:
    return {"node_type": kind, "content": list(content), "value": None, "target": target}


def _text(value: str) -> RichTextNode:
    return {"node_type": "text", "content": [], "value": value, "target": None}
