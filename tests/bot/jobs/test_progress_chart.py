from datetime import date

from bot.jobs.progress_chart import bouts


def test_the_line_of_pain_is_broken_between_a_discharge_and_a_relapse():
    days = [date(2027, 3, day) for day in (1, 5, 9, 25, 26)]
    phases = {days[0]: "reduced", days[2]: "free", days[3]: "rest"}
    assert bouts(days, phases) == [days[:3], days[3:]]
