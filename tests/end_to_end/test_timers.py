"""Check-ins, when the process restarts, runs late or meets a change of the clocks."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.end_to_end.database import Database
from tests.end_to_end.runners import Injury, greeted, next_question, number, privacy, question
from tests.fake_telegram import Restride
from tests.rig import MILD_KNEE, MONDAY_MORNING, Rig


@pytest.mark.anyio
@pytest.mark.slow
@pytest.mark.parametrize("late_s", [5, 3 * 24 * 3600])
async def test_the_first_check_in_arrives_once_across_a_restart(telegram, database_url, tmp_path, late_s):
    bot = Restride(telegram, folder=tmp_path, database_url=database_url, movable_clock=True)
    bot.move_clock(MONDAY_MORNING.timestamp())
    async with bot:
        ana = await greeted(telegram)
        await Injury(1, **MILD_KNEE).tell(ana)
        with Database(bot) as database:
            await database.all_sent()
            await bot.kill()
            [(due,)] = database.rows("SELECT due FROM timer")
            bot.move_clock(due + late_s)
            seen, asked = len(ana.history), number(question(ana))
            await bot.start()
            assert "knee" in (await next_question(ana, asked)).text
            await database.all_sent()
            await bot.restart()
            await privacy(ana)
            assert sum(map(bool, map(number, ana.history[seen:-1]))) == 1
            assert database.rows("SELECT min(due) FROM timer")[0][0] > bot.now()


@pytest.mark.parametrize(
    "thursday", [datetime(2027, 3, 25, 12, tzinfo=UTC), datetime(2027, 10, 28, 12, tzinfo=UTC)]
)
def test_check_ins_keep_their_days_and_hour_through_a_change_of_the_clocks(thursday):
    rig, london = Rig(now=thursday), ZoneInfo("Europe/London")
    ana = rig.user()
    ana.intake(pain=5, running="halted", when="start", duration="hours")
    ana.send("/settings")
    ana.answer({"topic": "time"})
    ana.send("Europe/London")
    ana.send("9:00")
    asked = []
    for _ in range(5):
        rig.wait(rig.next_timer() - rig.now)
        assert ana.step == "pain"
        asked.append(rig.now.astimezone(london))
        ana.answer({"pain": 4, "trend": "same", "function": "easy", "new": "no"})
        ana.send("/cancel")
    assert [(at.date() - asked[0].date()).days for at in asked] == [0, 2, 4, 6, 8]
    assert {f"{at:%H:%M}" for at in asked} == {"09:00"}
    assert asked[0].utcoffset() != asked[-1].utcoffset()
