"""Fit the guard to labelled messages, and test it on each file with that file left out."""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from classifier.language.features import Features, features
from classifier.language.guard import BIAS, Guard, Weights
from classifier.language.reading import Reading
from classifier.language.understand import read
from content.schema.red_flags import RedFlags
from content.schema.terms import Area, Urgency
from content.schema.vocabulary import Vocabulary
from content.words import Words

SURE_FROM = 2.5
HINT_FROM = 1.0
"""Log odds, chosen by cross-validation on messages that the phrases had not yet been tuned on."""

INVERSE_PENALTY = 10
SMALLEST_WEIGHT = 0.05
SMALLEST_FLAG_WEIGHT = 0.15


class Message(BaseModel):
    text: str
    urgency: Urgency | None
    red_flags: list[str] = []
    area: Area | None = None


class Example(NamedTuple):
    message: Message
    reading: Reading
    features: Features


def examples_in(file: Path, words: Words) -> list[Example]:
    examples = []
    for number, line in enumerate(file.read_text(encoding="utf-8-sig").splitlines(), start=1):
        if not line.strip():
            continue
        try:
            message = Message.model_validate_json(line)
        except ValidationError as error:
            fault = error.errors()[0]
            raise ValueError(
                ": ".join(map(str, (f"{file} line {number}", *fault["loc"], fault["msg"])))
            ) from None
        if unknown := set(message.red_flags) - words.content[RedFlags].flags.keys():
            raise ValueError(f"{file} line {number}: '{min(unknown)}' is not in {RedFlags.file}")
        reading = read(message.text, words, message.area).reading
        examples.append(Example(message, reading, features(reading)))
    return examples


def fit(examples: list[Example], rules: RedFlags) -> Guard:
    # Lesser flags are on neither side of this line: counted as either, they blur it.
    clear = [(found, message.urgency) for message, _, found in examples if message.urgency in ("now", None)]
    flagged = [(found, message.red_flags[0]) for message, _, found in examples if message.red_flags]
    if len({urgency for _, urgency in clear}) < 2 or len({flag for _, flag in flagged}) < 3:
        raise ValueError(
            "training needs harmless messages, emergencies and at least three different red flags"
        )
    (danger,) = _regress([(found, urgency == "now") for found, urgency in clear], SMALLEST_WEIGHT).values()
    flags = _regress(flagged, SMALLEST_FLAG_WEIGHT)
    emergencies = {name: weights for name, weights in flags.items() if rules.flags[name].urgency == "now"}
    lesser = {name: weights for name, weights in flags.items() if name not in emergencies}
    return Guard(SURE_FROM, HINT_FROM, danger, emergencies, lesser)


def _regress(rows: list[tuple[Features, Any]], smallest: float) -> dict[Any, Weights]:
    vectoriser = DictVectorizer()
    table = vectoriser.fit_transform(found for found, _ in rows)
    model = LogisticRegression(C=INVERSE_PENALTY, max_iter=1000).fit(table, [label for _, label in rows])
    labels = model.classes_[-len(model.coef_) :].tolist()
    return {
        label: {BIAS: round(float(bias), 2)}
        | {
            name: round(weight, 2)
            for name, weight in zip(vectoriser.feature_names_, weights.tolist(), strict=True)
            if abs(weight) >= smallest
        }
        for label, bias, weights in zip(labels, model.intercept_, model.coef_, strict=True)
    }


def cross_validate(batches: list[list[Example]], words: Words) -> Counter[tuple[Urgency | None, str]]:
    """How often each label is `raised`, `asked` about or `passed` by a guard that has not seen its batch."""
    verdicts: Counter[tuple[Urgency | None, str]] = Counter()
    for left_out in batches:
        others = [example for batch in batches if batch is not left_out for example in batch]
        guard = fit(others, words.content[RedFlags])
        for message, reading, _ in left_out:
            suspicion = guard.suspect(reading, words[Vocabulary])
            verdicts[
                message.urgency, "passed" if not suspicion else "raised" if suspicion.sure else "asked"
            ] += 1
    return verdicts


def save(guard: Guard, file: Path) -> None:
    file.write_text(json.dumps(asdict(guard), separators=(",", ":")) + "\n", encoding="utf-8")
