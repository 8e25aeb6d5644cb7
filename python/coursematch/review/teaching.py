"""Orders the open courses so that the first decisions are worth the most."""

from coursematch.core.matcher import Matcher
from coursematch.core.suggestion import Suggestion

DOUBTFUL_FIRST = [None, "Low", "Medium", "High"]


def teaching_order(matcher: Matcher, suggestions: list[Suggestion]) -> list[Suggestion]:
    """The same suggestions, the most doubtful first."""
    return sorted(suggestions, key=lambda suggestion: DOUBTFUL_FIRST.index(suggestion["confidence"]))
