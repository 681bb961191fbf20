import re
import subprocess

import pytest

from tests import phone_files
from tests.bot.web.chromium import CHROMIUM, PHONE, RESTRIDE, browser, environment, service
from tests.rig import MILD_KNEE

pytestmark = pytest.mark.slow
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on PATH")

PATIENCE_MS = 30_000


def say(page, text):
    page.get_by_role("textbox", name="Message").fill(text)
    page.keyboard.press("Enter")


def tap(page, answer):
    """Tap the newest question's button with this value, and wait for the question to go."""
    button = page.locator(".bubble").last.locator(f'.keys button[value$=":{answer}"]')
    value = button.get_attribute("value")
    button.click()
    page.locator(f'.keys button[value="{value}"]').wait_for(state="detached")


def answer_intake(page):
    answers = [str(answer) for question, answer in MILD_KNEE.items() if question != "why"]
    while answers:
        keys = page.locator(".bubble").last.locator(".keys button")
        keys.first.wait_for()
        offered = {key.get_attribute("value").partition(":")[2] for key in keys.all()}
        tap(page, "none" if offered & {"heart_lung", "clot", "bone_stress"} else answers.pop(0))


def fits(page):
    return page.evaluate(
        "[document.documentElement, document.querySelector('main')].every(e => e.scrollWidth <= innerWidth)"
    )


@needs_chromium
def test_with_no_token_a_phone_sized_browser_goes_from_runner_to_clinician_and_back(tmp_path):
    with service(tmp_path) as (printed, chat_url, link), browser() as chromium:
        assert "@BotFather" in printed and "RESTRIDE_TELEGRAM_TOKEN" in printed
        context, faults, fetched = chromium.new_context(viewport=PHONE), [], []
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda message: faults.append(message.text))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda request: fetched.append(request.url))
        chat = context.new_page()
        chat.goto(chat_url)
        chat.get_by_role("button", name="Start", exact=True).click()
        answer_intake(chat)
        chat.get_by_text("category 1 of 6").wait_for()

        walk = phone_files.plain(*phone_files.walk())
        chat.get_by_label("Send a file").set_input_files(
            {"name": "walk.csv", "mimeType": "text/csv", "buffer": walk}
        )
        tap(chat, "back")
        chart = chat.locator(".bubble img")
        assert chart.evaluate("async image => (await image.decode(), image.naturalWidth)") > 500

        say(chat, "/report")
        with chat.expect_download() as download:
            chat.get_by_role("link", name=re.compile(r"\.pdf$")).click()
        assert download.value.path().read_bytes().startswith(b"%PDF")

        say(chat, "I have chest pain and feel breathless <i>now</i> " + "w" * 200)
        chat.get_by_text("Call your emergency number").last.wait_for()
        chat.reload()
        assert chat.get_by_text("<i>now</i>").is_visible() and fits(chat)

        clinic = context.new_page()
        clinic.goto(link)
        clinic.get_by_role("button", name="Sign in").click()
        clinic.get_by_role("link", name="Local runner").click()
        clinic.get_by_role("button", name="Take this case").click()
        clinic.get_by_label("Write to the runner").fill("Have you called?")
        clinic.get_by_role("button", name="Send").click()
        chat.get_by_text("Have you called?").wait_for()
        clinic.locator("summary", has_text="Clear a warning sign").click()
        clinic.get_by_role("checkbox").check()
        clinic.get_by_role("button", name="Clear those ticked").click()
        clinic.get_by_text("Cleared. The runner is being told.").wait_for()
        assert clinic.locator(".chart").count() == 2 and fits(clinic)
        for name in ("Overview", "Worklist"):
            clinic.get_by_role("link", name=name).click()
            clinic.get_by_role("heading", name=name).wait_for()
            assert fits(clinic)
        assert faults == []
        assert all(url.startswith(chat_url.removesuffix("chat")) for url in fetched)


def test_the_command_line_prints_a_link_to_the_running_service(tmp_path):
    def sign_in(*arguments):
        options = {"env": environment(tmp_path), "capture_output": True, "text": True}
        return subprocess.run([*RESTRIDE, "sign-in", *arguments], **options)

    with service(tmp_path) as (_, chat_url, _):
        assert sign_in().stdout.startswith(chat_url.replace("/chat", "/sign-in/"))
        refused = sign_in("5")
    assert (refused.returncode, refused.stdout) == (1, "") and "5 is not a clinician" in refused.stderr
