"""The way in: index a catalogue once, then ask about any number of courses."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from coursematch.core.courses import Course, clean_catalogue, clean_course
from coursematch.core.errors import InputError
from coursematch.core.explain import explain
from coursematch.core.ladder import Answer, Ladder
from coursematch.core.messages import message
from coursematch.core.settings import parse_settings
from coursematch.core.suggestion import Suggestion
from coursematch.core.titles import Title

# Courses at a time, so that only their answers stay in memory and not their ballots.
BATCH = 1024


class Matcher:
    """Indexes and calibrates on `rows`, which it never changes. Rows that it cannot use are listed in `skipped`."""

    def __init__(
        self,
        rows: Iterable[Course | Mapping[str, object]],
        settings: Mapping[str, object] | None = None,
        *,
        chapters: bool = True,
    ) -> None:
        self.settings = parse_settings(settings)
        if isinstance(rows, str | Mapping) or not isinstance(rows, Iterable):
            raise InputError(message("not_rows"))
        self.courses, self.skipped = clean_catalogue(rows, self.settings)
        self.ladder = Ladder(self.courses, self.settings, chapters=chapters)
        self.known = self.ladder.known
        self.uses_chapters = chapters

    def read_title(self, text: str) -> Title:
        return self.ladder.reader.read(text)

    def pin_for(self, course: Course) -> str | None:
        found = self.ladder.pins.match(course.title, self.read_title(course.title))
        return found.team if found else None

    def word_rule_for(self, course: Course) -> str | None:
        found = self.ladder.word_rules.match(course.title, self.read_title(course.title))
        return found.team if found else None

    def calibration_data(self) -> dict[str, object]:
        """What the self-test earned, in the shape that the JS build holds it."""
        votes = {str(rung.name): rung.cutoffs._asdict() for rung in (self.ladder.by_chapters, self.ladder.by_title)}
        return {"siblings": self.ladder.siblings.level, **votes}

    def relatives(self, place: int) -> list[int]:
        """The places to hide so that the known course at `place` is as a subject that is really new."""
        return self.ladder.relatives(place)

    def hold_out(
        self,
        places: Sequence[int],
        hidden: Sequence[Sequence[int]],
        without: Collection[str] = (),
        *,
        refit: bool = True,
    ) -> list[Answer]:
        """Answers for known courses as if they were new, each blind to its `hidden` places, skipping some rungs.

        With `refit`, a vote's cut-offs are fitted without the course's family, so no course vouches for itself.
        """
        return self.ladder.climb(
            [self.ladder.ask_again(*pair, refit) for pair in zip(places, hidden, strict=True)], without
        )

    def explain(self, answers: list[Answer]) -> list[Suggestion]:
        return explain(self.ladder, answers)

    def answer(self, courses: list[Course]) -> list[Suggestion]:
        suggestions = []
        for start in range(0, len(courses), BATCH):
            suggestions += self.explain(self.ladder.climb(list(map(self.ladder.ask, courses[start : start + BATCH]))))
        return suggestions

    def check(self) -> list[Suggestion]:
        """A suggestion for every course that has no team, in the order of the rows."""
        return self.answer([course for course in self.courses if course.team is None])

    def suggest(self, title: str, chapters: Sequence[str] = ()) -> Suggestion:
        """A suggestion for a course that is not in the catalogue; its `id` is None."""
        try:
            course = clean_course({"title": title, "chapters": chapters}, self.settings)
        except InputError as error:
            raise InputError(message("bad_question", cause=str(error))) from None
        return self.answer([course._replace(id="")])[0]
