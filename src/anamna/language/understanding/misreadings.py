"""Takes back a claim whose words mean something else in this sentence: "overdosed on cake"."""

from anamna.knowledge.base import Knowledge
from anamna.language.understanding.patterns import Pattern, PatternParser
from anamna.language.understanding.rules import Rules
from anamna.language.understanding.sentence import Claim, Sentence


class Misreadings:
    def __init__(self, knowledge: Knowledge, rules: Rules, parser: PatternParser) -> None:
        self._patterns: dict[str, list[Pattern]] = {}
        for concepts, written in rules.misreadings.items():
            patterns, named = [parser.parse(text) for text in written], concepts.split()
            places = (
                place for risk in named if risk in knowledge.travels for place in knowledge.children[risk]
            )
            for concept in (*named, *places):
                self._patterns.setdefault(concept, []).extend(patterns)

    def undo(self, sentence: Sentence) -> None:
        for claim in list(sentence.claims):
            for pattern in self._patterns.get(claim.span.id or claim.span.risk or claim.span.condition, ()):
                if not _explains(pattern, sentence, claim):
                    continue
                if not pattern.unsure:
                    sentence.claims.remove(claim)
                    sentence.undone.update(claim.span.at)
                    break
                claim.span.unsure = True


def _explains(pattern: Pattern, sentence: Sentence, claim: Claim) -> bool:
    """A doubt may come from anywhere in the sentence, but only the claim's own words can undo it."""
    openers = pattern.slots[0].choices
    matches = (pattern.match(sentence, i) for i, term in enumerate(sentence.terms) if term in openers)
    return any(at and (pattern.unsure or not set(at).isdisjoint(claim.span.at)) for at in matches)
