from tests.fetching.stand_ins import TOKEN, Answer, Shell


def test_the_front_page_and_unnamed_sections_are_left_out(moodle, fetch):
    moodle.add(Shell(2, "Biology", ["Topic 1", "Topic 2: Cells", "New section", "7 September - 13 September"]))
    assert [(row["title"], row["chapters"]) for row in fetch(moodle).rows.values()] == [("Biology", ["Topic 2: Cells"])]


def test_a_name_in_several_languages_is_saved_in_one(moodle, fetch):
    name = '<span lang="fr" class="multilang">Biologie</span><span lang="en" class="multilang">Biology</span>'
    listed = [{"id": 2, "fullname": name, "summary": name}]
    moodle.fault = lambda call: Answer([{"id": 7, "name": name, "section": 1}] if call.course_id else listed)
    row = fetch(moodle).rows[2]
    assert (row["title"], row["description"], row["chapters"]) == ("Biology", "Biology", ["Biology"])


def test_the_token_is_in_no_address(moodle, fetch):
    moodle.add(Shell(2, "Biology"))
    fetch(moodle)
    assert [(TOKEN in call.target, TOKEN in call.body) for call in moodle.calls] == [(False, True)] * 2


def test_a_token_that_may_not_edit_gets_courses_without_dates(moodle, fetch):
    listed = [{"id": 2, "fullname": "Biology", "shortname": "BIO", "summary": None, "format": "weeks"}]
    moodle.fault = lambda call: Answer([] if call.course_id else listed)
    assert fetch(moodle).rows[2]["created"] is None


def test_chapters_arrive_once_the_missing_function_is_added_to_the_service(moodle, fetch):
    moodle.add(*[Shell(number, "Biology", ["Cells"]) for number in range(2, 32)])
    moodle.functions = ["core_course_get_courses"]
    report = fetch(moodle).stderr
    assert all(words in report for words in ["Kept 30 courses", "Access control exception", "and 20 more"])
    del moodle.functions
    assert [row["chapters"] for row in fetch(moodle).rows.values()] == [["Cells"]] * 30
