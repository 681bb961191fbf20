"""/seen: the runner says who saw them and what was found. Only this, or the clinic, lifts a flag."""

from typing import cast, get_args

from coach.episodes import set_category
from coach.runner import Finding
from content.schema.guidelines import Guidelines
from content.schema.red_flags import RedFlags
from dialogue.cases import add_to_case, open_case
from dialogue.flags import clear_flags
from dialogue.form import Form
from dialogue.questions import ask_seven, assess
from dialogue.registry import command, flow
from dialogue.results import conclude
from dialogue.turn import Turn
from dialogue.unassessed import say_hold
from dialogue.views.answers import place
from dialogue.views.plan import say_plan
from dialogue.views.run_log import pain_unassessed

_WHO = ("hospital", "doctor", "physio", "nobody")


@command("seen", menu="help.menu.seen", order=60)
def seen(turn: Turn, _: str) -> None:
    runner = turn.runner
    if [flag.name for flag in runner.flags] == ["under_18"] and not runner.finding:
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
    clear_flags(turn, flags, by=who)
    if found == "nothing":
        _nothing_serious(turn, quote)
    else:
        _wait_for_a_clinician(turn, cast(Finding, found), flags, quote)
    turn.announce("plan_changed")


def _wait_for_a_clinician(turn: Turn, finding: Finding, flags: list[str], quote: str) -> None:
    runner = turn.runner
    if runner.finding is None or runner.finding in ("tests", "other"):
        runner.finding = finding
    rules = turn.content[RedFlags].flags
    suspected = finding == "other" and any(name in rules and rules[name].bone for name in flags)
    if finding == "bone" or suspected:
        runner.had_bone_injury |= finding == "bone"
        for episode in runner.episodes:
            episode.bone_injury = True
    open_case(turn, "sinss.reason.needs_plan", "days", quote=quote)
    turn.end("intake")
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
    if runner.flags or runner.finding:
        say_plan(turn)
        return
    turn.say(turn.words("seen.good_news"))
    turn.resume()
    if referred := [episode.number for episode in runner.episodes if episode.phase == "referred"]:
        turn.start("after_visit", episodes=referred)
    elif not turn.under_way("intake"):
        if pain_unassessed(turn):
            say_hold(turn)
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
