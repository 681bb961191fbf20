"""Signing in and out, and the check that every clinician's page passes."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import wraps
from hmac import compare_digest
from secrets import token_hex
from typing import Any

from aiohttp import web

from bot.batch import Batch
from bot.clinic import staff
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
        return page(self.request, self.batch.words, name, proof=self.proof, serial=token_hex(8), **values)


def for_clinicians(
    show: Callable[[Visit], web.Response],
) -> Callable[[web.Request], Awaitable[web.Response]]:
    """The page is sent only after its transaction, with its audit lines, is committed."""

    @wraps(show)
    async def handle(request: web.Request) -> web.Response:
        form = await fields(request)

        def respond() -> web.Response:
            with request.app[DESK].batch() as batch:
                holder = passes.holder(batch.tx, "session", request.cookies.get(COOKIE, ""), batch.time)
                if clinician := _still_a_clinician(batch, holder):
                    visit = Visit(request, batch, clinician, form)
                    proof = form.get("proof", "")
                    if request.method == "POST" and not (
                        proof.isascii() and compare_digest(proof, visit.proof)
                    ):
                        raise Refusal(403, "cross_site")
                    return show(visit)
            raise Refusal(403, "signed_out")

        return await patiently(respond)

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


def _still_a_clinician(batch: Batch, person_id: int | None) -> Person | None:
    person = people.read(batch.tx, person_id) if person_id else None
    if person and not staff.is_clinician(batch, person.address):
        passes.revoke(batch.tx, person.id)
        return None
    return person
