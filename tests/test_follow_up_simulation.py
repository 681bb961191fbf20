"""The short form of benchmarks/follow_up_simulation.py: two runners of each course."""

import pytest

from benchmarks.follow_up_simulation import Simulation, is_discharged, most_in_a_day


@pytest.mark.slow
def test_follow_up_keeps_its_promises_over_sixteen_weeks():
    lives = Simulation(range(14)).run()

    def of(*courses):
        return [life for life in lives if life.model.course in courses]

    assert all(is_discharged(life) and not life.called_worsening for life in of("steady", "slow"))
    assert all(
        life.escalated_in_time if life.rise_showed else life.escalated_after for life in of("worsening")
    )
    assert all(life.flag_escalated_at_once for life in of("red_flag"))
    assert all(("check_in.case.silent" in life.reasons) == life.silent_in_5_or_6 for life in of("silent"))
    assert sum(life.told_to_run_against_a_floor + life.at_night for life in lives) == 0
    assert max(most_in_a_day(life.unprompted) for life in lives) <= 2
