"""Runs from files: a job reads them, and whatever a file leaves unclear is asked."""

from typing import Any, get_args

from coach.runs.log import RunLog
from coach.runs.run import Run
from content.schema.terms import Units
from content.words import Html, lines
from dialogue.events import File, Finished
from dialogue.flows.run_log import say_logged
from dialogue.form import Form
from dialogue.registry import flow, on_files, on_result
from dialogue.turn import Turn
from dialogue.views.run_log import run_text

_QUESTIONS = {"units": get_args(Units), "dates": ("day-first", "month-first")}
_SPORTS = ("walk", "ride", "swim", "other")


@on_files("runs")
def read_files(turn: Turn, files: list[File], **hints: str) -> None:
    turn.end("log")
    uploads = [file.model_dump() for file in files]
    turn.start_job("runs", files=files, uploads=uploads, hints=hints)


@on_result("runs")
def files_read(turn: Turn, finished: Finished) -> None:
    log, words, result = turn.memory(RunLog), turn.words, finished.result
    unclear, refused = [], []
    for upload, refusal in zip(finished.params["uploads"], result["refusals"], strict=True):
        if refusal and refusal["cause"] in _QUESTIONS:
            unclear.append((upload, refusal["cause"]))
        elif refusal:
            cause = words(f"run_log.file.{refusal['cause']}", detail=refusal["detail"][:200])
            name = upload["name"][:60]
            refused.append(words("run_log.file.named", name=name, cause=cause) if name else cause)
    runs = RunLog(runs=result["runs"]).runs
    new = log.add_all(runs)
    known = [run for run in runs if run not in new and log.twin_of(run)]
    notes = [*_not_new(turn, runs, new, known, result), *refused]
    if new:
        say_logged(turn, new, lines(*notes))
    elif any(notes):
        turn.say(lines(*notes))
    if unclear:
        uploads, causes = zip(*unclear, strict=True)
        hints = finished.params["hints"]
        turn.start("log_files", interrupt=True, uploads=list(uploads), ask=causes[0], hints=hints)


@flow("log_files")
def settle_files(turn: Turn, form: Form) -> None:
    ask = form.params["ask"]
    options = form.options(f"run_log.{ask}", _QUESTIONS[ask])
    answer = form.choose(ask, form.words(f"run_log.ask.file_{ask}"), options, columns=2)
    read_files(
        turn, [File(**upload) for upload in form.params["uploads"]], **form.params["hints"] | {ask: answer}
    )


def _not_new(
    turn: Turn, runs: list[Run], new: list[Run], known: list[Run], result: dict[str, Any]
) -> list[Html | None]:
    words, left_out = turn.words, dict(result["left_out"])
    old, future = result["older"] + len(runs) - len(new) - len(known), result["future"]
    if len(runs) == 1 and not new and not result["older"]:
        notes = [words("run_log.known" if known else "run_log.old", run=run_text(turn, runs[0]))]
    else:
        counted = {"known_many": len(known), "old_many": old}
        notes = [
            words(f"run_log.{key}", runs=words.count("run_log.runs", n)) for key, n in counted.items() if n
        ]
    sports = sum(left_out.pop(sport, 0) for sport in _SPORTS)
    counts = {"left_out": sports, "unusable": sum(left_out.values()), "unreadable": result["unreadable"]}
    return [
        *notes,
        *(words(f"run_log.{key}", n=n) for key, n in counts.items() if n),
        words("run_log.future", runs=words.count("run_log.runs", future)) if future else None,
        words("run_log.by_pace") if result["by_pace"] and new else None,
    ]
