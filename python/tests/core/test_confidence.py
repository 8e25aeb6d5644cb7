from coursematch.core.confidence import DEMANDS, Attempt, cutoffs_for, level_by_record

FLOOR = DEMANDS["High"]["least_margin"]


def title_cutoffs(*runs):
    """Each run is (margin, right, wrong)."""
    outcomes = [(margin, count < right) for margin, right, wrong in runs for count in range(right + wrong)]
    return cutoffs_for([Attempt("", margin, right) for margin, right in outcomes])


def test_a_clean_record_earns_high_down_to_the_floor_and_no_further():
    assert title_cutoffs((9000, 60, 0), (100, 20, 0)).high == FLOOR


def test_high_stops_where_the_misses_begin_and_medium_takes_over():
    assert title_cutoffs((9000, 100, 1), (6000, 40, 8), (4000, 5, 20)) == (9000, 6000)


def test_a_lucky_handful_earns_no_high():
    assert title_cutoffs((9000, 40, 0), (5000, 80, 20)).high is None


def test_a_few_courses_earn_no_high():
    assert title_cutoffs((9000, 20, 0)).high is None


def test_high_does_not_carry_medium():
    assert title_cutoffs((9000, 100, 0), (FLOOR - 1, 5, 5)).medium is None


def test_siblings_are_judged_by_their_record():
    def level(right, wrong):
        return level_by_record([True] * right + [False] * wrong)

    assert [level(0, 0), level(0, 1), level(100, 3), level(84, 16), level(10, 20)] == ["High"] * 3 + ["Medium", "Low"]
