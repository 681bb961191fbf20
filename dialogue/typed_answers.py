"""Match what someone typed to the options of a question. When unsure, match nothing."""

import re
from collections.abc import Mapping

from rapidfuzz.distance import OSA

from content.words import Words

_WORD = re.compile(r"[^\W_]+")
_NEGATIVE = re.compile(r"\s*[-−]\d")
_SHORTEST_FORGIVEN = 5
_LONGEST_ANSWER = 200


def _words_of(text: str) -> list[str]:
    return _WORD.findall(text.casefold().replace("'", "").replace("’", ""))


def means(words: Words, text: str, meaning: str) -> bool:
    """Whether the text is one of the content's ways to type `yes`, `back`, `skip` and the like."""
    key = f"common.typed.{meaning}"
    said = _words_of(text)
    return words.has(key) and any(said == _words_of(way) for way in words.template(key).split(","))


def option_named(words: Words, text: str, options: Mapping[str, str]) -> str | None:
    """The option whose label or value the text is."""
    said = _words_of(text)
    if not said or len(text) > _LONGEST_ANSWER or _NEGATIVE.match(text):
        return None
    return _only([value for value, label in options.items() if said == _words_of(label)]) or _only(
        [
            value
            for value in options
            if (said == _words_of(value) and not value.isdigit()) or means(words, text, value)
        ]
    )


def option_resembling(text: str, options: Mapping[str, str], negations: str = "") -> str | None:
    """The one option whose label holds every word of the text, give or take a slip of the thumb.

    A label's `negations` cannot be left out: "serious" does not resemble "Nothing serious".
    """
    said = _words_of(text)
    if len(text) > _LONGEST_ANSWER or not any(word.isalpha() and len(word) > 2 for word in said):
        return None
    unsaid = set(_words_of(negations)).difference(said)
    labels = {value: _words_of(label) for value, label in options.items()}
    return _only(
        [
            value
            for value, label in labels.items()
            if unsaid.isdisjoint(label) and all(any(_alike(word, other) for other in label) for word in said)
        ]
    )


def score_named(words: Words, text: str) -> int | None:
    """A score from 0 to 10, as in `6`, `six`, `about 6/10` or `6 or 7`; between two, the higher."""
    if means(words, text, "no_pain"):
        return 0
    numbers = words.template("common.typed.numbers").split()
    for out_of_ten in words.template("common.typed.out_of_ten").split(","):
        text = text.casefold().replace(out_of_ten.strip(), " ")
    if _NEGATIVE.match(text):
        return None
    text = re.sub(r"\b(\d)[.,](\d+)", lambda part: str(int(part[1]) + bool(part[2].strip("0"))), text)
    fillers = _words_of(words.template("common.typed.around"))
    said = [str(numbers.index(word)) if word in numbers else word for word in _words_of(text)]
    scores = [word for word in said if word not in fillers]
    if 1 <= len(scores) <= 2 and all(score.isdecimal() and len(score) <= 2 for score in scores):
        low, high = min(map(int, scores)), max(map(int, scores))
        return high if high <= 10 and high - low <= 2 else None
    return None


def _alike(word: str, other: str) -> bool:
    # Another first letter makes another word too often: tight, night, right.
    forgiven = len(word) >= _SHORTEST_FORGIVEN and word[0] == other[0]
    return word == other or (forgiven and OSA.distance(word, other) == 1)


def _only(values: list[str]) -> str | None:
    return values[0] if len(values) == 1 else None
