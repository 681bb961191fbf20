"""The plan in words: whether to run today, what to do, the category, why, and the dates."""

from coach.plan import Plan
from coach.runner import Episode
from coach.units import distance
from content.schema.guidelines import Guidelines
from content.words import Html, bullets, lines, paragraphs
from dialogue.outcome import Button
from dialogue.turn import Turn
from dialogue.views import care
from dialogue.views.answers import place, reasons


def say_plan(turn: Turn) -> None:
    turn.say(plan_text(turn), *_buttons(turn), topic="plan")


def plan_text(turn: Turn) -> Html:
    plan, words, runner = turn.plan, turn.words, turn.runner
    if runner.flags:
        urgency = plan.urgency or "days"
        return paragraphs(
            care.open_advice(turn),
            urgency != "now" and lines(_category(turn, plan), words("plan.flagged")),
            care.clinic_line(turn, urgency),
        )
    if runner.finding:
        return paragraphs(words("plan.finding"), _category(turn, plan), care.booking(turn))
    if plan.episode is None:
        return words("plan.free")
    return paragraphs(
        _today(turn, plan, plan.episode),
        lines(_category(turn, plan), _why(turn, plan.episode)),
        lines(words("plan.ahead"), bullets(_guideline(turn, plan, plan.episode))),
        *(_other(turn, other, plan.episode) for other in runner.episodes if other is not plan.episode),
        care.clinic_line(turn, plan.urgency) if plan.urgency else _visit(turn),
    )


def _buttons(turn: Turn) -> list[list[Button]]:
    if turn.plan.phase == "referred":
        return [[turn.button("care.button.seen", "/seen")]]
    return [[turn.button("plan.button.today", "/today")]] if turn.runner.episodes else []


def _today(turn: Turn, plan: Plan, episode: Episode) -> Html:
    words = turn.words
    if plan.urgency:
        return paragraphs(care.headline(turn, plan.urgency), care.next_step(turn, plan.urgency))
    if plan.phase == "rest":
        return words("plan.today.first_rest" if turn.today <= episode.since else "plan.today.rest")
    return words(f"plan.today.{plan.phase}", percent=plan.load_percent, limit=_pain_limit(turn, episode))


def _pain_limit(turn: Turn, episode: Episode) -> Html:
    return turn.words("plan.limit.bone" if episode.bone_injury else "plan.limit.usual")


def _category(turn: Turn, plan: Plan) -> Html:
    name = turn.words(f"plan.category.{plan.category}")
    if plan.episode is None or not plan.may_exercise:
        return turn.words("plan.title_alone", name=name, number=plan.category)
    where = place(turn.words, plan.episode.complaint)
    return turn.words("plan.title", place=where, name=name, number=plan.category)


def _why(turn: Turn, episode: Episode) -> Html:
    if episode.set_by_clinician:
        return turn.words("plan.set_by_clinician")
    held_back = episode.category > episode.assessment.category
    return lines(reasons(turn.words, episode), held_back and turn.words("plan.held_back"))


def _guideline(turn: Turn, plan: Plan, episode: Episode) -> list[Html]:
    words, profile = turn.words, turn.runner.profile
    if plan.phase == "ladder":
        return [words("plan.ladder")]
    if plan.rest_ends is None:
        cut = words("plan.cut", percent=100 - plan.load_percent, day=words.day(episode.since))
        if profile.weekly_km:
            allowed = distance(words, profile.weekly_km * plan.load_percent / 100, profile.units)
            own = words(
                "plan.cut_in_distance",
                allowed=allowed,
                usual=distance(words, profile.weekly_km, profile.units),
            )
        else:
            own = words("plan.cut_in_minutes", minutes=round(40 * plan.load_percent / 100))
        return [Html(f"{cut} {own}"), words("plan.rebuild")]
    days = turn.content[Guidelines].categories[episode.category].rest_days
    length = words.count("common.days", days) if days % 7 else words.count("common.weeks", days // 7)
    day = words.day(plan.rest_ends)
    if plan.phase == "referred":
        return [words("plan.referred", length=length, day=day), words("plan.only_when_seen")]
    if turn.today >= plan.rest_ends:
        return [words("plan.rest_over", day=day)]
    return [
        words("plan.rest", length=length, day=day),
        words("plan.stay_active"),
        words("plan.return", day=day),
    ]


def _other(turn: Turn, other: Episode, governing: Episode) -> Html:
    words = turn.words
    return words(
        "plan.other",
        place=place(words, other.complaint),
        name=words(f"plan.category.{other.category}"),
        number=other.category,
        governing=place(words, governing.complaint),
    )


def _visit(turn: Turn) -> Html | None:
    for complaint in (episode.complaint for episode in turn.runner.episodes):
        if complaint.area == "other" or complaint.stage == "chronic":
            reason = "other" if complaint.area == "other" else "chronic"
            return lines(turn.words(f"plan.visit.{reason}"), care.booking(turn))
    return None
