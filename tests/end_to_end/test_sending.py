"""Each answer that Telegram can give to a message, and its rate limits."""

import asyncio

import pytest

from tests.end_to_end.database import Database, eventually
from tests.end_to_end.runners import CHEST_PAIN, answer, choose, consenting, greeted, privacy, question
from tests.fake_telegram import RateLimits, Restride, ServerError, Timeout, TooManyRequests

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

CLINICIAN = 9000


def refused(telegram, words):
    return [refusal for refusal in telegram.refusals if words in refusal.description]


async def test_a_429_is_waited_out_in_order_while_other_chats_go_on(telegram, bot):
    ana, ben = await consenting(telegram, 1), await consenting(telegram, 2)
    telegram.faults.script("sendMessage", TooManyRequests(2), chat_id=ana.id)
    telegram.faults.script("sendMessage", TooManyRequests(3600), chat_id=ben.id)
    asked_at = telegram.now()
    for user in (ben, ana):
        user.send("/privacy")
        user.send("/nonsense")
    assert "encrypted" in (await ana.next()).text
    assert telegram.now() - asked_at > 1.9
    assert "don't know that command" in (await ana.next()).text
    assert not ben.unread


async def test_server_errors_and_timeouts_may_repeat_a_message_and_never_lose_one(telegram, bot):
    ana = await consenting(telegram)
    faults = ServerError(500), ServerError(502), Timeout(hold_s=0), Timeout(after_effect=True, hold_s=0)
    telegram.faults.script("sendMessage", *faults)
    ana.send("/privacy")
    ana.send("/nonsense")
    assert ["encrypted" in (await ana.next()).text for _ in range(3)] == [True, True, False]


async def test_a_send_that_hangs_is_tried_again(telegram):
    telegram.faults.script("sendMessage", Timeout())
    async with Restride(telegram, constants={"bot.channels.telegram.transport.TIMEOUT_S": 2}):
        await greeted(telegram)


async def test_messages_wait_for_someone_who_has_blocked_the_bot(telegram, bot):
    ana = await consenting(telegram)
    ana.send("/privacy")
    ana.blocked = True  # Telegram's word of it has not come yet.
    with Database(bot) as database:
        await eventually(lambda: database.person(ana).blocked)
    await greeted(telegram, 2)
    assert len(refused(telegram, "blocked")) == 1
    ana.unblock()
    await ana.until("encrypted")


async def test_an_alert_waits_for_a_clinician_who_never_started_the_bot(telegram):
    clinician = telegram.user(CLINICIAN)
    async with Restride(telegram, clinicians=[CLINICIAN]):
        ana = await consenting(telegram)
        ana.send(CHEST_PAIN)
        await eventually(lambda: refused(telegram, "can't initiate"))
        await privacy(ana)
        assert not any("has been sent your details" in message.text for message in ana.history)
        clinician.send("/start")
        await clinician.until("crushing")
        await ana.until("has been sent your details")


async def test_an_edit_that_changes_nothing_and_a_tap_answered_too_late_are_harmless(telegram, bot):
    ana = await greeted(telegram)
    telegram.faults.script("editMessageText", Timeout(after_effect=True, hold_s=0))
    choose(ana, "yes").expires_at = 0
    await eventually(lambda: refused(telegram, "not modified") and refused(telegram, "too old"))
    await answer(ana, "adult")
    assert len(ana.messages) == 1
    assert "ERROR" not in bot.output


async def test_an_edit_of_a_deleted_message_becomes_a_new_one(telegram, bot):
    ana = await greeted(telegram)
    choose(ana, "yes")
    ana.delete(question(ana))
    assert not (await ana.until("How old")).edited
    assert refused(telegram, "not found")


async def test_a_group_is_followed_when_it_migrates_and_answered_when_it_lets_the_bot_back(telegram, bot):
    ana, club = telegram.user(1), telegram.group()
    club.bot_left = True
    ana.send("/start", group=club)
    with Database(bot) as database:
        await eventually(lambda: (person := database.person(club)) and person.blocked)
    ana.send("/start", group=club)
    await club.migrate().until("in private")


async def test_what_a_runner_types_stays_text(telegram):
    clinician = telegram.user(CLINICIAN, started=True)
    telegram.user(1, "<b>Ana & co")
    async with Restride(telegram, clinicians=[CLINICIAN]):
        ana = await consenting(telegram)
        ana.send(f"{CHEST_PAIN} <a href='x'>&amp;")
        alert = await clinician.until("<a href='x'>&amp;")
        assert "<b>Ana & co" in alert.text


async def test_pacing_meets_no_rate_limit_and_alerts_go_first(telegram):
    telegram.rate_limits = RateLimits()
    clinician, club = telegram.user(CLINICIAN, started=True), telegram.group()
    async with Restride(telegram, clinicians=[CLINICIAN]):
        ana, chatty = await consenting(telegram, 1), await consenting(telegram, 2)
        crowd = [telegram.user(user_id) for user_id in range(100, 300)]
        for _ in range(8):
            chatty.send("/nonsense")
        for user in crowd:
            user.send("/start")
        ana.send("/start", group=club)
        await telegram.updates.acknowledged()
        ana.send(CHEST_PAIN)
        alert, advice = await clinician.until("crushing"), await ana.until("Don't run")
        welcomes = await asyncio.gather(*(user.next(60) for user in crowd))
        for _ in range(8):
            await chatty.until("don't know that command")
    for urgent in (alert, advice):
        assert sum(welcome.arrived_at > urgent.arrived_at for welcome in welcomes) > 20
    assert refused(telegram, "Too Many") == []
