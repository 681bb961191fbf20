"""Read one message: its red flags, the answers it gives and the question it asks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from classifier.language.answers import answers_in
from classifier.language.phrases import Phrasebook
from classifier.language.reading import Reading
from classifier.language.spelling import END, tokens
from content.schema.areas import Areas
from content.schema.red_flags import RedFlags
from content.schema.terms import URGENCIES, Area, Urgency
from content.schema.vocabulary import Vocabulary, YellowFlag
from content.words import Words


@dataclass(frozen=True)
class Understanding:
    answers: dict[str, str | int]
    urgencies: dict[str, Urgency]
    """Each red flag's urgency, most urgent first. An emergency that is only hinted at counts as `today`."""
    if_confirmed: dict[str, Urgency]
    """The same flags, at their urgency once the runner says that they apply."""
    yellow_flags: tuple[YellowFlag, ...]
    topic: str | None
    foreign: bool

    @property
    def red_flags(self) -> tuple[str, ...]:
        return tuple(self.urgencies)

    @property
    def urgency(self) -> Urgency | None:
        return next(iter(self.urgencies.values()), None)


class _Flag(NamedTuple):
    name: str
    as_read: Urgency
    if_confirmed: Urgency


@lru_cache(maxsize=8)
def phrasebook(words: Words) -> Phrasebook:
    """Call this at start-up to spare the first message the wait."""
    return Phrasebook(words[Vocabulary])


def understand(text: str, words: Words, area: Area | None = None) -> Understanding:
    """`area` is where the runner is already known to hurt, so that "it has swollen up" can be judged."""
    book = phrasebook(words)
    vocabulary = book.vocabulary
    typed = book.speller.corrected(tokens(text))
    said = [END, *book.speller.standard(typed), END]
    implied = book.speller.standard(tokens(vocabulary.known_area.get(area, ""))) if area else []
    reading = Reading([*said, *implied, END], book)

    answers = answers_in(reading, vocabulary, words.content[Areas], beyond=-1 << len(said))
    areas = [name for name in words.content[Areas].areas if name in (area, answers.get("area"))]
    yellow = (name for name, flag in vocabulary.yellow_flags.items() if reading.means(flag))
    topics = (name for name, topic in vocabulary.topics.items() if reading.means(topic))
    flags = list(_red_flags(reading, vocabulary, words.content[RedFlags], areas))
    return Understanding(
        answers=answers,
        urgencies=_most_urgent_first({flag.name: flag.as_read for flag in flags}),
        if_confirmed=_most_urgent_first({flag.name: flag.if_confirmed for flag in flags}),
        yellow_flags=tuple(yellow),
        topic=next(topics, None),
        foreign=book.speller.is_foreign(typed),
    )


def _red_flags(
    reading: Reading, vocabulary: Vocabulary, rules: RedFlags, areas: list[Area]
) -> Iterator[_Flag]:
    for name, sign in vocabulary.red_flags.items():
        if not (flag := rules.flags.get(name)):
            continue
        sure = reading.means(sign)
        if sure or reading.claims(sign.unsure, sign.harmless):
            urgencies = [flag.urgency_for(area) for area in areas] or [flag.urgency]
            if flag.sooner and reading.claims(sign.sooner):
                urgencies.append(flag.sooner)
            urgency = min(urgencies, key=URGENCIES.index)
            yield _Flag(name, "today" if urgency == "now" and not sure else urgency, urgency)


def _most_urgent_first(flags: dict[str, Urgency]) -> dict[str, Urgency]:
    return dict(sorted(flags.items(), key=lambda item: URGENCIES.index(item[1])))
