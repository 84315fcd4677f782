"""Red-flag rules, and the screens that ask about them."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, zip_longest

from anamna.knowledge.base import Knowledge
from anamna.knowledge.concepts import RedFlag
from anamna.knowledge.references import DEFAULT_SCREEN
from anamna.knowledge.scales import RANK
from anamna.reasoning.case import Case
from anamna.reasoning.model import ASSUMED_AGE


class RedFlags:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._terms = {
            rule.id: [
                [(knowledge.key(item), item.partition(".")[0]) for item in any_of] for any_of in rule.when
            ]
            for rule in knowledge.red_flags.values()
        }
        self._by_first_term: dict[str, list[RedFlag]] = defaultdict(list)
        for rule in knowledge.red_flags.values():
            for key, _ in self._terms[rule.id][0]:
                self._by_first_term[key].append(rule)
        self._crisis_keys = self.keys_of(rule.id for rule in knowledge.red_flags.values() if rule.crisis)
        self._crises = self.keys_of(
            r.id for r in knowledge.red_flags.values() if r.crisis and len(r.when) == 1
        )
        self._named = self.keys_of(knowledge.red_flags)

    def fired(self, case: Case) -> list[RedFlag]:
        """The rules that hold, the most urgent and then the most specific first."""
        present = {key for key, presence in case.known.items() if presence == "present"}
        age = ASSUMED_AGE if case.age_days is None else case.age_days
        rules = {rule.id: rule for key in present for rule in self._by_first_term.get(key, ())}
        holding = (
            rule
            for rule in rules.values()
            if rule.ages.holds(age)
            and (case.sex is None or rule.sex in (None, case.sex))
            and all(any(present.issuperset(item) for item in any_of) for any_of in self._terms[rule.id])
        )
        return sorted(holding, key=lambda rule: (-RANK[rule.level], -len(rule.when), rule.id))

    def takes_part(self, evidence_id: str) -> bool:
        """Whether some rule names this evidence, or something that it entails."""
        keys = self._knowledge.entailed.get(evidence_id, (self._knowledge.key(evidence_id),))
        return not self._named.isdisjoint(keys)

    def may_be_a_crisis(self, evidence_id: str) -> bool:
        return not self._crisis_keys.isdisjoint(
            self._knowledge.entailed.get(evidence_id) or (self._knowledge.key(evidence_id),)
        )

    def is_a_crisis(self, evidence_id: str) -> bool:
        return not self._crises.isdisjoint(self._knowledge.entailed.get(evidence_id, ()))

    def keys_of(self, rule_ids: Iterable[str]) -> set[str]:
        return {key for rule in rule_ids for any_of in self._terms[rule] for key, _ in any_of}

    def screen(self, complaints: Iterable[str]) -> list[str]:
        """What to ask about these complaints: the most important items first, the general ones last."""
        screens, entailed = self._knowledge.screens, self._knowledge.entailed
        own = [[s for s in entailed[complaint] if s in screens] for complaint in complaints]
        lists = [screens[screen].ask for screen in dict.fromkeys(chain.from_iterable(own))]
        general = screens[DEFAULT_SCREEN].ask if not all(own) and DEFAULT_SCREEN in screens else ()
        return list(dict.fromkeys(filter(None, chain(*zip_longest(*lists), general))))
