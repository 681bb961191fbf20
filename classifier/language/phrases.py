"""Compile the vocabulary's phrases, once for each version of the content."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from classifier.language.spelling import Speller, tokens
from content.schema.vocabulary import PIECE, Phrases, Vocabulary

_JOIN = re.compile(r" ([+-]) ")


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


GAP = Slot("...", optional=True)


class Phrase(NamedTuple):
    slots: tuple[Slot, ...]
    keys: frozenset[str] | None
    """A message without one of these words cannot match, which rules most phrases out at once."""


class Group(NamedTuple):
    """Phrases of which any one will do."""

    words: frozenset[str]
    phrases: tuple[Phrase, ...]


class Combination(NamedTuple):
    first: Group
    also: tuple[Group, ...]
    unless: tuple[Group, ...]


class Phrasebook:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.speller = Speller(vocabulary.spelling)
        self._slots = {GAP.text: GAP}
        self._compiled: dict[int, tuple[Combination, ...]] = {}
        self.lists = {name: self._group(phrases) for name, phrases in vocabulary.lists.items()}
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
            also = tuple(self._group([part]) for join, part in parts if join == "+")
            unless = tuple(self._group([part]) for join, part in parts if join == "-")
            combinations.append(Combination(self._group([first]), also, unless))
        return (Combination(self._group(plain), (), ()), *combinations)

    def _group(self, texts: Iterable[str]) -> Group:
        words: set[str] = set()
        phrases = []
        for text in texts:
            before, near, after = text.partition(" ~ ")
            for order in (f"{before} ... {after}", f"{after} ... {before}") if near else (text,):
                slots = tuple(
                    slot for slot in map(self._slot, PIECE.findall(order)) if slot is GAP or any(slot[1:5])
                )
                plain = [slot.words for slot in slots if not any(slot[2:])]
                if len(slots) == len(plain) == 1:
                    words |= plain[0]
                elif not all(slot.optional for slot in slots):
                    phrases.append(Phrase(slots, max(plain, key=_rarity, default=None)))
        return Group(frozenset(words), tuple(phrases))

    def _slot(self, text: str) -> Slot:
        if text not in self._slots:
            optional = text.startswith("(")
            words, runs, lists, ranges = set(), [], [], []
            for choice in text.strip("()").split("/"):
                if choice.startswith("<") and choice[1].isdigit():
                    low, high = choice[1:-1].split("-")
                    ranges.append((int(low), int(high)))
                elif choice.startswith("<"):
                    lists.append(choice[1:-1])
                elif choice.endswith("*"):
                    words.add(f"{tokens(choice)[0]}*")
                elif len(run := self.speller.standard(tokens(choice))) == 1:
                    words.add(run[0])
                elif run:
                    runs.append(tuple(run))
                else:
                    optional = True
            self._slots[text] = Slot(
                text, frozenset(words), tuple(runs), tuple(lists), tuple(ranges), optional
            )
        return self._slots[text]


def _rarity(words: frozenset[str]) -> int:
    return min(map(len, words))
