"""The summary for a physio. It is always one page: the type shrinks first, and the oldest history goes."""

from collections import Counter

from bot.jobs.report_sheet import FAINT, INK, PLOT_MM, WARNING, Sheet
from bot.jobs.work import Done, Work
from bot.message import visible
from bot.outline import outline
from coach.plan import plan_for
from coach.runner import Profile
from content.words import paragraphs
from dialogue.outcome import Attachment
from dialogue.views.answers import place
from dialogue.views.plots import plots
from dialogue.views.sinss import background, sinss
from dialogue.views.timeline import happening, standing, with_year
from dialogue.views.trend import trend
from dialogue.views.unfinished import unfinished

SIZES_PT = (10, 8.5, 7)
EPISODES_IN_FULL = 3
ROUTINE_LISTED = {"check_in": 3, "gait": 2}
"""The charts show the rest, which would crowd out the turning points."""
NAME_CHARACTERS = 80


def run(work: Work) -> Done:
    words = work.words
    for size_pt in SIZES_PT:
        sheet = Sheet(size_pt)
        _present(sheet, work)
        if not sheet.overflowed and (sheet.has_room(PLOT_MM) or size_pt == SIZES_PT[-1]):
            break
    cut = f"{words.plain('report.page.cut')} " if sheet.overflowed else ""
    if (drawn := plots(words, work.history, work.zone)) and not cut and sheet.has_room(PLOT_MM + 2):
        sheet.plots(drawn)
    _history(sheet, work)
    sheet.foot(cut + words.plain("report.page.footer"))
    sheet.pdf.set_title(words.plain("report.page.title"))
    sheet.pdf.set_lang(words.language)
    name = f"restride-summary-{work.now.astimezone(work.zone).date()}.pdf"
    return Done({}, Attachment(name, bytes(sheet.pdf.output())))


def _present(sheet: Sheet, work: Work) -> None:
    words, state = work.words, work.state
    runner = state.runner
    plan, name = plan_for(runner, work.content), runner.name[:NAME_CHARACTERS]
    today = with_year(words, work.now.astimezone(work.zone).date())
    sheet.line(f"{words.plain('report.page.title')} · {today}", colour=FAINT)
    # A name that the font would garble is left for the runner to write in.
    sheet.line(name if sheet.can_print(name) else words.plain("report.page.name"), bold=True, scale=1.8)
    unassessed = work.params["unassessed"]
    colour = WARNING if plan.phase == "referred" or unassessed else INK
    sheet.line(standing(words, plan, unassessed=unassessed), colour=colour, scale=1.2)
    if facts := background(words, runner):
        sheet.heading(words.plain("report.page.background"))
        _write(sheet, facts)
    if not (plan.category or unassessed):
        return
    gravest_first = sorted(
        runner.episodes, key=lambda episode: (episode is not plan.episode, -episode.category)
    )
    others = gravest_first[EPISODES_IN_FULL:]
    # The background has its own heading, above.
    runner.profile, runner.had_bone_injury = Profile(), False
    runner.episodes = gravest_first[:EPISODES_IN_FULL]
    sheet.heading(words.plain("report.page.presentation"))
    _write(
        sheet, paragraphs(sinss(words, runner), trend(words, state), unassessed and unfinished(words, state))
    )
    if others:
        places = (
            words.plain("report.page.other_place", place=place(words, e.complaint), number=e.category)
            for e in others
        )
        sheet.line(words.plain("report.page.other", places=", ".join(places)))


def _write(sheet: Sheet, text: str) -> None:
    for paragraph in outline(text):
        for label, line in paragraph:
            flag = line.startswith("🚩")
            sheet.line(
                visible(line),
                label=visible(label),
                bold=flag or (line.startswith("<b>") and len(paragraph) > 1 and line == paragraph[0][1]),
                colour=WARNING if flag else INK,
            )
        sheet.gap(1.5)


def _history(sheet: Sheet, work: Work) -> None:
    words = work.words
    listed, seen = [], Counter[str]()
    for record in reversed(work.history):
        seen[record.kind] += 1
        if seen[record.kind] <= ROUTINE_LISTED.get(record.kind, len(work.history)):
            listed.append(record)
    if not (listed and sheet.has_room(26)):
        return
    sheet.heading(words.plain("report.page.history"))
    for number, record in enumerate(listed):
        if not sheet.has_room(15):
            sheet.line(words.plain("report.page.earlier", n=len(listed) - number), colour=FAINT, scale=0.9)
            return
        title, detail, urgency = happening(words, record)
        day = with_year(words, record.at.astimezone(work.zone).date())
        sheet.line(f"{title}: {detail}", label=day, colour=WARNING if urgency else INK, scale=0.9)
