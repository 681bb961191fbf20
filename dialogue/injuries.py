"""A message about pain in more than one place, taken apart into one description for each."""

import re

from classifier.language.understand import Understanding, understand
from dialogue.descriptions import described, least_category
from dialogue.turn import Turn

_MOST_CLAUSES = 12


def injuries_in(turn: Turn, text: str, meaning: Understanding) -> list[dict[str, str]]:
    """The gravest first. There is always one, which for most messages is all that they say."""
    whole = described(meaning)
    if "area" in whole:
        return [whole]
    joiners = "|".join(map(re.escape, turn.words.template("intake.joiners").split()))
    clauses = re.split(rf"[,;&\n]|\.\s|\b(?:{joiners})\b", text, flags=re.IGNORECASE)
    if not 1 < len(clauses) <= _MOST_CLAUSES:
        return [whole]
    injuries: dict[str, dict[str, str]] = {}
    latest: dict[str, str] = {}
    for clause in clauses:
        said = described(understand(clause, turn.words))
        if "area" in said:
            # Whatever comes before the first place is said of it; after that, of the place last named.
            latest = injuries.setdefault(said["area"], {} if injuries else latest)
        latest |= said
    if len(injuries) < 2:
        return [whole]
    return sorted(injuries.values(), key=lambda said: (-least_category(said), -int(said.get("pain", 0))))
