"""Runs the stages of understanding over one message."""

from collections.abc import Iterator
from pathlib import Path

from anamna.interview.inputs import Input, Intent, Mention, Unmatched
from anamna.interview.state import Question
from anamna.knowledge.base import Knowledge
from anamna.language.understanding.anatomy import Anatomy
from anamna.language.understanding.attachment import Attacher
from anamna.language.understanding.background import Background
from anamna.language.understanding.cast import Cast
from anamna.language.understanding.childbearing import recount
from anamna.language.understanding.composition import Composer
from anamna.language.understanding.context import Context
from anamna.language.understanding.cues import CueFinder
from anamna.language.understanding.denials import Denials
from anamna.language.understanding.encoder import Encoder
from anamna.language.understanding.evidence import Collector
from anamna.language.understanding.figures import Figures
from anamna.language.understanding.framing import Framing
from anamna.language.understanding.guessing import LONGEST_QUOTE, Clause, Guesser
from anamna.language.understanding.lexicon import Lexicon
from anamna.language.understanding.matching import Matcher
from anamna.language.understanding.misreadings import Misreadings
from anamna.language.understanding.notes import Notes
from anamna.language.understanding.onset import Onset
from anamna.language.understanding.patterns import PatternParser
from anamna.language.understanding.people import People
from anamna.language.understanding.quantities import QuantityReader
from anamna.language.understanding.referents import Referents
from anamna.language.understanding.refinement import Refiner
from anamna.language.understanding.replies import ReplyReader
from anamna.language.understanding.rules import load_rules
from anamna.language.understanding.sayings import Sayings
from anamna.language.understanding.scope import Scope
from anamna.language.understanding.sections import mark_sections
from anamna.language.understanding.sentence import Sentence
from anamna.language.understanding.tokens import Tokenizer
from anamna.language.word_lists import ordinary_words

_NO_CONTEXT = Context()
_LEAST_UNREAD = 2
_SHORT_SENTENCE = 8
_OPEN_QUESTIONS = ("who", "age_and_sex", "age", "sex")


