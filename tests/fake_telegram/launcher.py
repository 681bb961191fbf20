"""`restride run`, with a clock that a test can move and with constants that it has changed.

python -m tests.fake_telegram.launcher CLOCK_FILE CONSTANTS_JSON
"""

import json
import sys
from datetime import UTC, datetime, timedelta
from functools import partial
from importlib import import_module
from pathlib import Path


def main(clock_file, constants):
    import bot.cli
    import bot.service

    def clock():
        return datetime.now(UTC) + timedelta(seconds=float(Path(clock_file).read_text()))

    bot.service.Desk = partial(bot.service.Desk, clock=clock)
    for dotted, value in json.loads(constants).items():
        module, _, name = dotted.rpartition(".")
        assert hasattr(import_module(module), name), dotted
        setattr(import_module(module), name, value)
    sys.argv[1:] = ["run"]
    bot.cli.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
