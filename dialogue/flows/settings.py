"""/settings, /pause, /stop and /resume: when the bot writes, and in what units."""

import re
from datetime import date, time
from functools import partial
from typing import get_args

from coach.schedule import DAY, CheckIns, Contact
from content.schema.exercises import Equipment
from content.schema.follow_up import ContactRules, FollowUp
from content.schema.profile import ProfileRules
from content.schema.terms import Units
from content.words import Html, paragraphs
from dialogue import follow_up, measures
from dialogue.cases import open_case
from dialogue.contact import allowed_from, usual_time
from dialogue.flows.profile import zone_label
from dialogue.form import Form
from dialogue.questions import ask
from dialogue.registry import command, flow
from dialogue.turn import Turn
from dialogue.views.comeback import next_check_in

_TOPICS = ("time", "zone", "units", "equipment")
_CLOCK = re.compile(r"(?:at )?(\d{1,2})(?:[:.h ]?(\d\d))? ?(?:([ap])\.?m\.?)?")
_SPAN = re.compile(r"(?:for )?(\d{1,3}) ?(d|days?|w|weeks?)?")
_LONGEST_PAUSE_DAYS = 60


@command("settings", menu="settings.menu", order=72)
def settings_command(turn: Turn, argument: str) -> None:
    turn.start("settings", given={"topic": argument.lower()} if argument.lower() in _TOPICS else None)


@flow("settings")
def change_settings(turn: Turn, form: Form) -> None:
    words, profile, contact = form.words, turn.runner.profile, turn.memory(Contact)
    options = form.options("settings.topics", _TOPICS)
    topic = form.choose("topic", paragraphs(_summary(turn), words("settings.ask")), options, columns=2)
    if topic == "units":
        profile.units = ask(form, "units", get_args(Units), columns=2)
    elif topic == "equipment":
        options = form.options("settings.equipment.options", get_args(Equipment))
        profile.equipment = frozenset(form.pick("equipment", words("settings.equipment.text"), options) or ())
    else:
        # A time of day means nothing without a zone.
        zone = _ask_zone(form) if topic == "zone" or not profile.zone else profile.zone
        if topic == "time":
            contact.chosen_time = _ask_time(form)
        profile.zone = zone
        turn.announce("zone_changed")
    turn.say(paragraphs(words("settings.saved"), _summary(turn)), [turn.button("settings.more", "/settings")])


def _ask_zone(form: Form) -> str | None:
    zones = {name: zone_label(name) for name in form.content[ProfileRules].zones}
    return form.enter(
        "zone",
        form.words("questions.zone.text"),
        measures.time_zone,
        hint="questions.zone.hint",
        options=zones,
    )


def _ask_time(form: Form) -> time | None:
    rules = form.content[FollowUp].contact
    question = form.words(
        "settings.time.text", earliest=f"{rules.earliest:%H:%M}", latest=f"{rules.latest:%H:%M}"
    )
    options = {f"{each:%H%M}": f"{each:%H:%M}" for each in rules.times_offered}
    return form.enter(
        "time", question, partial(_waking_time, rules), hint="settings.time.hint", options=options, columns=3
    )


def _waking_time(rules: ContactRules, text: str) -> time | None:
    match = _CLOCK.fullmatch(" ".join(text.lower().split()))
    if match is None:
        return None
    hour, minute = int(match[1]), int(match[2] or 0)
    if match[3] and hour <= 12:
        hour = hour % 12 + 12 * (match[3] == "p")
    if hour < 24 and minute < 60 and rules.earliest <= time(hour, minute) <= rules.latest:
        return time(hour, minute)
    return None


def _summary(turn: Turn) -> Html:
    words, profile, contact = turn.words, turn.runner.profile, turn.memory(Contact)
    if contact.stopped:
        when = words("settings.when.stopped")
    elif contact.paused_until and contact.paused_until > turn.today:
        when = words("settings.when.paused", day=words.day(contact.paused_until))
    else:
        when = words(
            "settings.when.at" if profile.zone else "settings.when.unknown", time=f"{usual_time(turn):%H:%M}"
        )
    kit = [words.plain(f"settings.equipment.options.{name}") for name in sorted(profile.equipment or ())]
    return words(
        "settings.summary",
        when=when,
        zone=_zone_text(turn) if profile.zone else words("settings.not_set"),
        units=words(f"questions.units.options.{profile.units}").lower(),
        equipment=", ".join(kit).lower() or words("settings.no_equipment"),
    )


def _zone_text(turn: Turn) -> Html:
    there = turn.now.astimezone(turn.zone)
    # The Etc zones count westwards, so their names would show the wrong sign.
    name = f"UTC{there:%z}"[:-2] if turn.zone.key.startswith("Etc/") else zone_label(turn.zone.key)
    return turn.words("settings.zone", name=name, time=f"{there:%H:%M}")


@command("pause", menu="settings.pause.menu", order=73)
def pause_command(turn: Turn, argument: str) -> None:
    turn.start("pause", given={"days": argument} if _days(argument) else None)


@flow("pause")
def pause(turn: Turn, form: Form) -> None:
    words, contact = form.words, turn.memory(Contact)
    options = {
        f"{days}d": words.count("common.days", days) for days in form.content[FollowUp].contact.pause_days
    }
    days = form.enter(
        "days", words("settings.pause.text"), _days, hint="settings.pause.hint", options=options, columns=3
    )
    contact.paused_until = until = turn.today + (days or 1) * DAY
    _start_again(turn)
    text = paragraphs(words("settings.pause.done", day=words.day(until)), _standing_advice(turn))
    turn.say(text, [turn.button("settings.resume.button", "/resume")])


def _days(text: str) -> int | None:
    match = _SPAN.fullmatch(" ".join(text.lower().split()))
    days = int(match[1]) * (7 if (match[2] or "").startswith("w") else 1) if match else 0
    return days if 1 <= days <= _LONGEST_PAUSE_DAYS else None


@command("stop", menu="settings.stop.menu", order=74)
def stop(turn: Turn, _: str) -> None:
    contact = turn.memory(Contact)
    follow_up.file_unfinished(turn)
    if not contact.stopped and follow_up.needs_watching(turn):
        open_case(turn, "check_in.case.stopped", "days")
    contact.stopped = True
    follow_up.schedule(turn)
    turn.end("check_in", "referred", "review")
    text = paragraphs(turn.words("settings.stop.done"), _standing_advice(turn))
    turn.say(text, [turn.button("settings.resume.button", "/resume")])


@command("resume")
def resume(turn: Turn, _: str) -> None:
    turn.memory(Contact).paused_until = None
    turn.say(paragraphs(turn.words("settings.resume.done"), next_check_in(turn, _start_again(turn))))
    turn.announce("zone_changed")


def _start_again(turn: Turn) -> date | None:
    contact = turn.memory(Contact)
    contact.stopped, turn.memory(CheckIns).unanswered = False, 0
    for timer in contact.held:
        turn.set_timer(timer, allowed_from(turn, turn.now + DAY))
    contact.held = []
    return follow_up.schedule(turn)


def _standing_advice(turn: Turn) -> Html | None:
    phase = turn.plan.phase
    return (
        None
        if phase == "free"
        else turn.words(f"settings.standing.{'referred' if phase == 'referred' else 'plan'}")
    )
