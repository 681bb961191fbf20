"""Draw a runner's recovery for /progress."""

from datetime import date

from bot.jobs.progress_chart import progress_chart
from bot.jobs.work import Done, Work
from dialogue.outcome import Attachment


def run(work: Work) -> Done:
    chart = progress_chart(
        work.words,
        work.history,
        work.zone,
        date.fromisoformat(work.params["until"]),
        since=date.fromisoformat(work.params["since"]),
    )
    return Done({}, Attachment("progress.png", chart) if chart else None)
