"""Pass on runners' reports of broken videos, without saying who made them."""

import logging
from typing import Any

from bot.batch import Batch
from bot.clinic import staff
from bot.hooks import on_request
from content.schema.exercises import Exercises
from content.words import Html, bullets, lines
from dialogue.outcome import Reply
from storage import facts
from storage.outbox import Priority
from storage.people import Person

log = logging.getLogger(__name__)

REMIND_AFTER_S = 7 * 24 * 3600


@on_request("broken_video")
def report(batch: Batch, _: Person, data: dict[str, Any]) -> None:
    name = data["exercise"]
    url = _videos(batch).get(name)
    told_at = _reported_at(batch, name, url) if url else None
    if url is None or (told_at is not None and batch.time - told_at < REMIND_AFTER_S):
        return
    facts.write(batch.tx.connection, f"broken_video:{name}", f"{batch.time} {url}")
    log.warning("a runner reports that a video is broken: %s", url)
    text = batch.words("admin.video.reported", video=_line(batch, name, url))
    for admin in staff.reachable(batch, staff.admins(batch)):
        batch.send(admin, Reply(text, topic=f"broken_video:{name}"), Priority.UNPROMPTED)


def reported_videos(batch: Batch) -> Html:
    """A report stands until its link is changed."""
    open_reports = [_line(batch, *video) for video in _videos(batch).items() if _reported_at(batch, *video)]
    return lines(open_reports and batch.words("admin.video.title"), bullets(open_reports))


def _videos(batch: Batch) -> dict[str, str]:
    return {
        name: each.video for name, each in batch.rulebook.content[Exercises].exercises.items() if each.video
    }


def _reported_at(batch: Batch, name: str, url: str) -> float | None:
    at, _, reported = (facts.read(batch.tx.connection, f"broken_video:{name}") or "").partition(" ")
    return float(at) if reported == url else None


def _line(batch: Batch, name: str, url: str) -> Html:
    return batch.words("admin.video.line", name=name, url=url)
