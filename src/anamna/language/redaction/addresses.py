"""Street addresses: a sure part is found first, and then all that hangs on to it."""

from collections.abc import Iterator

from anamna.language.redaction.lexicon import Lexicon
from anamna.language.redaction.tokens import Span, Token

_LONGEST_STREET = 4
_LONGEST_TAIL = 16


class AddressFinder:
    def __init__(self, lexicon: Lexicon, tokens: list[Token]) -> None:
        self._lexicon, self._lists, self._tokens = lexicon, lexicon.lists, tokens

    def spans(self) -> Iterator[Span]:
        tokens, index, floor = self._tokens, 0, 0
        while index < len(tokens):
            core = self._core(index)
            if core is None:
                index += 1
                continue
            first, last = core
            while first > floor and core[0] - first < _LONGEST_STREET and self._hangs_on(first - 1, first):
                first -= 1
            while (
                last + 1 < len(tokens)
                and last - core[1] < _LONGEST_TAIL
                and self._hangs_on(last + 1, last + 1)
            ):
                last += 1
            while last > core[1] and tokens[last].word in self._lists["particles"]:
                last -= 1
            yield Span(tokens[first].start, tokens[last].end, "address")
            index = floor = last + 1

    def _core(self, index: int) -> tuple[int, int] | None:
        """The first and last token of a sure part of an address, found from its number or its street word."""
        tokens, lists = self._tokens, self._lists
        token = tokens[index]
        if not token.is_number:
            if self._is_a_home_street(index):
                return index, index + 1
            named = (
                index
                and (token.word in lists["streets"] or token.word in lists["homes"])
                and token.text.istitle()
                and tokens[index - 1].text.istitle()
            )
            return (
                (index - 1, index) if named and self._is_street_word(index - 1) and token.gap == " " else None
            )
        if not self._is_house_number(index):
            return None
        before = tokens[index - 1] if index else None
        if (
            before
            and before.word in lists["dwellings"]
            and (before.text[0].isupper() or before.word not in self._lexicon.clinical)
        ):
            return index - 1, index
        if self._lexicon.follows(tokens, index, "address_cues"):
            last = index
            while (
                last + 1 < len(tokens) and last - index < _LONGEST_STREET and self._is_street_word(last + 1)
            ):
                last += 1
            return index, last
        if before and len(token.word) == 5 and before.text.isupper() and before.word in lists["regions"]:
            return index - 1, index
        return self._street_after(index) or self._street_before(index)

    def _street_after(self, number: int) -> tuple[int, int] | None:
        """12 Mill Road; 12 rue Pasteur."""
        tokens = self._tokens
        for index in range(number + 1, min(number + 2 + _LONGEST_STREET, len(tokens))):
            token = tokens[index]
            capital = token.text[0].isupper()
            if token.gap.strip(" ,-") not in ("", "."):
                break
            if index > number + 1 and (
                token.word in self._lists["streets"]
                or (capital and token.word in self._lists["ambiguous_streets"])
            ):
                return number, index
            if self._is_foreign_street(index):
                return number, index
            if not self._is_street_word(index):
                break
        return None

    def _street_before(self, number: int) -> tuple[int, int] | None:
        """Hauptstrasse 12; Calle Mayor 12."""
        for index in range(number - 1, max(number - 2 - _LONGEST_STREET, -1), -1):
            if self._tokens[index + 1].gap.strip(" ,.-"):
                break
            between_numbers = index and self._tokens[index - 1].is_number and self._is_unknown_name(index)
            if between_numbers or self._is_foreign_street(index):
                return index, number
            if not self._is_street_word(index) and self._tokens[index].word not in self._lists["particles"]:
                break
        return None

    def _is_a_home_street(self, index: int) -> bool:
        """Vivo en la calle Hidalgo."""
        return (
            self._tokens[index].word in self._lists["street_starts"]
            and self._leads_to_a_capital(index)
            and self._lexicon.follows(self._tokens, index, "address_cues")
        )

    def _leads_to_a_capital(self, index: int) -> bool:
        return any(t.gap == " " and t.text.istitle() for t in self._tokens[index + 1 : index + 2])

    def _is_foreign_street(self, index: int) -> bool:
        token = self._tokens[index]
        if token.word in self._lexicon.ordinary or token.word in self._lexicon.clinical:
            return token.word in self._lists["street_starts"] and (
                (token.text.istitle() and not token.opens_sentence)
                or self._leads_to_a_capital(index)
                or self._lexicon.follows(self._tokens, index, "address_cues")
            )
        return token.word in self._lists["street_starts"] or token.word.endswith(self._lexicon.street_endings)

    def _is_unknown_name(self, index: int) -> bool:
        token, lexicon = self._tokens[index], self._lexicon
        known = token.word in lexicon.ordinary or lexicon.is_clinical_here(self._tokens, index)
        return token.gap == " " and len(token.word) > 4 and token.text.istitle() and not known

    def _is_house_number(self, index: int) -> bool:
        tokens = self._tokens
        after = tokens[index + 1] if index + 1 < len(tokens) else None
        measured = after and after.word in self._lists["units"] and after.gap in (" ", "-")
        part_of_reading = tokens[index].gap in ("/", ":", ".") or (
            after and after.gap in ("/", ":", ".", "%")
        )
        digits = tokens[index].word.rstrip("abcde")
        return digits.isdigit() and len(digits) < 7 and not measured and not part_of_reading

    def _is_street_word(self, index: int) -> bool:
        token = self._tokens[index]
        if token.is_number:
            return token.word.lstrip("0123456789") in self._lists["ordinal_endings"]
        return not any(token.word in self._lists[kind] for kind in ("glue", "units", "calendar", "titles"))

    def _hangs_on(self, index: int, gap_of: int) -> bool:
        """Whether the token next to an address is more of it: a flat, a town, a postcode, a country."""
        lexicon, token = self._lexicon, self._tokens[index]
        gap, before = self._tokens[gap_of].gap, self._tokens[gap_of - 1]
        if gap.strip(" ,\r\n-#()>?") and not (
            gap.strip(" ,\r\n") == "." and len(before.word) < 5 and before.word not in self._lists["streets"]
        ):
            return False
        if token.is_number:
            return self._is_house_number(index)
        word = token.word
        if any(word in self._lists[kind] for kind in ("dwellings", "streets")) or word in lexicon.places:
            return True
        if token.text.isupper() and len(word) in (2, 3) and ("," in gap or not before.text.isupper()):
            return (
                word not in lexicon.clinical or word in self._lists["regions"] or word in self._lists["glue"]
            )
        if index < gap_of and word in lexicon.names and token.opens_sentence:
            return False
        if word in self._lists["particles"] and word not in self._lists["glue"]:
            return True
        if not self._is_street_word(index) or (word in lexicon.clinical and word not in lexicon.names):
            return False
        return word not in lexicon.ordinary or (
            token.text.istitle() and not (index < gap_of and token.opens_sentence)
        )
