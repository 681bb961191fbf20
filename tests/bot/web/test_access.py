import re

import pytest
from aiohttp import web

from bot.web.cases import ACTIONS
from bot.web.sessions import COOKIE
from storage import audit, cases
from tests.bot.web.site import Site
from tests.rig import Rig

PAGES = ["/", "/pulse", "/overview", "/cases/1"]
FORMS = ["/sign-out", *(f"/cases/1/{action}" for action in ACTIONS)]
FILLED = {"text": "Hello", "category": "1", "clearing": "", "cause:clot": "on"}


def stored(rig, runner):
    with rig.desk.batch() as batch:
        case = cases.find(batch.tx, 1)
    return case, runner.runner, runner.records()


def audited(rig):
    with rig.desk.batch() as batch:
        return [(line.action, line.subject_id, line.allowed) for line in audit.latest(batch.tx, 100)]


def dismiss(rig):
    rig.desk.settings = rig.desk.settings.model_copy(update={"clinicians": (8,)})


def test_the_table_below_holds_every_route(site):
    paths = {route.resource.canonical for route in site.app.router.routes()}
    guarded = {path for path in paths if not path.startswith(("/chat", "/static", "/sign-in"))}
    assert guarded == {"/", "/pulse", "/overview", "/sign-out", "/cases/{id}", "/cases/{id}/{action}"}


@pytest.mark.parametrize("who", ["stranger", "runner", "admin", "removed", "expired", "forged"])
def test_no_route_opens_to_anyone_but_a_clinician(rig, site, flagged, clinician, who):
    form = clinician.get("/cases/1").document.forms["take"] | FILLED
    before = stored(rig, flagged)
    for method, path in [*(("GET", path) for path in PAGES), *(("POST", path) for path in FORMS)]:
        visitor, options = site.visitor(), {}
        if who in ("runner", "admin"):
            asker = flagged if who == "runner" else rig.user(9)
            assert "sign-in" not in asker.send("/web")
        elif who == "forged":
            options = {"cookies": {COOKIE: site.link_for(rig.user(7)).rpartition("/")[2]}}
        elif who != "stranger":
            settings, now = rig.desk.settings, rig.now
            visitor = site.signed_in(rig.user(7))
            form = visitor.get("/cases/1").document.forms["take"] | FILLED
            dismiss(rig) if who == "removed" else setattr(rig, "now", now.replace(hour=now.hour + 12))
        answer = visitor.request(method, path, data=form if method == "POST" else None, **options)
        assert (answer.status, "not signed in" in answer.text) == (403, True), path
        assert "Runner 1" not in answer.text
        if who in ("removed", "expired"):
            rig.desk.settings, rig.now = settings, now
    assert stored(rig, flagged) == before


def test_a_clinician_whom_an_admin_removes_is_shut_out_at_once(rig, site, flagged):
    admin, invited = rig.user(9), rig.user(10, "Clinician 3")
    invited.send(re.search(r"/join \S+", admin.send("/invite"))[0])
    browser, spare = site.signed_in(invited), site.link_for(invited)
    assert "Runner 1" in browser.get("/").text
    admin.send("/clinicians")
    admin.tap("Remove Clinician 3")
    admin.tap("Remove")
    assert browser.get("/").status == 403
    assert site.visitor().post(spare).status == 403
    assert ("pages", None, False) in audited(rig)


def test_a_link_survives_any_number_of_previews_and_is_spent_by_one_post(rig, site):
    link, preview, owner = site.link_for(rig.user(7)), site.visitor(), site.visitor()
    assert [preview.request(method, link).status for method in ("GET", "HEAD", "GET")] == [200] * 3
    assert preview.get("/").status == 403
    signed_in = owner.post(link, allow_redirects=False)
    assert "HttpOnly" in signed_in.headers["Set-Cookie"] and "SameSite=Lax" in signed_in.headers["Set-Cookie"]
    assert "No open cases" in owner.get("/").text
    assert "no longer works" in preview.post(link).text
    assert "No open cases" in owner.get(link).text


