"""/export: a copy of everything held about the runner."""

from dialogue.events import Finished
from dialogue.registry import command, on_result
from dialogue.turn import Turn


@command("export", menu="rights.menu.export", order=91, before_consent=True)
def export(turn: Turn, argument: str) -> None:
    turn.request("export", form="json" if argument.casefold() == "json" else "page")


@on_result("export")
def hand_over(turn: Turn, finished: Finished) -> None:
    form = finished.params["form"]
    as_json = [turn.button("rights.export.button", "/export json")] if form == "page" else []
    turn.say(
        turn.words(f"rights.export.{form}"), as_json, attachment=finished.attachment, topic=f"export:{form}"
    )
