from coursematch.evaluation.coverage import curve


def test_the_surest_come_first_and_ties_come_in_together():
    answers = [((1,), False)] * 10 + [((1,), True)] * 10 + [((2,), True)] * 20
    assert curve(answers, 50) == [(0, 100), (40, 100), (80, 75)]


def test_a_curve_is_short_however_many_answers_it_has():
    assert curve([], 5) == []
    points = curve([((number,), True) for number in range(9999)], 9999)
    assert len(points) < 105
    assert points[-1] == (100, 100)
