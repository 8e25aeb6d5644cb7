import pytest


def sources(catalogue):
    return [course.source for course in catalogue.courses]


@pytest.mark.parametrize(
    "text",
    [
        "id,title,source\n1,Art,\n2,Copy,1",
        "id,title,source\n1,Art,nan\n2,Copy,1.0",
        "id,title,Copied from\n1,Art,1\n2,Copy,1",
        "id,title,domainid,baseid\n1,Art,9,0\n2,Copy,9,1",
        "course_id,short_name,long_name,blueprint_course_id\n1,a,Art,\n2,b,Copy,1",
        "canvas_course_id,course_id,long_name,blueprint_course_id\n1,2,Art,\n2,1,Copy,2",
        "EXTERNAL_COURSE_KEY|COURSE_ID|COURSE_NAME|TEMPLATE_COURSE_KEY\nk1|1|Art|\nk2|2|Copy|k1",
        "shortname,fullname,templatecourse\n1,Art,\n2,Copy,1",
    ],
)
def test_a_source_is_the_id_of_the_master(read, text):
    assert sources(read(text)) == ["", "1"]


def test_a_master_outside_the_export_is_kept_unless_its_id_is_another_courses(read):
    text = "canvas_course_id,course_id,long_name,blueprint_course_id\n1,a,Art,gone\n2,b,Drama,1"
    assert sources(read(text)) == ["gone", ""]


def test_the_settings_name_the_source(read):
    assert sources(read("id,title,source,From\n1,Art,SIS,\n2,Copy,SIS,1", columns={"source": "From"})) == ["", "1"]
