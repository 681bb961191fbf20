"""A message as the guard sees it: its words, their beginnings, their pairs and the lists that they are in."""

from classifier.language.matching import Places, apart_from
from classifier.language.reading import Reading
from classifier.language.spelling import END

Features = dict[str, float]

BEGINNING_LETTERS = 4
FEWEST_WORDS = 6
"""A shorter message is scaled as if it were this long, so that one word cannot decide much."""

_WORD, _LIST, _BEGINNING, _PAIR, _UNCLAIMED = 1.0, 1.0, 0.7, 0.6, 0.5
_GRAMMAR = frozenset(
    {"<end>", "<comma>", "<question>", "<pause>", "<no>", "<not>", "<is>", "<in>", "<about>", "<side>", "<i>"}
    | {"<few>", "<distance>", "<unit>", "<from>", "<to>", "<since>"}
)


def features(reading: Reading, without: Places = 0) -> Features:
    """A word that is denied or long past is a feature of its own, such as `~fever`."""
    without |= reading.implied
    lists = reading.lists().items()
    found = {name: _LIST for name, spans in lists if name not in _GRAMMAR and apart_from(spans, without)}
    skipped, unclaimed = reading.idioms | without, reading.unclaimed
    previous = END
    for at, word in enumerate(reading.said):
        if skipped >> at & 1:
            previous = END
            continue
        if word[0].isdecimal():
            word = "0"
        if unclaimed >> at & 1:
            word = f"~{word}"
            found[word] = _UNCLAIMED
        elif word.isalpha():
            found[word] = _WORD
            if len(word) > BEGINNING_LETTERS:
                found[f"{word[:BEGINNING_LETTERS]}*"] = _BEGINNING
        if {previous, word} != {END}:
            found[f"{previous} {word}"] = _PAIR
        previous = word
    scale = max(len(set(reading.said)), FEWEST_WORDS) ** -0.5
    return {name: value * scale for name, value in found.items()}
