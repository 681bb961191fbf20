"""Checks requests against the published Bot API specification, where it sits beside the checkout."""

from functools import cache

import orjson

from tests.data import DATA
from tests.fake_telegram.chats import File
from tests.fake_telegram.refusals import Refusal

PRIMITIVES = {
    "Boolean": (bool,),
    "Float": (int, float),
    "InputFile": (File,),
    "Integer": (int,),
    "String": (str,),
}


@cache
def published_spec():
    path = DATA / "bot_api.json"
    return Spec(orjson.loads(path.read_bytes())) if path.exists() else None


class Spec:
    def __init__(self, document):
        entries = document["methods"] | document["types"]
        fields = {name: entry.get("fields", ()) for name, entry in entries.items()}
        self._types = {name: {f["name"]: f["types"] for f in own} for name, own in fields.items()}
        self._required = {name: {f["name"] for f in own if f["required"]} for name, own in fields.items()}
        self._subtypes = {name: entry["subtypes"] for name, entry in entries.items() if "subtypes" in entry}

    def check(self, name, value):
        """Refuse a value that is not the parameters of the named method, or not of the named type."""
        if problem := self._problem(name, value):
            raise Refusal(400, f"against the specification: {name}{problem}")

    def _problem(self, kind, value):
        if kind in PRIMITIVES:
            return None if type(value) in PRIMITIVES[kind] else f" is not {kind}"
        if kind in self._subtypes:
            return self._problem_with_all(self._subtypes[kind], value)
        if kind.startswith("Array of "):
            if not isinstance(value, list):
                return f" is not {kind}"
            return next(filter(None, (self._problem(kind[len("Array of ") :], item) for item in value)), None)
        if not isinstance(value, dict):
            return f" is not {kind}"
        if missing := self._required[kind] - value.keys():
            return f".{min(missing)} is missing"
        types = self._types[kind]
        for field, item in value.items():
            if problem := self._problem_with_all(types[field], item) if field in types else " is unknown":
                return f".{field}{problem}"
        return None

    def _problem_with_all(self, kinds, value):
        first = self._problem(kinds[0], value)
        return first if first and all(self._problem(kind, value) for kind in kinds[1:]) else None
