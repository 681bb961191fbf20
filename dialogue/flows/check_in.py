"""A check-in: pain, trend, function and anything new. On the morning after a run, the trend is that run's."""

from datetime import date
from functools import partial
from typing import NamedTuple, cast, get_args

from classifier.triage.floors import INTENSE_PAIN
from coach.ladder import Morning, Move, move, verdict_on
from coach.recovery import Function
from coach.runner import Episode
from coach.setbacks import Filed, new_concerns
from content.schema.follow_up import FollowUp
from content.schema.terms import Area
from content.words import Html, lines, paragraphs
from dialogue import follow_up
from dialogue.cases import open_case
from dialogue.checklists import ask_checklists
from dialogue.flows.discharge import say_discharged
from dialogue.flows.reassess import begin_setback
from dialogue.flows.schedule import LATER, greeting, snooze
from dialogue.form import Form
from dialogue.registry import command, flow
from dialogue.scores import ask_score_or
from dialogue.turn import Turn
from dialogue.typed_check_in import read_description, typed_trend
from dialogue.views import care
from dialogue.views.answers import place
from dialogue.views.comeback import move_text, next_check_in, outlook
from dialogue.views.plan import say_plan, waits_for_answers
from dialogue.views.trend import stability_text

_WALKING = ("easy", "awkward", "limping")
_RUNNING = ("ran_well", "ran_sore", "slowed", "halted", "limping", "not_run")


class Told(NamedTuple):
    """What the runner said about one episode."""

    episode: Episode
    pain: int
    trend: str
    function: Function
    run_pain: int | None
    """Of the run that waited for this morning, if there was one."""
    denies_run: bool


@command("checkin", menu="check_in.menu", order=23)
def check_in_now(turn: Turn, argument: str) -> None:
    follow_up.file_unfinished(turn)
    episode = turn.plan.episode
    if argument == "walk" and episode and _may_go_straight_to_the_walk(turn, episode):
        turn.start("walk_test", episode=episode.number)
    elif turn.plan.phase == "free" and (intake := turn.under_way("intake")):
        turn.bring_forward(intake)
    elif name := follow_up.flow_for(turn):
        turn.start(name)
    else:
        turn.say(turn.words("check_in.nothing_open"), [turn.button("plan.button.start", "/start")])


def _may_go_straight_to_the_walk(turn: Turn, episode: Episode) -> bool:
    return _has_checked_in_today(turn, episode) and follow_up.walk_test_is_due(turn, episode)


def _has_checked_in_today(turn: Turn, episode: Episode) -> bool:
    return episode.followed_up and episode.report.at.astimezone(turn.zone).date() == turn.today


@flow("check_in")
def check_in(turn: Turn, form: Form) -> None:
    # The questions are fixed at the start, since a red flag or a clinician can change the plan midway.
    subjects = form.params.setdefault("subjects", [_subject(turn, each) for each in turn.runner.episodes])
    form.total = 1 + sum(3 + (run_day is not None and run_pain is None) for *_, run_day, run_pain in subjects)
    told: list[Told] = []
    for number, kind, run_day, run_pain in subjects:
        if episode := follow_up.open_episode(turn, number):
            answers = _ask_about(turn, form, episode, kind, run_day, run_pain, first=not told)
            if answers is None:
                snooze(turn)
                return
            told.append(answers)
    if not told:
        return
    screened = ask_anything_new(turn, form, [each.episode for each in told])
    _conclude(turn, told, screened=screened)


def _subject(turn: Turn, episode: Episode) -> tuple[int, str, str | None, int | None]:
    outing = episode.stretch.outing
    if outing and outing.day < turn.today:
        return episode.number, "morning", str(outing.day), outing.pain
    running = episode.phase == turn.plan.phase == "reduced"
    return episode.number, "running" if running else "everyday", None, None


