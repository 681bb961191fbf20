"""<language>/vocabulary.yaml: the words that runners use. Its header explains how to write a phrase."""

import re
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any, Literal, get_args

from content.edition import Content
from content.problem import KeyPath, Problem
from content.schema.areas import Areas
from content.schema.red_flags import RedFlags
from content.schema.terms import Area, Onset, Side, Stability, Stage
from content.section import Rule, Section

Phrases = tuple[str, ...]
YellowFlag = Literal["fear", "low_mood", "race", "painkillers"]

HUMAN = "human"
"""The topic of a message that asks for a person."""

SCALES = {
    "duration": ("run_only", "hours", "until_next"),
    "intensity": ("constant", "up_1_2", "up_3"),
    "running": ("none", "reduced", "halted"),
    "life": ("no", "yes"),
    "mobility": ("no", "yes"),
}
"""The answers that have an order, mildest first."""

CHOICES = {
    "area": get_args(Area),
    "side": get_args(Side),
    "when": ("after", "during", "start"),
    "onset": get_args(Onset),
    "stage": get_args(Stage),
    "stability": get_args(Stability),
}

PIECE = re.compile(r"\([^()]*\)|\S+")
_LIST_NAME = re.compile(r"<([^\W\d]\w*)>")
_WORD = r"(?:<[^\W\d]\w*>|<\d+-\d+>|[\w'’]+(?:-[\w'’]+)*|\w{3,}\*)"
_SLOT = rf"{_WORD}(?:/{_WORD})*"
_READABLE = re.compile(rf"{_SLOT}|\({_SLOT}\)|\([\w'’ ]+\)|\.\.\.|[.,?]")
_JOINS = ("+", "&", "-", "~")


class Meaning(Rule):
    say: Phrases
    harmless: Phrases = ()
    """Look-alikes: a match that shares a word with one of these does not count."""
    ever: Phrases = ()
    """These count even when they are long past."""


class Sign(Meaning):
    unsure: Phrases = ()
    """Too vague to act on and too worrying to pass, so the runner is asked, even about an emergency."""
    sooner: Phrases = ()
    """These amount to a yes to the flag's follow-up question."""


class Answer(Rule):
    values: dict[str, Phrases]
    harmless: Phrases = ()


class Pain(Meaning):
    scale: Phrases
    """The part of a score that is not the score, such as "out of 10"."""


class Grammar(Rule):
    idioms: Phrases
    gap_stops: Phrases
    unless_stops: Phrases
    denial: Phrases
    denial_after: Phrases
    not_denial: Phrases
    bridges: Phrases
    list_denial: Phrases
    list_and: Phrases
    list_joins: Phrases
    list_stops: Phrases
    past: Phrases
    past_after: Phrases
    not_past: Phrases
    past_stops: Phrases
    again: Phrases


class Spelling(Rule):
    ignored: str
    same: dict[str, str]
    endings: str
    corrected: str
    ordinary: str
    foreign: str


class Vocabulary(Section):
    file = "vocabulary.yaml"
    per_language = True

    lists: dict[str, Phrases]
    grammar: Grammar
    known_area: dict[Area, str]
    red_flags: dict[str, Sign]
    yellow_flags: dict[YellowFlag, Meaning]
    pain: Pain
    answers: dict[str, Answer]
    topics: dict[str, Meaning]
    spelling: Spelling

    def text_keys(self) -> Iterable[str]:
        return (f"answers.topics.{topic}.answer" for topic in self.topics if topic != HUMAN)

    def rules(self) -> Iterator[Phrases]:
        """Every set of phrases outside `lists`."""
        return (phrases for path, phrases in _phrases((), self) if path[0] != "lists")

    def problems(self, content: Content) -> Iterable[Problem]:
        for path, phrases in _phrases((), self):
            for at, phrase in enumerate(phrases):
                if cause := self._fault(path, phrase):
                    yield Problem(self.file, (*path, at), f"'{phrase}': {cause}")
        uses = {name: _LIST_NAME.findall(" ".join(phrases)) for name, phrases in self.lists.items()}
        try:
            TopologicalSorter(uses).prepare()
        except CycleError as error:
            yield Problem(self.file, ("lists", error.args[1][0]), "this list contains itself")
        flags = content[RedFlags].flags
        for name in self.red_flags:
            if name not in flags:
                yield Problem(self.file, ("red_flags", name), f"'{name}' is not in {RedFlags.file}")
        spots = tuple(spot for area in content[Areas].areas.values() for spot in area.spots)
        known = {**SCALES, **CHOICES, "spot": spots}
        for question, answer in self.answers.items():
            for value in answer.values:
                if value not in known.get(question, ()):
                    path = ("answers", question, "values", value)
                    yield Problem(self.file, path, f"'{value}' is not an answer to '{question}'")

    def _fault(self, path: KeyPath, phrase: str) -> str | None:
        pieces = PIECE.findall(phrase)
        if not pieces or {pieces[0], pieces[-1]} & {*_JOINS, "..."}:
            return "a phrase starts and ends with a word"
        if path[0] == "lists" and {"+", "&", "-"} & {*pieces}:
            return "+, & and - cannot be used in a list"
        for piece in pieces:
            if piece not in _JOINS and not _READABLE.fullmatch(piece):
                return f"cannot read '{piece}'; see the top of this file"
            if "/" in piece and not piece.startswith("(") and (lost := self._ignored(piece)):
                return f"'{lost}' is in spelling.ignored, so '{piece}' would match even when it is missing"
        for name in _LIST_NAME.findall(phrase):
            if name not in self.lists:
                return f"there is no list named '{name}'"
        return None

    def _ignored(self, choices: str) -> str | None:
        ignored = self.spelling.ignored.casefold().split()
        return next((choice for choice in choices.casefold().split("/") if choice in ignored), None)


def _phrases(path: KeyPath, tree: Any) -> Iterator[tuple[KeyPath, Phrases]]:
    if isinstance(tree, tuple):
        yield path, tree
    elif isinstance(tree, Rule | dict):
        for key, branch in dict(tree).items():
            yield from _phrases((*path, key), branch)
