"""What a check prints at its end."""

from collections import Counter

from coursematch.core.suggestion import Suggestion


def summary(suggestions: list[Suggestion]) -> str:
    if not suggestions:
        return "Nothing new: every course has a team."
    counts = Counter(suggestion["confidence"] for suggestion in suggestions)
    levels = f"{counts['High']} High, {counts['Medium']} Medium, {counts['Low']} Low"
    return f"{len(suggestions):,} awaiting a team: {levels}, {counts[None]} with no suggestion."