class Reader:
    def __init__(self, knowledge: Knowledge, folder: Path, encoder: Encoder | None = None) -> None:
        """`folder` is the language's data folder."""
        rules = load_rules(folder)
        anatomy = Anatomy(knowledge, rules.links.homes)
        self._tokenizer = tokenizer = Tokenizer(rules.vocabulary)
        lexicon = Lexicon(knowledge, rules, tokenizer)
        self.scope = Scope(knowledge, rules)
        self._matcher = Matcher(lexicon, rules, self.scope.emergencies)
        patterns = PatternParser(rules.word_classes, tokenizer)
        self._sayings = Sayings(knowledge, rules, patterns)
        self._misreadings = Misreadings(knowledge, rules, patterns)
        self._cues = CueFinder(rules.cues)
        self._quantities = QuantityReader(rules.quantities)
        self._composer = Composer(knowledge, anatomy, rules)
        self._denials = Denials(knowledge, rules, patterns, self.scope.dangers)
        self._framing = Framing(knowledge, self.scope, rules.links)
        self._people = People(rules, self.scope.dangers)
        self._background = background = Background(knowledge, lexicon, self.scope, rules)
        self._collector = Collector(knowledge, anatomy, self.scope, rules.links, background)
        self._attacher = Attacher(knowledge, anatomy, self.scope, rules.links)
        self._refiner = Refiner(knowledge, anatomy, self.scope, lexicon)
        self._figures = Figures(knowledge, rules.links)
        self._replies = ReplyReader(knowledge, rules.replies, tokenizer)
        self._guesser = Guesser(knowledge, rules, encoder)
        self._onset = Onset(knowledge, rules.links)
        self.any_danger = rules.alarm.any_danger
        self._worth_asking = self.scope.dangers | {self.any_danger}
        tokenizer.finish_learning(
            (
                *self._cues.words,
                *self._quantities.words,
                *self._people.words,
                *self._replies.words,
            ),
            ordinary_words(folder),
        )

    def read(self, text: str, context: Context = _NO_CONTEXT) -> Input:
        question = context.question
        filled_in, text = (
            self._replies.filled_in(text, question) if question and question.items else ([], text)
        )
        sentences = list(self._tokenizer.sentences(text))
        if not sentences:
            return Input(tuple(filled_in))
        answer = self._replies.take_answer(sentences) if question else None
        if question and question.kind in _OPEN_QUESTIONS and answer != "unknown":
            answer = None
        for sentence in sentences:
            self.analyse(sentence, context)
        self._framing.judge(sentences)
        mark_sections(sentences, "history" if question and question.kind == "history" else "story")
        for sentence in sentences:
            self._background.date(sentence)
        is_reply = question is not None and question.kind != "complaint"
        asked_back = [s for s in sentences if is_reply and self._replies.asks_back(s)]
        intents, about = self._intents(sentences, question)
        for sentence in asked_back:
            self._set_aside(sentence, question.items if question else ())
        if asked_back and question and question.items and not answer and not intents:
            intents.add("define")
        in_doubt = self._onset.demote(sentences)
        recount(sentences, context.patient)
        cast = self._people.cast(sentences, context)
        picked = (
            self._replies.selection([s for s in sentences if s not in asked_back], question, answer)
            if question and len(question.items) > 1
            else Input()
        )
        notes = self._evidence(sentences, cast, context, said_no=answer == "absent")
        notes.mentions += (Mention(finding, guessed=True) for finding in in_doubt)
        for sentence in sentences:
            if cast.is_patient(self._people.subject_at(sentence, len(sentence.words) - 1)):
                notes.mentions += self._replies.in_own_words(sentence, question)
        if notes.mentions or answer or cast.age:
            intents -= {"greeting", "thanks"}
        is_answered = bool(answer or intents - {"worried"} or picked.mentions or filled_in)
        settled = {
            *(question.items if question and answer else ()),
            *(mention.id for mention in notes.mentions),
        }
        guesses = (
            [] if picked.mentions else self._guesses(sentences, cast, notes, context, is_answered=is_answered)
        )
        guesses = [guess for guess in guesses if isinstance(guess, Unmatched) or guess.id not in settled]
        if len(asked_back) == len(sentences):
            guesses = [g for g in guesses if isinstance(g, Mention) and g.id in self._worth_asking]
        return Input(
            mentions=tuple(
                dict.fromkeys(
                    (
                        *filled_in,
                        *(mention for mention in picked.mentions if mention.id not in in_doubt),
                        *notes.mentions,
                        *(g for g in guesses if isinstance(g, Mention)),
                    )
                )
            ),
            lasted=tuple(notes.lasted),
            measurements=tuple(notes.measurements),
            retracted=tuple(notes.retracted),
            named_conditions=tuple(dict.fromkeys(notes.named)),
            unmatched=tuple(guess for guess in guesses if isinstance(guess, Unmatched)),
            age=cast.age,
            sex=cast.sex,
            relationship=cast.relationship,
            sex_is_implied=cast.sex_is_implied,
            answer=picked.answer or answer,
            intents=frozenset(intents),
            about=about,
        )

    def knows(self, word: str) -> bool:
        """Whether the rules or the knowledge use this word, given in lower case without accents."""
        return self._tokenizer.knows(word)

    def sentences(self, text: str) -> Iterator[Sentence]:
        """The text's sentences, with their cues, claims and denials marked."""
        return (self.analyse(sentence) for sentence in self._tokenizer.sentences(text))

    def analyse(self, sentence: Sentence, context: Context = _NO_CONTEXT) -> Sentence:
        sentence.cues = self._cues.find(sentence.words)
        self._quantities.mark(sentence, context.today)
        self._matcher.mark(sentence)
        self._composer.compose(sentence)
        self._sayings.mark(sentence)
        self._misreadings.undo(sentence)
        self.scope.judge(sentence)
        return sentence

    def _set_aside(self, sentence: Sentence, asked: tuple[str, ...]) -> None:
        """A question back reports nothing, but a danger sign that it brings up is asked about."""
        sentence.claims = [
            c for c in sentence.claims if c.span.id in self.scope.dangers and c.span.id not in asked
        ]
        for claim in sentence.claims:
            claim.guessed = True
        sentence.attributes = []
        sentence.quantities = [q for q in sentence.quantities if q.kind not in ("duration", "ago")]

    def _intents(
        self, sentences: list[Sentence], question: Question | None
    ) -> tuple[set[Intent], tuple[str, ...]]:
        """What the person wants, and the terms whose meaning they ask, which are then no complaints."""
        intents: set[Intent] = set()
        about: list[str] = []
        for sentence in sentences:
            own = self._replies.intents(sentence)
            # "What's COPD" and "a danger sign?!" ask about the words, and report nothing.
            named = {claim.span.id or claim.span.risk for claim in sentence.claims}
            echoes = question and named and named.issubset(question.items) and sentence.is_question
            is_bare = len(sentence.content(0, len(sentence.words))) <= 3 and sentence.cued("what", 0, 1)
            asks_meaning = sentence.cued("asks_meaning") or (
                (echoes or is_bare) and not sentence.cued("speaker")
            )
            if asks_meaning and (sentence.claims or sentence.cued("asks_meaning")):
                own.add("define")
            if "define" in own and (sentence.cued("speaker") is None or asks_meaning):
                about += filter(None, (claim.span.id or claim.span.risk for claim in sentence.claims))
                sentence.claims = []
            elif sentence.claims:
                own.discard("define")
            if "dose" in own:  # a drug that is asked about is not a drug that is taken
                sentence.claims = [
                    claim for claim in sentence.claims if claim.span.id or claim.span.condition
                ]
            if "go_back" in own:
                sentence.attributes = []
            intents |= own
        return intents, tuple(about)

    def _evidence(self, sentences: list[Sentence], cast: Cast, context: Context, *, said_no: bool) -> Notes:
        question = context.question
        asked_about = (
            tuple(item for item in question.items[:1] if "." in item or question.kind == "yes_no")
            if question
            else ()
        )
        # In "no, it's just really bad", "it" is not the finding that was denied.
        spoken_of = (*asked_about, *context.recorded)
        denied = asked_about if said_no else ()
        topics = self._onset.topics(tuple(i for i in spoken_of if "." in i or i not in denied), sentences)
        notes = self._collector.notes(topics, sentences, cast)
        for sentence in sentences:
            notes.mentions += self._background.unclaimed(sentence)
            referents = Referents(sentence, self._collector.collect(sentence, cast, notes), notes, cast)
            anchors, details = self._attacher.attach(referents)
            details += self._refiner.by_words(referents)
            head = referents.head()
            self._collector.note(sentence, anchors, notes)
            notes.mentions += (
                *notes.no_surer(details, context.recorded),
                *self._background.same_illness(referents),
            )
            self._figures.note(sentence, notes)
            if head in notes.topics:
                notes.bring_up(head)
        theirs = [
            s for s in sentences if not s.subjects or all(cast.is_patient(who) for _, who in s.subjects)
        ]
        notes.mentions += self._denials.find(theirs, notes)
        return notes

    def _guesses(
        self, sentences: list[Sentence], cast: Cast, notes: Notes, context: Context, *, is_answered: bool
    ) -> Iterator[Mention | Unmatched]:
        has_symptom = bool(notes.topics or notes.named or notes.measurements)
        is_reply = context.question is not None and context.question.kind != "complaint"
        is_answered = is_answered or (is_reply and bool(cast.age or cast.sex or cast.relationship))
        is_complaint = (
            not has_symptom and not is_answered and not any(m.state == "absent" for m in notes.mentions)
        )
        clauses = [
            clause
            for sentence in sentences
            if sentence.is_legible
            for clause in self._unread(sentence, cast, least=1 if is_complaint else 2)
        ]
        is_plain = any(
            m.id in self.scope.emergencies and m.state == "present" and not m.guessed for m in notes.mentions
        )
        half_read = [] if is_plain else [t for s in sentences for t in _half_read(s, is_strict=is_reply)]
        message = ". ".join(filter(None, (s.without_asides() for s in sentences)))
        yield from self._guesser.guess(
            clauses,
            half_read,
            message,
            notes.setting,
            is_complaint=is_complaint,
            is_reply=is_reply,
        )
        if is_complaint and context.question and not is_reply and not self._guesser.knows_meanings:
            yield from (Unmatched(clause.text[:LONGEST_QUOTE]) for clause in clauses[:1])

    def _unread(self, sentence: Sentence, cast: Cast, least: int) -> Iterator[Clause]:
        """The clauses about the patient that gave nothing, and that do not deny, suppose, ask or reassure."""
        start = 0
        while start < len(sentence.words):
            end = max(sentence.clause(start)[1], start + 1)
            is_claimed = any(start <= i < end for i in sentence.undone) or any(
                start <= c.first < end and (c.span.id or c.span.risk or c.span.condition)
                for c in sentence.claims
            )
            is_hedged = any(
                sentence.cued(kind, start, end)
                for kind in ("deny", "supposed", "past", "resolved", "history")
            ) or _tells_no_complaint(sentence, start, end)
            unused = [i for i in sentence.content(start, end) if i not in sentence.used or sentence.claims]
            people = {position for position, _ in sentence.subjects}
            subject = self._people.subject_at(sentence, end - 1)
            if (
                len(set(unused) - people) >= least
                and not is_claimed
                and not is_hedged
                and cast.is_patient(subject)
            ):
                yield Clause(sentence.quote((start, end - 1)), "negator" in sentence.kinds[start:end])
            start = end


