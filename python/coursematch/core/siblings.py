"""The siblings rung: the other parts of the same course vote."""

from collections.abc import Callable

from coursematch.core.ballot import Voter, count_votes, winner_of
from coursematch.core.confidence import level_by_record
from coursematch.core.evidence import name_nearest
from coursematch.core.messages import message
from coursematch.core.rung import Finding, Question
from coursematch.core.sameness import Known, groups_of
from coursematch.core.suggestion import Confidence, Neighbour, RungName


class SiblingRung:
    """Each sibling has one vote. The self-test asks of each course with several parts whether they share a team."""

    name: RungName = "siblings"

    def __init__(self, known: list[Known], is_tested: Callable[[int], bool]) -> None:
        self.known = known
        self.groups = groups_of(row.title.sibling_key for row in known)
        self.groups.pop("", None)
        self.findings: dict[str, Finding | None] = {}
        tested = [group for group in self.groups.values() if len(group) > 1 and is_tested(group[0])]
        self.level = level_by_record([len({known[place].team for place in group}) == 1 for group in tested])

    def vote_among(self, places: list[int]) -> Finding | None:
        copies = groups_of((self.known[place].course.title, self.known[place].team) for place in places)
        voters = [Voter(team, [places[at] for at in held]) for (_, team), held in copies.items()]
        ballot = count_votes(voters, [len(voter.courses) for voter in voters])
        return ballot and Finding(winner_of(ballot), ballot)

    def poll(self, question: Question) -> Finding | None:
        key = question.title.sibling_key
        if key not in self.groups:
            return None
        if len(question.hidden):
            hidden = set(question.hidden)
            return self.vote_among([place for place in self.groups[key] if place not in hidden])
        if key not in self.findings:
            self.findings[key] = self.vote_among(self.groups[key])
        return self.findings[key]

    def find(self, questions: list[Question]) -> list[Finding | None]:
        return [self.poll(question) for question in questions]

    def confidence(self, question: Question, finding: Finding) -> Confidence:
        return self.level if finding.ballot and len(finding.ballot.tally) == 1 else "Low"

    def shares(self, question: Question, finding: Finding) -> Callable[[Voter], str]:
        return lambda _: message("shares_title")

    def reason(self, finding: Finding, neighbours: list[Neighbour]) -> str:
        assert finding.ballot
        (team, votes), *rivals = finding.ballot.tally
        if rivals:
            return message("siblings_majority" if finding.team else "siblings_disagree", team=team, rival=rivals[0][0])
        reason = message(
            "siblings_several" if votes > 1 else "siblings", team=team, nearest=name_nearest(neighbours, team, 1)
        )
        return reason if self.level == "High" else f"{reason} {message('siblings_unreliable')}"
