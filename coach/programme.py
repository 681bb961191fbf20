"""The exercises that suit a runner on a given day."""

from datetime import date

from coach.exercises import Situation, ruled_out, suitable
from coach.runner import Episode, Runner
from content.schema.exercises import Exercises, Kind


def exercises_for(runner: Runner, episode: Episode, library: Exercises, kind: Kind, day: date) -> list[str]:
    """Best first. What one injury rules out is left out for the runner's other injuries too."""
    situations = [situation_of(runner, other, day) for other in runner.episodes if other is not episode]
    names = [
        name
        for name in suitable(library, situation_of(runner, episode, day), kind)
        if name not in runner.routine.set_aside
        and not any(
            other.area in library.exercises[name].areas and ruled_out(library, other, name)
            for other in situations
        )
    ]
    return sorted(names, key=lambda name: name in runner.routine.outgrown)


def situation_of(runner: Runner, episode: Episode, day: date) -> Situation:
    complaint = episode.complaint
    return Situation(
        area=complaint.area,
        spot=complaint.spot,
        onset=complaint.onset,
        days_since_start=(day - episode.opened).days,
        jogs_pain_free=episode.stretch.jogged_pain_free,
        bone_injury=episode.bone_injury,
        equipment=runner.profile.equipment,
    )
