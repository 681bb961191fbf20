"""A closer look, after a setback or at the end of a rest. A resting runner is never asked about running."""

from coach.ladder import is_fit_for_the_walk, take_walk_test
from coach.runner import Episode
from coach.setbacks import hold_to
from content.schema.follow_up import FollowUp
from content.words import Html, lines, paragraphs
from dialogue import follow_up
from dialogue.checklists import ask_checklists
from dialogue.form import Form
from dialogue.questions import ask_seven, assess
from dialogue.registry import flow
from dialogue.results import conclude
from dialogue.scores import ask_score_or
from dialogue.turn import Turn
from dialogue.views.answers import place
from dialogue.views.comeback import ladder_begins, next_check_in
from dialogue.views.plan import say_plan, waits_for_answers


def begin_setback(turn: Turn, episode: Episode, why: Html, *, has_run: bool, screened: bool) -> None:
    """The plan has tightened already, so it is said first: the questions may never be answered."""
    words, plan = turn.words, turn.plan
    if plan.phase == "referred" or waits_for_answers(turn):
        say_plan(turn, lead=why)
    else:
        until = plan.rest_ends and words.day(plan.rest_ends)
        now = words(
            "comeback.setback.rest" if until else "comeback.setback.cut", day=until, percent=plan.load_percent
        )
        turn.say(paragraphs(lines(why, now), words("comeback.setback.questions")))
    report = episode.report
    given = {"pain": str(report.pain)}
    given |= {"limping": {"mobility": "yes"}, "halted": {"running": "halted"}}.get(report.function or "", {})
    turn.start("setback", given=given, episode=episode.number, has_run=has_run, screened=screened)


@flow("setback")
def look_closer(turn: Turn, form: Form) -> None:
    episode = follow_up.open_episode(turn, form.params["episode"])
    if episode is None:
        return
    if not form.params["screened"]:
        ask_checklists(turn, form, episode.complaint.area)
    if turn.plan.phase == "referred":
        if not turn.runner.flags and not form.params["screened"]:
            turn.say(form.words("comeback.setback.still_be_seen"))
        return
    if form.params["has_run"]:
        assessment = assess(turn, form, ask_seven(form))
        episode.assessment, episode.recovery.latest = assessment, None
        hold_to(episode, assessment.category, turn.content, turn.today)
        conclude(turn, episode)
    else:
        walking = form.score("walk", _question(form, episode, "walking"))
        _reassess_at_rest(turn, form, episode, walking)
        say_plan(turn)
    if turn.plan.urgency is None:
        turn.say(form.words("comeback.setback.book"))


@flow("walk_test")
def walk_test(turn: Turn, form: Form) -> None:
    episode, words, rules = (
        follow_up.open_episode(turn, form.params["episode"]),
        form.words,
        turn.content[FollowUp],
    )
    if episode is None or not follow_up.walk_test_is_due(turn, episode):
        return
    minutes, limit = rules.ladder.walk_test_minutes, rules.limits(episode.bone_injury).walk_pain
    allowed = words("comeback.walk.limit" if limit else "comeback.walk.no_pain", pain=limit)
    fit_to_try = is_fit_for_the_walk(episode, rules)
    form.total = 3
    if fit_to_try:
        question = paragraphs(
            words("comeback.walk.text", place=place(words, episode.complaint), minutes=minutes),
            words("check_in.scale"),
        )
        walking = ask_score_or(form, "walk", question, {"no": words.plain("comeback.walk.not_tried")})
    elif episode.stretch.wait_until is None:
        walking = form.score(
            "walk", paragraphs(words("comeback.walk.rest_over"), _question(form, episode, "walking"))
        )
    else:
        take_walk_test(episode, limit + 1, rules, turn.today)
        turn.say(
            words("comeback.walk.not_fit", allowed=allowed), [turn.button("plan.button.today", "/today")]
        )
        return
    if isinstance(walking, str):
        button = turn.button("comeback.walk.button", "/checkin walk")
        turn.say(words("comeback.walk.go", minutes=minutes, allowed=allowed), [button])
        return

    worst = max(_reassess_at_rest(turn, form, episode, walking), 0 if fit_to_try else limit + 1)
    if episode.since == turn.today:
        say_plan(turn, lead=words("check_in.tightened"))
        return
    passed = take_walk_test(episode, worst, rules, turn.today)
    turn.announce("plan_changed")
    day = follow_up.heard_from(turn)
    text = (
        ladder_begins(turn, episode)
        if passed
        else words("comeback.walk.not_yet", minutes=minutes, allowed=allowed)
    )
    turn.say(paragraphs(text, next_check_in(turn, day)), [turn.button("plan.button.today", "/today")])


def _reassess_at_rest(turn: Turn, form: Form, episode: Episode, walking: int) -> int:
    """Ask about stairs and mornings too, hold the plan to the worst of the three, and return it."""
    stairs = form.score("stairs", _question(form, episode, "stairs"))
    morning = form.score("morning", _question(form, episode, "morning"))
    worst = max(walking, stairs, morning)
    turn.record("reassessment", episode=episode.number, walking=walking, stairs=stairs, morning=morning)
    follow_up.apply_floors(turn, episode, worst, episode.report.function)
    return worst


def _question(form: Form, episode: Episode, name: str) -> Html:
    return form.words(f"comeback.at_rest.{name}", place=place(form.words, episode.complaint))
