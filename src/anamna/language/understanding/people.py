"""Who each claim is about, and who the patient is."""

from anamna.interview.inputs import Relationship
from anamna.interview.state import Patient
from anamna.knowledge.scales import YEAR
from anamna.language.understanding.cast import ASKS_WHO, CHILD, FAMILY, OTHERS, SPEAKER, Cast
from anamna.language.understanding.context import Context
from anamna.language.understanding.demographics import Demographics
from anamna.language.understanding.rules import Rules
from anamna.language.understanding.sentence import Claim, Quantity, Sentence, Subject


class People:
    def __init__(self, rules: Rules, dangers: frozenset[str]) -> None:
        self._vocabulary = rules.vocabulary
        self._dangers = dangers
        self._alarming = dangers | rules.links.alarming
        self._feelings = rules.links.feelings
        self._people = {word: Subject(p.role, p.sex, word) for p in rules.people for word in p.words}
        self._demographics = Demographics(rules)
        self.words = self._people.keys()

    def cast(self, sentences: list[Sentence], context: Context) -> Cast:
        """Gives each claim its subject, and works out which subject is the patient."""
        latest: Subject | None = None
        is_opening = True
        last: Subject | None = None
        for sentence in sentences:
            if self._vocabulary.drops_subjects and last and last.role in OTHERS and last.of_speaker:
                sentence.subjects.append((-1, last))
            latest = self._find_subjects(sentence, latest, context.patient, is_opening=is_opening)
            last = sentence.subjects[-1][1] if sentence.subjects else None
            is_opening = is_opening and not sentence.claims
            for claim in sentence.claims:
                claim.subject = self.subject_at(sentence, claim.last)
        cast = Cast(context.patient)
        self._choose_patient(cast, sentences, context)
        self._demographics.describe(cast, sentences, context)
        return cast

    def subject_at(self, sentence: Sentence, position: int) -> Subject | None:
        subject = next((s for at, s in reversed(sentence.subjects) if at <= position), None)
        if subject is SPEAKER:  # "I noticed a rash on his arm"
            end = sentence.part(position)[1]
            later = next(((at, s) for at, s in sentence.subjects if position < at < end), None)
            if later and sentence.cued_at("upon", later[0] - 1):
                return later[1]
        return subject

    def _find_subjects(
        self, sentence: Sentence, latest: Subject | None, known: Patient, *, is_opening: bool
    ) -> Subject | None:
        """`latest` is the last other person named, whom a pronoun may stand for."""
        if known.relationship in ("child", "other") and latest and not latest.of_speaker:
            latest = None  # in a carer's story, a new sentence's "she" is the patient again
        family = [start for start, _ in sentence.cues.get("family", ())]
        young = [q.end - 1 for q in sentence.quantities if q.kind == "age" and self._names_child(sentence, q)]
        resumed: list[tuple[int, Subject]] = []
        if sentence.section == "family" and not sentence.cued("speaker", 0, 1):
            sentence.subjects.append((-1, FAMILY))
        for position, word in enumerate(sentence.words):
            subject = self._people.get(word)
            if position in family:
                subject = FAMILY
            elif position in young:
                subject = latest = CHILD
            elif subject is None:
                continue
            elif subject.role == "speaker":
                subject = SPEAKER
            elif (
                subject.role == "pronoun"
                and sentence.subjects
                and sentence.cued_at("beside", position - 1)
                and sentence.subjects[-1][1].role in OTHERS
                and sentence.kinds[position + 1] != "content"
            ):
                continue  # "her aunt who lives with her has a cough"
            elif subject.role == "pronoun":
                fits = latest and (None in (latest.sex, subject.sex) or latest.sex == subject.sex)
                subject = latest if latest and fits else subject
            elif subject.role in OTHERS:
                if not (subject := self._other(sentence, position, subject, is_opening=is_opening)):
                    continue
                if _is_object(sentence, position, subject):
                    resumed.append((sentence.part(position)[1], sentence.subjects[-1][1]))
                else:
                    latest = subject
            elif position in sentence.named:
                continue
            sentence.subjects.append((position, subject))
        if resumed:
            sentence.subjects = sorted((*sentence.subjects, *resumed), key=lambda pair: pair[0])
        return latest

    def _names_child(self, sentence: Sentence, age: Quantity) -> bool:
        """As in "my five year old has a cough"."""
        is_mine = age.start > 0 and sentence.cued_at("my", age.start - 1)
        return is_mine and age.value < 18 * YEAR and sentence.words[age.end] not in self._people

    def _other(
        self, sentence: Sentence, position: int, person: Subject, *, is_opening: bool
    ) -> Subject | None:
        """The person, unless they only report or stand by: "my wife says", "with my son"."""
        if sentence.cued_at("in_role", position):
            return Subject("patient", person.sex, person.word)
        start = position
        while (
            start
            and not sentence.cued_at("my", start)
            and sentence.words[start] not in self._vocabulary.possessives
        ):
            is_age = any(q.start < start <= q.end for q in sentence.quantities)
            before = sentence.words[start - 1]
            is_owner = before in self._vocabulary.possessives or before in self._vocabulary.articles
            if not (is_age or is_owner or sentence.kinds[start - 1] == "modifier" or before in self._people):
                break
            start -= 1
        of_speaker = sentence.cued_at("my", start)
        if (
            person.role == "child"
            and not of_speaker
            and sentence.words[start] not in self._vocabulary.possessives
        ):
            return None if sentence.cued_at("past", position) else Subject("patient", person.sex, person.word)
        if position in sentence.named and not sentence.cued_at("my", start):
            return None
        if not of_speaker and sentence.cued("reports", 0, start) and not sentence.cued("history"):
            return Subject("patient", word=person.word)  # "her son says that his mother is vomiting"
        if sentence.cued("reports", position + 1, position + 3) or sentence.cued_at("beside", start - 1):
            return None
        if not of_speaker and not is_opening and sentence.cued_at("observes", position + 1):
            return None
        if (
            sentence.subjects
            and sentence.subjects[-1][1].role == "patient"
            and sentence.cued("span_of", sentence.subjects[-1][0] + 1, sentence.subjects[-1][0] + 2)
        ):
            return None  # "an infant of Greek parents with jaundice"
        return Subject(person.role, person.sex, person.word, of_speaker or (is_opening and position == 0))

    def _choose_patient(self, cast: Cast, sentences: list[Sentence], context: Context) -> None:
        known = context.patient
        subjects = [subject for sentence in sentences for _, subject in sentence.subjects]
        others = [s for s in subjects if s.role in OTHERS and s.of_speaker]
        if known.relationship == "self":
            cast.patient = self._other_in_danger(sentences, others, context)
            return
        if known.relationship:
            fitting = (s for s in others if None in (s.sex, known.sex) or s.sex == known.sex)
            wanted = (s for s in fitting if known.relationship == "other" or s.role == "child")
            cast.patient = next(wanted, None)
            return
        ill = [c for sentence in sentences for c in sentence.claims if _is_complaint(c) and c.subject]
        kin = set(others)
        theirs = [c for c in ill if c.subject in kin]
        mine = [c for c in ill if c.subject is SPEAKER and c.span.id not in self._feelings]
        is_asked = context.question is not None and context.question.kind in ASKS_WHO
        if theirs and (not mine or any(claim.span.id in self._dangers for claim in theirs)):
            cast.patient = theirs[0].subject
        elif mine:
            cast.patient = SPEAKER
        elif others and (
            is_asked or not any(sentence.claims for sentence in sentences) or others[0].role == "child"
        ):
            cast.patient = others[0]
        elif ill and ill[0].subject is SPEAKER:
            cast.patient = SPEAKER
        elif SPEAKER not in subjects and any(s.role == "pronoun" for s in subjects):
            cast.relationship = "other"
        if cast.patient:
            roles: dict[str, Relationship] = {"speaker": "self", "child": "child"}
            cast.relationship = roles.get(cast.patient.role, "other")
        elif is_asked:
            self._read_who(cast, sentences, context)

    def _other_in_danger(
        self, sentences: list[Sentence], others: list[Subject], context: Context
    ) -> Subject | None:
        """Someone whose danger is all that the message tells of. It is heard, whoever the patient was."""
        ill = [claim for sentence in sentences for claim in sentence.claims if _is_complaint(claim)]
        if context.recorded or any(c.subject is SPEAKER and c.span.id not in self._feelings for c in ill):
            return None
        kin = set(others)
        theirs = (claim for claim in ill if claim.subject in kin)
        return next((c.subject for c in theirs if c.span.id in self._alarming or c.span.condition), None)

    def _read_who(self, cast: Cast, sentences: list[Sentence], context: Context) -> None:
        asks_who = context.question is not None and context.question.kind == "who"
        for sentence in sentences:
            if sentence.cued("someone_else"):
                cast.relationship = "other"
            elif asks_who and any(
                s.word and self._people[s.word].role == "child" for _, s in sentence.subjects
            ):
                cast.relationship = "child"
            elif any(subject.role == "pronoun" for _, subject in sentence.subjects):
                cast.relationship = "other"
            elif sentence.cued("myself") and (asks_who or sentence.quantities):
                cast.relationship = cast.relationship or "self"


def _is_object(sentence: Sentence, position: int, person: Subject) -> bool:
    """Whether the sentence goes back to the patient afterwards: "she avoids friends, and has lost weight"."""
    if (
        person.of_speaker
        or not sentence.subjects
        or sentence.subjects[0][1].role not in ("pronoun", "patient")
    ):
        return False
    start, end = sentence.part(position)
    is_described = any(position < claim.first < end for claim in sentence.claims)
    return (
        sentence.subjects[-1][1].role not in OTHERS
        and not is_described
        and bool(sentence.content(start, position))
    )


def _is_complaint(claim: Claim) -> bool:
    is_current = claim.time == "now" or (claim.time == "history" and bool(claim.span.id))
    return (
        claim.state == "present"
        and is_current
        and bool(claim.span.id or claim.span.condition or claim.sensation)
    )
