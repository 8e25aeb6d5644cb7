"""Shows a ballot as a person would read it: who voted, how much, and what each shares with the new course."""

import math
from collections.abc import Callable

from coursematch.core.ballot import Ballot, Voter
from coursematch.core.documents import Document, spell_out, stems_of, topic_words
from coursematch.core.messages import message
from coursematch.core.rung import Question
from coursematch.core.sameness import Known
from coursematch.core.suggestion import Neighbour, SimilarCourse, TeamVote
from coursematch.core.titles import Title
from coursematch.data import TABLES

SHOWN = TABLES["evidence"]


def percent(part: float, whole: int) -> int:
    return math.floor(100 * part / whole + 0.5)


def team_votes(ballot: Ballot) -> list[TeamVote]:
    whole = sum(total for _, total in ballot.tally)
    return [{"team": team, "vote": vote} for team, total in ballot.tally if (vote := percent(total, whole))]


def voter_shares(ballot: Ballot) -> list[tuple[Voter, int]]:
    """Each team's vote, shared among those of its voters that counted for it; the largest first."""
    totals = dict(ballot.tally)
    whole = sum(totals.values())
    counted = [(v, w) for v, w in zip(ballot.voters, ballot.weights, strict=True) if w > 0 and v.team in totals]
    in_favour = dict.fromkeys(totals, 0)
    for voter, weight in counted:
        in_favour[voter.team] += weight
    shares = [(v, percent(totals[v.team] * weight / in_favour[v.team], whole)) for v, weight in counted]
    return sorted(shares, key=lambda share: -share[1])


def visible_course(voter: Voter, question: Question) -> int:
    return next(course for course in voter.courses if course not in question.hidden)


def shared_words(title: Title, more: list[str]) -> Callable[[Document], str]:
    """Words for what a document shares with this title and these further words."""
    words = spell_out(topic_words(title)) + more
    by_stem = dict(zip(stems_of(words), words, strict=True))

    def describe(document: Document) -> str:
        stems = set(document.words)
        shared = [word for stem, word in by_stem.items() if stem in stems]
        if not shared:
            return message("shares_meaning")
        name = "shares_words" if len(shared) > 1 else "shares_word"
        return message(name, words=", ".join(shared[: SHOWN["shared_words"]]))

    return describe


def neighbours_of(
    known: list[Known], question: Question, ballot: Ballot, shares: Callable[[Voter], str]
) -> list[Neighbour]:
    def neighbour(voter: Voter, vote: int) -> Neighbour:
        course = known[visible_course(voter, question)].course if voter.courses else None
        return {
            "kind": "course" if course else "team name",
            "id": course.id if course else None,
            "title": course.title if course else voter.team,
            "team": voter.team,
            "vote": vote,
            "shares": shares(voter),
        }

    return [neighbour(voter, vote) for voter, vote in voter_shares(ballot)[: SHOWN["neighbours"]] if vote]


def similar_courses(known: list[Known], question: Question, voters: list[Voter]) -> list[SimilarCourse]:
    """The first voters that are different courses, not parts of one."""
    similar: dict[str, SimilarCourse] = {}
    for voter in voters:
        if voter.courses and len(similar) < SHOWN["similar"]:
            course, _, title, _ = known[visible_course(voter, question)]
            key = title.sibling_key or course.title
            similar.setdefault(key, {"id": course.id, "title": course.title, "team": voter.team})
    return list(similar.values())


def name_nearest(neighbours: list[Neighbour], team: str, count: int) -> str:
    """The team's leading neighbours, as a sentence names them."""
    names = [
        message("quoted" if neighbour["kind"] == "course" else "team_name", title=neighbour["title"])
        for neighbour in neighbours
        if neighbour["team"] == team
    ]
    return message("and").join(list(dict.fromkeys(names))[:count]) or message("its_courses", team=team)
