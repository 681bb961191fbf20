"""The turn: stored state + event + world -> outcome."""

from datetime import timedelta

from classifier.language.understand import Understanding, understand
from content.words import paragraphs
from dialogue import screening
from dialogue.descriptions import CARRIED_LETTERS, described, is_severe, packed
from dialogue.events import (
    FROM_THE_RUNNER,
    Command,
    Edit,
    Event,
    Finished,
    Notice,
    Tap,
    Text,
    Timer,
    Unreadable,
    Upload,
    typed,
)
from dialogue.form import CARRYING, Answer, Form, Replay, Waiting
from dialogue.injuries import injuries_in
from dialogue.outcome import Outcome
from dialogue.registry import COMMANDS, FLOWS, LISTENERS, RESULTS, TIMERS, load_flows
from dialogue.state import State
from dialogue.turn import Turn
from dialogue.typed_answers import means
from dialogue.uploads import receive, refuse
from dialogue.world import World

_SILENCE = Understanding({}, {}, {}, (), None, foreign=False)
_DOUBLE_TAP = timedelta(seconds=10)
_WORDS_IN_A_SENTENCE = 3
_WORK_WITHOUT_A_SLASH = ("help", "cancel", "start", "plan")


def take_turn(
    stored: bytes | None, event: Event, world: World, *, name: str = "", language: str = ""
) -> Outcome:
    """`name` and `language` are what the channel says of the sender."""
    load_flows()
    state = State.load(stored)
    if stored is None:
        # Buttons left in the chat from before an erasure must not match new questions.
        state.screen = int(world.now.timestamp())
    if language:
        state.runner.profile.language = language
    turn = Turn(state, world, prompted=isinstance(event, FROM_THE_RUNNER))
    answered_by_tap = _handle(turn, event)
    _settle(turn)
    if name and state.runner.consented_at:
        state.runner.name = name

    outcome = turn.outcome
    if turn.question:
        outcome.replies.append(turn.question)
        state.asked_at = world.now
    if answered_by_tap and outcome.replies and not outcome.replies[0].attachment:
        outcome.replies[0].in_place = True
    outcome.asked_at = state.asked_at if turn.dialog else None
    plan = turn.plan
    outcome.category = plan.category
    outcome.urgent |= turn.prompted and plan.urgency == "now"
    outcome.state = turn.saved()
    return outcome


def _handle(turn: Turn, event: Event) -> bool:
    """Returns whether a tap answered the open question."""
    match event:
        case Tap(data) if data.startswith("/") and isinstance(command := typed(data), Command):
            _command(turn, command)
        case Tap(data):
            return _tap(turn, data)
        case Timer(name):
            kind, _, argument = name.partition(":")
            TIMERS[kind](turn, argument)
        case Finished(failure=None):
            RESULTS[event.job](turn, event)
        case Finished():
            turn.say(turn.words(f"engine.job.{event.failure}"))
        case Notice(name, data):
            turn.announce(name, **data)
        case _:
            _written(turn, event)
    return False


def _written(turn: Turn, event: Command | Text | Edit | Upload | Unreadable) -> None:
    """Everything that carries the runner's own words is screened before and after it is acted on."""
    match event:
        case Command():
            text = f"{event.name} {event.argument}" if event.name not in COMMANDS else event.argument
        case Text() | Edit():
            text = event.text
        case _:
            text = event.caption
    meaning = understand(text, turn.words, area=screening.known_area(turn)) if text else _SILENCE
    if screening.answer_emergency(turn, text, meaning):
        return
    match event:
        case Command():
            _command(turn, event)
        case Text():
            _text(turn, text, meaning)
        case Edit() if not meaning.red_flags:
            turn.say(turn.words("engine.edited"), topic="edited")
        case Upload():
            receive(turn, event)
        case Unreadable():
            refuse(turn, event)
    screening.follow_up(turn, meaning)


def _command(turn: Turn, command: Command) -> None:
    entry = COMMANDS.get(command.name)
    if entry is None:
        turn.say(turn.words("engine.unknown_command"))
        turn.repeat()
    elif turn.runner.consented_at or entry.before_consent:
        entry.run(turn, command.argument)
    else:
        COMMANDS["start"].run(turn, "")


def _tap(turn: Turn, data: str) -> bool:
    number, _, value = data.partition(":")
    number, _, carried = number.partition(CARRYING)
    answer = Answer(value, typed=False)
    current = number == str(turn.state.screen)
    if current and turn.dialog:
        turn.carried = carried[:CARRIED_LETTERS] if carried.isascii() else ""
        _run(turn, answer)
    if answer.taken:
        return True
    turn.outcome.toast = turn.words.plain("engine.old_button")
    asked_at = turn.state.asked_at
    if number == str(turn.state.screen - 1) and asked_at and turn.now - asked_at < _DOUBLE_TAP:
        return False  # A double tap: the next question is already on its way.
    if turn.dialog:
        turn.repeat()
    elif not current:
        turn.say(turn.words("engine.closed"), topic="closed")
    return False


def _text(turn: Turn, text: str, meaning: Understanding) -> None:
    answer = Answer(text, typed=True)
    hint = _run(turn, answer) if turn.dialog else None
    if answer.taken:
        return
    if name := next((name for name in _WORK_WITHOUT_A_SLASH if means(turn.words, text, name)), None):
        _command(turn, Command(name))
        return
    if meaning.foreign:
        turn.say(turn.emergency_text("engine.foreign"))
    if not turn.runner.consented_at:
        if any(injuries := injuries_in(turn, text, meaning)):
            turn.carried = packed(turn, injuries)
        if is_severe(described(meaning)):
            turn.say(turn.words("intake.severe.described"))
        COMMANDS["start"].run(turn, "")
    elif meaning.foreign or _listened_to(turn, text, meaning) or screening.is_news(turn, meaning):
        return
    elif hint:
        # A sentence that meant nothing to the screen could still be a call for help.
        a_sentence = len(text.split()) >= _WORDS_IN_A_SENTENCE
        turn.say(paragraphs(turn.words(hint), a_sentence and turn.emergency_text("engine.unwell")))
    else:
        turn.announce("not_understood", text=text)


def _listened_to(turn: Turn, text: str, meaning: Understanding) -> bool:
    asking = turn.dialog is not None and FLOWS[turn.dialog.flow].resumable
    return any(each.run(turn, text, meaning) for each in LISTENERS if each.during_questions or not asking)


def _run(turn: Turn, answer: Answer | None) -> str | None:
    """Replay the open flow. If it stops at a question, return the key of that question's hint."""
    dialog = turn.dialog
    assert dialog is not None
    while True:
        turn.question, turn.unsettled = None, False
        try:
            FLOWS[dialog.flow].run(turn, Form(turn, dialog, answer))
        except Replay:
            continue
        except Waiting as waiting:
            turn.unsettled = turn.dialog is not dialog
            return str(waiting) or None
        turn.state.dialogs = [other for other in turn.state.dialogs if other is not dialog]
        turn.repeat()
        return None


def _settle(turn: Turn) -> None:
    while turn.unsettled:
        if turn.dialog is None:
            turn.question = None
            return
        _run(turn, None)
