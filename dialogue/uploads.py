"""Take files, one at a time or as an album, and hand them to the flow that knows their kind."""

from datetime import timedelta

from pydantic import BaseModel

from dialogue.events import MAX_FILE_BYTES, File, Finished, Unreadable, Upload
from dialogue.registry import COMMANDS, FILES, on_result, on_timer
from dialogue.turn import Turn

ALBUM_SETTLES = timedelta(seconds=2)
MAX_ALBUM_FILES = 10


class Album(BaseModel):
    """An album arrives as several messages and gets one answer."""

    refused: str | None = None
    files: list[File] = []


def receive(turn: Turn, upload: Upload) -> None:
    if not turn.runner.consented_at:
        if _first_refusal(turn, upload.album):
            turn.say(turn.words("engine.before_consent"))
            COMMANDS["start"].run(turn, "")
    elif upload.file.size > MAX_FILE_BYTES:
        if _first_refusal(turn, upload.album):
            turn.say(turn.words("engine.job.too_big"))
    elif upload.album:
        album = turn.memory(Album)
        album.files.append(upload.file)
        turn.set_timer("album", turn.now + ALBUM_SETTLES)
        if len(album.files) == MAX_ALBUM_FILES or sum(file.size for file in album.files) > MAX_FILE_BYTES:
            _album_complete(turn, "")
    else:
        _identify(turn, [upload.file])


def refuse(turn: Turn, message: Unreadable) -> None:
    if _first_refusal(turn, message.album):
        turn.say(turn.emergency_text(f"engine.unreadable.{message.kind}"))
        turn.repeat()


def _first_refusal(turn: Turn, album_id: str | None) -> bool:
    if album_id is None:
        return True
    album = turn.memory(Album)
    first, album.refused = album.refused != album_id, album_id
    return first


@on_timer("album")
def _album_complete(turn: Turn, _: str) -> None:
    album = turn.memory(Album)
    if album.files:
        _identify(turn, album.files)
    album.files = []


def _identify(turn: Turn, files: list[File]) -> None:
    turn.start_job(
        "identify", files=files, kinds=sorted(FILES), uploads=[file.model_dump() for file in files]
    )


@on_result("identify")
def _identified(turn: Turn, finished: Finished) -> None:
    by_kind: dict[str | None, list[File]] = {}
    for upload, kind in zip(finished.params["uploads"], finished.result["kinds"], strict=True):
        by_kind.setdefault(kind, []).append(File(**upload))
    for kind, files in by_kind.items():
        if kind is None:
            turn.say(turn.words("engine.unknown_file", name=", ".join(file.name[:60] for file in files)))
        else:
            FILES[kind](turn, files)
