"""How much an export may hold once unpacked. Each limit is above what a 20 MB upload needs."""

from classifier.gait.recording import Unusable

MAX_FILE_MB = 160
MAX_TABLES = 100
MAX_ROWS = 3_000_000
MAX_CELLS = 20_000_000
MAX_COLUMNS = 256
MAX_ROW_BYTES = 1 << 20
MAX_HOURS = 6
MAX_OBJECT_CELLS = 4_000_000
"""For workbooks and JSON, whose parsers make an object of every cell."""


def at_most(limit: int, count: float, things: str) -> None:
    if count > limit:
        raise Unusable("too_large", f"the file holds more than {limit:,} {things}")
