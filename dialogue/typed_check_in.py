"""A check-in answered in the runner's own words."""

from classifier.language.understand import understand
from coach.runner import Episode
from dialogue.form import Form, Options
from dialogue.turn import Turn
from dialogue.typed_answers import option_named, score_named

_TRENDS = {"improving": "better", "unchanged": "same", "worsening": "worse"}


def typed_trend(form: Form, options: Options, text: str) -> str | None:
    fillers = form.words.template("check_in.trend.fillers").split()
    said = " ".join(word for word in text.casefold().split() if word not in fillers)
    return option_named(form.words, said, options)


def read_description(turn: Turn, form: Form, episode: Episode, key: str, text: str) -> bool:
    """Take "about 4, a bit better" as answers. Words about another place are left to start a new episode."""
    found, area = understand(text, turn.words).answers, episode.complaint.area
    side = episode.complaint.side
    if found.get("area", area) != area or found.get("side", side) != side:
        return False
    step, pain = turn.dialog and turn.dialog.step, found.get("pain")
    trend = _TRENDS.get(str(found.get("stability")))
    if step == f"pain{key}" and pain is None:
        # Under this question a bare number is a score, provided that the rest is only a trend.
        score, _, rest = text.partition(",")
        trend = typed_trend(form, form.options("check_in.trend.options", tuple(_TRENDS.values())), rest)
        pain = score_named(form.words, score) if trend else None
    answers = {f"pain{key}": pain, f"trend{key}": trend}
    if answers.get(step or "") is None:
        return False
    known = form.known()
    form.give(
        {name: str(value) for name, value in answers.items() if value is not None and name not in known}
    )
    return True
