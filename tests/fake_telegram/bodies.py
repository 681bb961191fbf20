"""Reads a request's parameters alike from a query string, a form, a multipart body or JSON."""

from contextlib import suppress
from urllib.parse import unquote

import orjson
from aiohttp import web

from tests.fake_telegram.chats import File
from tests.fake_telegram.refusals import Refusal

# Any other parameter may come as JSON inside a string, whatever the kind of body.
TEXT_PARAMETERS = frozenset(
    {"action", "callback_query_id", "caption", "document", "file_id", "photo", "secret_token", "text", "url"}
)


async def read_parameters(http):
    if http.content_type == "application/json":
        parameters = _json_object(await http.read())
    else:
        parameters = {name: _form_value(value) for name, value in (await http.post()).items()}
    if http.query_string:
        parameters |= http.query
    for name, value in list(parameters.items()):
        if not isinstance(value, str):
            continue
        if name in ("document", "photo") and value.startswith("attach://"):
            parameters[name] = parameters.pop(value.removeprefix("attach://"), value)
        elif name not in TEXT_PARAMETERS and name != "parse_mode":
            with suppress(orjson.JSONDecodeError):
                parameters[name] = orjson.loads(value.lower() if value in ("True", "False") else value)
    return parameters


def _json_object(body):
    with suppress(orjson.JSONDecodeError):
        if isinstance(parameters := orjson.loads(body or b"{}"), dict):
            return parameters
    raise Refusal(400, "the body is not a JSON object")


def _form_value(value):
    if isinstance(value, web.FileField):
        with value.file:
            return File(unquote(value.filename), value.file.read())
    return value
