"""Follows the headings of a case note, which hold until the next one."""

from anamna.language.understanding.sentence import Section, Sentence

_LONGEST_HEADING = 5  # words


def mark_sections(sentences: list[Sentence], dangers: frozenset[str]) -> None:
    """ "History:" opens the past only after a complaint, since some notes tell the complaint under it."""
    section: Section = "story"
    has_complaint = False
    for sentence in sentences:
        opening = sentence.words[: _LONGEST_HEADING + 1]
        if ":" in opening:
            colon = opening.index(":")
            if sentence.cued("family", 0, colon):
                section = "family"
            else:
                section = "history" if has_complaint and sentence.cued("background", 0, colon) else "story"
        sentence.section = section
        for claim in sentence.claims:
            has_complaint = has_complaint or bool(claim.span.id)
            if section != "story" and claim.time == "now" and claim.span.id not in dangers:
                claim.time = "history"
