"""Reads YAML files into plain values, and remembers where each came from."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from pydantic_core import from_json, to_json

from anamna import __version__, cache

_PACKAGE = Path(__file__).parents[1]
_Entry = tuple[str, Any, int, int]
"""A key, its value, and its first and last line."""


@dataclass(frozen=True, order=True)
class Problem:
    path: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


class KnowledgeError(ValueError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, sorted(set(problems)))))


@dataclass(frozen=True, slots=True)
class Source:
    """The lines of a file that one concept takes up."""

    path: Path
    first_line: int
    last_line: int

    def problem(self, message: str, near: str = "") -> Problem:
        """A problem on the first of these lines that holds `near`."""
        lines = self.path.read_text(encoding="utf-8-sig").split("\n")[self.first_line - 1 : self.last_line]
        pattern = re.compile(rf"(?<![\w.]){re.escape(near)}(?![\w.])", re.IGNORECASE)
        offset = next((i for i, line in enumerate(lines) if near and pattern.search(line)), 0)
        return Problem(self.path, self.first_line + offset, message)


def read_entries(path: Path, problems: list[Problem]) -> Iterator[tuple[str, Any, Source]]:
    """Each top-level key of the file with its value. Scalars stay text, so that `no` is not False."""
    read = _read_built_in if path.is_relative_to(_PACKAGE) else _parse
    return ((key, value, Source(path, first, last)) for key, value, first, last in read(path, problems))


def _read_built_in(path: Path, problems: list[Problem]) -> list[_Entry]:
    """Parsing all the YAML would be a quarter of each start, so a sound file is kept as JSON."""
    place = cache.place_for("entries", __version__.encode() + path.read_bytes())
    with suppress(OSError, ValueError):
        return list(from_json(place.read_bytes()))
    before = len(problems)
    entries = list(_parse(path, problems))
    if len(problems) == before:
        cache.keep(place, to_json(entries))
    return entries


def _parse(path: Path, problems: list[Problem]) -> Iterator[_Entry]:
    try:
        root = yaml.compose(path.read_text(encoding="utf-8-sig"), yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problems.append(Problem(path, line, f"invalid YAML: {error.problem}"))
        return
    except (UnicodeDecodeError, yaml.YAMLError) as error:
        problems.append(Problem(path, 1, f"not UTF-8 text: {error}"))
        return
    if root is None:
        return
    if not isinstance(root, yaml.MappingNode):
        problems.append(Problem(path, 1, "expected `id: ...` entries at the top of the file"))
        return
    for key, node in root.value:
        first, last = key.start_mark.line + 1, node.end_mark.line + 1
        try:
            yield str(key.value), _plain(node, path, problems), first, last
        except RecursionError:
            problems.append(Problem(path, first, "nested too deeply, or holds an alias to itself"))


def _plain(node: yaml.Node, path: Path, problems: list[Problem]) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, path, problems) for item in node.value]
    mapping = {}
    for key, value in node.value:
        if str(key.value) in mapping:
            problems.append(Problem(path, key.start_mark.line + 1, f"`{key.value}` is given twice"))
        mapping[str(key.value)] = _plain(value, path, problems)
    return mapping
