"""The made-up catalogue and its settings hold what the other tests rely on."""

import json
import re
from collections import Counter, defaultdict
from datetime import date
from pathlib import Path

import pytest
import yaml

FIXTURES = Path(__file__).parents[2] / "fixtures"
ROWS = [json.loads(line) for line in (FIXTURES / "catalogue.jsonl").read_text("utf-8").splitlines()]
COURSES, LMS_ROWS = ROWS[:480], ROWS[480:]
SETTINGS = yaml.load((FIXTURES / "settings.yaml").read_text("utf-8"), yaml.BaseLoader)
README = (FIXTURES / "README.md").read_text("utf-8")
NEW = {course["title"]: course for course in COURSES if course["team"] in (None, "TBD")}
ASSIGNED = [course for course in COURSES if course["team"] not in (None, "TBD")]
TEAMS = {
    "Math",
    "Science",
    "English",
    "Social studies",
    "World languages",
    "Arts",
    "Health and PE",
    "Technology",
    "Business and careers",
}
WRONG_TEAMS = {
    "1067": ("Payroll and Bookkeeping", "Business and careers"),
    "1169": ("The Short Story", "English"),
    "1198": ("Watercolor Studio", "Arts"),
    "1267": ("Chemical Reactions Lab", "Science"),
    "1387": ("Medieval Europe", "Social studies"),
}
# Parts, terms, levels and numbers: titles that differ only in these are one family.
LABEL = re.compile(
    r"\(\d of \d\)|\b(?:[abc]|s\d|\d+[ab]?|sem|semester|part|block|spring|fall|honors|ap|credit recovery)\b"
)
NUMBERING = re.compile(r"^(?:Unit \d+:|Module \d+:|Chapter \d+ -|\d+\.) ")


def words(text):
    return re.findall(r"[\w+#]+", text.lower())


def family(title):
    return " ".join(words(LABEL.sub(" ", title.lower())))


def team_of(course):
    return SETTINGS["team_aliases"].get(course["team"], course["team"])


def topics(course):
    return {NUMBERING.sub("", chapter) for chapter in course["chapters"]}


def word_rule(title):
    return next((rule["team"] for rule in SETTINGS["word_rules"] if set(rule["words"]) & set(words(title))), None)


def families():
    members = defaultdict(list)
    for course in ASSIGNED:
        members[family(course["title"])].append(course)
    return members


def sibling_teams(title):
    return {team_of(course) for course in families()[family(title)]}


def test_rows_have_one_shape():
    keys = ["id", "title", "team", "chapters", "created"]
    for course in ROWS:
        assert set(keys) <= set(course) <= {*keys, "description", "code", "source"}
        assert isinstance(course["chapters"], list)
        assert all(isinstance(text, str) and text for text in [course["id"], course["title"], *course["chapters"]])
        assert date.fromisoformat(course["created"]).isoformat() == course["created"]
    assert len({course["id"] for course in ROWS}) == len(ROWS)


def test_size():
    assert f"{len(ROWS)} rows" in README
    assert len(families()) >= 230
    assert 0.28 < sum("description" in course for course in COURSES) / len(COURSES) < 0.38


def test_nine_teams_and_two_courses_of_a_retired_one():
    sizes = Counter(team_of(course) for course in ASSIGNED)
    (retired,) = SETTINGS["retired_teams"]
    assert sizes.pop(retired) == 2
    assert set(sizes) == TEAMS
    assert min(sizes.values()) >= 30


def test_every_alias_is_used():
    assert SETTINGS["team_aliases"]
    assert set(SETTINGS["team_aliases"]) <= {course["team"] for course in ASSIGNED}


def test_most_courses_have_chapters_and_some_have_none():
    lengths = Counter(len(course["chapters"]) for course in ASSIGNED)
    assert set(lengths) == {0, 4, 5, 6, 7}
    assert 20 <= lengths[0] <= len(ASSIGNED) / 5


def test_boilerplate_and_numbered_chapters():
    chapters = {chapter for course in ASSIGNED for chapter in course["chapters"]}
    assert {"Welcome", "Week 1", "Final Exam"} <= chapters
    assert sum(chapter.startswith("Unit 3: ") for chapter in chapters) >= 20


def test_courses_were_created_in_batches():
    days = {course["created"] for course in COURSES}
    assert {int(day[:4]) for day in days} == set(range(2019, 2027))
    assert len(days) < len(COURSES) / 10


@pytest.mark.parametrize("label", [" A", " B", " Sem 1", " Part 2", " (1 of 2)", " Fall 2026", " Block 2"])
def test_part_label_occurs(label):
    assert any(course["title"].endswith(label) for course in ASSIGNED)


def test_siblings_have_different_chapters_and_mostly_share_a_day():
    pairs = [members for members in families().values() if len(members) == 2 and members[0]["chapters"]]
    assert len(pairs) >= 100
    assert all(topics(first) != topics(second) for first, second in pairs)
    assert 0.75 < sum(first["created"] == second["created"] for first, second in pairs) / len(pairs) < 1


