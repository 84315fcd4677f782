"""Personal names, in any letter case: by the cue before them, by the list of names, and by capitals."""

from collections.abc import Iterator

from anamna.language.redaction.lexicon import Lexicon
from anamna.language.redaction.tokens import Span, Token

_LONGEST_NAME = 6
_LONGEST_LIST = 12
_NAMING = ("name_cues", "relative_cues", "self_cues")


class NameFinder:
    def __init__(self, lexicon: Lexicon, tokens: list[Token]) -> None:
        self._lexicon, self._lists, self._tokens = lexicon, lexicon.lists, tokens
        # Capitals tell nothing in a message that has them on every word.
        glue = [
            t for t in tokens if t.word in self._lists["glue"] and len(t.word) > 1 and not t.opens_sentence
        ]
        self._capitals_tell = sum(t.text[0].isupper() for t in glue) * 2 <= len(glue)

    def spans(self) -> Iterator[Span]:
        tokens, index, done = self._tokens, 0, 0
        found: set[str] = set()
        while index < len(tokens):
            if not self._is_name(index) and not (tokens[index].word in found and self._is_capitalised(index)):
                index += 1
                continue
            first = last = index
            for earlier in range(index - 1, max(index - 5, done - 1), -1):
                if not self._joins(earlier + 1):
                    break
                if self._leads_in(earlier):
                    first = earlier
                elif tokens[earlier].word not in self._lists["particles"]:
                    break
            while last - first < _LONGEST_NAME and (step := self._carries_on(last + 1)):
                last += step
            found.update(token.word for token in tokens[first : last + 1] if len(token.word) > 2)
            yield Span(tokens[first].start, tokens[last].end, "name")
            index = done = last + 1

    def stated(self) -> set[str]:
        """The words that the sentence itself shows to be names, whatever else they may mean."""
        lexicon, tokens = self._lexicon, self._tokens
        return {
            token.word
            for index, token in enumerate(tokens)
            if token.word in lexicon.names
            and token.word not in lexicon.ordinary
            and not token.possessive
            and (self._is_a_person(index) or any(lexicon.follows(tokens, index, cues) for cues in _NAMING))
        }

    def _is_a_person(self, index: int) -> bool:
        lexicon, tokens = self._lexicon, self._tokens
        if self._acts(index) and lexicon.follows(tokens, index, "relative_cues"):
            return True
        is_subject = tokens[index].opens_sentence or "," in tokens[index].gap
        return is_subject and not tokens[index].possessive and lexicon.precedes(tokens, index, "person_acts")

    def _is_capitalised(self, index: int) -> bool:
        text = self._tokens[index].text
        return self._capitals_tell and text[0].isupper() and not text.isupper()

    def _is_name(self, index: int) -> bool:
        lexicon, tokens = self._lexicon, self._tokens
        token = tokens[index]
        word = token.word
        if word in self._lists["glue"] and not (word in lexicon.names and self._is_capitalised(index)):
            return word in self._lists["names_too"] and lexicon.follows(tokens, index, "name_cues")
        if not word.isalpha() or word in self._lists["titles"] or token.gap.endswith("["):
            return False
        listed, ordinary, capital = (
            word in lexicon.names,
            word in lexicon.ordinary,
            self._is_capitalised(index),
        )
        if index and tokens[index - 1].word in lexicon.cue_ends and "," not in token.gap:
            if lexicon.follows(tokens, index, "name_cues"):
                return listed or capital or not ordinary
            if (
                tokens[index - 1].word in self._lists["titles"]
                and len(word) > 1
                and not tokens[index - 1].text.isupper()
            ):
                return (capital or listed or not ordinary) and (
                    word not in lexicon.clinical or (capital and listed)
                )
        if listed and not ordinary and self._is_a_person(index):
            return True  # "Yasmin has a fever", though a pill has that name too.
        if listed and self._is_a_whole_name(index):
            return True
        if ordinary and listed and word not in self._lists["ordinary"] and self._acts(index):
            in_focus = capital and word not in lexicon.clinical
            return in_focus or lexicon.follows(tokens, index, "relative_cues")
        if ordinary and not (listed and capital):
            return False
        if len(word) < 3 or word in self._lists["calendar"] or lexicon.is_clinical_here(tokens, index):
            return False
        if ordinary:
            return (
                not token.opens_sentence
                and word not in lexicon.clinical
                and word not in self._lists["ordinary"]
            )
        if self._goes_on_a_list_of_terms(index):
            return False
        introduced = lexicon.follows(tokens, index, "person_cues")
        if word in lexicon.clinical:
            return capital and not lexicon.follows(tokens, index, "place_cues")
        if listed and (capital or introduced):
            elsewhere = (
                lexicon.follows(tokens, index, "drug_cues") or tokens[index - 1].word in self._lists["inside"]
            )
            return introduced or not index or not elsewhere or self._could_be(index + 1)
        if lexicon.follows(tokens, index, "drug_cues") or lexicon.follows(tokens, index, "place_cues"):
            return False
        if listed:
            return (
                len(word) > 3
                and not (token.text.isupper() and self._capitals_tell)
                and not lexicon.is_slip(word)
            )
        is_native = all(letter.isascii() or letter in lexicon.own_letters for letter in token.text)
        foreign = not is_native and (word.isascii() or not token.text.islower())
        return (capital or foreign or (introduced and self._could_be(index + 1))) and not lexicon.is_slip(
            word
        )

    def _is_a_whole_name(self, index: int) -> bool:
        """Whether two listed names fill a phrase by themselves: "35 m, dave mulligan, heartburn"."""
        lexicon, (first, *rest) = self._lexicon, self._tokens[index : index + 3]
        if not rest or not self._joins(index + 1) or not (first.opens_sentence or "," in first.gap):
            return False
        is_closed = all(token.gap != " " or token.word in self._lists["birth_cues"] for token in rest[1:])
        words = (first.word, rest[0].word)
        others = (lexicon.clinical, self._lists["ordinary"], self._lists["glue"], self._lists["calendar"])
        return (
            is_closed
            and lexicon.names.issuperset(words)
            and not lexicon.ordinary.issuperset(words)
            and all(known.isdisjoint(words) for known in others)
        )

    def _acts(self, index: int) -> bool:
        after = self._tokens[index + 1 : index + 2]
        return bool(after) and after[0].gap == " " and after[0].word in self._lists["person_verbs"]

    def _goes_on_a_list_of_terms(self, index: int) -> bool:
        """Whether it comes last in a list of drugs or places: "I take Eliquis, Yasmin and Trelegy"."""
        tokens, first = self._tokens, index
        while first > 1 and index - first < _LONGEST_LIST and not tokens[first].opens_sentence:
            if tokens[first - 1].word in self._lists["list_links"]:
                first -= 2
            elif "," in tokens[first].gap:
                first -= 1
            else:
                break
        cued = any(self._lexicon.follows(tokens, first, cues) for cues in ("drug_cues", "place_cues"))
        of_terms = (
            tokens[first].word not in self._lexicon.ordinary and tokens[first].word in self._lexicon.clinical
        )
        return first < index and cued and of_terms and not self._could_be(index + 1)

    def _could_be(self, index: int) -> bool:
        """Whether the word may be one more part of a name."""
        if index >= len(self._tokens):
            return False
        lexicon, word = self._lexicon, self._tokens[index].word
        if (
            not word.isalpha()
            or word in self._lists["glue"]
            or word in self._lists["calendar"]
            or word in self._lists["titles"]
        ):
            return False
        if self._is_capitalised(index):
            return word not in lexicon.clinical or word in lexicon.names
        if word in lexicon.clinical or word in self._lists["ordinary"]:
            ends_the_phrase = all(
                t.word in self._lists["glue"] or t.gap != " " for t in self._tokens[index + 1 : index + 2]
            )
            return (
                word in lexicon.names
                and ends_the_phrase
                and lexicon.follows(self._tokens, index - 1, "name_cues")
            )
        typed_in_lower_case = not self._is_capitalised(index - 1)
        return word not in lexicon.ordinary or (typed_in_lower_case and word in lexicon.names)

    def _joins(self, index: int) -> bool:
        """Whether only a space, a hyphen or an initial's full stop parts this token from the one before."""
        gap, before = self._tokens[index].gap, self._tokens[index - 1]
        return not before.possessive and (
            gap in (" ", "-", "  ") or (gap in (".", ". ") and len(before.word) == 1)
        )

    def _leads_in(self, index: int) -> bool:
        token = self._tokens[index]
        if len(token.word) == 1:
            return token.text.isupper() and token.word not in self._lists["glue"]
        known = (
            token.word in self._lexicon.clinical
            or token.word in self._lists["ordinary"]
            or token.word in self._lists["glue"]
        )
        return (
            token.word in self._lexicon.names
            and self._is_capitalised(index)
            and not (known and token.opens_sentence)
        )

    def _carries_on(self, index: int) -> int:
        """How many more tokens belong to the name: a word, or initials and particles before a word."""
        tokens = self._tokens
        for ahead in range(index, min(index + 3, len(tokens))):
            word = tokens[ahead].word
            if not self._joins(ahead):
                break
            if len(word) > 1 and word not in self._lists["particles"]:
                return ahead - index + 1 if self._could_be(ahead) else 0
            if not word.isalpha() or (
                len(word) == 1 and word in self._lists["glue"] and tokens[ahead].text.islower()
            ):
                break
        return 0
