"""Log a failure without the words that caused it."""

import logging
import traceback

log = logging.getLogger(__name__)

LOG_FORMAT = "%(asctime)s %(levelname)s %(message)s"


def log_failure(what: str, error: BaseException) -> None:
    """An exception's message can quote what a runner wrote, so only its type and place are logged."""
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    places = " < ".join(f"{frame.filename.rpartition('/')[2]}:{frame.lineno}" for frame in reversed(frames))
    log.error("%s failed with %s at %s", what, type(error).__name__, places)
