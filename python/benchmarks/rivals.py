"""What a user would pick instead. As a script, so that it can be timed cold: `python -m benchmarks.rivals svm FILE`.

Each rival imports its own libraries, so that none is timed with another's start-up.
"""

import json
import sys
from itertools import accumulate
from pathlib import Path
from typing import Any

Row = dict[str, Any]
LONGEST_PREFIX = 4


def texts_of(rows: list[Row]) -> list[str]:
    return ["; ".join([row["title"], *row["chapters"]]) for row in rows]


def svm(known: list[Row], teams: list[str], new: list[Row]) -> Any:
    """TF-IDF words and character n-grams into a linear SVM."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline, make_union
    from sklearn.svm import LinearSVC

    words = TfidfVectorizer(sublinear_tf=True, strip_accents="unicode")
    grams = TfidfVectorizer(sublinear_tf=True, strip_accents="unicode", analyzer="char_wb", ngram_range=(3, 5))
    model = make_pipeline(make_union(words, grams), LinearSVC(C=0.5))
    return model.fit(texts_of(known), teams).decision_function(texts_of(new))


def columns(known: list[Row], teams: list[str], new: list[Row]) -> Any:
    """all-MiniLM-L6-v2 vectors of the title and the description, with the code's prefixes, into a linear SVM."""
    import numpy as np
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.svm import LinearSVC

    from lexicon.sentences import sentence_vectors

    rows = known + new
    blocks = [sentence_vectors(texts_of(rows))]
    if any(row.get("description") for row in known):
        blocks.append(sentence_vectors([row.get("description", "") for row in rows]))
    if any(row.get("code") for row in known):
        codes = [row.get("code", "").upper() for row in rows]
        prefixes = TfidfVectorizer(analyzer=lambda code: list(accumulate(code[:LONGEST_PREFIX])))
        blocks.append(prefixes.fit(codes[: len(known)]).transform(codes).toarray())
    vectors = np.hstack(blocks)
    return LinearSVC().fit(vectors[: len(known)], teams).decision_function(vectors[len(known) :])


RIVALS = {"svm": svm, "columns": columns}


def rival_answers(name: str, rows: list[Row]) -> list[Row]:
    """A team and the winner's margin for each row that has no team. It takes three teams or more."""
    known, new = [row for row in rows if row["team"]], [row for row in rows if not row["team"]]
    teams = [row["team"] for row in known]
    names = sorted(set(teams))
    answers = []
    for row, scores in zip(new, RIVALS[name](known, teams, new).tolist(), strict=True):
        (second, _), (first, team) = sorted(zip(scores, names, strict=True))[-2:]
        answers.append({"id": row["id"], "team": team, "margin": first - second})
    return answers


if __name__ == "__main__":
    lines = Path(sys.argv[2]).read_bytes().splitlines()
    print("\n".join(map(json.dumps, rival_answers(sys.argv[1], list(map(json.loads, lines))))))
