"""What redaction knows about words: which are ordinary, clinical or names, and the cues around them."""

import re
from itertools import accumulate, pairwise, takewhile
from pathlib import Path

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from anamna.knowledge.base import Knowledge
from anamna.knowledge.concepts import Attribute, Sensation, Site
from anamna.language.redaction.tokens import Token, folded
from anamna.language.word_lists import ordinary_words, personal_names

_LONGEST_CUE = 4


class Lexicon:
    def __init__(self, knowledge: Knowledge, folder: Path) -> None:
        rules = yaml.load((folder / "redaction.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader)
        self.labels: dict[str, str] = rules["labels"]
        self.lists = {name: frozenset(map(folded, words)) for name, words in rules["lists"].items()}
        self.own_letters: str = rules.get("own_letters", "")
        self.names = personal_names()
        self.ordinary = ordinary_words(folder) | self.lists["ordinary"] | self.lists["glue"]
        self.ordinary -= self.lists["mostly_names"]
        terms = (*knowledge.findings.values(), *knowledge.conditions.values())
        parts: tuple[Site | Sensation | Attribute, ...] = (
            *knowledge.sites.values(),
            *knowledge.sensations.values(),
            *knowledge.attributes.values(),
        )
        phrases = [
            *(p for t in terms for p in (t.name, t.common, *t.synonyms)),
            *(p for t in parts for p in t.synonyms),
        ]
        lines = folded(re.sub(r"['’]s\b", "", "\n".join(phrases)))
        split = [line.split() for line in re.sub(r"[^\w \n]|_", " ", lines).split("\n")]
        self.clinical = frozenset(word for words in split for word in words)
        self._clinical_alone = frozenset(words[0] for words in split if len(words) == 1)
        self._clinical_pairs = frozenset(pair for words in split for pair in pairwise(words))
        self.places = frozenset(
            word
            for finding in knowledge.findings.values()
            if finding.kind == "travel" and finding.parent
            for phrase in finding.synonyms
            for word in folded(phrase).split()
            if word not in self.ordinary
        )
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(self.clinical):
            self._by_initial.setdefault(word[0], []).append(word)
        self.cue_ends = self.lists["titles"] | {
            cue.split()[-1].removesuffix("s") for cue in self.lists["name_cues"]
        }
        self.cue_ends |= {cue.split()[-1] for cue in self.lists["name_cues"]}
        self._clinical_endings = tuple(self.lists["clinical_endings"])
        self.street_endings = tuple(self.lists["street_endings"])

    def follows(self, tokens: list[Token], index: int, cues: str) -> bool:
        """Whether a phrase from this list comes right before the token."""
        phrase, wanted = "", self.lists[cues]
        for token in reversed(tokens[max(index - _LONGEST_CUE, 0) : index]):
            phrase = f"{token.word}{'s' * token.possessive} {phrase}".rstrip()
            if phrase in wanted:
                return True
        return False

    def precedes(self, tokens: list[Token], index: int, cues: str) -> bool:
        """Whether a phrase from this list comes right after the token. `#` stands for any number."""
        after = takewhile(lambda token: token.gap == " ", tokens[index + 1 : index + 1 + _LONGEST_CUE])
        words = ("#" if token.is_number else token.word for token in after)
        return not self.lists[cues].isdisjoint(accumulate(words, "{} {}".format))

    def is_clinical_here(self, tokens: list[Token], index: int) -> bool:
        """Whether the word is medical in this place: "Wilson's disease" is, and "ask Wilson" is not."""
        token = tokens[index]
        word = token.word
        before = tokens[index - 1].word if index else ""
        after = tokens[index + 1].word if index + 1 < len(tokens) else ""
        if after in self.lists["eponym_heads"] or word in self._clinical_alone:
            return True
        if word in self.clinical and (word not in self.names or self.follows(tokens, index, "eponym_leads")):
            return True
        if (
            token.gap == " "
            and before in self._clinical_alone
            and before not in self.names
            and tokens[index - 1].text.istitle()
        ):
            return True  # The rest of a term written in capitals, perhaps misspelt.
        pairs = ((before, word), (word, after))
        if any(pair in self._clinical_pairs and self.lists["glue"].isdisjoint(pair) for pair in pairs):
            return True
        if token.possessive and (
            f"{word}s" in self.clinical or (word in self.clinical and word not in self.ordinary)
        ):
            return True
        return word not in self.names and len(word) > 5 and word.endswith(self._clinical_endings)

    def is_slip(self, word: str) -> bool:
        """Whether it looks like a misspelt medical word."""
        choices, slips = self._by_initial.get(word[:1], ()), 1 if len(word) < 8 else 2
        return (
            len(word) > 3
            and process.extractOne(word, choices, scorer=OSA.distance, score_cutoff=slips) is not None
        )
