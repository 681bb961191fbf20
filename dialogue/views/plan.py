"""The plan in words: whether to run today, what to do, the category, why, and the dates."""

from coach.ladder import too_sore_to_run
from coach.plan import Plan
from coach.runner import Episode
from coach.schedule import CheckIns, Contact
from coach.stability import judge
from coach.units import distance
from content.schema.follow_up import FollowUp
from content.schema.guidelines import Guidelines
from content.words import Html, bullets, joined, lines, paragraphs
from dialogue.descriptions import is_severe
from dialogue.outcome import Button
from dialogue.turn import Turn
from dialogue.unassessed import pain_unassessed
from dialogue.views import care
from dialogue.views.answers import place, reasons
from dialogue.views.comeback import pain_limit, step_number, step_text, when
from dialogue.views.run_log import cut_text, runs_left_km, usual_week_km
from dialogue.views.trend import stability_text


def say_plan(turn: Turn, *, lead: Html | None = None) -> None:
    turn.say(paragraphs(lead, plan_text(turn)), *_buttons(turn), topic="plan")


def plan_text(turn: Turn) -> Html:
    plan, words, runner = turn.plan, turn.words, turn.runner
    if runner.flags:
        urgency = plan.urgency or "days"
        return paragraphs(
            care.open_advice(turn),
            urgency != "now" and lines(_category(turn, plan), words("plan.flagged")),
            care.clinic_line(turn, urgency),
        )
    if runner.owes_answers_to_a_clinician:
        return words("messages.hold.promised")
    if runner.finding or runner.held_in_category:
        why = words("plan.finding" if runner.finding else "messages.hold.held")
        return paragraphs(why, _category(turn, plan), care.booking(turn))
    if waits_for_answers(turn):
        return _hold(turn, plan)
    if plan.episode is None:
        return words("plan.free")
    return paragraphs(
        _today(turn, plan, plan.episode),
        lines(_category(turn, plan), _why(turn, plan.episode)),
        lines(words("plan.ahead"), bullets(_guideline(turn, plan, plan.episode))),
        *(_other(turn, other, plan.episode) for other in runner.episodes if other is not plan.episode),
        care.clinic_line(turn, plan.urgency) if plan.urgency else _visit(turn),
        _check_ins(turn),
    )


def waits_for_answers(turn: Turn) -> bool:
    """Whether the plan is kept back, as it was made before news that could make it unsafe."""
    phase = turn.plan.phase
    return phase != "referred" and (
        pain_unassessed(turn) or (phase == "free" and bool(turn.under_way("intake")))
    )


def _hold(turn: Turn, plan: Plan) -> Html:
    words, intake = turn.words, turn.under_way("intake")
    worrying = (
        turn.runner.awaits_assessment or turn.under_way("confirm") or (intake and is_severe(intake.known))
    )
    if plan.phase == "free" and not worrying:
        return words("plan.not_yet")
    resting_until = plan.rest_ends and plan.rest_ends > turn.today and words.day(plan.rest_ends)
    return paragraphs(words("intake.hold"), resting_until and words("plan.rest_stands", day=resting_until))


def allowance(turn: Turn, episode: Episode) -> Html:
    """A reduced load as the runner's own distance, or as an example while that is unknown."""
    words, units, share = turn.words, turn.runner.profile.units, episode.load_percent / 100
    if usual_km := usual_week_km(turn, episode):
        allowed, usual = (distance(words, km, units) for km in (usual_km * share, usual_km))
        return words("plan.cut_in_distance", allowed=allowed, usual=usual)
    return words("plan.cut_in_minutes", minutes=round(40 * share))


def _check_ins(turn: Turn) -> Html | None:
    if turn.memory(Contact).stopped:
        return turn.words("plan.check_ins.off")
    new = all(
        len(episode.recovery.scores) <= 1 and not episode.followed_up for episode in turn.runner.episodes
    )
    return turn.words("plan.check_ins.on") if new and turn.plan.phase != "referred" else None


def _buttons(turn: Turn) -> list[list[Button]]:
    if turn.runner.owes_answers_to_a_clinician or waits_for_answers(turn):
        asking = turn.dialog and turn.dialog.flow in ("intake", "confirm")
        return [] if asking else [[turn.button("intake.button", "/start")]]
    if turn.plan.phase == "referred":
        return [[turn.button("care.button.seen", "/seen")]]
    return [[turn.button("plan.button.today", "/today")]] if turn.runner.episodes else []


def _today(turn: Turn, plan: Plan, episode: Episode) -> Html:
    words = turn.words
    if plan.urgency:
        return paragraphs(care.headline(turn, plan.urgency), care.next_step(turn, plan.urgency))
    if plan.phase == "rest":
        return words("plan.today.first_rest" if turn.today <= episode.since else "plan.today.rest")
    if turn.memory(CheckIns).unfiled:
        return words("plan.today.unfinished")
    if too_sore_to_run(episode, turn.content[FollowUp]):
        return words("today.run.too_sore")
    if plan.phase == "reduced" and (day := episode.stretch.wait_until) and day > turn.today:
        return words("plan.today.wait", day=when(turn, day), percent=plan.load_percent)
    key = "full" if plan.load_percent == 100 else plan.phase
    return words(f"plan.today.{key}", percent=plan.load_percent, limit=pain_limit(turn, episode))


def _category(turn: Turn, plan: Plan) -> Html:
    name = turn.words(f"plan.category.{plan.category}")
    if plan.episode is None or not plan.may_exercise:
        return turn.words("plan.title_alone", name=name, number=plan.category)
    where = place(turn.words, plan.episode.complaint)
    if plan.phase == "ladder" or plan.load_percent == 100:
        return turn.words("plan.title_returning", place=where)
    return turn.words("plan.title", place=where, name=name, number=plan.category)


def _why(turn: Turn, episode: Episode) -> Html:
    if episode.set_by_clinician:
        return turn.words("plan.set_by_clinician")
    if episode.followed_up and (scores := episode.recovery.scores):
        # Talk of a trend could read as leave to put off a visit.
        if episode.report.pain != scores[-1].pain or episode.phase == "referred":
            return turn.words("plan.after_report", pain=episode.report.pain)
        return stability_text(turn.words, judge(scores, turn.content[FollowUp].stability))
    held_back = episode.category > episode.assessment.category
    return lines(
        reasons(turn.words, episode),
        held_back and turn.words("plan.held_back"),
        episode.relapses and turn.words("plan.relapse"),
    )


def _guideline(turn: Turn, plan: Plan, episode: Episode) -> list[Html]:
    words = turn.words
    if plan.phase == "ladder":
        return [
            words("plan.step", number=step_number(turn, episode), step=step_text(turn, episode)),
            words("plan.ladder"),
        ]
    if plan.load_percent == 100:
        return [words("plan.full")]
    if plan.rest_ends is None:
        since = max([episode.since, *episode.stretch.eased_on])
        cut = words("plan.cut", percent=100 - plan.load_percent, day=words.day(since))
        runs = cut_text(turn) if runs_left_km(turn) is not None else None
        return [joined(" ", [cut, runs or allowance(turn, episode)]), words("plan.rebuild")]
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
