"""Turn a message into the plain, correctly spelt words that phrases are written in."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from content.schema.vocabulary import Spelling

END = "."

_APOSTROPHES = str.maketrans("’‘`´ʼ", "'''''")
_UNSEEN = re.compile(r"'(?!s\b)|[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]")
_TOKEN = re.compile(r"\d{1,9}(?:\.\d{1,3})?|[^\W\d_]+|'s|[.!?;…\n]+|[,:/%&+()—−]| [-–] ")
_MINUS = re.compile(r"(?<!\S)-(?=\d)")
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_PUNCTUATION = dict.fromkeys(".!;…\n", END) | dict.fromkeys(":()— ", ",") | {"?": "?"}

_SHORTEST_CORRECTED = 4
_SHORTEST_WITH_TWO_SLIPS = 8
_FEWEST_TO_JUDGE = 5


def tokens(text: str) -> list[str]:
    """Words, numbers and punctuation, without case, accents or any apostrophe but that of 's."""
    if text.isascii() and text.isalpha():  # Most of the vocabulary, which then loads a third faster.
        return [text.lower()]
    plain = _UNSEEN.sub("", unicodedata.normalize("NFD", text.translate(_APOSTROPHES)).casefold())
    return [_PUNCTUATION.get(token[0], token) for token in _TOKEN.findall(_MINUS.sub("−", plain))]


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


class Speller:
    def __init__(self, spelling: Spelling) -> None:
        self._standard: dict[str, list[str]] = {word: [] for word in tokens(spelling.ignored)}
        for standard, variants in spelling.same.items():
            self._standard |= dict.fromkeys(tokens(variants), tokens(standard))
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in tokens(spelling.corrected):
            self._by_initial[word[0]].append(word)
        self._known = {*self._standard, *tokens(spelling.corrected), *tokens(spelling.ordinary)}
        self._endings = tokens(spelling.endings)
        self._stems: set[str] = set()
        self._foreign = set(tokens(spelling.foreign))
        self._script = _script(spelling.ordinary[:1] or "a")

    def learn(self, words: set[str]) -> None:
        """Take in the words of the phrases."""
        self._known.update(words)
        self._stems.update(word for word in words if len(word) >= _SHORTEST_CORRECTED)

    def standard(self, words: Iterable[str]) -> list[str]:
        return [standard for word in words for standard in self._standard.get(word, (word,))]

    def corrected(self, words: list[str]) -> list[str]:
        fixes = {word: self._correct(word) for word in set(words) - self._known - self._foreign}
        return [fixes.get(word, word) for word in words]

    def is_foreign(self, corrected: list[str]) -> bool:
        words = [word for word in corrected if word.isalpha()]
        letters = "".join(words)
        if sum(_script(letter) != self._script for letter in letters) > max(1, len(letters) / 2):
            return True
        known = sum(word in self._known and word not in self._foreign for word in words)
        if len(self._foreign.intersection(words)) >= max(2, known):
            return True
        return len(set(words)) >= _FEWEST_TO_JUDGE and known <= len(words) / 6

    def _correct(self, word: str) -> str:
        if len(word) < _SHORTEST_CORRECTED or not word.isalpha():
            return word
        if (single := _STRETCHED.sub(r"\1", word)) in self._known:
            return single
        word = _STRETCHED.sub(r"\1\1", word)
        if word in self._known:
            return word
        for ending in self._endings:
            if word.endswith(ending) and (stem := word.removesuffix(ending)) in self._stems:
                return stem
        slips = 2 if len(word) >= _SHORTEST_WITH_TWO_SLIPS else 1
        # People rarely mistype a first letter, and trusting it spares "pain" from "rain" and "gain".
        candidates = self._by_initial.get(word[0], [])
        nearest = process.extractOne(word, candidates, scorer=OSA.distance, score_cutoff=slips)
        if nearest:
            return nearest[0]
        # The phrases may have only "tightens" where the message has "tighten".
        return next((word + ending for ending in self._endings if word + ending in self._stems), word)
