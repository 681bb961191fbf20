"""The clinic's side on the real process, which the strict server holds to Telegram's rules."""

import pytest

from tests.end_to_end.runners import Injury, choose, greeted
from tests.fake_telegram import Restride
from tests.folders import Folder

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

MARKUP = "<b>=SUM(A1) & <a href='x'>"


async def tap(user, label, wanted):
    user.tap(label)
    return await user.until(wanted)


async def send(user, text, wanted):
    user.send(text)
    return await user.until(wanted)


async def test_a_case_goes_from_alert_to_plan_to_erasure_with_a_reload_between(
    telegram, database_url, tmp_path
):
    folder = Folder(tmp_path / "content")
    dana, admin = telegram.user(7, started=True), telegram.user(9, started=True)
    settings = {"clinicians": "7", "admins": "9", "content_dir": folder.path, "database_url": database_url}
    async with Restride(telegram, **settings) as bot:
        ana = await greeted(telegram)
        await Injury(1, pain=9).tell(ana)
        await dana.until("Severity")
        await tap(dana, "Take", "You have it")
        await tap(dana, "Reply", "Type your message")
        dana.send(MARKUP)
        await ana.until(MARKUP)
        ana.send(f"/human {MARKUP}")
        await dana.until(MARKUP)

        folder.set("clinic.yaml", "name", "Hip & Knee")
        folder.write("clinic.yaml", "\ufeff" + folder.read("clinic.yaml").replace("\n", "\r\n"))
        await send(admin, "/reload", "the clinic → Hip & Knee")
        await tap(admin, "Apply", lambda message: not message.keyboard)

        await send(dana, "/case 1", "Severity")
        await tap(dana, "Set category", "Set the category")
        await tap(dana, "4 · ", "too mild")
        await tap(dana, "Clear it and set", "Category 4 is set")
        await ana.until("from Hip & Knee, has reviewed")
        await ana.until("category 4 of 6")
        await tap(dana, "Close", "is closed")

        await send(ana, "/report", lambda message: message.kind == "document")
        await send(ana, "/export", "everything I hold about you")
        await send(ana, "/delete", "Erase everything")
        choose(ana, "erase")
        await ana.until("It's all erased")
        await send(dana, "/case 1", "no such case")
        await send(admin, "/audit", "erased on request")
        assert "ERROR" not in bot.output
