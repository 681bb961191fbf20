"""In the chat: Set category, Clear and Close."""

from bot.clinic import actions
from bot.clinic.cards import action, reason_not_to_close
from bot.clinic.casefile import CaseFile
from bot.clinic.router import Call, button
from bot.clinic.screens import case_button, number, show_case
from content.schema.terms import SEEK_ADVICE
from content.words import bullets
from dialogue.outcome import Button
from dialogue.views.answers import place


@case_button("category")
def choose_category(call: Call, case_id: int, values: list[str]) -> None:
    words, seen, chosen = call.batch.words, values[0], number(values[1]) or None
    file = actions.check_free(call.batch, call.person.address, case_id, seen)
    episodes = file.runner.episodes
    if len(episodes) > 1 and chosen is None:
        places = [
            action(file, "category", seen, e.number, label=place(words, e.complaint).capitalize())
            for e in episodes
        ]
        _ask(call, file, words("staff.decide.which"), places)
        return
    episode = file.episode(chosen)
    text = words("staff.decide.category_alone", name=file.name)
    if episode:
        text = words(
            "staff.decide.category",
            name=file.name,
            place=place(words, episode.complaint),
            category=episode.category,
            model=episode.assessment.category,
        )
    options = [
        action(
            file,
            "set",
            seen,
            episode.number if episode else 0,
            category,
            label=words.plain(
                "staff.decide.option", category=category, name=words.plain(f"plan.category.{category}")
            ),
        )
        for category in range(1, SEEK_ADVICE + 1)
    ]
    _ask(call, file, text, options)


@case_button("set")
def set_category(call: Call, case_id: int, values: list[str]) -> None:
    batch, address, words = call.batch, call.person.address, call.batch.words
    seen, episode, category, clearing = (
        values[0],
        number(values[1]),
        number(values[2]),
        values[3] == "clearing",
    )
    file = actions.check_free(batch, address, case_id, seen)
    if not clearing and (floors := file.floors_above(category, file.episode(episode or None))):
        label = words.plain("staff.decide.floor_yes", category=category)
        go_on = action(file, "set", seen, episode, category, "clearing", label=label)
        _ask(call, file, words("staff.decide.floor", category=category, causes=bullets(floors)), [go_on])
        return
    file = actions.set_category(
        batch, address, case_id, category, seen=seen, episode=episode or None, clearing=clearing
    )
    show_case(call, file, words("staff.decide.set", category=category))


@case_button("clear")
def choose_what_to_clear(call: Call, case_id: int, values: list[str]) -> None:
    words, seen = call.batch.words, values[0]
    file = actions.check_free(call.batch, call.person.address, case_id, seen)
    labels = list(file.causes.values())
    if not labels:
        _ask(call, file, words("staff.decide.nothing", name=file.name), [action(file, "category", seen)])
        return
    # A cause travels as its position, since a name from the content may not fit in a button.
    options = [
        action(file, "cleared", seen, position, label=words.plain("staff.decide.clear_one", cause=label))
        for position, label in enumerate(labels, 1)
    ]
    if len(labels) > 1:
        options.append(action(file, "cleared", seen, "all", label=words.plain("staff.decide.clear_all")))
    episode = file.plan.episode
    then = words(
        "staff.decide.then_plan" if episode and not file.unassessed else "staff.decide.then_questions",
        name=file.name,
        category=episode and episode.category,
    )
    _ask(call, file, words("staff.decide.clear", causes=bullets(labels), then=then), options)


@case_button("cleared")
def clear(call: Call, case_id: int, values: list[str]) -> None:
    batch, address, seen, which = call.batch, call.person.address, values[0], values[1]
    standing = actions.check_free(batch, address, case_id, seen).causes
    causes = [name for position, name in enumerate(standing, 1) if which in ("all", str(position))]
    file = actions.clear(batch, address, case_id, seen=seen, causes=causes)
    show_case(call, file, batch.words("staff.decide.cleared"))


@case_button("close")
def close(call: Call, case_id: int, values: list[str]) -> None:
    """One tap closes only a case that its owner has left with a plan."""
    batch, address, words, seen = call.batch, call.person.address, call.batch.words, values[0]
    file = actions.check_free(batch, address, case_id, seen)
    if values[1] != "sure" and (doubt := reason_not_to_close(file)):
        go_on = action(file, "close", seen, "sure", label=words.plain("staff.decide.close_yes"))
        _ask(call, file, words("staff.decide.close", number=case_id, doubt=doubt), [go_on])
        return
    file = actions.close(batch, address, case_id, seen=seen)
    onward = [action(file, "history"), button(words.plain("staff.button.worklist"), "cases", 0)]
    call.show(words("staff.decide.closed", number=case_id), onward, about=file.person)


def _ask(call: Call, file: CaseFile, text: str, options: list[Button]) -> None:
    call.show(text, *([option] for option in options), [action(file, "back")], about=file.person)
