"""The pinned and keyword rungs, which apply the user's rules to a title."""

from collections.abc import Callable

from coursematch.core.ballot import Voter
from coursematch.core.messages import message
from coursematch.core.rung import Finding, Question
from coursematch.core.settings import Rule, Settings, can_vote
from coursematch.core.suggestion import Confidence, Neighbour, RungName
from coursematch.core.text import fold, words_of
from coursematch.core.titles import Title, TitleReader


def spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "


class Rules:
    """The first rule that fits wins, but a pin for this very course beats a pin for its family, and both beat words."""

    def __init__(self, rules: list[Rule], settings: Settings, spellings: dict[str, str], reader: TitleReader) -> None:
        self.by_sibling_key: dict[str, Finding] = {}
        self.by_family: dict[str, Finding] = {}
        self.by_phrase: list[tuple[str, Finding]] = []
        for rule in rules:
            name = settings.team_aliases.get(fold(rule.team), rule.team)
            team = spellings.get(fold(name), name)
            self.by_phrase += [(spaced(phrase), Finding(team, rule=phrase)) for phrase in rule.words]
            if rule.title:
                title = reader.read(rule.title)
                self.by_sibling_key.setdefault(title.sibling_key or title.family, Finding(team, rule=rule.title))
                self.by_family.setdefault(title.family, Finding(team, rule=rule.title))

    def match(self, text: str, title: Title) -> Finding | None:
        pinned = self.by_sibling_key.get(title.sibling_key) or self.by_family.get(title.family)
        if pinned or not self.by_phrase:
            return pinned
        words = spaced(text)
        return next((found for phrase, found in self.by_phrase if phrase in words), None)


class RuleRung:
    """A rung that takes the rules' word, always with the same confidence."""

    def __init__(self, name: RungName, rules: Rules, level: Confidence, settings: Settings) -> None:
        self.name, self.rules, self.level, self.settings = name, rules, level, settings

    def find(self, questions: list[Question]) -> list[Finding | None]:
        findings = [self.rules.match(question.course.title, question.title) for question in questions]
        return [found if found and can_vote(str(found.team), self.settings) else None for found in findings]

    def confidence(self, question: Question, finding: Finding) -> Confidence:
        return self.level

    def shares(self, question: Question, finding: Finding) -> Callable[[Voter], str]:
        return lambda _: ""

    def reason(self, finding: Finding, neighbours: list[Neighbour]) -> str:
        return message(self.name, team=str(finding.team), rule=finding.rule)
