"""Patient education as the guided API's articles, cards and directory, and requests for information."""

import math
from collections.abc import Iterable
from functools import cache
from itertools import groupby

from anamna.conversations.education import article_of, sections_of
from anamna.dialogue import Language
from anamna.guided import shapes
from anamna.guided.errors import Declined
from anamna.guided.shapes import message
from anamna.guided.wording import folded, guided_words
from anamna.knowledge.articles import Article, blocks, plain_text
from anamna.knowledge.concepts import Condition, Term
from anamna.reasoning.parameters import BAND, PREVALENCE

WORDS_A_MINUTE = 200
MOST_ON_A_SYMPTOM = 5


def article(language: Language, article_id: str) -> shapes.Article:
    found = article_of(language.knowledge, article_id)
    if found is None:
        raise Declined("not_found", "There is no such article. GET /articles/directory lists them.")
    paragraphs = [
        part
        for section in sections_of(language, found)
        for part in (message(section.title, "HEADER"), message(section.markdown.strip(), markdown=True))
    ]
    title = language.knowledge.conditions[article_id].common
    return {"id": article_id, "title": title, "snippet": _snippet(found), "paragraphs": paragraphs}


def cards(language: Language, article_ids: Iterable[str]) -> list[shapes.ArticleCard]:
    """In the order given, without the ids that have no article."""
    found = (article_of(language.knowledge, each) for each in dict.fromkeys(article_ids))
    return [
        {
            "id": each.id,
            "name": language.knowledge.conditions[each.id].common,
            "snippet": _snippet(each),
            "reading_time_minutes": math.ceil(len(" ".join(each.sections.values()).split()) / WORDS_A_MINUTE),
        }
        for each in found
        if each
    ]


def directory(language: Language, query: str, letter: str, category: str) -> shapes.Directory:
    wanted, initial = " " + " ".join(folded(query)), "".join(folded(letter))
    found = [
        (name[0].upper(), shapes.ArticleEntry(id=condition.id, name=condition.common))
        for name, condition in _alphabetical(language)
        if name.startswith(initial)
        and wanted in f" {name}"
        and category.strip().lower() in ("", "conditions", condition.category)
    ]
    sections = groupby(found, key=lambda pair: pair[0])
    return {
        "total": len(found),
        "sections": [{"letter": head, "articles": [entry for _, entry in pairs]} for head, pairs in sections],
    }


def asked_about(language: Language, query: str) -> tuple[Term, list[shapes.ArticleCard]] | None:
    """The topic and what there is to read on it, if the whole query is a request for information."""
    cues, asked = guided_words(language)["information"], " ".join(folded(query))
    starts = (asked.removeprefix(f"{cue} ") for cue in ("", *cues["before"]))
    named = {start.removesuffix(f" {cue}") for start in starts for cue in ("", *cues["after"])} - {asked}
    named |= {name.removeprefix(f"{word} ") for name in named for word in cues["articles"]}
    for name in sorted(named, key=lambda name: (-len(name), name)):
        topic = _topics(language).get(name)
        if topic and (reading := cards(language, _conditions_on(language, topic))):
            return topic, reading
    return None


def _conditions_on(language: Language, topic: Term) -> list[str]:
    """A condition itself, or the commonest causes of a symptom."""
    if isinstance(topic, Condition):
        return [topic.id]
    entailed = language.knowledge.entailed
    weights = {
        condition.id: PREVALENCE[condition.prevalence] * BAND[band]
        for _, condition in _alphabetical(language)
        for finding, band in reversed(list(condition.banded()))
        if topic.id in entailed.get(finding, ())
    }
    return sorted(weights, key=weights.__getitem__, reverse=True)[:MOST_ON_A_SYMPTOM]


def _snippet(article: Article) -> str:
    return plain_text(blocks(article.sections["summary"])[0])


@cache
def _alphabetical(language: Language) -> list[tuple[str, Condition]]:
    knowledge = language.knowledge
    written = (each for each in knowledge.conditions.values() if article_of(knowledge, each.id))
    named = ((" ".join(folded(each.common)) or each.id, each) for each in written)
    return sorted(named, key=lambda pair: pair[0])


@cache
def _topics(language: Language) -> dict[str, Term]:
    knowledge = language.knowledge
    terms = (*(f for f in knowledge.findings.values() if f.kind is None), *knowledge.conditions.values())
    return {" ".join(folded(name)): t for t in terms for name in (t.name, t.common, *t.synonyms)}
