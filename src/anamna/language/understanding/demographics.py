"""Reads the patient's age and sex, and not those of others in the story."""

from anamna.interview.inputs import Age
from anamna.knowledge.scales import MONTH, YEAR
from anamna.language.understanding.cast import ASKS_WHO, FAMILY, SPEAKER, Cast
from anamna.language.understanding.context import Context
from anamna.language.understanding.rules import Rules
from anamna.language.understanding.sentence import Quantity, Sentence, Subject


class Demographics:
    def __init__(self, rules: Rules) -> None:
        self._people = frozenset().union(*(person.words for person in rules.people))
        self._sexes = {word: sex for sex, words in rules.quantities.sexes.items() for word in words}

    def describe(self, cast: Cast, sentences: list[Sentence], context: Context) -> None:
        asked = context.question.kind if context.question else None
        is_carer = (cast.relationship or cast.known.relationship) in ("child", "other")
        implied = cast.patient.sex if cast.patient else None
        for sentence in sentences:
            for age in (quantity for quantity in sentence.quantities if quantity.kind == "age"):
                subject = self._owner_of_age(sentence, age)
                is_carers = is_carer and subject is SPEAKER and not sentence.cued_at("my", age.start - 1)
                if cast.is_patient(subject) and not is_carers and not sentence.cued_at("not", age.start - 1):
                    cast.age, cast.sex = cast.age or age_of(age.value, age.second), cast.sex or age.sex
                    sentence.used.update(range(age.start, age.end))
                    teller = next((who for at, who in reversed(sentence.subjects) if at < age.start), subject)
                    if teller and teller.role in ("speaker", "pronoun") and not cast.known.relationship:
                        cast.relationship = cast.relationship or ("self" if teller is SPEAKER else "other")
                        is_carer = cast.relationship != "self"
            for position, subject in sentence.subjects:
                if subject.sex and cast.is_patient(subject):
                    if subject.role == "patient" and self._states_sex(sentence, position, asked):
                        cast.sex = cast.sex or subject.sex
                        sentence.used.add(position)
                    elif subject.role != "pronoun" or is_carer:
                        implied = implied or subject.sex
            if asked in ("age_and_sex", "age", "sex", "patient_changed"):
                self._read_bare_answer(cast, sentence, asked)
        if implied and not cast.sex:
            cast.sex, cast.sex_is_implied = implied, True

    def _owner_of_age(self, sentence: Sentence, age: Quantity) -> Subject | None:
        following = next((s for at, s in sentence.subjects if age.end - 1 <= at <= age.end + 1), None)
        if following and following.role not in ("speaker", "pronoun", "patient"):
            return following
        if sentence.words[age.end] in self._people and not following:
            return FAMILY  # someone who only stands by
        return next((s for at, s in reversed(sentence.subjects) if at < age.end), None)

    def _states_sex(self, sentence: Sentence, position: int, asked: str | None) -> bool:
        if sentence.cued("not", max(position - 2, 0), position):
            return False
        is_with_age = any(
            q.kind == "age" and q.start - 3 <= position <= q.end + 2 for q in sentence.quantities
        )
        is_short = len(sentence.content(0, len(sentence.words))) <= 2
        return (
            is_with_age
            or is_short
            or asked in ASKS_WHO
            or bool(sentence.cued("i_am", position - 3, position))
        )

    def _read_bare_answer(self, cast: Cast, sentence: Sentence, asked: str) -> None:
        """A number or a letter alone, which means an age or a sex only as an answer."""
        for position, word in enumerate(sentence.words):
            times = [q for q in sentence.quantities if q.start <= position < q.end]
            if (
                word in self._sexes
                and asked != "age"
                and not times
                and not sentence.cued("not", position - 2, position)
            ):
                cast.sex = cast.sex or self._sexes[word]
            elif cast.age or asked == "sex" or not word.replace(".", "", 1).isdecimal():
                continue
            elif not times and float(word) <= 125 and not sentence.cued_at("not", position - 1):
                if sentence.kinds[position + 1] != "content" or sentence.words[position + 1] in self._sexes:
                    cast.age = age_of(float(word) * YEAR, YEAR)
            elif times and times[0].kind == "duration" and not any(c.span.id for c in sentence.claims):
                cast.age = age_of(times[0].value, times[0].second)
                sentence.quantities.remove(times[0])
            sentence.used.add(position)


def age_of(days: float, unit: float) -> Age:
    """In the unit that it was given in, where `Age` has that unit."""
    if days < MONTH or (0 < unit < MONTH - 1 and days < YEAR):
        return Age(int(days), "day")
    if days < YEAR or (days < 2 * YEAR and days != YEAR) or (0 < unit < YEAR and days < 4 * YEAR):
        return Age(int(days / MONTH + 0.01), "month")
    return Age(int(days / YEAR + 0.001))
