"""The worklist, and a runner's page with its actions. The clinic's code authorises and audits each."""

from typing import Any

from aiohttp import web

from bot.clinic import actions
from bot.clinic.access import Refused
from bot.clinic.cards import may_take, ownership, reason_not_to_close, reasons, summary
from bot.clinic.casefile import CaseFile
from bot.outline import outline
from bot.web import history
from bot.web.render import Refusal, redirect
from bot.web.sessions import Visit, for_clinicians
from content.schema.clinic import Clinic
from content.words import lines, paragraphs
from dialogue.views.answers import place
from dialogue.views.plots import plots
from dialogue.views.timeline import standing
from storage import cases, records
from storage.cases import Case, Tally

CASES_A_PAGE = 50
HAPPENINGS_A_PAGE = 40
ACTIONS = ("take", "reply", "category", "clear", "close", "hand_back")
_CASE = r"/cases/{id:\d{1,18}}"

routes = web.RouteTableDef()


@routes.get("/")
@for_clinicians
def worklist(visit: Visit) -> web.Response:
    batch, page = visit.batch, _page_number(visit)
    tallies = cases.tally(batch.tx, visit.clinician.id)
    rows = actions.worklist(
        batch, visit.clinician.address, limit=CASES_A_PAGE, offset=CASES_A_PAGE * (page - 1)
    )
    return visit.page(
        "worklist",
        rows=rows,
        tallies=tallies,
        pulse=_pulse(visit, tallies, [row.case for row in rows] if page == 1 else _first_page(visit)),
        page=page,
        more=page * CASES_A_PAGE < sum(tally.open for tally in tallies),
    )


@routes.get("/pulse")
@for_clinicians
def pulse(visit: Visit) -> web.Response:
    """Changes when the worklist does. It names no runner, so a page left open adds nothing to the audit."""
    tallies = cases.tally(visit.batch.tx, visit.clinician.id)
    return web.Response(text=_pulse(visit, tallies, _first_page(visit)))


@routes.get(_CASE)
@for_clinicians
def runner(visit: Visit) -> web.Response:
    done = visit.request.query.get("done")
    return _runner_page(visit, done=done if done in (*ACTIONS, "repeat") else None)


@routes.post(f"{_CASE}/{{action:{'|'.join(ACTIONS)}}}")
@for_clinicians
def act(visit: Visit) -> web.Response:
    case_id, action = int(visit.request.match_info["id"]), visit.request.match_info["action"]
    if visit.is_repeat():
        return redirect(visit.request, f"cases/{case_id}?done=repeat")
    try:
        _carry_out(visit, case_id, action)
    except Refused as refused:
        return _runner_page(visit, refused=refused)
    return redirect(visit.request, f"cases/{case_id}?done={action}")


def _pulse(visit: Visit, tallies: list[Tally], top: list[Case]) -> str:
    news = [(case.id, case.owner_id, case.alarms, case.wrote_last) for case in top]
    return visit.batch.tx.vault.handle(repr((tallies, news)))


def _first_page(visit: Visit) -> list[Case]:
    return cases.worklist(visit.batch.tx, visit.clinician.id, CASES_A_PAGE)


def _carry_out(visit: Visit, case_id: int, action: str) -> None:
    form, whose = visit.form, (visit.batch, visit.clinician.address, case_id)
    seen = form.get("seen", "")
    match action:
        case "take":
            actions.take(*whose)
        case "reply":
            actions.reply(*whose, form.get("text", "").replace("\r\n", "\n"), seen=seen)
        case "category":
            category, episode = _number(form.get("category")) or 0, _number(form.get("episode"))
            actions.set_category(*whose, category, seen=seen, episode=episode, clearing="clearing" in form)
        case "clear":
            ticked = [name.removeprefix("cause:") for name in form if name.startswith("cause:")]
            actions.clear(*whose, seen=seen, causes=ticked)
        case "close":
            actions.close(*whose, seen=seen)
        case "hand_back":
            actions.hand_back(*whose)


def _runner_page(visit: Visit, *, done: str | None = None, refused: Refused | None = None) -> web.Response:
    batch = visit.batch
    try:
        file = actions.read(batch, visit.clinician.address, int(visit.request.match_info["id"]))
    except Refused as unreadable:
        raise Refusal(*((403, "own_case") if unreadable.reason == "own_case" else (404, "missing"))) from None
    return visit.page(
        "case",
        status=409 if refused else 200,
        file=file,
        summary=outline(paragraphs(lines(*reasons(file)), summary(file))),
        ownership=ownership(file, visit.clinician.id),
        plan=standing(batch.words, file.plan, unassessed=file.unassessed),
        doubt=reason_not_to_close(file),
        places={e.number: place(batch.words, e.complaint).capitalize() for e in file.runner.episodes},
        may_take=may_take(file.case),
        others=[case for case in cases.history(batch.tx, file.person.id) if case.id != file.case.id],
        longest=actions.MAX_MESSAGE_CHARACTERS,
        done=done,
        refused=refused,
        form=visit.form,
        **_past(visit, file),
    )


def _past(visit: Visit, file: CaseFile) -> dict[str, Any]:
    zone, page = visit.batch.rulebook.content[Clinic].zone, _page_number(visit)
    entries = records.history(visit.batch.tx, file.person.id)
    past = [history.record_of(entry, zone) for entry in entries]
    earlier = list(filter(history.on_timeline, reversed(entries)))[HAPPENINGS_A_PAGE * (page - 1) :]
    return {
        "plots": plots(visit.batch.words, past, zone),
        "messages": history.messages(file, past),
        "timeline": history.timeline(file, earlier[:HAPPENINGS_A_PAGE], zone),
        "zone": zone.key,
        "page": page,
        "more": len(earlier) > HAPPENINGS_A_PAGE,
    }


def _page_number(visit: Visit) -> int:
    return _number(visit.request.query.get("page")) or 1


def _number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 7 else None
