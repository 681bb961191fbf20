"""The checker holds every text to the shipped one, so here the shipped ones are held to the code."""

import ast
import re
from functools import cache
from pathlib import Path

from content.check.text import place_of, placeholders
from content.check.wording import texts_of
from content.edition import SHIPPED, shipped

ROOT = SHIPPED.parents[1]
TEXTS = texts_of(shipped(), "en")


@cache
def calls():
    """Each call with a text's key written in it: (place, function, the keys that it can mean, node)."""
    found = []
    for path in [*Path(ROOT, "bot").rglob("*.py"), *Path(ROOT, "dialogue").rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text())):
            if not (isinstance(node, ast.Call) and node.args):
                continue
            function = getattr(node.func, "attr", getattr(node.func, "id", ""))
            parts = getattr(node.args[0], "values", [node.args[0]])
            pattern = "".join(re.escape(str(p.value)) if isinstance(p, ast.Constant) else ".+" for p in parts)
            if function in ("words", "plain", "button", "options") and re.match(r"\w+\\\.", pattern):
                whole = re.compile(pattern + (r"\.[^.]+" if function == "options" else ""))
                found.append(
                    (f"{path.name}:{node.lineno}", function, [*filter(whole.fullmatch, TEXTS)], node)
                )
    return found


def test_every_key_that_the_code_names_has_a_text():
    assert len(calls()) > 100
    assert [place for place, _, keys, _ in calls() if not keys] == []


def test_the_code_fills_every_placeholder():
    unfilled = [
        (place, key)
        for place, _, keys, node in calls()
        if isinstance(node.args[0], ast.Constant) and None not in (given := {k.arg for k in node.keywords})
        for key in keys
        if {name.partition(":")[0] for name in placeholders(TEXTS[key])} - given
        and getattr(node.func, "attr", "") != "options"
    ]
    assert unfilled == []


def test_every_text_on_a_button_is_checked_as_plain():
    on_buttons = {
        key for _, function, keys, _ in calls() if function == "button" for key in keys if len(keys) < 10
    }
    assert [key for key in on_buttons if not place_of(key, TEXTS[key]).plain] == []