def test_abbreviated_titles_occur():
    assert {"alg", "govt", "hlth", "mktg", "rdg"} <= {word for course in ASSIGNED for word in words(course["title"])}


def test_planted_wrong_teams_are_listed_in_the_readme():
    by_id = {course["id"]: course for course in ASSIGNED}
    for course_id, (title, right_team) in WRONG_TEAMS.items():
        course = by_id[course_id]
        assert course["title"] == title
        assert team_of(course) in TEAMS - {right_team}
        assert f"| {course_id} | {title} | {course['team']} | {right_team} |" in README


def test_three_families_are_split_and_one_is_pinned():
    split = {name: members for name, members in families().items() if len(set(map(team_of, members))) > 1}
    assert set(split) == {"digital photography", "personal finance", "public speaking"}
    assert SETTINGS["pinned"] == [{"title": "Digital Photography", "team": "Arts"}]
    for members in split.values():
        assert ", ".join(f"{course['id']} ({course['team']})" for course in members) in README


def test_settings_shape():
    assert list(SETTINGS) == [
        "word_rules",
        "pinned",
        "team_aliases",
        "retired_teams",
        "placeholder_teams",
        "part_labels",
        "ignore",
    ]
    assert 12 <= len(SETTINGS["word_rules"]) <= 15
    assert all(list(rule) == ["words", "team"] and rule["team"] in TEAMS for rule in SETTINGS["word_rules"])


def test_word_rules_have_gaps_and_traps():
    verdicts = [(word_rule(course["title"]), team_of(course)) for course in ASSIGNED]
    assert sum(said is None for said, _ in verdicts) >= 100
    assert sum(said not in (None, team) for said, team in verdicts) >= 20
    assert (word_rule("The Art of Proof"), sibling_teams("The Art of Proof")) == ("Arts", {"Math"})


def test_twelve_plain_courses_are_new():
    assert Counter(course["team"] for course in NEW.values()) == {None: 11, "TBD": 1}
    assert min(course["created"] for course in NEW.values()) > max(course["created"] for course in ASSIGNED)
    assert all(f"| {course['id']} | {title} |" in README for title, course in NEW.items())


def test_only_four_new_courses_have_siblings():
    assert {title: sibling_teams(title) for title in NEW if sibling_teams(title)} == {
        "Digital Photography C": {"Arts", "Technology"},
        "Astronomy Part 3": {"Science"},
        "Robotics Block 3": {"Technology"},
        "Personal Finance Fall 2026": {"Math", "Business and careers"},
    }


@pytest.mark.parametrize(
    ("title", "rule"), [("Zyvoq", "Business and careers"), ("Xqzv Wkjj", None), ("Enviromental Chemestry", None)]
)
def test_new_course_shares_no_word_with_the_catalogue(title, rule):
    known = {word for course in ASSIGNED for word in words(" ".join([course["title"], *course["chapters"]]))}
    assert not known & set(words(title))
    assert not NEW[title]["chapters"]
    assert word_rule(title) == rule


def test_latin_american_history_misleads_the_word_rule_but_not_its_chapters():
    course = NEW["Latin American history"]
    assert word_rule(course["title"]) == "World languages"
    assert sibling_teams("Latin 1") == {"World languages"}
    assert {"Latin 1", "Latin 2"} <= {other["title"][:7] for other in ASSIGNED}
    for theme in ("early peoples", "colonial rule", "independence", "revolution"):
        assert theme in " ".join(course["chapters"]).lower()
    sharing = [other for other in ASSIGNED if topics(other) & topics(course)]
    assert len(sharing) >= 3
    assert set(map(team_of, sharing)) == {"Social studies"}


@pytest.mark.parametrize("partner", ["Juniper Valley / ", " [Harbor Lights] - ", " TMK "])
def test_a_partner_has_shells_in_every_team(partner):
    assert {row["team"] for row in LMS_ROWS if partner in row["title"]} >= TEAMS


def test_copies_keep_their_masters_team_but_the_templates_do_not():
    by_id = {row["id"]: row for row in ROWS}
    copies = [(by_id[row["source"]], row["team"]) for row in LMS_ROWS if row["team"] and "source" in row]
    assert all(team_of(master) == team for master, team in copies if master["team"])
    assert sum(master["title"].startswith("MASTER") for master, _ in copies) >= 5
    assert len({team for master, team in copies if master["title"] == "Blank Course Template"}) == 3


def test_a_codes_letters_name_its_team():
    coded = [course for course in ASSIGNED if "code" in course]
    assert 0.3 < len(coded) / len(ASSIGNED) < 0.6
    assert len({(course["code"][:3], team_of(course)) for course in coded}) == len(TEAMS)


def test_the_lms_rows_that_await_a_team_are_listed_in_the_readme():
    waiting = [row for row in LMS_ROWS if not row["team"]]
    assert len(waiting) == 7
    assert all(f"| {row['id']} | {row['title']} |" in README for row in waiting)
