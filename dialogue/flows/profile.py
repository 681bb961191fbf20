"""/profile: the optional questions, offered once after the first plan. Each answer is kept as it is given."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, get_args

from content.schema.profile import ProfileRules
from content.schema.terms import Units
from dialogue import measures
from dialogue.flags import note_yellow_flags, raise_medication_risks
from dialogue.form import Form
from dialogue.registry import command, flow, on_notice
from dialogue.turn import Turn
from dialogue.views.plan import say_plan

T = TypeVar("T")
V = TypeVar("V", bound=str)


@on_notice("intake_finished")
def offer(turn: Turn, _: dict[str, Any]) -> None:
    profile = turn.runner.profile
    if not profile.offered and turn.plan.phase != "referred":
        profile.offered = True
        turn.say(turn.words("profile.offer"), [turn.button("profile.button", "/profile")])


@command("profile", menu="help.menu.profile", order=70)
def profile_command(turn: Turn, _: str) -> None:
    if turn.runner.profile.adult:
        turn.start("profile", weekly_km_before=turn.runner.profile.weekly_km)
    else:
        turn.say(turn.words("profile.age_first"), [turn.button("plan.button.start", "/start")])


@flow("profile")
def ask_profile(turn: Turn, form: Form) -> None:
    profile, rules = turn.runner.profile, form.content[ProfileRules]
    form.total = 11
    profile.units = _one(form, "units", get_args(Units)) or profile.units
    weekly = partial(measures.weekly_km, units=profile.units)
    profile.weekly_km = _enter(form, "weekly", weekly) or profile.weekly_km
    if form.params["weekly_km_before"] != profile.weekly_km and turn.plan.phase == "reduced":
        form.params["weekly_km_before"] = profile.weekly_km
        say_plan(turn)

    zone = _enter(form, "zone", measures.time_zone, {name: zone_label(name) for name in rules.zones})
    if zone and zone != profile.zone:
        profile.zone = zone
        turn.announce("zone_changed")

    profile.experience = _one(form, "experience", rules.experience) or profile.experience
    had_bone_injury = form.params.setdefault("had_bone_injury", turn.runner.had_bone_injury)
    for question in ("training_changes", "past_injuries", "medication"):
        if (picked := _several(form, question, getattr(rules, question))) is not None:
            setattr(profile, question, picked)
        # Set afresh on each replay, so that Back undoes a mistap.
        turn.runner.had_bone_injury = had_bone_injury or "bone" in profile.past_injuries
    if picked:
        raise_medication_risks(turn, form, [episode.complaint.spot for episode in turn.runner.episodes])
    worries = _several(form, "yellow_flags", rules.yellow_flags)
    if worries is not None and form.params.get("worries") != list(worries):
        form.params["worries"] = list(worries)
        profile.yellow_flags = tuple(name for name in profile.yellow_flags if name in worries)
        if new := [name for name in worries if name not in profile.yellow_flags]:
            note_yellow_flags(turn, new)

    profile.gender = _one(form, "gender", rules.gender) or profile.gender
    profile.height_cm = _enter(form, "height", measures.height_cm) or profile.height_cm
    profile.weight_kg = _enter(form, "weight", measures.weight_kg) or profile.weight_kg
    turn.say(form.words("profile.thanks"))


def zone_label(name: str) -> str:
    return name.rpartition("/")[2].replace("_", " ")


def _enter(
    form: Form, question: str, parse: Callable[[str], T | None], options: dict[str, str] | None = None
) -> T | None:
    key = f"questions.{question}"
    return form.enter(
        question, form.words(f"{key}.text"), parse, hint=f"{key}.hint", options=options, skippable=True
    )


def _one(form: Form, question: str, values: tuple[V, ...]) -> V | None:
    key = f"questions.{question}"
    return form.enter(
        question,
        form.words(f"{key}.text"),
        lambda answer: next((value for value in values if value == answer), None),
        hint="engine.hint.choose",
        options=form.options(f"{key}.options", values),
        skippable=True,
    )


def _several(form: Form, question: str, values: tuple[str, ...]) -> tuple[str, ...] | None:
    key = f"questions.{question}"
    return form.pick(
        question, form.words(f"{key}.text"), form.options(f"{key}.options", values), skippable=True
    )
