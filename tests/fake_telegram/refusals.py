"""Telegram's ways of saying no."""

from http import HTTPStatus


class Refusal(Exception):
    """An error answer. It is a violation unless it is `excusable`: one that a correct bot can also meet."""

    def __init__(self, code, reason="", *, excusable=False, **parameters):
        self.code = code
        self.description = HTTPStatus(code).phrase + (f": {reason}" if reason else "")
        self.excusable = excusable
        self.parameters = parameters
        self.method = ""
        self.request = {}

    def __repr__(self):
        return f"<{self.method} {self.code} {self.description}; sent {self.request!r:.300}>"

    def to_json(self):
        body = {"ok": False, "error_code": self.code, "description": self.description}
        return body | {"parameters": self.parameters} if self.parameters else body


def too_many_requests(retry_after_s):
    return Refusal(429, f"retry after {retry_after_s}", retry_after=retry_after_s)
