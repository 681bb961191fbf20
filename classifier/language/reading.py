"""What a message claims, as against what it denies or puts in the past.

The idea of cues with a short reach is NegEx's and ConText's. Here a denial reaches only across listed bridge
words, where theirs reaches across any, so an unforeseen sentence errs towards raising the flag.
"""

from collections.abc import Callable

from classifier.language.matching import (
    Matcher,
    Places,
    Spans,
    apart_from,
    covered,
    following,
    merge,
    reaching,
)
from classifier.language.phrases import Group, Phrasebook
from content.schema.vocabulary import Meaning, Phrases

BRIDGE_WORDS = 6
LIST_WORDS = 14
LONG_LIST_WORDS = 30
PAST_WORDS = 5
NEARBY_WORDS = 14
_ANYWHERE = -1


def _onwards(places: Places, through: Places, most_words: int) -> Places:
    for _ in range(most_words):
        places |= (places & through) << 1
    return places


def _backwards(places: Places, through: Places, most_words: int) -> Places:
    for _ in range(most_words):
        places |= (places & through) >> 1
    return places


def _around(spans: Spans, through: Places = _ANYWHERE) -> Places:
    if not (places := covered(spans)):
        return places
    for _ in range(NEARBY_WORDS):
        places |= (places << 1 | places >> 1) & through
    return places


class Reading:
    _within_sentences = _ANYWHERE
    """How far `-` reaches: an excuse in one sentence ("knee is fine.") must not cancel a sign in the next."""

    def __init__(self, words: list[str], book: Phrasebook) -> None:
        self._book = book
        self._matcher = Matcher(words, book)
        self.numbers = self._matcher.numbers
        grammar = book.vocabulary.grammar
        self._within_sentences = ~self.places(grammar.unless_stops)
        self._matcher.hide(self.places(grammar.idioms))
        self._matcher.open_gaps(self.places(grammar.gap_stops))
        bridges = self.places(grammar.bridges)

        denials = following(apart_from(self._written(grammar.denial), self.places(grammar.not_denial)))
        # "No fever, swelling or chest pain" denies all three, but only the "or" shows that it is a list.
        in_list = ~self.places(grammar.list_stops)
        reach = _onwards(denials, in_list, LIST_WORDS)
        joins = reach & self.places(grammar.list_joins)
        items = _backwards(joins, reach & ~denials, LIST_WORDS) & reach
        self._denied = _onwards(denials | joins << 1, bridges, BRIDGE_WORDS) | items
        # "Denies fever, cough and chest pain" needs no "or".
        self._denied |= _onwards(
            following(self._written(grammar.list_denial)),
            in_list | self.places(grammar.list_and),
            LONG_LIST_WORDS,
        )
        # In "no pain, no limp or swelling", the second "no" is itself a claim.
        self._denied &= ~self.places(grammar.denial)
        after = self.places(grammar.denial_after)
        self._denied_last = (after & ~(after << 1)) >> 1

        self._past = self._past_last = 0
        if not self._written(grammar.again):
            ongoing = self.places(grammar.not_past)
            before = following(apart_from(self._written(grammar.past), ongoing))
            after = covered(apart_from(self._written(grammar.past_after), ongoing))
            self._past = _onwards(before, bridges, BRIDGE_WORDS)
            self._past_last = _backwards(after, ~self.places(grammar.past_stops), PAST_WORDS)

    def places(self, phrases: Phrases) -> Places:
        """Every word of these phrases, claimed or not."""
        return covered(self._written(phrases))

    def claims(self, phrases: Phrases, harmless: Phrases = (), *, ever: bool = False) -> Spans:
        spans = self._combined(phrases, self._ever_claimed if ever else self._claimed)
        return apart_from(spans, self.places(harmless)) if spans else spans

    def means(self, meaning: Meaning) -> Spans:
        return self.claims(meaning.say, meaning.harmless) or self.claims(
            meaning.ever, meaning.harmless, ever=True
        )

    def _written(self, phrases: Phrases) -> Spans:
        return self._combined(phrases, self._matcher.find)

    def _combined(self, phrases: Phrases, find: Callable[[Group], Spans]) -> Spans:
        spans: Spans = {}
        possible = self._matcher.possible
        for first, also, nearby, unless in self._book[phrases]:
            if first not in possible or not (found := find(first)) or (also and not all(map(find, also))):
                continue
            for part in nearby:
                found = found and reaching(found, _around(find(part)))
            for part in unless:
                found = found and apart_from(found, _around(find(part), self._within_sentences))
            merge(spans, found)
        return spans

    def _ever_claimed(self, group: Group) -> Spans:
        return self._claimed(group, ever=True)

    def _claimed(self, group: Group, ever: bool = False) -> Spans:
        if not (spans := self._matcher.find(group)):
            return spans
        first = self._denied if ever else self._denied | self._past
        last = self._denied_last if ever else self._denied_last | self._past_last
        return {
            length: kept
            for length, starts in spans.items()
            if (kept := starts & ~first & ~(last >> length - 1))
        }
