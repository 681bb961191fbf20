"""`restride run` with no token, and a real browser to use it with."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
PHONE = {"width": 360, "height": 740}
RESTRIDE = [sys.executable, "-m", "bot"]


def environment(folder, **settings):
    settings = {"data_dir": folder / "data", "key_file": folder / "restride.key", "http_port": 0} | settings
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("RESTRIDE_")}
    chosen = {f"RESTRIDE_{name.upper()}": str(value) for name, value in settings.items()}
    return inherited | chosen | {"PYTHONPATH": str(Path(__file__).parents[3])}


@contextmanager
def service(folder):
    """Yields all that it printed, the chat's address and the sign-in link."""
    options = {"env": environment(folder), "stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    with subprocess.Popen([*RESTRIDE, "run"], text=True, **options) as process:
        try:
            printed = ""
            while "@BotFather" not in printed and (line := process.stdout.readline()):
                printed += line
            yield printed, *re.findall(r"http://\S+", printed)
        finally:
            process.terminate()


@contextmanager
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
