"""Which finding a sensation at a body site is, and the other way round."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from anamna.knowledge.base import Knowledge

JOINT = "joint"
PAIN = "pain"


class Anatomy:
    def __init__(self, knowledge: Knowledge, homes: Mapping[str, Iterable[str]]) -> None:
        """`homes` gives the site of findings that are no sensation, as blurred sight is of the eye."""
        self._knowledge = knowledge
        self._findings: dict[tuple[str, str], str] = {}
        self._pairs: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for finding in knowledge.findings.values():
            for pair in finding.composed_of:
                site, _, sensation = pair.rpartition(" ")
                self._findings.setdefault((site, sensation), finding.id)
                self._pairs[finding.id].append((site, sensation))
        for site, findings in homes.items():
            for homed in findings:
                self._pairs[homed].append((site, ""))
        self._main_pair = {
            finding: next((self._pairs[f][0] for f in lineage if f in self._pairs), ("", ""))
            for finding, lineage in knowledge.lineage.items()
        }

    def at(self, site: str, sensation: str) -> str | None:
        """The finding for this site or one around it; failing that, for a like sensation."""
        for felt in self.alike(sensation):
            for place in self.around(site):
                if finding := self._findings.get((place, felt)):
                    return finding
        return None

    def bare(self, sensation: str) -> str | None:
        return next(filter(None, (self._findings.get(("", felt)) for felt in self.alike(sensation))), None)

    def site_of(self, finding: str) -> str:
        return self._main_pair.get(finding, ("", ""))[0]

    def sensation_of(self, finding: str) -> str:
        return self._main_pair.get(finding, ("", ""))[1]

    def feels(self, finding: str, sensation: str) -> bool:
        return sensation in self.alike(self.sensation_of(finding))

    def around(self, site: str) -> Iterator[str]:
        """The site, then each that holds it. A joint is any joint before it is part of a limb."""
        seen = set()
        place: str | None = site
        while place in self._knowledge.sites and place is not None and place not in seen:
            seen.add(place)
            yield place
            if self._knowledge.sites[place].joint:
                yield JOINT
            place = self._knowledge.sites[place].within

    def alike(self, sensation: str) -> list[str]:
        chain = [sensation]
        for felt in chain:
            known = self._knowledge.sensations.get(felt)
            if known and known.like and known.like not in chain:
                chain.append(known.like)
        return chain
