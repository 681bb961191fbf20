"""/seen: the runner says who saw them and what was found. Only this, or the clinic, lifts a flag."""

from datetime import datetime, timedelta
from typing import cast, get_args

from pydantic import BaseModel

from coach.episodes import set_category
from coach.runner import Finding, Flag
from content.schema.guidelines import Guidelines
from content.schema.red_flags import RedFlags
from content.schema.terms import SEEK_ADVICE
from dialogue.cases import add_to_case, open_case
from dialogue.flags import clear_flags, is_open
from dialogue.form import Form
from dialogue.questions import ask_seven, assess
from dialogue.registry import command, flow
from dialogue.results import conclude
from dialogue.turn import Turn
from dialogue.unassessed import hold_if_left_in_pain
from dialogue.views.answers import place
from dialogue.views.plan import say_plan, waits_for_answers

_WHO = ("hospital", "doctor", "physio", "nobody")
_UNDO = "undo"


class BeforeVisit(BaseModel):
    """What the latest report of a finding replaced, so that a mistap can be taken back."""

    at: datetime | None = None
    flags: list[Flag] = []
    finding: Finding | None = None
    held_in_category: int | None = None
    had_bone_injury: bool = False
    bone_injuries: list[int] = []


@command("seen", menu="help.menu.seen", order=60)
def seen(turn: Turn, argument: str) -> None:
    runner = turn.runner
    if argument == _UNDO:
        _take_back(turn)
    elif [flag.name for flag in runner.flags] == ["under_18"] and not runner.finding:
        turn.say(turn.words("seen.under_18"))
    elif turn.plan.phase == "referred":
        turn.start("seen")
    else:
        turn.say(turn.words("seen.nothing_open"))


@flow("seen")
def report_visit(turn: Turn, form: Form) -> None:
    words, runner = form.words, turn.runner
    # A flag raised while these questions are open was not part of the visit.
    flags = form.params.setdefault("flags", [flag.name for flag in runner.flags if flag.name != "under_18"])
    who = form.choose("who", words("seen.who.text"), form.options("seen.who.options", _WHO))
    if who == "nobody":
        say_plan(turn)
        return
    findings = ("nothing", *get_args(Finding))
    found = form.choose("found", words("seen.found.text"), form.options("seen.found.options", findings))
    quote = f"{words.plain(f'seen.who.options.{who}')}: {words.plain(f'seen.found.options.{found}')}"
    turn.record("seen", who=who, found=found)
    _keep_for_undo(turn, possible=found != "nothing")
    clear_flags(turn, flags, by=who)
    # A visit is what category 6 asked for. A milder one was chosen without knowing of a new finding.
    if runner.held_in_category == SEEK_ADVICE or found != "nothing":
        runner.held_in_category = None
    if found == "nothing":
        _nothing_serious(turn, quote)
    else:
        _wait_for_a_clinician(turn, cast(Finding, found), flags, quote)
    turn.announce("plan_changed")


def _keep_for_undo(turn: Turn, *, possible: bool) -> None:
    runner, before = turn.runner, turn.memory(BeforeVisit)
    before.at = turn.now if possible else None
    before.flags, before.finding = list(runner.flags), runner.finding
    before.held_in_category, before.had_bone_injury = runner.held_in_category, runner.had_bone_injury
    before.bone_injuries = [episode.number for episode in runner.episodes if episode.bone_injury]


def _take_back(turn: Turn) -> None:
    """The runner is as they were before the report, and so still referred."""
    runner, before = turn.runner, turn.memory(BeforeVisit)
    allowed = timedelta(minutes=turn.content[Guidelines].undo_minutes)
    decided_since = runner.finding is None or runner.held_in_category
    if before.at is None or turn.now - before.at > allowed or decided_since:
        turn.say(turn.words("seen.too_late"), [turn.button("help.human", "/human")])
        return
    before.at = None
    for flag in before.flags:
        if not is_open(turn, flag.name):
            runner.flags.append(flag)
            turn.record("red_flag", name=flag.name, urgency=flag.urgency, source=flag.source)
    runner.finding, runner.held_in_category = before.finding, before.held_in_category
    runner.had_bone_injury = before.had_bone_injury
    for episode in runner.episodes:
        episode.bone_injury = episode.number in before.bone_injuries
    add_to_case(turn, "sinss.reason.visit_taken_back")
    turn.say(turn.words("seen.taken_back"))
    turn.announce("plan_changed")
    turn.start("seen")


def _wait_for_a_clinician(turn: Turn, finding: Finding, flags: list[str], quote: str) -> None:
    runner, words = turn.runner, turn.words
    if runner.finding is None or runner.finding in ("tests", "other"):
        runner.finding = finding
    rules = turn.content[RedFlags].flags
    suspected = finding == "other" and any(name in rules and rules[name].bone for name in flags)
    if finding == "bone" or suspected:
        runner.had_bone_injury |= finding == "bone"
        for episode in runner.episodes:
            episode.bone_injury = True
    open_case(turn, "sinss.reason.needs_plan", "days", quote=quote)
    hold_if_left_in_pain(turn)
    turn.end("intake")
    noted = words("seen.noted", found=words(f"seen.found.options.{finding}"))
    turn.say(noted, [turn.button("care.button.mistap", f"/seen {_UNDO}")])
    say_plan(turn)


def _nothing_serious(turn: Turn, quote: str) -> None:
    runner = turn.runner
    if runner.finding == "tests" and turn.world.has_clinician:
        open_case(turn, "sinss.reason.needs_plan", "days", quote=quote)
    else:
        # With no clinician to set a plan, the runner's word on their tests is all there will ever be.
        if runner.finding in ("tests", "other"):
            runner.finding = None
        add_to_case(turn, "sinss.reason.seen", quote=quote)
    if runner.has_no_plan_until_cleared:
        say_plan(turn)
        return
    turn.say(turn.words("seen.good_news"))
    turn.resume()
    if referred := [episode.number for episode in runner.episodes if episode.phase == "referred"]:
        turn.start("after_visit", episodes=referred)
    elif not turn.under_way("intake"):
        if waits_for_answers(turn):
            say_plan(turn)
        elif turn.plan.episode:
            conclude(turn, turn.plan.episode)
        else:
            turn.say(turn.words("seen.no_plan_yet"), [turn.button("plan.button.start", "/start")])


@flow("after_visit", resumable=True)
def after_visit(turn: Turn, form: Form) -> None:
    """Category 6 came from the answers themselves, so only new answers can lift it."""
    waiting = [
        e for e in turn.runner.episodes if e.number in form.params["episodes"] and e.phase == "referred"
    ]
    if not waiting:
        return
    episode, *others = waiting
    if form.once("intro"):
        turn.say(form.words("seen.ask_again", place=place(form.words, episode.complaint)))
    form.total = 7
    episode.assessment = assess(turn, form, ask_seven(form))
    # The plan eases one step at a time, and the rest already served still counts.
    category, since = max(episode.assessment.category, episode.category - 1), episode.since
    set_category(episode, category, turn.content[Guidelines], since)
    conclude(turn, episode)
    if others:
        turn.start("after_visit", episodes=[other.number for other in others])
