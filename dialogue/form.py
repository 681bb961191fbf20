"""The questions of a flow.

A flow is an ordinary function that asks in order. It is replayed from its first line on every turn: a
question that has an answer returns it, and the first that has none shows its screen and stops the replay.
So a flow acts after its last question, or under `form.once`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn, TypeVar

from content.words import Html, paragraphs
from dialogue.outcome import Button, Keyboard, Reply
from dialogue.state import Dialog
from dialogue.turn import Turn
from dialogue.typed_answers import means, option_named, option_resembling, score_named

T = TypeVar("T")
Options = Mapping[str, str]
"""Labels by value. A value travels in a button, so it stays under 40 bytes."""

BACK, SKIP, DONE = "<", "~", "."
CARRYING = "+"
"""In a button, stands between the screen's number and `Turn.carried`."""
_BAR_CELLS = 10
_SCORES = {str(score): str(score) for score in range(11)}


class Waiting(Exception):
    """The replay stopped at a question, or the flow paused."""


class Replay(Exception):
    """The answers changed behind the replay, which must start again."""


@dataclass(slots=True)
class Answer:
    """A tap's value or a typed text, on its way to the open question."""

    value: str
    typed: bool
    taken: bool = False


class Form:
    def __init__(self, turn: Turn, dialog: Dialog, answer: Answer | None) -> None:
        self.rulebook = turn.world.earlier(dialog.rulebook)
        self.content = self.rulebook.content
        self.words = self.content.words(turn.runner.profile.language)
        self.params: dict[str, Any] = dialog.params
        self.total = 0
        """How many questions to expect. Once it is set, screens show progress."""
        self.describe: Callable[[str], bool] | None = None
        """Given typed text that names no option, returns whether it `give`s answers."""
        self._turn = turn
        self._dialog = dialog
        self._answer = answer
        self._passed = 0
        self._previous: str | None = None

    # Questions

    def choose(
        self,
        key: str,
        text: Html,
        options: Options,
        *,
        columns: int = 1,
        parse: Callable[[str], str | None] | None = None,
        hint: str = "engine.hint.choose",
    ) -> str:
        """One of the options' values. `parse` reads a typed answer that is not a label."""
        answer = self._known(key)
        if answer is None or answer not in options:
            answer = self._ask(key, text, options, columns, parse, hint)
        return self._passing(key, answer)

    def yes_no(self, key: str, text: Html, *, hint: str = "engine.hint.choose") -> bool:
        options = {"yes": self.words.plain("common.yes"), "no": self.words.plain("common.no")}
        return self.choose(key, text, options, columns=2, hint=hint) == "yes"

    def score(self, key: str, text: Html) -> int:
        """From 0 to 10."""

        def parse(typed: str) -> str | None:
            score = score_named(self.words, typed)
            return None if score is None else str(score)

        answer = self._known(key) or self._ask(key, text, _SCORES, 4, parse, "engine.hint.score")
        return int(self._passing(key, answer))

    def enter(
        self,
        key: str,
        text: Html,
        parse: Callable[[str], T | None],
        *,
        hint: str,
        options: Options | None = None,
        columns: int = 2,
        skippable: bool = False,
    ) -> T | None:
        """A typed answer, or `None` if skipped. The options' values go through `parse` too.

        `hint` is the key of what to say when `parse` returns `None`.
        """

        def readable(typed: str) -> str | None:
            return None if parse(typed) is None else typed

        answer = self._known(key)
        if answer is None or (answer != SKIP and parse(answer) is None):
            answer = self._ask(key, text, options or {}, columns, readable, hint, skippable)
        return None if self._passing(key, answer) == SKIP else parse(answer)

    def pick(
        self, key: str, text: Html, options: Options, *, skippable: bool = False
    ) -> tuple[str, ...] | None:
        """Any number of the options' values, or `None` if skipped."""
        answer = self._known(key)
        if answer is None:
            answer = self._ask_for_several(key, text, options, skippable)
        if self._passing(key, answer) == SKIP:
            return None
        return tuple(value for value in options if value in answer.split(","))

    def options(self, key: str, values: Sequence[str]) -> dict[str, str]:
        """Options labelled by the texts `<key>.<value>`."""
        return {value: self.words.template(f"{key}.{value}") for value in values}

    # Steering

    def once(self, key: str) -> bool:
        """True on the first replay to get here. Back cannot return past this point."""
        self._previous = None
        if key in self._dialog.done:
            return False
        self._dialog.done.append(key)
        return True

    def give(self, answers: Mapping[str, str]) -> None:
        """Supply answers, so that their questions are not asked."""
        for key, value in answers.items():
            # The open question's answer is one that Back returns to.
            asked = key == self._dialog.step or key in self._dialog.answers
            (self._dialog.answers if asked else self._dialog.given)[key] = value

    def skip_if(self, key: str, answer: str) -> bool:
        """Pass a question that already has this answer, sparing the work of wording it."""
        return self._known(key) == answer and bool(self._passing(key, answer))

    def known(self) -> dict[str, str]:
        return self._dialog.known

    def was_given(self, key: str) -> bool:
        return key in self._dialog.given and key not in self._dialog.answers

    def forget(self, *keys: str) -> None:
        for key in keys:
            self._dialog.answers.pop(key, None)
            self._dialog.given.pop(key, None)

    def ask_again(self, *keys: str) -> NoReturn:
        self.forget(*keys)
        raise Replay

    def ask_again_on_resuming(self, key: str) -> NoReturn:
        self.forget(key)
        self._turn.pause()
        raise Waiting

    # One screen

    def _known(self, key: str) -> str | None:
        return self._dialog.answers.get(key, self._dialog.given.get(key))

    def _passing(self, key: str, answer: str) -> str:
        self._passed += 1
        if key in self._dialog.answers:
            self._previous = key
        return answer

    def _ask(
        self,
        key: str,
        text: Html,
        options: Options,
        columns: int,
        parse: Callable[[str], str | None] | None,
        hint: str,
        skippable: bool = False,
    ) -> str:
        if answer := self._arrived(key, options):
            if skippable and self._is(answer, SKIP, "skip"):
                return self._keep(key, answer, SKIP)
            if value := self._read(answer, options, parse):
                return self._keep(key, answer, value)
        buttons = list(options.items())
        rows = [buttons[start : start + columns] for start in range(0, len(buttons), columns)]
        self._show(key, text, rows, hint, skippable)

    def _read(
        self, answer: Answer, options: Options, parse: Callable[[str], str | None] | None
    ) -> str | None:
        if not answer.typed:
            return answer.value if answer.value in options else None
        if value := (parse and parse(answer.value)) or option_named(self.words, answer.value, options):
            return value
        if self.describe and self.describe(answer.value):
            self._take(answer)
            raise Replay
        return self._resembling(answer.value, options)

    def _resembling(self, text: str, options: Options) -> str | None:
        return option_resembling(text, options, self.words.template("common.typed.negations"))

    def _ask_for_several(self, key: str, text: Html, options: Options, skippable: bool) -> str:
        if self._dialog.step != key:
            self._dialog.ticked = []
        ticked = self._dialog.ticked
        if answer := self._arrived(key, {}):
            if skippable and self._is(answer, SKIP, "skip"):
                return self._keep(key, answer, SKIP)
            if self._is(answer, DONE, "done") or self._is(answer, DONE, "none"):
                return self._keep(key, answer, ",".join(ticked) or DONE)
            if answer.typed:
                named = [
                    option_named(self.words, part, options) or self._resembling(part, options)
                    for part in answer.value.split(",")
                ]
                if whole := option_named(self.words, answer.value, options):
                    named = [whole]
                if all(named):
                    return self._keep(key, answer, ",".join([*ticked, *filter(None, named)]))
            elif (value := answer.value[1:]) in options:
                # A button says "tick" or "untick", never "toggle", so a double tap does no harm.
                answer.taken = True
                ticked[:] = [other for other in ticked if other != value] + [value] * answer.value.startswith(
                    "+"
                )
        rows = [
            [(f"-{value}", f"✓ {label}") if value in ticked else (f"+{value}", label)]
            for value, label in options.items()
        ]
        rows.append([(DONE, self.words.plain("common.done" if ticked else "common.none"))])
        self._show(key, text, rows, "engine.hint.choose", skippable)

    def _arrived(self, key: str, options: Options) -> Answer | None:
        """The answer to this question, if one has come and it is not Back."""
        answer = self._answer
        if answer is None or answer.taken or self._dialog.step != key:
            return None
        # Typed under "Where does it hurt?", "back" is an answer.
        if self._previous and self._is(answer, BACK, "back") and not self._resembling(answer.value, options):
            self._take(answer)
            self.ask_again(self._previous)
        return answer

    def _is(self, answer: Answer, value: str, meaning: str) -> bool:
        return means(self.words, answer.value, meaning) if answer.typed else answer.value == value

    def _take(self, answer: Answer) -> None:
        answer.taken, self._dialog.step = True, None

    def _keep(self, key: str, answer: Answer, value: str) -> str:
        self._take(answer)
        self._dialog.answers[key] = value
        return value

    def _show(
        self, key: str, text: Html, rows: Sequence[Sequence[tuple[str, str]]], hint: str, skippable: bool
    ) -> NoReturn:
        state = self._turn.state
        if self._dialog.step != key:
            state.screen += 1
            for dialog in state.dialogs:
                dialog.step = None
            self._dialog.step = key
        steering = [(BACK, self.words.plain("common.back"))] if self._previous else []
        if skippable:
            steering.append((SKIP, self.words.plain("common.skip")))
        screen = f"{state.screen}{CARRYING}{carried}" if (carried := self._turn.carried) else state.screen
        keyboard: Keyboard = [
            [Button(label, f"{screen}:{value}") for value, label in row] for row in [*rows, steering] if row
        ]
        self._turn.question = Reply(paragraphs(self._progress(), text), keyboard, topic="question")
        raise Waiting(hint)

    def _progress(self) -> Html | None:
        if not self.total:
            return None
        number = self._passed + 1
        total = max(self.total, number)
        filled = round(_BAR_CELLS * number / total)
        bar = "▰" * filled + "▱" * (_BAR_CELLS - filled)
        return self.words("engine.progress", bar=bar, number=number, total=total)
