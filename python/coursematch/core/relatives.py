"""Says what a test must hide so that a known course is as a subject that is really new."""

from collections import Counter
from functools import cached_property

from coursematch.core.confidence import agreement_of, level_by_record
from coursematch.core.documents import stems_of
from coursematch.core.lexicon import SUBJECT_WORDS
from coursematch.core.rung import Question
from coursematch.core.sameness import Known, groups_of
from coursematch.core.standing import is_stranger
from coursematch.core.suggestion import Confidence
from coursematch.data import TABLES

RULES = TABLES["relatives"]


def spread_words(families: dict[str, list[int]], known: list[Known]) -> set[str]:
    """The words that many families have, with no team leading: dressing that was not recognised looks so."""
    words = Counter(" ".join(families).split(" "))
    least = max(RULES["fewest_families"], len(families) * RULES["common_percent"] / 100)
    teams: dict[str, Counter[str]] = {word: Counter() for word, count in words.items() if count >= least}
    common = set(teams)
    for family, places in families.items():
        for word in common.intersection(family.split(" ")):
            teams[word][known[places[0]].team] += 1
    return {word for word, counts in teams.items() if len(counts) >= 3 and 2 * max(counts.values()) < counts.total()}


def gist_of(family: str, spread: set[str]) -> str:
    """The family's subject words, or failing those its unknown ones: what is left of a title under any dressing."""
    words = [word for word in family.split(" ") if word and word not in spread]
    telling = [word for word in words if word in SUBJECT_WORDS] or [word for word in words if is_stranger(word)]
    return " ".join(sorted(set(stems_of(telling))))


class Relatives:
    """A twin that stays visible makes a test easy, and no stripper knows every pattern, so this does not rest on one.

    It hides the family, the same course by lineage, titles with the same gist, and the few other families
    that have the very same chapters, description or code.
    """

    def __init__(self, known: list[Known], fingerprints: list[list[str]]) -> None:
        self.families = [row.title.family for row in known]
        families = groups_of(self.families)
        self.known = known
        self.spread = spread = spread_words(families, known)
        gists = {family: gist_of(family, spread) or f"={family}" for family in families}
        self.gists = [gists[family] for family in self.families]
        self.keys: list[list[str]] = [self.gists, [row.course_key for row in known], *fingerprints]
        self.groups = [groups_of(keys) for keys in self.keys]
        for groups in self.groups[2:]:
            for key, places in list(groups.items()):
                if not key or len({self.gists[place] for place in places}) > RULES["most_twins"]:
                    del groups[key]

    def of(self, place: int) -> list[int]:
        groups = [held.get(keys[place], []) for keys, held in zip(self.keys, self.groups, strict=True)]
        return sorted(set().union(*groups))

    def twin_teams(self, question: Question) -> set[str]:
        """The teams of the visible courses that have the question's gist."""
        twins = self.groups[0].get(gist_of(question.title.family, self.spread), [])
        hidden = set(question.hidden) if twins else set()
        return {self.known[place].team for place in twins if place not in hidden}

    @cached_property
    def twin_level(self) -> Confidence:
        """What twins earn by their own record: do the families of one gist share a team?"""
        groups = [{(self.families[at], self.known[at].team) for at in places} for places in self.groups[0].values()]
        record = [
            agreement_of([team for _, team in group]) for group in groups if len({family for family, _ in group}) > 1
        ]
        return level_by_record(record, is_presumed=False)
