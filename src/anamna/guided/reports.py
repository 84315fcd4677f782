"""Lays out a recommendation, or the reason that there is none, as a report."""

from collections.abc import Iterable, Sequence

from anamna.conversations.education import article_of
from anamna.dialogue import Language
from anamna.guided import library, shapes
from anamna.guided.questions import DURATION_IDS
from anamna.guided.shapes import Outcome, message
from anamna.guided.wording import guided_words, voice_of
from anamna.interview.moves import Emergency
from anamna.interview.state import Recommendation, State
from anamna.knowledge.base import split_id
from anamna.knowledge.scales import RANK, Level, Presence, highest, is_emergency
from anamna.language.messages import LocalHelp
from anamna.language.phrasing import advice
from anamna.reasoning.case import Candidate

MOST_ARTICLES = 3


class Reporter:
    def __init__(self, language: Language, state: State, local: LocalHelp) -> None:
        self._language, self._knowledge, self._state, self._local = language, language.knowledge, state, local
        self._voice = voice_of(language, state)
        self._number = advice.emergency_number(self._voice, local)

    def emergency(self, advised: Recommendation) -> str | None:
        level, rules = advised.triage.level, advised.triage.red_flags
        return (
            advice.emergency(self._voice, Emergency(level, rules), self._local)
            if is_emergency(level)
            else None
        )

    def full(self, advised: Recommendation, crisis_advice: Sequence[str]) -> shapes.Report:
        level, said = advised.triage.level, advice.advise(self._voice, advised, self._local)
        texts = (
            self.emergency(advised),
            *crisis_advice,
            said.what_to_do,
            said.where,
            said.why,
            said.causes,
            said.hint,
            said.sooner,
            said.disclaimer,
        )
        report = self._report(level, said.title, filter(None, texts))
        report["overall_outcome"]["main_service_recommendation"] = self._service(level)
        report["subdomains_container"] = {"subdomains_categories": self._categories(advised)}
        if cards := library.cards(self._language, (each.id for each in advised.conditions[:MOST_ARTICLES])):
            report["information_articles"] = {"information_articles": cards}
        if summary := self._summary():
            report["summary"] = summary
        return report

    def premature(self, reason: str, cards: Sequence[shapes.ArticleCard] = ()) -> shapes.Report:
        """With `cards` it is an information report."""
        say = self._voice.say
        outcome: Outcome = "information" if cards else "no_outcome"
        texts = (reason, say("guided.premature.where", number=self._number))
        report = self._report(outcome, say(f"guided.levels.{outcome}.title"), texts)
        report["overall_outcome"]["instructions"] = [
            message(say("guided.premature.instructions_title"), "HEADER"),
            *(
                message(tip, "BULLET_POINT")
                for tip in guided_words(self._language)["premature"]["instructions"]
            ),
        ]
        if cards:
            report["information_articles"] = {"information_articles": list(cards)}
        return report

    def _report(self, outcome: Outcome, headline: str, texts: Iterable[str]) -> shapes.Report:
        # Milder services are not offered, lest they read as alternatives to the advice.
        least = next((rank for level, rank in RANK.items() if level == outcome), -1)
        return {
            "overall_outcome": {
                "subdomain_triage_level": self._level(outcome),
                "main_recommendation": headline,
                "messages": [message(text) for text in texts],
            },
            "other_options": {"options": [self._option(level) for level in RANK if RANK[level] > least]},
        }

    def _option(self, level: Level) -> shapes.OtherOption:
        when = self._voice.say(f"guided.levels.{level}.when", number=self._number)
        service = self._local.services.get(level)
        link = [message(service.link, "OTHER")] if service and service.link else []
        return {"messages": [message(self._service(level), "HEADER"), message(when), *link]}

    def _level(self, outcome: Outcome) -> shapes.TriageLevel:
        return {"id": outcome, "display_name": self._voice.say(f"guided.levels.{outcome}.name")}

    def _service(self, level: Level) -> str:
        service = self._local.services.get(level)
        return service.name if service else self._voice.say(f"guided.levels.{level}.service")

    def _categories(self, advised: Recommendation) -> list[shapes.SubdomainCategory]:
        """A cause is one to rule out if it is less likely, and is listed because it would be urgent."""
        likely: list[Candidate] = []
        to_rule_out: list[Candidate] = []
        for each in advised.conditions:
            is_likely = each is advised.conditions[0] or each.probability >= advice.LIKELY
            is_urgent = RANK[self._knowledge.conditions[each.id].triage] >= RANK["consultation_24"]
            is_driver = each.id == advised.triage.driver and advised.triage.level != "self_care"
            (to_rule_out if (is_urgent or is_driver) and not is_likely else likely).append(each)
        categories: list[shapes.SubdomainCategory] = [
            {"subdomain_type": "LIKELY", "subdomains": self._families(likely)},
            {"subdomain_type": "TO_RULE_OUT", "subdomains": self._families(to_rule_out)},
        ]
        return [category for category in categories if category["subdomains"]]

    def _families(self, candidates: list[Candidate]) -> list[shapes.Subdomain]:
        conditions = self._knowledge.conditions
        members: dict[str, list[Candidate]] = {}
        for each in candidates:
            members.setdefault(conditions[each.id].category, []).append(each)
        levels = {
            family: highest(*(conditions[each.id].triage for each in members[family])) for family in members
        }
        return [
            {
                "cui": family,
                "name": self._knowledge.categories[family].name,
                "subdomain_triage_level": self._level(level),
                "primary_service": self._service(level),
                "conditions": [self._condition(each) for each in members[family]],
            }
            for family, level in levels.items()
        ]

    def _condition(self, candidate: Candidate) -> shapes.ReportedCondition:
        condition = self._knowledge.conditions[candidate.id]
        reported: shapes.ReportedCondition = {
            "cui": condition.id,
            "name": condition.common,
            "level": self._level(condition.triage),
            "primary_service": self._service(condition.triage),
            "icd10_code": condition.icd10,
            "probability": round(candidate.probability, 6),
        }
        if article_of(self._knowledge, condition.id):
            reported["article_id"] = condition.id
        return reported

    def _summary(self) -> shapes.ReportSummary | None:
        knowledge, patient = self._knowledge, self._state.patient
        if not (patient.age and patient.sex):
            return None
        summary: shapes.ReportSummary = {
            "age": patient.age.value,
            "age_unit": patient.age.unit,
            "gender": patient.sex,
            "initial_symptoms": [],
            "additional_symptoms": [],
            "factors_present": [],
            "negative_symptoms": [],
            "unsure_symptoms": [],
        }
        for item, evidence in self._state.evidence.items():
            finding, attribute = split_id(item)
            presence: Presence = "unknown" if evidence.guessed else evidence.state
            named = shapes.NamedConcept(cui=item, name=knowledge.common_name(item))
            if knowledge.findings[finding].kind:
                summary["factors_present"].append(
                    self._factor(named, presence, len(summary["factors_present"]))
                )
            elif presence != "present":
                summary["negative_symptoms" if presence == "absent" else "unsure_symptoms"].append(named)
            elif attribute in DURATION_IDS:
                summary.setdefault("duration", DURATION_IDS[attribute])
            else:
                symptom: shapes.ReportedSymptom = {**named, "severity": knowledge.seriousness(item)}
                summary["initial_symptoms" if evidence.origin == "initial" else "additional_symptoms"].append(
                    symptom
                )
        return summary

    def _factor(self, named: shapes.NamedConcept, presence: Presence, earlier: int) -> shapes.Factor:
        return {
            **named,
            "type": "if_bool",
            "rank": earlier + 1,
            "long_name": self._knowledge.name(named["cui"]),
            "value": "positive"
            if presence == "present"
            else "negative"
            if presence == "absent"
            else "unsure",
        }
