"""What every page is checked for, and the headers that it leaves with."""

from ipaddress import ip_address

from aiohttp import web
from yarl import URL

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Under "no-referrer" a browser would send our own forms with "Origin: null".
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
_PROXIED = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")


def is_cross_site(request: web.Request, public_url: str | None) -> bool:
    """Another port of the same host counts as another site, though it is sent the same cookies."""
    if request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        return True
    own = {None, f"{request.scheme}://{request.host}", public_url and str(URL(public_url).origin())}
    return request.headers.get("Origin") not in own


def is_local(request: web.Request) -> bool:
    """From this computer and addressed to it. The second stops a site that points its own name here."""
    if any(header in request.headers for header in _PROXIED):
        return False
    try:
        host = request.url.host or ""
        return ip_address(request.remote or "").is_loopback and (
            host == "localhost" or ip_address(host).is_loopback
        )
    except ValueError:
        return False
