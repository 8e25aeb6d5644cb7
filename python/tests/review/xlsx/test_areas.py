from openpyxl.utils import get_column_letter

from coursematch.review.xlsx.areas import LAST_COLUMN, LAST_LINE, area_of, column_of, letters_of


def test_every_column_is_spelled_as_another_library_does():
    for column in range(1, LAST_COLUMN + 1):
        assert (letters_of(column), column_of(get_column_letter(column))) == (get_column_letter(column), column)


def test_a_reference_may_be_one_cell_fixed_or_open_ended():
    assert list(map(area_of, ["B2", "$A$1:AA9", "E:E", "3:4"])) == [
        (2, 2, 2, 2),
        (1, 1, 27, 9),
        (5, 1, 5, LAST_LINE),
        (1, 3, LAST_COLUMN, 4),
    ]
