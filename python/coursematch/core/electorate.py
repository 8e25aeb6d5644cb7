"""Lets the courses nearest to a document vote on its team."""

import math
from collections.abc import Sequence

import numpy as np

from coursematch.core.ballot import Ballot, Voter, count_votes
from coursematch.core.documents import Document, team_document
from coursematch.core.features import LENGTH, Features, Places, Recipe, features_of
from coursematch.core.neighbours import Index
from coursematch.core.rarity import Rarity
from coursematch.core.weights import rebuilding_weights
from coursematch.data import TABLES

# Places among the known courses, each at most once, whose teams a question may not see.
Hidden = Sequence[int]
# Questions at a time: enough to spread NumPy's overhead, but fewer where their scores would fill memory.
BATCH, MOST_SCORES = 64, 1 << 20


class Electorate:
    """The voters: each distinct course in each team, in an order that no row order can change, then the team names."""

    def __init__(self, documents: list[Document], teams: list[str], recipe: Recipe) -> None:
        copies: dict[tuple[str, str], list[int]] = {}
        for course, (document, team) in enumerate(zip(documents, teams, strict=True)):
            copies.setdefault((document.key, team), []).append(course)
        courses = [Voter(team, copies[key, team]) for key, team in sorted(copies)]
        names = [Voter(team, []) for team in sorted(set(teams))]
        name_documents = [team_document(name.team) for name in names]
        self.recipe = recipe
        self.voters = courses + names
        self.documents = [documents[voter.courses[0]] for voter in courses] + name_documents
        self.rarity = Rarity(list({document.key: document for document in documents}.values()), name_documents)
        self.index = Index(self.features(self.documents), len(self.rarity.weights))
        # Each course keeps two voters visible: its own, and its team's name.
        self.voters_of = np.empty((len(teams), 2), np.intp)
        own = np.arange(len(courses)).repeat([len(voter.courses) for voter in courses])
        self.voters_of[[course for voter in courses for course in voter.courses], 0] = own
        self.name_rows = {name.team: row for row, name in enumerate(names, len(courses))}
        self.voters_of[:, 1] = [self.name_rows[team] for team in teams]
        self.supporters = np.bincount(self.voters_of.ravel())

    def row_of(self, voter: Voter) -> int:
        return int(self.voters_of[voter.courses[0], 0]) if voter.courses else self.name_rows[voter.team]

    def document_of(self, voter: Voter) -> Document:
        return self.documents[self.row_of(voter)]

    def silenced_by(self, hidden: Hidden) -> Places:
        """The voters with no visible course left."""
        rows = self.voters_of[hidden].ravel()
        silenced: Places = rows[np.bincount(rows)[rows] == self.supporters[rows]]
        return silenced

    def features(self, documents: list[Document]) -> Features:
        return features_of(documents, self.rarity, self.recipe)

    def shares_word(self, document: Document, rows: list[int]) -> bool:
        words = set(document.words)
        return any(not words.isdisjoint(self.documents[row].words) for row in rows)

    def is_close(self, document: Document, questions: Features, place: int, rows: list[int]) -> bool:
        """Whether the document has a clear subject, and one of the rows is near it in meaning and subject."""
        size = math.sqrt(sum(count * count for count in document.entry_counts))
        if questions.top_scores[place] <= TABLES["features"]["clear_score"] * size:
            return False
        floor = self.recipe["floor"] * LENGTH * LENGTH
        return any(likeness >= floor for likeness in self.index.likeness(questions, place, rows))

    def poll_batch(self, documents: list[Document], hidden: Sequence[Hidden]) -> list[Ballot | None]:
        questions = self.features(documents)
        scores = self.index.similarities(questions)
        for place, courses in enumerate(hidden):
            if len(courses):
                scores[place, self.silenced_by(courses)] = 0
        nearest = self.index.nearest(scores, self.recipe["neighbours"])
        weights = rebuilding_weights(self.index.among(nearest.rows), nearest.similarities, self.recipe["ridge"])
        ballots = []
        for place, count in enumerate((nearest.similarities > 0).sum(axis=1).tolist()):
            rows = nearest.rows[place, :count].tolist()
            # Some course is always the nearest; that alone is no evidence.
            found = self.shares_word(documents[place], rows) or self.is_close(documents[place], questions, place, rows)
            voters = [self.voters[row] for row in rows]
            ballots.append(count_votes(voters, weights[place, :count].tolist()) if found else None)
        return ballots

    def poll(self, documents: list[Document], hidden: Sequence[Hidden]) -> list[Ballot | None]:
        """A ballot for each document, or None where there is no evidence."""
        if not self.voters:
            return [None] * len(documents)
        size = min(BATCH, MOST_SCORES // len(self.voters))
        batches = (slice(start, start + size) for start in range(0, len(documents), size))
        return [ballot for batch in batches for ballot in self.poll_batch(documents[batch], hidden[batch])]
