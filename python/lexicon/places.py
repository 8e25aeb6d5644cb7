"""Lists the words that turn the name of a language before them into the name of a place."""

from collections import Counter
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from lexicon.terms import FOLDER, Term, load

# A word must point to its area this clearly, on a scale where a sure answer is 1.
LEAST_SCORE = 0.33


def place_table(
    words: list[str], scores: NDArray[np.float64], areas: list[str], terms: list[Term]
) -> dict[str, object]:
    """The lexicon's `languages` and `place_topics`. `scores` has each word's score in each area."""
    table = load(FOLDER / "places.yaml")

    def after_a_language(among: list[str]) -> Counter[str]:
        pairs = (pair for term in terms if areas[term.area] in among for pair in pairwise(term.words))
        return Counter(after for name, after in pairs if name in table["languages"])

    as_place, as_language = after_a_language(table["areas"]), after_a_language(table["language_areas"])
    telling = set(as_place) | {
        word
        for word, row in zip(words, scores, strict=True)
        if row.max() >= LEAST_SCORE and areas[row.argmax()] in table["areas"]
    }
    topics = sorted(word for word in telling if not as_language[word] or as_place[word] > as_language[word])
    return {"languages": " ".join(table["languages"]), "place_topics": " ".join(topics)}
