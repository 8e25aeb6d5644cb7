from datetime import date

from coursematch.fetching.memory import Contents
from coursematch.fetching.schedule import queues


def test_the_longest_unasked_come_first_then_the_empty_then_the_newest():
    def contents(asked, changed, chapters=(), refusal=""):
        return Contents("stamp", list(chapters), "", refusal, f"2026-{asked}", f"2026-{changed}")

    known = {
        "filled": contents("09-29", "09-28", ["Slope"]),
        "older": contents("09-29", "09-10"),
        "newer": contents("09-29", "09-20"),
        "passed over": contents("09-25", "08-31", ["Slope"]),
        "settled": contents("09-01", "08-30", ["Slope"]),
        "never built": contents("09-01", "01-01"),
        "refused": contents("09-29", "09-28", refusal="no"),
    }
    assert [queue.course_ids for queue in queues(known, date(2026, 9, 30))] == [
        ["passed over", "newer", "older", "filled"],
        ["refused"],
        ["never built"],
    ]
