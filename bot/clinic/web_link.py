"""/web: a clinician's way in to the pages."""

from bot.batch import Batch
from bot.clinic.router import Call, staff_command
from bot.hooks import chore
from bot.web.links import LINK_LASTS, sign_in_link
from storage import passes


@staff_command("web", "clinician", menu="web.command.menu")
def send_link(call: Call) -> None:
    words = call.batch.words
    if url := sign_in_link(call.batch, call.person):
        call.say(words("web.command.link", url=url, minutes=LINK_LASTS.seconds // 60), topic="web")
    else:
        call.say(words("web.command.unavailable"))


@chore
def forget_expired_passes(batch: Batch) -> None:
    passes.forget_expired(batch.tx, batch.time)
