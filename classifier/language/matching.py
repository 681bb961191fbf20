"""Find phrases in one message.

A set of places in the message is an integer with one bit a word, so a phrase is tried everywhere at once by a
few shifts and ANDs. Nothing backtracks, and no message is much slower than another of its length.
"""

from collections import defaultdict

from classifier.language.phrases import ANY_NUMBER, GAP, Group, Phrase, Phrasebook, Slot

Places = int
Spans = dict[int, Places]
"""Where matches start, by their length in words."""

GAP_WORDS = 6


def covered(spans: Spans) -> Places:
    places = 0
    for length, starts in spans.items():
        for offset in range(length):
            places |= starts << offset
    return places


def following(spans: Spans) -> Places:
    places = 0
    for length, starts in spans.items():
        places |= starts << length
    return places


def apart_from(spans: Spans, places: Places) -> Spans:
    """The matches that have no word at any of these places."""
    if not places:
        return spans
    kept = {}
    for length, starts in spans.items():
        for offset in range(length):
            starts &= ~(places >> offset)
        if starts:
            kept[length] = starts
    return kept


def reaching(spans: Spans, places: Places) -> Spans:
    """The matches that start or end at one of these places."""
    return {
        length: kept for length, starts in spans.items() if (kept := starts & (places | places >> length - 1))
    }


def merge(into: Spans, spans: Spans) -> None:
    for length, starts in spans.items():
        into[length] = into.get(length, 0) | starts


class Matcher:
    def __init__(self, words: list[str], book: Phrasebook) -> None:
        self._book = book
        self._everywhere = (1 << len(words) + 1) - 1
        self._places: dict[str, Places] = defaultdict(int)
        for at, word in enumerate(words):
            self._places[word] |= 1 << at
        self.numbers = {word: places for word, places in self._places.items() if word[0].isdecimal()}
        for word, places in list(self._places.items()):
            for length in book.beginning_lengths:
                if length <= len(word) and word[:length] in book.beginnings:
                    self._places[f"{word[:length]}*"] |= places
        self._present = frozenset(self._places)
        self._slots: dict[str, Spans] = {GAP.text: {0: self._everywhere}}
        self._found: dict[Group, Spans] = {}
        self._keys = {*self._present, ANY_NUMBER} if self.numbers else {*self._present}
        self.possible: dict[Group, list[Phrase]] = {}
        """The groups that might match, each with its phrases that might. Nothing else is tried."""
        self._look_up()

    def _look_up(self) -> None:
        possible, index = self.possible, self._book.index
        waiting = list(self._keys)
        for key in waiting:
            for group, phrase in index.get(key, ()):
                if group not in possible:
                    possible[group] = []
                    if group.key:
                        self._keys.add(group.key)
                        waiting.append(group.key)
                if phrase:
                    possible[group].append(phrase)

    def hide(self, places: Places) -> None:
        """From now on, let the words at these places match nothing but `...`."""
        if places:
            for word in self._places:
                self._places[word] &= ~places
            self._slots = {GAP.text: self._slots[GAP.text]}
            self._found = {}

    def open_gaps(self, stops: Places) -> None:
        """Let `...` stand for a few words, none of them at these places."""
        gap = {0: self._everywhere}
        for length in range(GAP_WORDS):
            gap[length + 1] = gap[length] & ~stops >> length
        self._slots[GAP.text] = gap

    def find(self, group: Group) -> Spans:
        if group not in self.possible:
            return {}
        if (spans := self._found.get(group)) is None:
            spans = self._words(group.words)
            lacks = self._keys.isdisjoint
            for phrase in self.possible[group]:
                for keys in phrase.needs:
                    if lacks(keys):
                        break
                else:
                    merge(spans, self._phrase(phrase))
            self._found[group] = spans
        return spans

    def _words(self, words: frozenset[str]) -> Spans:
        places = 0
        for word in words & self._present:
            places |= self._places[word]
        return {1: places} if places else {}

    def _phrase(self, phrase: Phrase) -> Spans:
        parts = []
        for slot in phrase.slots:
            part = self._slots.get(slot.text)
            if part is None:
                part = self._slots[slot.text] = self._slot(slot)
            if not part:
                return part
            parts.append(part)
        spans = parts[0]
        for part in parts[1:]:
            longer: Spans = {}
            for length, starts in spans.items():
                for extra, next_starts in part.items():
                    if both := starts & next_starts >> length:
                        longer[length + extra] = longer.get(length + extra, 0) | both
            if not longer:
                return longer
            spans = longer
        return spans

    def _slot(self, slot: Slot) -> Spans:
        spans = self._words(slot.words)
        for name in slot.lists:
            if found := self.find(self._book.lists[name]):
                merge(spans, found)
        for run in slot.runs:
            starts = self._everywhere
            for offset, word in enumerate(run):
                starts &= self._places.get(word, 0) >> offset
            if starts:
                merge(spans, {len(run): starts})
        for low, high in slot.ranges:
            for number, places in self.numbers.items():
                if low <= float(number) < high + 1:
                    spans[1] = spans.get(1, 0) | places
        if slot.optional:
            spans[0] = self._everywhere
        return spans
