"""What follows every assessment: the record, the plan, the exercises and, if needed, a case."""

from coach.plan import care_urgency
from coach.runner import Episode
from content.schema.guidelines import Guidelines
from dialogue.cases import add_to_case, open_case
from dialogue.turn import Turn
from dialogue.views.exercises import say_exercises
from dialogue.views.plan import say_plan


def conclude(turn: Turn, episode: Episode) -> None:
    turn.record(
        "assessment",
        episode=episode.number,
        complaint=episode.complaint,
        assessment=episode.assessment,
        category=episode.category,
        phase=episode.phase,
    )
    if episode.phase == "referred":
        open_case(turn, "sinss.reason.category_6", care_urgency(episode, turn.content[Guidelines]))
    else:
        add_to_case(turn, "sinss.reason.assessed")
    say_plan(turn)
    say_exercises(turn, episode, of_each_kind=1)
    turn.announce("assessed", episode=episode.number)
    turn.announce("plan_changed")
