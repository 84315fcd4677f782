"""Turns home readings and the figures of a case note into evidence."""

from typing import get_args

from anamna.interview.inputs import Measurement
from anamna.knowledge.base import Knowledge, split_id
from anamna.knowledge.scales import YEAR, Measure
from anamna.language.understanding.doses import SAFE_GRAMS, TOXIC_GRAMS
from anamna.language.understanding.notes import Notes
from anamna.language.understanding.rules import Links
from anamna.language.understanding.scope import LATE_EFFECTS
from anamna.language.understanding.sentence import Quantity, Sentence

_LATE_PERIOD_DAYS, _AFTER_BIRTH_DAYS, _OBESE_BMI = 36, 92, 30
_MENOPAUSE_DAYS, _TERM_DAYS = 45 * YEAR, 37 * 7
_COMA, _DROWSY = 8, 13  # on the Glasgow Coma Scale


class Figures:
    def __init__(self, knowledge: Knowledge, links: Links) -> None:
        self._findings, self._links = knowledge.findings, links
        rules = ([item for any_of in rule.when for item in any_of] for rule in knowledge.red_flags.values())
        self._urgent_after_birth = {
            split_id(item)[0] for items in rules if links.postpartum in items for item in items
        } - {links.postpartum}

    def note(self, sentence: Sentence, notes: Notes) -> None:
        for quantity in sentence.quantities:
            kind, value = quantity.kind, quantity.value
            if kind in get_args(Measure):
                notes.measurements.append(Measurement(kind, value))  # type: ignore[arg-type]
            elif kind == "pressure":
                notes.measurements += (
                    Measurement("systolic", value),
                    Measurement("diastolic", quantity.second),
                )
            elif kind == "paracetamol":
                self._note_dose(sentence, quantity, notes)
            elif (finding := self._finding(quantity, notes)) in self._findings:
                notes.add(finding, cue=sentence.quote((quantity.start, quantity.end - 1)))
            sentence.used.update(range(quantity.start, quantity.end))

    def _note_dose(self, sentence: Sentence, dose: Quantity, notes: Notes) -> None:
        ago = [quantity.value for quantity in sentence.quantities if quantity.kind == "ago"]
        is_old = sentence.cued("long_ago") or min(ago, default=0) >= LATE_EFFECTS
        if dose.value > SAFE_GRAMS and self._links.too_much_paracetamol in self._findings:
            is_unsure = dose.value < TOXIC_GRAMS or bool(is_old or sentence.cued("supposed", 0, dose.end))
            cue = sentence.quote((dose.start, dose.end - 1))
            notes.add(self._links.too_much_paracetamol, "present", is_unsure, cue)

    def _finding(self, quantity: Quantity, notes: Notes) -> str:
        links, value, age = self._links, quantity.value, notes.age
        match quantity.kind:
            case "gestation":
                return links.late_pregnancy if value >= 7 * links.late_from_week else links.early_pregnancy
            case "delivery" if value < _TERM_DAYS and age:
                return links.born_early if age.days < 13 * YEAR else links.gave_birth_early
            case "missed_period" if value >= YEAR and age:
                return links.menopause if age.days >= _MENOPAUSE_DAYS else links.no_periods
            case "missed_period" if _LATE_PERIOD_DAYS <= value < YEAR:
                return links.missed_period
            case "since_birth" if value <= _AFTER_BIRTH_DAYS:
                return links.postpartum
            case "since_birth" if value < YEAR and self._urgent_after_birth.isdisjoint(notes.setting):
                return links.postpartum  # some illnesses come that late, but the emergencies do not
            case "births" if value != 1:
                return links.several_births if value else links.no_births
            case "bmi" if value >= _OBESE_BMI:
                return links.obese
            case "coma_scale" if value <= _DROWSY:
                return links.coma if value <= _COMA else links.drowsy
        return ""
