"""Identifiers that have a shape: e-mail, web and IP addresses, dates of birth, and long numbers."""

import ipaddress
import re
from collections.abc import Iterator

from anamna.language.redaction.lexicon import Lexicon
from anamna.language.redaction.tokens import Span, folded

_EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64} ?@ ?[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}")
_URL = re.compile(r"\b(?:https?://|www\.)\S*[^\s.,;:!?)]", re.IGNORECASE)
_IP = re.compile(
    r"(?<![\w.:])(?:\d{1,3}(?:\.\d{1,3}){3}|[0-9a-f]{0,4}(?::[0-9a-f]{0,4}){2,7})(?!\w|\.\d)", re.IGNORECASE
)
_IBAN = re.compile(
    r"\b[A-Z]{2}\d{2}(?:[A-Z0-9]{11,30}|(?: (?:(?-i:[A-Z]{4})(?= \d)|(?=\w{0,3}\d)[A-Z0-9]{1,4})){3,8})\b",
    re.IGNORECASE,
)
_POSTCODE = re.compile(
    r"\b(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[ABD-HJLNP-UW-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d)\b", re.IGNORECASE
)
_NATIONAL_INSURANCE = re.compile(r"\b[A-Z]{2}(?: ?\d{2}){3} ?[A-D]\b", re.IGNORECASE)
_DIGITS = re.compile(
    r"(?<![\w/])(?<!\d[.,])[+(]{0,2}\d{1,24}"
    r"(?:(?:[.\-–]| - | ?\(|\)[ -]?|[ \u00a0])\d{1,24}){0,9}(?:x\d{1,6})?(?![\w/])"
)
_CODE = re.compile(r"(?<![\w-])[A-Za-z0-9]{1,32}(?:-[A-Za-z0-9]{1,32}){0,6}(?![\w-])")
_DECIMALS = re.compile(
    r"\d{1,3}\.\d{1,2}(?:(?: | ?[-–] ?)\d{1,3}(?:\.\d{1,2})?)+|\d{1,3}(?:(?: |[-–])\d{1,3}\.\d{1,2})+"
)
_YEARS = re.compile(r"(?:19|20)\d\d(?:(?: | ?[-–] ?)(?:19|20)\d\d)+")
_LOOK_BACK = 40
FEWEST_DIGITS = 7


def _either(words: frozenset[str]) -> str:
    return "(?:" + "|".join(map(re.escape, sorted(words, key=len, reverse=True))) + ")"


class NumberFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        lists = self._lists = lexicon.lists
        month, filler = _either(lists["months"]), _either(lists["cue_fillers"])
        day, link = (
            rf"\d{{1,2}}{_either(lists['ordinal_endings'])}?",
            rf"(?: {_either(lists['date_links'])})?[ ,./-]{{1,3}}",
        )
        year = r"(?:(?:19|20)\d\d|'?\d\d(?! ?[a-z]))"
        self._date = re.compile(
            rf"\b(?:{day}(?:{link})?{month}(?:{link})?{year}|{month}\.? {day}{link}{year}"
            r"|\d{1,2}(?P<mark>[/.-])\d{1,2}(?P=mark)(?:\d{4}|\d\d)|\d{1,2} \d{1,2} (?:19|20)\d\d"
            r"|(?:19|20)\d\d[/.-]\d{1,2}[/.-]\d{1,2})\b(?![/.-]\d)",
            re.IGNORECASE,
        )
        self._cues = {
            cues: re.compile(rf"\b{_either(lists[cues])}(?:\W{{1,3}}{filler}\b){{0,4}}\W{{0,4}}$")
            for cues in (
                "birth_cues",
                "event_cues",
                "record_cues",
                "phone_cues",
                "postcode_cues",
                "reading_cues",
            )
        }
        self._unit = re.compile(rf" ?{_either(lists['units'])}\b", re.IGNORECASE)
        self._amount = re.compile(rf"(?:\d+(?:-\d+)?-?{_either(lists['units'])}(?:-[a-z]+)*)+", re.IGNORECASE)
        at, dot = _either(lists["spoken_at"]), _either(lists["spoken_dot"])
        self._spoken_email = re.compile(
            rf"\b\w{{1,40}}(?:(?:\.| {dot} )\w{{1,40}}){{0,3}} {at} \w{{1,40}}"
            rf"(?:(?: {dot} |\.)(?:com|org|net|edu|gov|co|uk))+\b",
            re.IGNORECASE,
        )
        digit = _either(lists["spoken_digits"])
        self._spoken_number = re.compile(
            rf"\b{digit}(?:[ ,-]{{1,2}}{digit}\b){{{FEWEST_DIGITS - 1},}}", re.IGNORECASE
        )

    def spans(self, text: str, words: set[str]) -> Iterator[Span]:
        if "@" in text:
            yield from (Span(*match.span(), "email") for match in _EMAIL.finditer(text))
        if not words.isdisjoint(("com", "org", "net", "edu", "gov", "co", "www", "http", "https")):
            yield from (Span(*match.span(), "email") for match in self._spoken_email.finditer(text))
            yield from (Span(*match.span(), "url") for match in _URL.finditer(text))
        if len(words & self._lists["spoken_digits"]) > 1:
            yield from (Span(*match.span(), "phone") for match in self._spoken_number.finditer(text))
        if any(map(str.isdigit, text)):
            yield from self._numeric(text)

    def _numeric(self, text: str) -> Iterator[Span]:
        yield from (Span(*match.span(), "ip") for match in _IP.finditer(text) if _is_ip(match[0]))
        yield from (Span(*match.span(), "iban") for match in _IBAN.finditer(text))
        yield from (Span(*match.span(), "id") for match in _NATIONAL_INSURANCE.finditer(text))
        yield from (
            Span(*m.span(), "address")
            for m in _POSTCODE.finditer(text)
            if not self._amount.fullmatch(m[0][-3:])
        )
        for date in self._date.finditer(text):
            # A full date is taken for a birth date unless the words before it say that it dates the illness.
            if self._after(text, date, "birth_cues") or not self._after(text, date, "event_cues"):
                yield Span(*date.span(), "birth_date")
        undated = self._date.sub(lambda date: "#" * len(date[0]), text)
        for match in _DIGITS.finditer(undated):
            if label := self._label_of_digits(text, match):
                yield Span(*match.span(), label)
        for match in _CODE.finditer(undated):
            digits = sum(map(str.isdigit, match[0]))
            if digits < 3 or self._amount.fullmatch(match[0]) or self._unit.match(text, match.end()):
                continue
            if digits > 3 and self._after(text, match, "postcode_cues"):
                yield Span(*match.span(), "address")
            elif (digits > 4 and any(map(str.isalpha, match[0]))) or self._after(text, match, "record_cues"):
                yield Span(*match.span(), "id")

    def _label_of_digits(self, text: str, match: re.Match[str]) -> str | None:
        number = match[0]
        count = sum(map(str.isdigit, number))
        if count < FEWEST_DIGITS:
            return None
        if self._after(text, match, "phone_cues") or number[0] in "+(":
            return "phone"
        if re.fullmatch(r"\d{3}[- ]\d\d[- ]\d{4}", number) or self._after(text, match, "record_cues"):
            return "id"
        short_groups = not re.search(r"\d{4}", number)
        measured = self._after(text, match, "reading_cues") or self._unit.match(text, match.end())
        if (
            _DECIMALS.fullmatch(number)
            or _YEARS.fullmatch(number)
            or (measured and (short_groups or count < 9))
        ):
            return None
        return "card" if count > 12 else "phone"

    def _after(self, text: str, match: re.Match[str], cues: str) -> bool:
        return (
            self._cues[cues].search(folded(text[max(match.start() - _LOOK_BACK, 0) : match.start()]))
            is not None
        )


def _is_ip(text: str) -> bool:
    try:
        return not ipaddress.ip_address(text).is_unspecified
    except ValueError:
        return False
