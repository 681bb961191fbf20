"""Whatever Telegram delivers, however it delivers it."""

import pytest

from tests.end_to_end.database import Database, eventually
from tests.end_to_end.runners import (
    CHEST_PAIN,
    Injury,
    answer,
    assessments,
    choose,
    consenting,
    greeted,
    next_question,
    number,
    privacy,
    question,
    values,
)
from tests.fake_telegram import Restride, ServerError, Timeout, TooManyRequests
from tests.run_files import gpx

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

POLLING = "bot.channels.telegram.polling"


async def test_stickers_edits_voice_notes_and_pictures_are_answered_and_lose_nothing(telegram, bot):
    ana, injury = await greeted(telegram), Injury(1)
    await answer(ana, injury.taps.pop(0))
    ana.sticker()
    await ana.until("only read words")
    ana.voice()
    await ana.until("can't listen")
    ana.photo()
    await ana.until("can't look at pictures")
    ana.edit(ana.send("qwerty"), "35")
    await ana.until("edited message")
    await injury.tell(ana)
    with Database(bot) as database:
        assert assessments(database.records(ana)) == injury.assessments


async def test_an_emergency_in_an_edit_or_a_caption_is_heard(telegram, bot):
    ana, ben = await consenting(telegram, 1), await consenting(telegram, 2)
    ana.edit(ana.send("hello"), CHEST_PAIN)
    ben.photo(caption=CHEST_PAIN)
    await ana.until("Don't run")
    await ben.until("Don't run")


async def test_an_album_is_answered_once(telegram, bot):
    ana = await consenting(telegram)
    ana.album({f"{name}.txt": b"notes" for name in "abcde"})
    assert "a.txt, b.txt, c.txt, d.txt, e.txt" in (await ana.next(60)).text
    ana.send("/privacy")
    assert "encrypted" in (await ana.next()).text


async def test_a_file_over_20_mb_is_refused_whether_or_not_its_size_is_told(telegram, bot):
    ana = await consenting(telegram)
    for tell_size in (True, False):
        ana.upload("walk.csv", bytes(21 * 2**20), tell_size=tell_size)
        await ana.until("over 20 MB")
    assert telegram.calls["download"] == 0


async def test_a_file_is_read_by_its_bytes_whatever_it_claims_to_be(telegram, bot):
    ana = await consenting(telegram)
    ana.upload("holiday.pdf", gpx(), mime_type="application/pdf", tell_size=False)
    assert "can't read" not in (await ana.next(60)).text
    with Database(bot) as database:
        assert {record.kind for record in database.records(ana)} > {"consent"}


async def test_a_group_is_only_ever_sent_to_a_private_chat(telegram, bot):
    ana, club = await consenting(telegram), telegram.group()
    ana.send("my left knee hurts", group=club)
    ana.send("/plan", group=club)
    ana.send("/start", group=club)
    pointer = await club.until("in private")
    ana.forge_tap("/plan", on=pointer)
    ana.send("/privacy")
    assert "encrypted" in (await ana.next()).text
    assert club.history == [pointer]


async def test_forged_stale_and_double_taps_answer_nothing_and_freeze_nothing(telegram, bot):
    ana, injury = await greeted(telegram), Injury(2)
    welcome = question(ana)
    await answer(ana, *injury.taps[:2])
    shown = question(ana)
    first, second = choose(ana, injury.taps[2]), ana.forge_tap(values(shown)["no"], on=shown)
    assert (await first.answer(), await second.answer()) == ("", "That question has already been answered.")
    asked = number(await next_question(ana, number(shown)))
    forged = [
        "",
        ":",
        "\0",
        f"{asked}:",
        f"{asked}:<b>",
        f"{asked + 1}:yes",
        "9" * 64,
        "/",
        "/nonsense",
        "💥",
    ]
    for data in (values(welcome)["no"], *forged):
        await ana.forge_tap(data).answer()
    await privacy(ana)
    assert number(question(ana)) == asked
    del injury.taps[:3]
    await injury.tell(ana)
    with Database(bot) as database:
        assert assessments(database.records(ana)) == injury.assessments
    assert "ERROR" not in bot.output


