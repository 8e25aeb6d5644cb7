"""What an evaluation means, in the sentences that the terminal and the report share."""

from collections.abc import Sequence
from typing import NamedTuple

from coursematch.evaluation.hiding import TESTS
from coursematch.evaluation.pass_mark import Status, percent_text
from coursematch.evaluation.results import Evaluation, Result
from coursematch.evaluation.scoring import Score
from coursematch.wording import counted

HEADLINES = {"passed": "Passed", "failed": "Failed", "too few": "Not proven yet", "not run": "Not run"}


class Conclusion(NamedTuple):
    status: Status
    headline: str
    why: str


def overall_status(scores: Sequence[Score]) -> Status:
    """The worst of the tests that ran."""
    statuses = {scored.verdict.status for scored in scores}
    worst_first: tuple[Status, ...] = ("failed", "too few", "passed")
    return next((status for status in worst_first if status in statuses), "not run")


def share_of_tests(some: int, total: int) -> str:
    share = f"{some} of the {total}" if some < total else "both" if total == 2 else f"all {total}"
    return f"{share} tests" if total == len(TESTS) else f"{share} tests that could run"


def why_failed(evaluation: Evaluation, failed: list[Score]) -> str:
    mark, where = evaluation.mark, share_of_tests(len(failed), len(evaluation.that_ran()))
    worst = min((scored.counts for scored in failed), key=lambda counts: counts.high_right / counts.high)
    if mark.is_met_by(worst.high_right, worst.high):
        return f"The mark was missed in {where}. {failed[0].verdict.reason}"
    return (
        f"The mark was missed in {where}. {'At worst, ' if len(failed) > 1 else ''}High suggestions were right "
        f"{percent_text(worst.high_right, worst.high)} of the time ({worst.high_right:,} of {worst.high:,}), "
        f"and they must be right {mark.percent:g}% of the time. Keep checking every suggestion."
    )


def conclude(evaluation: Evaluation) -> Conclusion:
    scores = [result.full for result in evaluation.that_ran()]
    status, mark = overall_status(scores), evaluation.mark
    deciding = [scored for scored in scores if scored.verdict.status == status]
    where = share_of_tests(len(deciding), len(scores))
    if status == "failed":
        why = why_failed(evaluation, deciding)
    elif status == "too few":
        why = (
            f"Nothing failed, but there is too little to judge. In {where}, coursematch gave High to fewer than "
            f"{mark.least_high} different courses, the least that a verdict takes. Keep checking every suggestion."
        )
    elif status == "passed":
        rules = ", and more often than the word rules" if evaluation.has_rules else ""
        why = f"In {where}, High suggestions were right at least {mark.percent:g}% of the time{rules}."
    else:
        why = f"{evaluation.results[0].full.verdict.reason.removesuffix('.')}, so there is nothing to test."
    return Conclusion(status, HEADLINES[status], why)


def hardest(evaluation: Evaluation) -> Result:
    """The test with the lowest share right, for the views that have room for only one."""
    return min(evaluation.that_ran(), key=lambda result: result.full.counts.right / result.full.counts.courses)


def on_word_rules(evaluation: Evaluation) -> str:
    """Judged on the chapter-less version, which is what takes their place in a daily check."""
    if not evaluation.has_rules:
        return "This comparison was not run, because the settings hold no word rules."
    scores = [result.chapterless for result in evaluation.that_ran()]
    status = overall_status(scores)
    if status != "passed":
        fault = "misses the mark" if status == "failed" else "gives too few High suggestions"
        where = share_of_tests(sum(scored.verdict.status == status for scored in scores), len(scores))
        return f"Not yet. From titles alone, coursematch {fault} in {where}."
    # What the last resort gets right would go with the rules.
    own = [sum(item.right and item.answer.rung != "keyword" for item in scored.marked) for scored in scores]
    theirs = [scored.word_rules.right if scored.word_rules else 0 for scored in scores]
    lead, ours, rules = min((ours - rules, ours, rules) for ours, rules in zip(own, theirs, strict=True))
    closest = f"gets {counted(ours, 'course')} right without their help, against their {rules:,}, in the closest test"
    if lead <= 0:
        return f"Not yet. From titles alone, High meets the mark, but over all courses coursematch {closest}."
    return f"Yes. From titles alone, coursematch meets the mark in every test that ran. It {closest}."


def on_chapters(evaluation: Evaluation) -> str:
    if not evaluation.has_chapters:
        return "No chapters were used, so every result here is from titles alone."
    result = hardest(evaluation)
    full, light = result.full.counts, result.chapterless.counts
    alone = HEADLINES[overall_status([result.chapterless for result in evaluation.that_ran()])].lower()
    return (
        f"In the hardest test, {full.right:,} of {counted(full.courses, 'course')} were right with chapters and "
        f"{light.right:,} without; {full.high:,} were High with chapters and {light.high:,} without. "
        f"The verdict on titles alone: {alone}."
    )


def notes_on(evaluation: Evaluation) -> list[str]:
    """What a reader needs to square the counts with the catalogue."""
    whole = evaluation.results[0].full
    copies = whole.counts.courses - whole.distinct.courses
    dated_tests_ran = len(evaluation.that_ran()) == len(evaluation.results)
    notes = [
        ("Not tested, having no team yet", evaluation.awaiting),
        ("Not tested, being in a retired team", evaluation.retired),
        ("Left out of the two dated tests, having no date", evaluation.undated if dated_tests_ran else 0),
        ("Exact copies of another course (a pass must also hold without them)", copies),
        ("Covered by a pinned rule, and tested without its help", evaluation.pinned),
    ]
    return [f"{label}: {counted(number, 'course')}." for label, number in notes if number]
