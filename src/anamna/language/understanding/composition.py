"""Makes a sentence's claims: the concepts that it names, and its sensations joined to their sites."""

from anamna.knowledge.base import Knowledge
from anamna.language.understanding.anatomy import PAIN, Anatomy
from anamna.language.understanding.rules import Rules
from anamna.language.understanding.sentence import SLIGHT, Claim, Sentence, Span

_IN_LIST = SLIGHT | {"join"}


class Composer:
    def __init__(self, knowledge: Knowledge, anatomy: Anatomy, rules: Rules) -> None:
        self._knowledge = knowledge
        self._anatomy = anatomy
        self._vocabulary = rules.vocabulary
        self._local = rules.links.local_sensations
        self._adjectival = rules.links.adjectival
        self._lesions = rules.links.lesions
        self._of_lesion = {felt: f for felt, f in rules.links.of_lesion.items() if f in knowledge.findings}

    def compose(self, sentence: Sentence) -> None:
        """Fills in the claims, and leaves in `sites` only those that no claim took."""
        claims = [Claim(span) for span in sentence.concepts]
        if sentence.sites:
            in_sites = {i for site in sentence.sites for i in site.at}
            for claim in claims:
                is_narrow = claim.span.id and self._knowledge.findings[claim.span.id].parent
                claim.is_place = bool(is_narrow) and in_sites.issuperset(claim.span.at)
        if sentence.sensations:
            anatomical = {i for span in (*sentence.sites, *sentence.sensations) for i in span.at}
            sensations = [s for s in sentence.sensations if not self._only_describes(sentence, s, claims)]
            sites = [site for site in sentence.sites if not is_spread_target(sentence, site)]
            for sensation, places in zip(sensations, self._link(sentence, sensations, sites), strict=True):
                self._claim(sentence, sensation, places, claims, anatomical)
        for claim in claims:
            if sentence.sites and not claim.site:
                claim.site = next((site for site in sentence.sites if site.at[-1] in claim.span.at), None)
            sentence.used.update(claim.span.at, claim.site.at if claim.site else ())
        sentence.sites = [site for site in sentence.sites if sentence.used.isdisjoint(site.at)]
        sentence.claims = sorted(claims, key=lambda claim: claim.span.at)

    def _only_describes(self, sentence: Sentence, sensation: Span, claims: list[Claim]) -> bool:
        """In "burning pain" the first word says what the pain is like, and is no complaint itself."""
        last = sensation.at[-1]
        other = next((other for other in sentence.sensations if other.at[0] > last), None)
        if PAIN in self._anatomy.alike(sensation.id):
            is_kind = other and other.at[0] == last + 1 and other.id == PAIN
            if not is_kind and not self._describes_a_lesion(sentence, sensation):
                return False
        elif sensation.id in self._adjectival:
            if not self._describes_a_lesion(sentence, sensation):
                return False
        elif not (
            sentence.cued_at("grows", last)
            and all(site.at[0] != last + 1 for site in sentence.sites)
            and any(last not in c.span.at and c.span.id for c in claims)
        ):
            return False  # "an enlarging patch on the arm" is no swollen arm
        own = {*sensation.at, *(i for site in sentence.sites for i in site.at)}
        claims[:] = [c for c in claims if not (sensation.at[0] in c.span.at and own.issuperset(c.span.at))]
        self._note_attribute(sentence, sensation)
        if finding := self._of_lesion.get(sensation.id):
            claims.append(Claim(Span(sensation.at, finding)))
        return True

    def _describes_a_lesion(self, sentence: Sentence, sensation: Span) -> bool:
        """ "A painful dusky rash on the face" is neither a pain in the face nor a blue face."""
        last = sensation.at[-1]
        noun = next((s.at[0] for s in sentence.sensations if s.at[0] > last and s.id in self._lesions), 0)
        if crop := sentence.cued("crop", last + 1, noun or last + 5):
            noun = crop[0]
        if not noun or noun - last > 4 or sentence.words[last] in self._vocabulary.sensation_nouns:
            return False
        is_placed = any(0 <= sensation.at[0] - site.at[-1] <= 3 for site in sentence.sites)
        is_one_phrase = all(
            sentence.kinds[i] in ("content", "modifier") or sentence.words[i] == ","
            for i in range(last, noun)
        )
        is_next_to_site = any(last < site.at[0] < noun for site in sentence.sites)
        return is_one_phrase and not is_placed and not is_next_to_site

    def _note_attribute(self, sentence: Sentence, sensation: Span) -> None:
        attribute = self._knowledge.sensations[sensation.id].attribute
        if attribute and all(known.id != attribute for known in sentence.attributes):
            sentence.attributes.append(Span(sensation.at, attribute))

    def _link(self, sentence: Sentence, sensations: list[Span], sites: list[Span]) -> list[list[Span]]:
        """The sites of each sensation: its own, those listed with them, or its neighbour's."""
        taken: set[int] = set()
        links = []
        for sensation in sensations:
            links.append(self._own_sites(sentence, sensation, sites, taken))
            taken.update(site.at[0] for site in links[-1])
        free = [s for s in sites if s.at[0] not in taken and sentence.named.isdisjoint(s.at)]
        for sensation, places in zip(sensations, links, strict=True):
            for place in places:  # grows as the list is followed
                for site in [site for site in free if self._are_listed(sentence, place, site, sensation)]:
                    free.remove(site)
                    places.append(site)
        for index in range(1, len(sensations)):
            if not links[index] and self._carries_on(
                sentence, sensations[index - 1], sensations[index], links[index - 1]
            ):
                links[index] = links[index - 1]
        for index in reversed(range(len(sensations) - 1)):
            sensation, following = sensations[index : index + 2]
            is_listed = _IN_LIST.issuperset(sentence.kinds[sensation.at[-1] + 1 : following.at[0]])
            is_noun = sentence.words[sensation.at[-1]] in self._vocabulary.sensation_nouns
            is_adjective = any(site.at[0] == following.at[-1] + 1 for site in links[index + 1])
            if not links[index] and is_listed and not (is_noun and is_adjective):  # "a rash, swollen lips"
                links[index] = [site for site in links[index + 1] if site.at[0] > following.at[0]]
        for sensation, places in zip(sensations, links, strict=True):
            if not places and free:
                start, end = sentence.clause(sensation.at[0])
                near = [s for s in free if start <= s.at[0] < end and self._may_reach(sentence, sensation, s)]
                places += sorted(near, key=lambda site: abs(site.at[0] - sensation.at[0]))[:1]
        return links

    def _own_sites(
        self, sentence: Sentence, sensation: Span, sites: list[Span], taken: set[int]
    ) -> list[Span]:
        first, last = sensation.at[0], sensation.at[-1]
        own = [site for site in sites if site.at[0] < last and site.at[-1] > first]
        before = next((site for site in reversed(sites) if site.at[-1] < first), None)
        after = next((site for site in sites if site.at[0] > last), None)
        if before and not self._is_predicate(sentence, before.at[-1] + 1, first):
            before = None
        if after and sentence.is_slight(last + 1, after.at[0]):
            is_placed = not self._vocabulary.places.isdisjoint(sentence.words[last + 1 : after.at[0]])
            if is_placed or not before or before.at[0] in taken:
                own.append(after)
        if before and not (own and (before.at[0] in taken or first - before.at[-1] > 3)):
            own.insert(0, before)
        return own

    def _is_predicate(self, sentence: Sentence, start: int, end: int) -> bool:
        """Whether these words lead from a site to what is said of it, as "is not very" does."""
        is_plain = all(sentence.kinds[i] in SLIGHT or sentence.cued_at("not", i) for i in range(start, end))
        return is_plain and not sentence.cued("speaker", start, end)

    def _are_listed(self, sentence: Sentence, place: Span, site: Span, sensation: Span) -> bool:
        earlier, later = (place, site) if place.at < site.at else (site, place)
        between = sentence.kinds[earlier.at[-1] + 1 : later.at[0]]
        if earlier.at[-1] < sensation.at[0] < later.at[0] or not _IN_LIST.issuperset(between):
            return False
        starts_clause = sentence.words[site.at[-1] + 1] in self._vocabulary.copulas
        return not (site is later and "join" in between and starts_clause)

    def _carries_on(self, sentence: Sentence, earlier: Span, later: Span, places: list[Span]) -> bool:
        """Whether a sensation is at the site of the one before it: "my leg is swollen, red and sore"."""
        if not places:
            return False
        start = max(earlier.at[-1], *(site.at[-1] for site in places if site.at[-1] < later.at[0]), 0) + 1
        between = range(start, later.at[0])
        if not _IN_LIST.issuperset(sentence.kinds[i] for i in between) or sentence.cued(
            "speaker", start, later.at[0]
        ):
            return False
        is_said_of_site = places[0].at[-1] + 1 < earlier.at[0]
        is_paired = places[0].at[-1] < earlier.at[0] and all(sentence.words[i] != "," for i in between)
        is_paired = is_paired and sentence.kinds[later.at[-1] + 1] != "content"
        return later.id in self._local or is_said_of_site or is_paired

    def _may_reach(self, sentence: Sentence, sensation: Span, site: Span) -> bool:
        start, end = sorted((sensation.at[0], site.at[0]))
        is_divided = "join" in sentence.kinds[start:end] and not sentence.cued("it", start, end)
        return len(sentence.content(start + 1, end)) <= 5 and not (is_divided and sensation.id != PAIN)

    def _claim(
        self,
        sentence: Sentence,
        sensation: Span,
        places: list[Span],
        claims: list[Claim],
        anatomical: set[int],
    ) -> None:
        owners = [claim for claim in claims if not claim.sensation and sensation.at[-1] in claim.span.at]
        owner = max(owners, key=lambda claim: len(claim.span.at), default=None)
        if owner and not owner.span.id:
            return  # part of the name of a risk or a condition
        if (
            owner is None
            or set(sensation.at).issuperset(owner.span.at)
            or self._is_said_of(sentence, owner, places)
        ):
            self._claim_lone(sentence, sensation, places, claims, owner)
            return
        is_plain = anatomical.issuperset(owner.span.at)
        family = self._knowledge.lineage[owner.span.id][-1]
        if is_plain:
            owner.sensation = sensation.id
        for site in places:
            finding = self._anatomy.at(site.id, sensation.id)
            if not finding or set(owner.span.at).issuperset(site.at):
                continue
            is_own_site = not set(site.at).isdisjoint(owner.span.at)
            if is_plain or self._knowledge.lineage[finding][-1] == family:
                claims.append(Claim(Span(sensation.at, finding), site, sensation.id))
                if is_plain and is_own_site and owner in claims:
                    claims.remove(owner)  # it named only a part of the site

    def _is_said_of(self, sentence: Sentence, owner: Claim, places: list[Span]) -> bool:
        """In "my nails turned yellow" the site decides, although "turned yellow" alone is jaundice."""
        is_one_word = all(sentence.kinds[i] == "filler" for i in owner.span.at[:-1])
        is_placed = bool(places) and places[0].at[-1] < owner.first
        return (
            is_one_word
            and is_placed
            and not self._knowledge.seriousness(owner.span.id).startswith("emergency")
        )

    def _claim_lone(
        self,
        sentence: Sentence,
        sensation: Span,
        places: list[Span],
        claims: list[Claim],
        owner: Claim | None,
    ) -> None:
        """A sensation that is no part of a longer phrase."""
        general = self._anatomy.bare(sensation.id)
        is_general = owner is None or owner.span.id == general
        placed = [(site, found) for site in places if (found := self._anatomy.at(site.id, sensation.id))]
        if owner and not is_general:  # the word is a finding of its own, as "hives" is
            family = self._knowledge.lineage[owner.span.id][-1]
            if placed and all(self._knowledge.lineage[found][-1] != family for _, found in placed):
                is_general = len(self._knowledge.lineage[owner.span.id]) == 1
        if owner and is_general:
            claims.remove(owner)
        for site, finding in placed:
            span = Span(sensation.at, finding, negative=sensation.negative)
            claims.append(Claim(span, site, sensation.id, bare=_is_only_moved(sentence, sensation, site)))
        describes = sensation.id in self._adjectival and (
            sentence.kinds[sensation.at[-1] + 1] == "content"
            or sentence.cued("fluids", sensation.at[0] - 4, sensation.at[0])
        )
        if is_general and not placed and not (describes and not places):
            span = Span(sensation.at, general or "", negative=sensation.negative)
            claims.append(Claim(span, places[0] if places else None, sensation.id, bare=not places))
        self._note_attribute(sentence, sensation)