def _tells_no_complaint(sentence: Sentence, start: int, end: int) -> bool:
    """Whether the clause only asks for something, or ends by saying that all is well."""
    if sentence.cued("request", start, start + 2) or (
        start and sentence.is_question and sentence.cued("request")
    ):
        return True
    well = sentence.cued("all_well", start, end)
    is_last = well and not sentence.content(well[1], end)
    return (
        bool(is_last or sentence.cued("still_able", start, end))
        and "negator" not in sentence.kinds[start:end]
    )


def _half_read(sentence: Sentence, *, is_strict: bool) -> Iterator[str]:
    """The sentence, if enough of it went unread to hide a danger sign.

    Unless `is_strict`, one word in a long sentence is enough, and so is a denial of something
    unread: "no sound is coming out".
    """
    people = {position for position, _ in sentence.subjects}
    unread = set(sentence.content(0, len(sentence.words))) - sentence.used - sentence.aside - people
    is_beside_the_point = (sentence.claims or (is_strict and sentence.cued("deny"))) and all(
        claim.state == "absent" or claim.time in ("past", "unreal") for claim in sentence.claims
    )
    if (now := sentence.cued("present")) and any(
        c.time == "past" and c.last < now[0] for c in sentence.claims
    ):
        is_beside_the_point = False  # the past may only lead up to what is wrong now
    least = _LEAST_UNREAD if is_strict or len(sentence.words) <= _SHORT_SENTENCE else 1
    if len(unread) >= least and sentence.is_legible and not is_beside_the_point:
        yield sentence.without_asides()
