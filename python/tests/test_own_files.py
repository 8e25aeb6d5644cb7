"""Only an earlier file of the same kind is replaced."""

from typing import get_args

import pytest

from coursematch import InputError
from coursematch.own_files import Kind, check_is_own

HEAD = '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
POLICY = '<meta http-equiv="Content-Security-Policy" content="default-src {0}none{0}">\n'
# As release 0.1.0 began them.
FILES = {
    "a bundle": "// coursematch bundle 0.1.0+3fa94c07d2be\n",
    "a page": f"{HEAD}{POLICY.format('&#39;')}<title>Course matcher: courses.csv</title>",
    "a report": f"{HEAD}{POLICY.format(chr(39))}<title>Yes: coursematch on courses.csv</title>",
    "a file of answers": '{"test": "family"}\n',
    "the memory of a fetch": '{"format": "coursematch fetch 1"}\n',
    "someone's site": f"{HEAD}<title>Course matcher: our notes</title>",
}


@pytest.mark.parametrize("kind", get_args(Kind))
def test_only_the_same_kind_or_an_empty_file_may_be_replaced(tmp_path, kind):
    file = tmp_path / "index.html"
    check_is_own(file, kind)
    for text in ("", FILES[kind]):
        file.write_text(text)
        check_is_own(file, kind)
    for other in FILES.keys() - {kind}:
        file.write_text(FILES[other])
        with pytest.raises(InputError, match=f"is not {kind}"):
            check_is_own(file, kind)
