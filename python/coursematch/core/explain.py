"""Puts an answer and its evidence together as a suggestion."""

from coursematch.core.ballot import Voter
from coursematch.core.evidence import neighbours_of, similar_courses, team_votes
from coursematch.core.ladder import Answer, Ladder
from coursematch.core.messages import message
from coursematch.core.suggestion import RUNGS, Outcome, Step, Suggestion


def steps_to(answer: Answer, ladder: Ladder) -> list[Step]:
    outcomes: dict[str, Outcome] = {}
    outcome: Outcome = "found nothing"
    for rung in ladder.rungs:
        outcomes[rung.name] = outcome
        if rung is answer.stop:
            outcomes[rung.name], outcome = "decided here" if answer.team else "disagreed", "not needed"
    return [{"rung": name, "outcome": outcomes.get(name, "left out")} for name in RUNGS]


def nearest_voters(ladder: Ladder, answers: list[Answer]) -> list[list[Voter]]:
    """The voters to take similar courses from. A rule or a sibling names too few, so the title's follow those."""
    voters = [answer.finding.ballot.voters if answer.finding.ballot else [] for answer in answers]
    early = [at for at, answer in enumerate(answers) if answer.stop in ladder.rungs[:2]]
    for at, by_title in zip(early, ladder.by_title.find([answers[at].question for at in early]), strict=True):
        leading = sorted(voters[at], key=lambda voter: voter.team != answers[at].team)
        voters[at] = leading + (by_title.ballot.voters if by_title and by_title.ballot else [])
    return voters


def explain(ladder: Ladder, answers: list[Answer]) -> list[Suggestion]:
    suggestions: list[Suggestion] = []
    for answer, voters in zip(answers, nearest_voters(ladder, answers), strict=True):
        question, rung, finding = answer
        ballot = finding.ballot
        neighbours = (
            neighbours_of(ladder.known, question, ballot, rung.shares(question, finding)) if rung and ballot else []
        )
        votes = team_votes(ballot) if ballot else []
        word_rule = ladder.word_rules.match(question.course.title, question.title)
        suggestions.append(
            {
                "id": question.course.id or None,
                "title": question.course.title,
                "team": answer.team,
                "confidence": answer.confidence,
                "rung": answer.rung,
                "reason": rung.reason(finding, neighbours)
                if rung
                else message("nothing" if ladder.known else "no_voters"),
                "runner_up": votes[1]["team"] if answer.team and len(votes) > 1 else None,
                "word_rule": word_rule.team if word_rule else None,
                "similar": similar_courses(ladder.known, question, voters),
                "neighbours": neighbours,
                "votes": votes,
                "ladder": steps_to(answer, ladder),
            }
        )
    return suggestions
