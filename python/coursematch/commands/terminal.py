"""Suggestions as text for a person at a terminal. The core has already taken control characters out."""

from coursematch.core.suggestion import Suggestion

# The length of a bar that has the whole vote.
BAR = 20


def verdict(suggestion: Suggestion) -> str:
    if suggestion["team"] is None:
        return "No suggestion"
    return f"{suggestion['team']} ({suggestion['confidence']}, from {suggestion['rung']})"


def word_rule_line(suggestion: Suggestion) -> str:
    team = suggestion["word_rule"]
    if team is None:
        return "Old word rule: silent"
    remark = "" if suggestion["team"] is None else " (agrees)" if team == suggestion["team"] else " (differs)"
    return f"Old word rule: {team}{remark}"


def section(heading: str, rows: list[list[str]]) -> list[str]:
    """An aligned table under a heading, or nothing when there are no rows."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return ["", heading, *lines] if rows else []


def in_full(suggestion: Suggestion) -> str:
    """The answer with the ladder, the nearest courses and the votes."""
    ladder: list[list[str]] = [[step["rung"], step["outcome"]] for step in suggestion["ladder"]]
    nearest = [
        [
            f"{near['vote']:3}%",
            near["title"] if near["kind"] == "course" else "(the team's name)",
            near["team"],
            f"shares {near['shares']}",
        ]
        for near in suggestion["neighbours"]
    ]
    votes = [[f"{vote['vote']:3}%", vote["team"], "#" * (vote["vote"] * BAR // 100)] for vote in suggestion["votes"]]
    return "\n".join(
        [
            suggestion["title"],
            f"  {verdict(suggestion)}",
            f"  {suggestion['reason']}",
            f"  {word_rule_line(suggestion)}",
            *section("Ladder", ladder),
            *section("Nearest courses", nearest),
            *section("Votes by team", votes),
        ]
    )


def in_brief(suggestion: Suggestion) -> str:
    title = suggestion["title"]
    lines = [title if suggestion["id"] in (None, title) else f"{title} [{suggestion['id']}]"]
    lines += [verdict(suggestion), suggestion["reason"]]
    if suggestion["word_rule"] is not None:
        lines.append(word_rule_line(suggestion))
    return "\n  ".join(lines)
