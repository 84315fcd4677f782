"""Patient education: Markdown files with one top heading for each condition."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from anamna.knowledge.sources import Problem

SectionKey = Literal["summary", "causes", "diagnosis", "home", "prevention", "help", "sources"]
SECTIONS: tuple[SectionKey, ...] = get_args(SectionKey)

_HEADING = re.compile(r"(#{1,2})[ \t]+(.*?)\s*")
_MARKDOWN = MarkdownIt("commonmark", {"html": False})


@dataclass(frozen=True, slots=True)
class Article:
    id: str
    """Its condition's."""
    path: Path
    line: int
    sections: dict[SectionKey, str] = field(default_factory=dict)
    """Markdown, in reading order. `summary` is what stands before the first lower heading."""


@cache
def articles_in(folders: tuple[Path, ...]) -> Mapping[str, Article]:
    """Read on first use. An article in a later folder replaces one with the same id."""
    return {article.id: article for article in read_articles(folders, [])}


def read_articles(folders: Sequence[Path], problems: list[Problem]) -> Iterator[Article]:
    """Every usable article. What is wrong with the files is added to `problems`."""
    for folder in folders:
        seen: dict[str, Article] = {}
        for path in sorted(folder.rglob("[!.]*.[mM][dD]")):
            for article in _read_file(path, problems):
                if (first := seen.setdefault(article.id, article)) is not article:
                    message = f"the article `{article.id}` is also at {first.path}:{first.line}"
                    problems.append(Problem(path, article.line, message))
                elif "summary" not in article.sections:
                    problems.append(Problem(path, article.line, f"{article.id}: needs an opening paragraph"))
                else:
                    yield article


def blocks(markdown: str) -> list[SyntaxTreeNode]:
    """The paragraphs, lists and headings. Raw HTML stays text, and script links are not links."""
    return SyntaxTreeNode(_MARKDOWN.parse(markdown)).children


def plain_text(node: SyntaxTreeNode) -> str:
    if node.children:
        return (" " if node.children[0].block else "").join(map(plain_text, node.children))
    return " " if node.type in ("softbreak", "hardbreak") else node.content if node.token else ""


def _read_file(path: Path, problems: list[Problem]) -> list[Article]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except (UnicodeDecodeError, OSError) as error:
        problems.append(Problem(path, 1, f"not readable as UTF-8 text: {error}"))
        return []
    articles: list[Article] = []
    open_keys: tuple[SectionKey, ...] = ()
    key: SectionKey | None = None
    for number, line in enumerate(lines, 1):
        heading = _HEADING.fullmatch(line)
        if heading and heading[1] == "#":
            articles.append(Article(heading[2], path, number))
            key, open_keys = "summary", SECTIONS[1:]
        elif not articles:
            if line.strip():
                problems.append(Problem(path, number, "expected `# condition_id` before any text"))
        elif heading:
            if key := next((each for each in open_keys if each == heading[2].lower()), None):
                open_keys = SECTIONS[SECTIONS.index(key) + 1 :]
            else:
                expected = f"the sections are {', '.join(SECTIONS[1:])}, each once and in that order"
                problems.append(Problem(path, number, f"{articles[-1].id}: `{heading[2]}`: {expected}"))
        elif key and (line.strip() or key in articles[-1].sections):
            articles[-1].sections[key] = f"{articles[-1].sections.get(key, '')}{line}\n"
    return articles
