"""Compile the vocabulary's phrases, once for each version of the content."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from classifier.language.spelling import Speller, tokens
from content.schema.vocabulary import PIECE, Phrases, Vocabulary

ANY_NUMBER = "<0>"

_JOIN = re.compile(r" ([+&-]) ")


class Slot(NamedTuple):
    """One place in a phrase, and what may stand there."""

    text: str
    words: frozenset[str] = frozenset()
    """Whole words, and beginnings with their star."""
    runs: tuple[tuple[str, ...], ...] = ()
    """Choices that are several words, such as "x-ray"."""
    lists: tuple[str, ...] = ()
    ranges: tuple[tuple[int, int], ...] = ()
    optional: bool = False
    keys: frozenset[str] = frozenset()
    """It cannot be filled without one of these: words, lists in their brackets, or `ANY_NUMBER`."""
    rarity: int = 0
    """A guess at how seldom it is filled, from the length of its shortest word."""


GAP = Slot("...", optional=True)
_IGNORED = Slot("", optional=True)
_LIST_RARITY = 3
_RARITY = attrgetter("rarity")


class Phrase(NamedTuple):
    slots: tuple[Slot, ...]
    needs: tuple[frozenset[str], ...]
    """The keys of each slot that must be filled, but for the one that it is indexed under."""


@dataclass(frozen=True, eq=False)
class Group:
    """Phrases of which any one will do. Those of more than a word are in `Phrasebook.index`."""

    words: frozenset[str]
    key: str | None
    """How other phrases name it, if it is a list."""


class Combination(NamedTuple):
    first: Group
    also: tuple[Group, ...] = ()
    nearby: tuple[Group, ...] = ()
    unless: tuple[Group, ...] = ()


class Phrasebook:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.speller = Speller(vocabulary.spelling)
        self._slots = _Slots(self.speller)
        self._parts: dict[str, Group] = {}
        self._compiled: dict[int, tuple[Combination, ...]] = {}
        self.index: dict[str, list[tuple[Group, Phrase | None]]] = defaultdict(list)
        """Each phrase under the keys of its rarest slot, so that a message meets few of them."""
        self.lists = {name: self._group(phrases, f"<{name}>") for name, phrases in vocabulary.lists.items()}
        for phrases in vocabulary.rules():
            self._compiled[id(phrases)] = self._combinations(phrases)
        words = {word for slot in self._slots.values() for run in (slot.words, *slot.runs) for word in run}
        self.speller.learn(words)
        self.beginnings = {word[:-1] for word in words if word.endswith("*")}
        self.beginning_lengths = sorted(set(map(len, self.beginnings)))

    def __getitem__(self, phrases: Phrases) -> tuple[Combination, ...]:
        return self._compiled[id(phrases)]

    def _combinations(self, phrases: Phrases) -> tuple[Combination, ...]:
        plain, combinations = [], []
        for phrase in phrases:
            first, *rest = _JOIN.split(phrase)
            if not rest:
                plain.append(phrase)
                continue
            parts = list(zip(rest[::2], rest[1::2], strict=True))
            others = (tuple(self._part(part) for join, part in parts if join == kind) for kind in "+&-")
            combinations.append(Combination(self._part(first), *others))
        return (Combination(self._group(plain)), *combinations)

    def _part(self, text: str) -> Group:
        if text not in self._parts:
            self._parts[text] = self._group([text])
        return self._parts[text]

    def _group(self, texts: Iterable[str], key: str | None = None) -> Group:
        words: set[str] = set()
        phrases = []
        for text in texts:
            before, near, after = text.partition(" ~ ")
            for order in (f"{before} ... {after}", f"{after} ... {before}") if near else (text,):
                pieces = PIECE.findall(order) if "(" in order else order.split()
                slots = [slot for piece in pieces if (slot := self._slots[piece]) is not _IGNORED]
                if not (needed := [slot for slot in slots if not slot.optional]):
                    continue
                rarest = max(needed, key=_RARITY)
                if len(slots) == 1 and rarest.keys is rarest.words:
                    words |= rarest.words
                else:
                    phrases.append(
                        (
                            rarest.keys,
                            Phrase(tuple(slots), tuple([slot.keys for slot in needed if slot is not rarest])),
                        )
                    )
        group = Group(frozenset(words), key)
        for keys, phrase in [(group.words, None), *phrases]:
            entry = group, phrase
            for word in keys:
                self.index[word].append(entry)
        return group


class _Slots(dict[str, Slot]):
    """Each piece of a phrase, compiled the first time that it is met."""

    def __init__(self, speller: Speller) -> None:
        super().__init__({GAP.text: GAP})
        self._spelt = cache(lambda choice: speller.standard(tokens(choice)))

    def __missing__(self, text: str) -> Slot:
        optional = text.startswith("(")
        words, runs, lists, ranges = set(), [], [], []
        for choice in text.strip("()").split("/"):
            if choice[0] == "<" and choice[1].isdigit():
                low, high = choice[1:-1].split("-")
                ranges.append((int(low), int(high)))
            elif choice[0] == "<":
                lists.append(choice[1:-1])
            elif choice[-1] == "*":
                words.add(f"{tokens(choice[:-1])[0]}*")
            elif len(run := self._spelt(choice)) == 1:
                words.add(run[0])
            elif run:
                runs.append(tuple(run))
            else:
                optional = True
        keys = whole = frozenset(words)
        if others := [
            *(max(run, key=len) for run in runs),
            *(f"<{name}>" for name in lists),
            *[ANY_NUMBER] * len(ranges),
        ]:
            keys = whole.union(others)
        rarity = min((_LIST_RARITY if key[0] == "<" else len(key) for key in keys), default=0)
        slot = Slot(text, whole, tuple(runs), tuple(lists), tuple(ranges), optional, keys, rarity)
        self[text] = slot if words or runs or lists or ranges else _IGNORED
        return self[text]
