"""Learns which whole pieces are dressing, from the courses that each stands beside."""

from collections import Counter
from itertools import chain

from coursematch.core.phrases import UNTELLING, Look, look_of
from coursematch.core.records import NO_TEAMS, Names, Teams, Verdict, judge_piece, record_of

NO_COURSE: tuple[Look, ...] = ("label", "copy", "person", "school", "general")
MOST_TWINS = 40


def lone_pieces(names: Names, untelling: set[str]) -> set[str]:
    """The pieces that are a whole name somewhere, labels aside, and so are a course whatever they look like."""
    alone = set()
    for keys in names:
        telling = keys if len(keys) == 1 else [key for key in keys if key not in untelling]
        if len(telling) == 1:
            alone.add(telling[0])
    return alone


def learn_pieces(names: Names, of_shells: bool) -> dict[str, Verdict]:
    """The verdict on each piece that has one."""
    several = [keys for keys in names if len(keys) > 1]
    uses = Counter(chain.from_iterable(several))
    looks = {key: look_of(key) for key in uses}
    alone = lone_pieces(names, {key for key, look in looks.items() if look in UNTELLING})
    looks |= {key: "subject" for key in alone.intersection(looks) if looks[key] not in NO_COURSE}
    # The teams of what is left of a name, under each piece that stands beside it.
    by_rest: dict[tuple[str, ...], dict[str, Teams]] = {}
    rests: dict[str, list[tuple[str, ...]]] = {}
    for keys in several:
        courses = [uses[key] for key in keys if looks[key] == "subject"]
        if not courses:
            continue
        rarest = min(courses)
        for at, key in enumerate(keys):
            # Of two pieces that both look like a course, only the commoner can be the dressing.
            if uses[key] > rarest if looks[key] == "subject" else looks[key] not in UNTELLING:
                rest = keys[:at] + keys[at + 1 :]
                beside = by_rest.setdefault(rest, {})
                if key not in beside:
                    rests.setdefault(key, []).append(rest)
                beside[key] = beside[key] | names[keys] if key in beside else names[keys]

    def without(key: str, rest: tuple[str, ...]) -> Teams | None:
        """The rest's teams without the key: alone, or beside another piece unless the key may be the course."""
        beside = by_rest[rest]
        if len(beside) == 1 or looks[key] == "subject" or (looks[key] == "everyday" and not of_shells):
            return names.get(rest)
        if len(beside) > MOST_TWINS:
            return names.get(rest, NO_TEAMS)
        return names.get(rest, NO_TEAMS).union(*[teams for other, teams in beside.items() if other != key])

    verdicts: dict[str, Verdict] = {}
    for key, held in rests.items():
        if len(held) > 1 or looks[key] != "subject" or held[0] in names:
            record = record_of([(by_rest[rest][key], without(key, rest)) for rest in held])
            if verdict := judge_piece(record, looks[key], 100 * len(held) / len(names), of_shells):
                verdicts[key] = verdict
    return verdicts