async def test_a_tap_on_an_inaccessible_message_counts_and_gets_a_new_one(telegram, bot):
    ana = await greeted(telegram)
    ana.forge_tap(values(question(ana))["yes"], inaccessible=True)
    assert not (await ana.until("How old")).edited


async def test_three_quick_answers_go_to_three_questions_even_out_of_order(telegram, bot):
    ana = await greeted(telegram)
    await answer(ana, "yes")
    telegram.faults.reorder_next_update()
    for text in ("41", "yes", "knee"):
        ana.send(text)
    await ana.until(lambda message: "left" in values(message))
    with Database(bot) as database:
        state = database.state(ana)
    assert state.runner.profile.age == 41
    assert (state.dialogs[-1].given | state.dialogs[-1].answers).items() >= {
        ("hurts", "yes"),
        ("area", "knee"),
    }


async def test_a_repeated_update_is_applied_once_even_after_a_restart(telegram, database_url):
    async with Restride(telegram, database_url=database_url) as bot:
        ana = await greeted(telegram)
        # The poll that would acknowledge it never gets through.
        telegram.faults.hang_next_poll()
        telegram.faults.duplicate_next_update()
        ana.send("yes")
        await ana.until("How old")
        await bot.restart()
        await telegram.updates.acknowledged()
        await answer(ana, "adult")
        assert not any("didn't catch" in message.text for message in ana.history)
        with Database(bot) as database:
            assert len(database.records(ana, "consent")) == 1


async def test_update_ids_may_start_again_lower(telegram, bot):
    ana = await greeted(telegram)
    await telegram.updates.restart_ids()
    await answer(ana, "yes", "adult")
    await telegram.updates.acknowledged()


async def test_a_new_bots_updates_are_not_mistaken_for_the_old_ones(telegram, bot):
    first_id = telegram.updates.next_id
    await greeted(telegram, 1)
    await telegram.updates.acknowledged()
    await bot.kill()
    telegram.token, telegram.updates.next_id = "42:another-token", first_id
    bot.configure(telegram_token=telegram.token)
    await bot.start()
    await greeted(telegram, 2)


async def test_after_an_outage_a_lost_tap_is_asked_for_again(telegram):
    async with Restride(telegram, movable_clock=True, constants={f"{POLLING}.POLL_S": 1}) as bot:
        ana, idle = await greeted(telegram, 1), await consenting(telegram, 2)
        with Database(bot) as database:
            await database.all_sent()
        await bot.kill()
        choose(ana, "yes")
        telegram.advance(600)
        bot.move_clock(telegram.now())
        await bot.start()
        assert number(await next_question(ana)) == number(ana.history[0])
        await answer(ana, "yes")
        assert not idle.unread


async def test_nothing_that_arrives_after_an_erasure_brings_the_runner_back(telegram, bot):
    ana = await consenting(telegram)
    ana.send("/delete")
    await next_question(ana)
    tap = choose(ana, "erase")
    [erasing] = [update for update in telegram.updates.pending.values() if "callback_query" in update.body]
    await tap.answer()
    with Database(bot) as database:
        await eventually(lambda: not database.person(ana))
        telegram.updates.repeat(erasing)
        ana.block()
        await telegram.updates.acknowledged()
        assert not database.person(ana)


async def test_faults_at_start_up_are_waited_out(telegram):
    for method in ("getUpdates", "setMyCommands"):
        telegram.faults.script(method, TooManyRequests(1), ServerError(), ServerError(500), Timeout(hold_s=0))
    async with Restride(telegram):
        await greeted(telegram)
        assert "privacy" in (await eventually(lambda: telegram.commands))["default"]


async def test_a_poll_that_hangs_is_given_up(telegram):
    telegram.faults.hang_next_poll()
    async with Restride(telegram, constants={f"{POLLING}.HUNG_AFTER_S": 2}) as bot:
        await greeted(telegram)
        assert "getUpdates failed (TimedOut)" in bot.output


async def test_a_rival_for_the_updates_is_named_and_outlasted(telegram, bot):
    await telegram.webhook.set("http://127.0.0.1/rival", None, 1)
    await eventually(lambda: "another process is polling with this token, or a webhook is set" in bot.output)
    assert telegram.webhook.url
    await telegram.webhook.delete()
    await greeted(telegram)
