"""Settles the spellings of a column of dates, and never guesses between day and month."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta

from coursematch.data import TABLES
from coursematch.wording import counted, quoted

# A date is the day as written: its time and zone are dropped.
TIME = re.compile(r"(?:(?<=\d)T|,? (?:at |- )?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\.?)?", re.I)
ZONE = re.compile(r"^ ?(?:[A-Z]{1,4})?(?:[+-]\d\d?:?(?:\d\d)?)?(?: \(.*\))?(?= |$)")
ISO = re.compile(r"[12]\d{3}-\d\d-\d\d(?![^T ])", re.A)
THREE_NUMBERS = re.compile(r"(\d{1,4}) ?([-/. 年]) ?(\d{1,2}) ?[-/. 月] ?(\d{1,4})[.日]?", re.A)
NUMBER = re.compile(r"(\d+)(?:\.\d+)?", re.A)
LETTERS = re.compile(r"[A-Za-z]{3}")
# What exports write where there is no date.
BLANKS = {*TABLES["placeholders"], "0", "never", "nat"}
# No real spelling is longer, and the parser is slow on long text.
LONGEST = 80
# Outside these years a date is a placeholder or a slip.
YEARS = range(1950, 2100)
# Two-digit years from here on are of the 1900s, as in POSIX.
PIVOT_YEAR = 69
SPREADSHEET_EPOCH, UNIX_EPOCH = date(1899, 12, 30), date(1970, 1, 1)


def day_of(year: int, month: int, day: int) -> str | None:
    """The day as YYYY-MM-DD, if it exists and is in a likely year."""
    with suppress(ValueError):
        return date(year, month, day).isoformat() if year in YEARS else None
    return None


def from_number(digits: str) -> str | None:
    """The day of a spreadsheet's serial day, of 20240131, or of Unix seconds or milliseconds, by count of digits."""
    number = int(digits)
    if len(digits) == 8:
        return day_of(number // 10000, number // 100 % 100, number % 100)
    if len(digits) == 5:
        day = SPREADSHEET_EPOCH + timedelta(days=number)
    elif len(digits) in (10, 13):
        day = UNIX_EPOCH + timedelta(seconds=int(digits[:10]))
    else:
        return None
    return day_of(day.year, day.month, day.day)


def from_words(text: str) -> str | None:
    """The day of a date with a month's name. It is read against two defaults, so that no missing part is made up."""
    from dateutil.parser import parse

    with suppress(ValueError, ArithmeticError):
        one, other = (parse(text, default=datetime(2000 + n, n, n), ignoretz=True) for n in (1, 3))
        return day_of(one.year, one.month, one.day) if one == other else None
    return None


def full_year(digits: str) -> int:
    year = int(digits)
    if len(digits) != 2:
        return year
    return year + (1900 if year >= PIVOT_YEAR else 2000)


def by_order(first: str, separator: str, middle: str, last: str, order: str | None) -> dict[str, str]:
    """The day under each order that makes one."""
    spelled = {"dmy": (last, middle, first), "mdy": (last, first, middle), "ymd": (first, middle, last)}
    # Nobody is taken to write 24/03/15 for 2024, unless the settings say so; 24-03-15 is common enough.
    if len(first) == 4:
        spelled = {"ymd": spelled["ymd"]}
    elif separator != "-" and order != "ymd":
        del spelled["ymd"]
    days = {}
    for name, (year, month, day) in spelled.items():
        if found := day_of(full_year(year), int(month), int(day)):
            days[name] = found
    return days


def readings(text: str, order: str | None) -> dict[str, str]:
    """What a date with no time can mean, by order; under "" if it needs none."""
    if parts := THREE_NUMBERS.fullmatch(text):
        days = by_order(parts[1], parts[2], parts[3], parts[4], order)
        return {"": days["ymd"]} if len(parts[1]) == 4 and "ymd" in days else days
    day = None
    if number := NUMBER.fullmatch(text):
        day = from_number(number[1])
    elif LETTERS.search(text):
        day = from_words(text)
    return {"": day} if day else {}


def without_time(text: str) -> str:
    if ISO.match(text):
        return text[:10]
    time = TIME.search(text)
    if time is None:
        return text
    return text[: time.start()] + ZONE.sub("", text[time.end() :], count=1)


def settle_dates(texts: Iterable[str], order: str | None) -> tuple[dict[str, str | None], str | None]:
    """Each text as YYYY-MM-DD or None, and a note if any is unsettled. One date such as 31/01 settles the order."""
    bare = {text: without_time(text[: LONGEST + 1]) for text in dict.fromkeys(texts) if text.lower() not in BLANKS}
    meanings = {text: readings(text, order) if len(text) <= LONGEST else {} for text in dict.fromkeys(bare.values())}
    orders = {order} if order else {"dmy", "mdy", "ymd"}
    for days in meanings.values():
        if days and "" not in days and not order:
            orders &= days.keys()
    settled: dict[str, str | None] = {}
    for text, days in meanings.items():
        # A column that no one order fits still has dates that can only be read one way.
        fitting = {day for name, day in days.items() if not name or name in orders or not orders}
        settled[text] = fitting.pop() if len(fitting) == 1 else None
    unsettled = [text for text in bare if settled[bare[text]] is None]
    ambiguous = [text for text in unsettled if not order and meanings[bare[text]]]
    unreadable = [text for text in unsettled if order or not meanings[bare[text]]]
    return {text: settled[bare[text]] for text in bare}, date_note(ambiguous, unreadable, order)


def date_note(ambiguous: list[str], unreadable: list[str], order: str | None) -> str | None:
    notes = []
    if ambiguous:
        notes.append(
            f"{counted(len(ambiguous), 'date')}, such as {quoted(ambiguous[0])}, could be day first or month first. "
            'Put "date_order: dmy" or "date_order: mdy" in the settings.'
        )
    if unreadable:
        how = f" with date_order {order}" if order else ""
        notes.append(
            f"{counted(len(unreadable), 'date')}, such as {quoted(unreadable[0])}, could not be read{how}. "
            "Write dates as 2026-01-31."
        )
    return " ".join(notes) or None