def _is_only_moved(sentence: Sentence, sensation: Span, site: Span) -> bool:
    """In "the pain is worse when he moves his arm", the arm is the site only if no pain is known yet."""
    first = sensation.at[0]
    is_known = sensation.id == PAIN and (
        sentence.cued_at("the", first - 1)
        or sentence.cued("worse", first, first + 3)
        or sentence.cued("provoked", first, site.at[0])
    )
    if not is_known or site.at[0] < first:
        return False
    return "link" in sentence.kinds[first : site.at[0]] or "," in sentence.words[first : site.at[0]]


def is_spread_target(sentence: Sentence, site: Span) -> bool:
    """Whether the site is where a complaint travels to, perhaps as one of a list."""
    cue = sentence.cued("spreads", 0, site.at[0])
    if not cue:
        return False
    start, first = cue[1], site.at[0]
    origin = sentence.cued("origin", cue[0], first)
    if origin and not sentence.cued("towards", origin[1], first):
        return False
    sites = {i for other in sentence.sites for i in other.at}
    is_new = any(
        not sentence.cued_at("the", i) for i, _ in sentence.cues.get("speaker", ()) if start <= i < first
    )
    if is_new or sum(i not in sites for i in sentence.content(start, first)) > 3:
        return False
    is_listed = "join" in sentence.kinds[start:first]
    return not any(start <= s.at[0] <= site.at[-1] + (3 if is_listed else 0) for s in sentence.sensations)
