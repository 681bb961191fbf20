"""Signing in and out, and the check that every clinician's page passes."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial, wraps
from hmac import compare_digest
from secrets import token_hex
from typing import Any

from aiohttp import web

from bot.batch import Batch
from bot.clinic.access import Refused, audit, authorise
from bot.clinic.cards import age
from bot.patience import patiently
from bot.web.render import DESK, Refusal, fields, page, redirect
from storage import passes, people, updates
from storage.people import Person

COOKIE = "restride"
SESSION_HOURS = 12

routes = web.RouteTableDef()


@dataclass(frozen=True)
class Visit:
    """A request from someone who is a clinician at this moment."""

    request: web.Request
    batch: Batch
    clinician: Person
    form: dict[str, str]

    @property
    def proof(self) -> str:
        """Each form carries it. Another site can send the cookie but cannot work this out."""
        return self.batch.tx.vault.handle(f"form:{self.request.cookies[COOKIE]}")

    def is_repeat(self) -> bool:
        """Whether this very form was sent before, as by a double click."""
        key = self.batch.tx.vault.handle(ascii([self.request.path, self.form]))
        return not updates.claim(self.batch.tx, [f"web:{key}"], self.batch.time)

    def page(self, name: str, /, **values: Any) -> web.Response:
        batch = self.batch
        values |= {"me": self.clinician.id, "proof": self.proof, "serial": token_hex(8)}
        return page(self.request, batch.words, name, now=batch.time, age=partial(age, batch), **values)


Show = Callable[[Visit], web.Response]


def for_clinicians(show: Show) -> Callable[[web.Request], Awaitable[web.Response]]:
    """The page is sent only after its transaction, with its audit lines, is committed."""

    @wraps(show)
    async def handle(request: web.Request) -> web.Response:
        form = await fields(request)

        response = await patiently(partial(_answer, show, request, form))
        if isinstance(response, Refusal):
            raise response
        return response

    return handle


@routes.get("/sign-in/{secret}")
async def offer(request: web.Request) -> web.Response:
    """Changes nothing, so that a link preview or a mail scanner cannot spend the link."""

    def respond() -> web.Response:
        with request.app[DESK].batch() as batch:
            if passes.holder(batch.tx, "link", request.match_info["secret"], batch.time):
                return page(request, batch.words, "sign_in", hours=SESSION_HOURS)
            if passes.holder(batch.tx, "session", request.cookies.get(COOKIE, ""), batch.time):
                return redirect(request, "")
        raise Refusal(403, "spent")

    return await patiently(respond)


@routes.post("/sign-in/{secret}")
async def sign_in(request: web.Request) -> web.Response:
    desk, lasts = request.app[DESK], timedelta(hours=SESSION_HOURS)

    def exchange() -> str:
        with desk.batch() as batch:
            holder = passes.spend(batch.tx, "link", request.match_info["secret"], batch.time)
            if clinician := _still_a_clinician(batch, holder):
                audit(batch, clinician, "sign_in")
                return passes.issue(batch.tx, "session", clinician.id, (batch.now + lasts).timestamp())
        raise Refusal(403, "spent")

    response = redirect(request, "")
    secure = (desk.settings.public_url or "").startswith("https:")
    response.set_cookie(COOKIE, await patiently(exchange), httponly=True, samesite="Lax", secure=secure)
    return response


@routes.post("/sign-out")
@for_clinicians
def sign_out(visit: Visit) -> web.Response:
    """Everywhere, so that a lost phone can be shut out from any other browser."""
    passes.revoke(visit.batch.tx, visit.clinician.id)
    response = redirect(visit.request, "")
    response.del_cookie(COOKIE)
    return response


def _answer(show: Show, request: web.Request, form: dict[str, str]) -> web.Response | Refusal:
    """A refusal is returned, so that its audit line is committed."""
    with request.app[DESK].batch() as batch:
        holder = passes.holder(batch.tx, "session", request.cookies.get(COOKIE, ""), batch.time)
        if (clinician := _still_a_clinician(batch, holder)) is None:
            return Refusal(403, "signed_out")
        visit = Visit(request, batch, clinician, form)
        if request.method == "POST" and not compare_digest(ascii(form.get("proof")), ascii(visit.proof)):
            return Refusal(403, "cross_site")
        try:
            return show(visit)
        except Refusal as refusal:
            return refusal


def _still_a_clinician(batch: Batch, person_id: int | None) -> Person | None:
    if not (person := person_id and people.read(batch.tx, person_id)):
        return None
    try:
        return authorise(batch, person.address, "clinician", "pages")
    except Refused:
        passes.revoke(batch.tx, person.id)
        return None