def _ask_about(
    turn: Turn,
    form: Form,
    episode: Episode,
    kind: str,
    run_day: str | None,
    run_pain: int | None,
    *,
    first: bool,
) -> Told | None:
    """`None` if they would rather answer later."""
    words, where = form.words, place(form.words, episode.complaint)
    key = f":{episode.number}" if not first else ""
    form.describe = partial(read_description, turn, form, episode, key)
    question = paragraphs(
        first and greeting(form), words(f"check_in.pain.{kind}", place=where), words("check_in.scale")
    )
    pain = ask_score_or(form, f"pain{key}", question, {LATER: words.plain("check_in.later")} if first else {})
    if isinstance(pain, str):
        return None
    follow_up.keep_if_worrying(turn, episode, pain)
    caution = pain >= INTENSE_PAIN and words("check_in.severe")

    ran = run_day and words.day(date.fromisoformat(run_day))
    if ran and run_pain is None:
        question = paragraphs(
            caution, words("check_in.run_pain", place=where, day=ran), words("check_in.scale")
        )
        answer = ask_score_or(form, f"run_pain{key}", question, {"no": words.plain("check_in.no_run")})
        run_pain = None if isinstance(answer, str) else answer
    if run_pain is None:
        options = form.options("check_in.trend.options", ("better", "same", "worse"))
        trend = form.choose(
            f"trend{key}",
            paragraphs(caution, words("check_in.trend.text")),
            options,
            columns=3,
            parse=partial(typed_trend, form, options),
        )
    else:
        options = form.options("check_in.morning.options", get_args(Morning))
        trend = form.choose(
            f"morning{key}", paragraphs(caution, words("check_in.morning.text", day=ran)), options
        )

    topic, values = ("running", _RUNNING) if kind == "running" else ("walking", _WALKING)
    function = form.choose(
        f"function{key}", words(f"check_in.{topic}"), form.options("check_in.function", values)
    )
    denied = bool(ran) and run_pain is None
    return Told(episode, pain, trend, cast(Function, function), run_pain, denied)


def ask_anything_new(turn: Turn, form: Form, episodes: list[Episode]) -> bool:
    """A yes reopens the red flags. Returns whether it did."""
    options = form.options("check_in.new.options", ("no", "yes"))
    if form.choose("new", form.words("check_in.new.text"), options, columns=2) == "no":
        return False
    form.total = 0
    known = form.params.setdefault("flags", [flag.name for flag in turn.runner.flags])
    areas: list[Area | None] = [episode.complaint.area for episode in episodes]
    for area in dict.fromkeys(areas or [None]):
        ask_checklists(turn, form, area, leave_out=known)
    return True


def _conclude(turn: Turn, told: list[Told], *, screened: bool) -> None:
    words = turn.words
    held = waits_for_answers(turn)
    leading = [
        each.episode.number for each in told if follow_up.sets_the_pace(turn, each.episode) and not held
    ]
    news: list[Html] = []
    setback: tuple[Episode, Filed, bool] | None = None
    recovered, tightened = [], False
    for each in told:
        episode, again = each.episode, _has_checked_in_today(turn, each.episode)
        has_run = episode.phase == "reduced" or episode.stretch.last_run is not None
        filed = _file(turn, each)
        tightened |= filed.tightened
        if filed.worsened or (filed.tightened and episode.phase != "reduced"):
            setback = setback or (episode, filed, has_run)
            continue
        moved = None if filed.tightened else _move(turn, each, leads=episode.number in leading, again=again)
        if moved == "rest":
            follow_up.escalate(turn, episode)
            setback, tightened = setback or (episode, filed, has_run), True
            continue
        if moved == "recovered":
            recovered.append(episode)
            continue
        title = len(told) > 1 and words("check_in.about", place=place(words, episode.complaint))
        news += [
            lines(title, stability_text(words, filed.judgement), _whose_score(turn, each)),
            move_text(turn, episode, None if held else moved),
        ]
        news.append(_concerns(turn, episode) or _still_intense(turn, each.pain))
    for episode in recovered:
        say_discharged(turn, episode)
    turn.announce("plan_changed")
    day = follow_up.heard_from(turn, soon=tightened or turn.plan.phase == "referred")

    if turn.runner.has_no_plan_until_cleared:
        turn.say(lines(words("check_in.flagged"), next_check_in(turn, day)))
    elif setback:
        episode, filed, has_run = setback
        worse = filed.worsened and stability_text(words, filed.judgement)
        begin_setback(turn, episode, worse or words("check_in.harder"), has_run=has_run, screened=screened)
    elif tightened:
        say_plan(turn, lead=words("check_in.tightened"))
    elif held:
        say_plan(turn, lead=paragraphs(*news))
    elif any(news):
        _say_news(turn, paragraphs(*news, screened and words("check_in.new.all_clear")), day)


