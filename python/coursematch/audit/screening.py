"""A quick first look at every course of a large catalogue, where a vote on each would take too long."""

import numpy as np

from coursematch.audit.assignments import Assignment
from coursematch.evaluation.baseline import Baseline

# A vote compares a course with every other, so past this many families the time grows faster than the catalogue.
MOST_UNSCREENED = 4000
FOLDS = 5


def plainly_right(families: list[list[Assignment]], *, chapters: bool) -> set[int]:
    """The places whose words are most like their own team's in other families. A small catalogue is not screened."""
    if len(families) <= MOST_UNSCREENED:
        return set()
    from scipy.sparse import csr_matrix
    from sklearn.preprocessing import normalize

    items = [item for family in families for item in family]
    folds = np.array([number % FOLDS for number, family in enumerate(families) for _ in family])
    _, teams = np.unique([item.team for item in items], return_inverse=True)
    members = csr_matrix((np.ones(len(items)), (np.arange(len(items)), teams)))
    named = [item.row.course._replace(title=item.row.title.name) for item in items]
    words = Baseline(named, chapters=chapters).vectors
    cleared: set[int] = set()
    for fold in range(FOLDS):
        asked, others = np.flatnonzero(folds == fold), folds != fold
        scores = (words[asked] @ normalize(members[others].T @ words[others]).T).toarray()
        fits = (scores.argmax(axis=1) == teams[asked]) & scores.any(axis=1)
        cleared.update(items[at].place for at in asked[fits])
    return cleared
