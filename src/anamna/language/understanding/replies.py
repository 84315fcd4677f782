"""Reads a message as a reply to the pending question, and finds what else the person wants."""

from collections.abc import Iterator

from anamna.interview.inputs import Input, Intent, Mention
from anamna.interview.state import Question
from anamna.knowledge.base import Knowledge
from anamna.knowledge.scales import Presence
from anamna.language.labels import item_label
from anamna.language.understanding.cues import CueFinder
from anamna.language.understanding.rules import Replies
from anamna.language.understanding.sentence import Sentence
from anamna.language.understanding.tokens import Tokenizer, plain

_STEERING: tuple[Intent, ...] = ("repeat", "go_back", "skip", "finish", "off_topic")
_LONGEST_REQUEST = 12
_MOST_ASKED_BACK = 3
_SENTENCES_BEFORE_AN_ANSWER = 3


class ReplyReader:
    def __init__(self, knowledge: Knowledge, rules: Replies, tokenizer: Tokenizer) -> None:
        self._knowledge, self._rules, self._tokenizer = knowledge, rules, tokenizer
        self._choices = CueFinder(dict(rules.choices.items()))
        self._openers = CueFinder(dict(rules.openers.items()))
        self._intents = CueFinder(dict(rules.intents.items()))
        self._alone = CueFinder(dict(rules.alone.items()))
        self._selectors = CueFinder({"every": rules.every, "but_not": rules.but_not, "only": rules.only})
        self._ordinals = {word: place for place, words in enumerate(rules.ordinals) for word in words}
        self._presence: dict[str, Presence] = {presence: presence for presence in rules.choices}
        self._asks_back = CueFinder({"asks_back": rules.asks_back})
        self._of_history = CueFinder(dict(rules.of_history.items()))
        self._denials = CueFinder({f: said for f, said in rules.denials.items() if f in knowledge.findings})
        finders = (
            *(self._choices, self._openers, self._intents, self._alone, self._selectors),
            *(self._asks_back, self._of_history, self._denials),
        )
        self.words = {word for finder in finders for word in finder.words} | self._ordinals.keys()

    def filled_in(self, text: str, question: Question) -> tuple[list[Mention], str]:
        """The lines that a widget sends (`label: choice`, or an option), and the other text."""
        labels = {_key(item_label(self._knowledge, question, item)): item for item in question.items}
        mentions, others = [], []
        for line in text.splitlines():
            label, _, choice = line.rpartition(":")
            said = list(self._tokenizer.sentences(choice)) if _key(label) in labels else []
            if question.kind == "pick_one" and _key(line) in labels:
                mentions.append(Mention(labels[_key(line)]))
            elif answer := self.take_answer(said):
                mentions.append(Mention(labels[_key(label)], answer))
                # What follows the choice counts too: "no, but my chest hurts", "yes, since Monday".
                if more := " ".join(s.quote((0, len(s.words) - 1)) for s in said if len(s.words) > 1):
                    others.append(f"{label}, {more}" if answer == "present" else more)
            else:
                others.append(line)
        return mentions, "\n".join(others)

    def take_answer(self, sentences: list[Sentence]) -> Presence | None:
        """The yes, no or not sure that opens a sentence or ends the message. It is cut off, so that it
        denies nothing else."""
        for index in range(min(len(sentences), _SENTENCES_BEFORE_AN_ANSWER)):
            if answer := self._opening_answer(sentences, index):
                return answer
        return self._closing_answer(sentences) if sentences else None

    def _closing_answer(self, sentences: list[Sentence]) -> Presence | None:
        """As in "it looks normal, no" and "what attack? no"."""
        last = sentences[-1]
        mark = "?" if "?" in last.words and self._asks_back.longest(last.words, 0) else ","
        start = len(last.words) - last.words[::-1].index(mark) if mark in last.words else 0
        found = self._choices.longest(last.words, start) if start else None
        if not found or found[1] < len(last.words) - 1 or last.is_question:
            return None
        parts = (last.written, last.words, last.terms)
        written, words, terms = ([*part[: start - 1], part[-1]] for part in parts)
        sentences[-1] = Sentence(written, words, terms, [*last.kinds[: start - 1], "mark"], mark == "?")
        return self._presence[found[0]]

    def _opening_answer(self, sentences: list[Sentence], index: int) -> Presence | None:
        first, answers, position, cut = sentences[index], [], 0, 0
        words, kinds = first.words, first.kinds
        while position < len(words):
            if kinds[position] in ("join", "mark") or words[position] in self._rules.padding:
                position += 1
            elif found := self._choices.longest(words, position):
                answers.append(found[0])
                position = found[1]
            else:
                break
            if position < len(words) and (
                kinds[position] in ("join", "mark") or words[position] in self._rules.breaks
            ):
                cut = position if answers else 0
        if not cut and (opener := self._openers.longest(words, 0)):
            answers, cut = [opener[0]], opener[1]
        if not cut:
            return None
        cut += kinds[cut] in ("join", "mark") and cut < len(words) - 1
        sentences[index] = Sentence(
            first.written[cut:], words[cut:], first.terms[cut:], kinds[cut:], first.is_question
        )
        return self._presence["unknown" if "unknown" in answers else answers[0]]

    def asks_back(self, sentence: Sentence) -> bool:
        """Whether it is a short question about the question, "what weak side?", and tells of nobody."""
        opening = self._asks_back.longest(sentence.words, 0)
        if not opening or sentence.cued("speaker"):
            return False
        if sentence.cued("happening") and any(claim.span.condition for claim in sentence.claims):
            return False
        rest = sentence.kinds[opening[1] : -1]
        if "negator" in rest or "join" in rest or not 0 < rest.count("content") <= _MOST_ASKED_BACK:
            return False
        is_bare = set(rest) <= {"content", "filler"}
        return sentence.is_question or (is_bare and sentence.words[0] in self._rules.asks_unmarked)

    def in_own_words(self, sentence: Sentence, question: Question | None) -> Iterator[Mention]:
        """Answers that name no finding: "I can walk on it", "she's never had it"."""
        for finding, runs in self._denials.find(sentence.words).items():
            for start, end in runs:
                if _is_asserted(sentence, start):
                    sentence.used.update(range(start, end))
                    yield Mention(finding, "absent", cue=sentence.quote((start, end - 1)))
        if not question or sentence.claims:
            return
        findings = self._knowledge.findings
        items = [item for item in question.items if item in findings and findings[item].kind == "history"]
        for choice, runs in self._of_history.find(sentence.words).items():
            start, end = runs[0]
            is_whole = not sentence.content(sentence.part(start)[0], start)
            if (
                items
                and is_whole
                and _is_asserted(sentence, start)
                and (choice == "absent" or len(items) == 1)
            ):
                sentence.used.update(range(start, end))
                yield from (Mention(item, self._presence[choice]) for item in items)

    def intents(self, sentence: Sentence) -> set[Intent]:
        words = sentence.words
        if (whole := self._alone.longest(words, 0)) and whole[1] == len(words) - 1:
            sentence.used.update(range(len(words)))
            return {intent for intent in self._rules.alone if intent == whole[0]}
        found = self._intents.find(words)
        is_request = not sentence.claims and len(words) <= _LONGEST_REQUEST
        intents = {i for i in self._rules.intents if i in found and (is_request or i not in _STEERING)}
        for intent in intents:
            for start, _ in found[intent]:
                sentence.used.update(range(*sentence.part(start)))
        return intents

    def selection(self, sentences: list[Sentence], question: Question, opening: Presence | None) -> Input:
        """Items picked by place or by part of a name: "the first two", "all but the rash"."""
        picks: dict[str, Presence] = {}
        answer: Presence | None = None
        for sentence in sentences:
            cues = self._selectors.find(sentence.words)
            cued = {i for ranges in cues.values() for cue in ranges for i in range(*cue)}
            by_place = (
                {} if sentence.claims else dict.fromkeys(self._by_place(sentence, question, cued), True)
            )
            chosen = by_place or dict(self._by_name(sentence, question, cued, opening == "present"))
            if "but_not" in cues and chosen:
                picks |= {item: "absent" if item in chosen else "present" for item in question.items}
            elif "every" in cues and not chosen and not sentence.claims and "negator" not in sentence.kinds:
                picks |= dict.fromkeys(question.items, "present")
            else:
                picks |= {item: "present" if holds else "absent" for item, holds in chosen.items()}
                if by_place or ("only" in cues and (any(chosen.values()) or sentence.claims)):
                    answer = "absent"
            if chosen or picks:
                sentence.used.update(cued, range(len(sentence.words)) if by_place else ())
        return Input(tuple(Mention(item, state) for item, state in picks.items()), answer=answer)

    def _by_place(self, sentence: Sentence, question: Question, cued: set[int]) -> list[str]:
        rules, words, items = self._rules, sentence.words, question.items
        places: list[int] = []
        for position, word in enumerate(words):
            before = words[position - 1] if position else ""
            if position in cued:
                continue
            if word in self._ordinals or word in rules.last:
                places.append(self._ordinals.get(word, len(items) - 1))
            elif word.isdecimal() and (before in self._ordinals or before in rules.last):
                count = min(int(word), len(items))
                places += (
                    range(len(items) - count, len(items))
                    if before in rules.last
                    else range(places[-1], places[-1] + count)
                )
            elif word.isdecimal() and (
                question.topic != "duration" or words[position + 1] in rules.ordinal_endings
            ):
                places.append(int(word) - 1)
            elif (
                sentence.kinds[position] in ("content", "negator")
                and word not in rules.option_words | rules.ordinal_endings
            ):
                return []
        return [items[place] for place in places if 0 <= place < len(items)]

    def _by_name(
        self, sentence: Sentence, question: Question, cued: set[int], said_yes: bool
    ) -> Iterator[tuple[str, bool]]:
        """Items named by part of their label or, less surely and so only with a yes, by a word of theirs."""
        openers = (self._openers.longest(sentence.words, i) for i in range(len(sentence.words)))
        is_affirmed = said_yes or bool(cued) or any(found and found[0] == "present" for found in openers)
        for start, end in sentence.parts():
            places = [
                i
                for i in sentence.content(start, end)
                if i not in cued and sentence.words[i] not in self._rules.option_words
            ]
            said = {sentence.terms[i] for i in places}
            own = [claim for claim in sentence.claims if start <= claim.first < end]
            fitting = [
                item
                for item in question.items
                if said and said <= self._terms(item_label(self._knowledge, question, item))
            ]
            if (
                not fitting
                and is_affirmed
                and not any((c.span.id or c.span.risk) and not c.bare for c in own)
            ):
                fitting = [item for item in question.items if said & self._terms_of(item)]
            if len(fitting) == 1 and not any(q.start < end and q.end > start for q in sentence.quantities):
                sentence.used.update(places)
                sentence.claims = [claim for claim in sentence.claims if not (claim.bare and claim in own)]
                yield (
                    fitting[0],
                    own[0].state == "present" if own else "negator" not in sentence.kinds[start:end],
                )

    def _terms(self, text: str) -> set[str]:
        return {term for sentence in self._tokenizer.sentences(text) for term in sentence.terms}

    def _terms_of(self, item: str) -> set[str]:
        """The terms of the item's names, and of its refinements' names."""
        findings = self._knowledge.findings
        if item not in findings:
            return set()
        names = (findings[f].common for f in (item, *self._knowledge.children[item]))
        return self._terms(". ".join((findings[item].name, *names)))


def _is_asserted(sentence: Sentence, position: int) -> bool:
    """Whether what begins here is stated, and not asked, supposed or denied."""
    start = sentence.part(position)[0]
    is_hedged = any(sentence.cued(kind, start, position) for kind in ("if", "doubt", "maybe"))
    return not (sentence.is_question or is_hedged or "negator" in sentence.kinds[start:position])


def _key(label: str) -> str:
    return plain(label).casefold().strip(" -*.\t")
