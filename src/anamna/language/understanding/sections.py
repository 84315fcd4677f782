"""Follows the headings of a case note, which hold until the next one."""

from anamna.language.understanding.sentence import Section, Sentence

_LONGEST_HEADING = 5  # words


def mark_sections(sentences: list[Sentence], section: Section) -> None:
    """`section` is what the message starts in: a reply about illnesses and medicines is a history.

    "History:" opens the past only after a complaint, since some notes tell the complaint under it.
    """
    has_complaint = section != "story"
    for sentence in sentences:
        opening = sentence.words[: _LONGEST_HEADING + 1]
        if ":" in opening:
            colon = opening.index(":")
            if sentence.cued("family", 0, colon):
                section = "family"
            else:
                section = "history" if has_complaint and sentence.cued("background", 0, colon) else "story"
        sentence.section = section
        has_complaint = has_complaint or any(claim.span.id for claim in sentence.claims)
