"""The questionnaire's answers that a message gives. One that is in doubt is left out, and so gets asked."""

import math

from classifier.language.matching import Places, apart_from, covered
from classifier.language.reading import Reading
from content.schema.areas import Areas
from content.schema.vocabulary import SCALES, Answer, Pain, Vocabulary

WORST_PAIN = 10


def answers_in(
    reading: Reading, vocabulary: Vocabulary, areas: Areas, beyond: Places
) -> dict[str, str | int]:
    """`beyond` marks words that were added to the message, which answer nothing."""
    answers: dict[str, str | int] = {}
    if (pain := _pain(reading, vocabulary.pain)) is not None:
        answers["pain"] = pain
    for question, answer in vocabulary.answers.items():
        values = _values(reading, answer, beyond)
        if values and question in SCALES:
            answers[question] = max(values, key=SCALES[question].index)
        elif len(values) == 1:
            answers[question] = values[0]

    area = next((rule for name, rule in areas.areas.items() if name == answers.get("area")), None)
    if area is None or answers.get("spot") not in area.spots:
        answers.pop("spot", None)
    if area is None or not area.sided:
        answers.pop("side", None)
    return answers


def _pain(reading: Reading, pain: Pain) -> int | None:
    """The worst score given, as the questionnaire asks for the worst."""
    scores = covered(reading.means(pain))
    if not scores:
        return None
    scores &= ~reading.places(pain.scale)
    given = [math.ceil(float(number)) for number, places in reading.numbers.items() if places & scores]
    return min(max(given), WORST_PAIN) if given else None


def _values(reading: Reading, answer: Answer, beyond: Places) -> list[str]:
    """The values claimed, less any that lies within another's phrase, as "heel" does in "back of heel"."""
    places = {
        value: covered(spans)
        for value, phrases in answer.values.items()
        if (spans := apart_from(reading.claims(phrases, answer.harmless), beyond))
    }
    return [
        value
        for value, own in places.items()
        if not any(own != other and own | other == other for other in places.values())
    ]