def test_a_link_expires_after_a_quarter_of_an_hour(rig, site):
    link = site.link_for(rig.user(7))
    rig.user(7).wait(minutes=15)
    assert (site.visitor().get(link).status, site.visitor().post(link).status) == (403, 403)


def test_signing_out_ends_every_session_of_that_clinician_alone(rig, site, clinician):
    phone, colleague = site.signed_in(rig.user(7)), site.signed_in(rig.user(8))
    clinician.post("/sign-out", clinician.get("/").document.forms["sign-out"])
    assert [browser.get("/").status for browser in (clinician, phone, colleague)] == [403, 403, 200]


@pytest.mark.parametrize(
    ("headers", "proof"),
    [
        ({"Origin": "https://elsewhere.example"}, None),
        ({"Origin": "null"}, None),
        ({"Origin": "http://127.0.0.1:1"}, None),
        ({"Sec-Fetch-Site": "cross-site"}, None),
        ({"Sec-Fetch-Site": "same-site"}, None),
        ({}, ""),
        ({}, "é"),
        ({}, "a colleague's"),
    ],
)
def test_no_form_can_be_sent_from_another_site(rig, site, flagged, clinician, headers, proof):
    form = clinician.get("/cases/1").document.forms["take"] | FILLED
    if proof == "a colleague's":
        proof = site.signed_in(rig.user(8)).get("/").document.forms["sign-out"]["proof"]
    form["proof"] = form["proof"] if proof is None else proof
    before = stored(rig, flagged)
    for path in FORMS:
        answer = clinician.post(path, form, headers=headers)
        assert (answer.status, "another site" in answer.text) == (403, True), path
    assert stored(rig, flagged) == before


def test_another_site_cannot_sign_a_browser_in(rig, site):
    link, browser = site.link_for(rig.user(7)), site.visitor()
    assert browser.post(link, headers={"Origin": "https://elsewhere.example"}).status == 403
    assert browser.post(link, headers={"Origin": site.url}).status == 200


def test_behind_a_proxy_links_use_the_public_address_and_the_cookie_needs_https():
    rig = Rig(clinicians=(7,), public_url="https://clinic.example/restride/")
    site = Site(rig)
    assert "https://clinic.example/restride/sign-in/" in rig.user(7).send("/web")
    options = {"headers": {"Origin": "https://clinic.example"}, "allow_redirects": False}
    answer = site.visitor().post(site.link_for(rig.user(7)), **options)
    site.close()
    assert (answer.status, answer.headers["Location"]) == (303, "../")
    assert "Secure" in answer.headers["Set-Cookie"]


def test_each_look_at_a_runner_is_audited(rig, flagged, clinician):
    clinician.get("/")
    clinician.get("/cases/1")
    clinician.get("/pulse")
    assert audited(rig)[:2] == [("read", flagged.person.id, True), ("worklist", flagged.person.id, True)]


def test_a_clinician_cannot_open_their_own_case(rig, clinician):
    rig.user(7).intake(area="calf", flags=["clot"])
    assert "No open cases" in clinician.get("/").text
    assert "This case is your own" in clinician.get("/cases/1").text
    assert audited(rig)[0] == ("read", rig.user(7).person.id, False)


@pytest.mark.parametrize("path", ["/", "/cases/1", "/chat", "/nowhere", "/static/style.css"])
def test_every_answer_forbids_outside_assets_and_framing(flagged, clinician, path):
    headers = clinician.get(path).headers
    assert re.fullmatch(r"([a-z-]+ '(self|none)'(; )?)+", headers["Content-Security-Policy"])
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == ("no-cache" if "static" in path else "no-store")


def test_the_services_own_routes_are_outside_the_checks(rig):
    async def hook(_):
        return web.Response(text="taken")

    site = Site(rig, routes=[web.post("/hook", hook)])
    answer = site.visitor().post("/hook", headers={"Origin": "https://elsewhere.example"})
    site.close()
    assert (answer.status, answer.body) == (200, b"taken")
