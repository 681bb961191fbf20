"""Choose the exercises that suit an injury, and put one into words."""

from dataclasses import dataclass

from content.schema.exercises import Exercises, Kind, RuleOut
from content.schema.terms import Area, Onset
from content.words import Html, Words, lines, link

EASIER, USUAL, HARDER = range(3)


@dataclass(frozen=True)
class Situation:
    """What is known of an injury. Whatever is None is taken at its most cautious."""

    area: Area
    spot: str | None
    onset: Onset | None
    days_since_start: int
    jogs_pain_free: bool
    bone_injury: bool
    equipment: frozenset[str] | None


def suitable(library: Exercises, situation: Situation, kind: Kind) -> list[str]:
    """Ids, easiest first; then those meant for the spot, those with a video, and the most direct."""
    at_hand = {None, *(situation.equipment or ())}
    ranks = {
        name: (
            exercise.level,
            situation.spot not in exercise.best_for,
            exercise.video is None,
            exercise.areas.index(situation.area),
        )
        for name, exercise in library.exercises.items()
        if exercise.kind == kind
        and situation.area in exercise.areas
        and exercise.equipment in at_hand
        and not ruled_out(library, situation, name)
    }
    return sorted(ranks, key=ranks.__getitem__)


def ruled_out(library: Exercises, situation: Situation, exercise_id: str) -> bool:
    exercise = library.exercises[exercise_id]
    return any(rule.covers(exercise) and _applies(rule, situation) for rule in library.rule_outs.values())


def describe(
    words: Words, library: Exercises, exercise_id: str, dose: int = USUAL, *, bone_injury: bool = False
) -> Html:
    """One exercise as a runner reads it. After a bone injury, the stop rule allows no pain."""
    exercise = library.exercises[exercise_id]
    key = f"exercises.{exercise_id}"
    heading = words(
        "exercises.card.heading",
        name=words(f"{key}.name"),
        dose=words(f"exercises.units.{exercise.unit}", n=exercise.doses[dose]),
        how_often=words(f"exercises.how_often.{exercise.kind}"),
    )
    stop = words("exercises.card.stop_after_bone_injury" if bone_injury else f"{key}.stop")
    return lines(
        heading,
        words(f"{key}.steps"),
        words("exercises.card.stop", rule=stop),
        exercise.video and link(words("exercises.card.video"), exercise.video),
    )


def _applies(rule: RuleOut, situation: Situation) -> bool:
    return (
        _is_there(rule, situation)
        and (rule.onset is None or situation.onset in (rule.onset, None))
        and (rule.first_days is None or situation.days_since_start < rule.first_days)
        and not (rule.until_jogging_is_pain_free and situation.jogs_pain_free)
        and (situation.bone_injury or not rule.after_bone_injury)
    )


def _is_there(rule: RuleOut, situation: Situation) -> bool:
    if not rule.where:
        return True
    if situation.area not in rule.where:
        return False
    spots = rule.where[situation.area]
    return not spots or situation.spot is None or situation.spot in spots