def _say_news(turn: Turn, news: Html, day: date | None) -> None:
    episode = turn.plan.episode
    if episode and follow_up.walk_test_is_due(turn, episode):
        turn.say(news)
        turn.start("walk_test", episode=episode.number)
    else:
        buttons = [turn.button("plan.button.today", "/today"), turn.button("progress.button", "/progress")]
        turn.say(paragraphs(news, outlook(turn, day)), buttons)


def _file(turn: Turn, told: Told) -> Filed:
    episode, pain = told.episode, told.pain
    # A reduced runner's score covers their latest run, and a floor applies to anyone's.
    if told.run_pain is not None and (episode.phase == "reduced" or told.run_pain >= INTENSE_PAIN):
        pain = max(pain, told.run_pain)
    # A run bad enough to go down a step counts as worse, so that two in a row reach a clinician.
    bad_run = (
        episode.phase == "ladder"
        and (told.run_pain or 0) >= turn.content[FollowUp].limits(episode.bone_injury).step_down_pain
    )
    return follow_up.file(turn, episode, pain, told.function, "worse" if bad_run else told.trend)


def _move(turn: Turn, told: Told, *, leads: bool, again: bool) -> Move | None:
    episode, rules = told.episode, turn.content[FollowUp]
    outing = episode.stretch.outing
    if turn.plan.phase == "referred":
        return None
    if outing and told.run_pain is not None:
        if outing.pain is None:
            turn.record("run_felt", day=outing.day, pain=told.run_pain, step=None)
        outing.pain = told.run_pain
        verdict = verdict_on(episode, told.run_pain, cast(Morning, told.trend), told.pain, rules)
    elif outing or again:
        episode.stretch.outing = None if told.denies_run else outing
        return None
    elif told.function in ("ran_well", "ran_sore", "slowed") and episode.phase == "reduced":
        settled = told.function == "ran_well" and told.trend != "worse"
        verdict = verdict_on(episode, told.pain, "settled" if settled else "sore", 0, rules)
    else:
        return None
    if verdict == "good" and not leads:
        episode.stretch.outing = None
        return None
    if verdict == "good" and told.function == "awkward":
        verdict = "sore"
    return move(episode, verdict, turn.content, turn.today)


def _whose_score(turn: Turn, told: Told) -> Html | None:
    return turn.words("check_in.run_score") if told.episode.report.pain > told.pain else None


def _still_intense(turn: Turn, pain: int) -> Html:
    return lines(turn.words("check_in.still_intense"), care.booking(turn)) if pain >= INTENSE_PAIN else Html()


def _concerns(turn: Turn, episode: Episode) -> Html:
    rules = turn.content[FollowUp]
    days = {"stalled": rules.escalation.stalled_days, "lasting": rules.escalation.lasting_days}
    concerns = new_concerns(episode, rules, turn.today)
    for concern in concerns:
        open_case(turn, f"check_in.case.{concern}", "days")
    if not concerns:
        return Html()
    span = turn.words.count("common.weeks", round(days[concerns[-1]] / 7))
    return lines(turn.words(f"check_in.concern.{concerns[-1]}", span=span), care.booking(turn))
