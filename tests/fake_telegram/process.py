"""Runs a real bot process against the fake server: start it, kill it, restart it and measure it."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.fake_telegram.webhook import LOOPBACK

CHECKOUT = Path(__file__).parents[2]
PATIENCE_S = 60
CLOCK_FILE = "seconds-ahead"


class BotProcess:
    """Any command that is a bot. `async with` starts it, and on leaving kills it and removes its folder."""

    def __init__(self, telegram, command, *, folder=None):
        self._temporary = None if folder else tempfile.TemporaryDirectory(prefix="bot-")
        self.folder = Path(folder or self._temporary.name)
        self.environment = {}
        """Added to the process's environment at each start."""
        self._telegram = telegram
        self._command = [str(part) for part in command]
        self._process = None
        self._reaped = True
        self._log = self.folder / f"output-{next(telegram.serials)}.log"

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, _kind=None, error=None, _traceback=None):
        await self.kill()
        if error:
            error.add_note(f"The bot's output:\n{self.output[-4000:]}")
        if self._temporary:
            self._temporary.cleanup()

    async def start(self, *, wait=True):
        """Launch it and, by default, wait until it polls or sets its webhook."""
        assert not self.running, "the bot is already running"
        inherited = {name: value for name, value in os.environ.items() if not _redirects_the_bot(name)}
        before = self._times_listening()
        with self._log.open("ab") as log:
            self._process = psutil.Popen(
                self._command,
                cwd=self.folder,
                env=inherited | {"PYTHONUNBUFFERED": "1"} | self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self._reaped = False
        if wait:
            await self._until(lambda: self._times_listening() > before or not self.running, "start")
            assert self.running, f"The bot exited with {self._process.returncode}:\n{self.output}"

    async def kill(self):
        """Kill -9 it and its workers, as a power cut would."""
        if not self._reaped:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            await self.exited()

    async def restart(self):
        await self.kill()
        await self.start()

    async def stop(self):
        """Ask it to shut down, as systemd would, and return its exit code."""
        self._process.terminate()
        return await self.exited()

    async def exited(self):
        """Wait for it to end, and return its exit code."""
        await self._until(lambda: not self.running, "exit")
        self._reaped = True
        return self._process.returncode

    @property
    def running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def output(self):
        """All that it has printed, across restarts."""
        return self._log.read_text(errors="replace")

    @property
    def cpu_s(self):
        """The CPU time of the main process since its last start, without its workers."""
        times = self._process.cpu_times()
        return times.user + times.system

    @property
    def resident_mb(self):
        return self._process.memory_info().rss / 1e6

    @property
    def workers(self):
        found = []
        for child in self._process.children():
            with suppress(psutil.Error):
                found += [child] * ("--multiprocessing-fork" in child.cmdline())
        return found

    @property
    def compiled_packages(self):
        """The installed packages whose machine code the main process has loaded."""
        paths = (mapping.path.partition("-packages/")[2] for mapping in self._process.memory_maps())
        return {path.partition("/")[0] for path in paths if path}

    @contextmanager
    def unable_to_write(self):
        """The kernel refuses its every write to a file, as on a full disk."""
        process = self._process
        limits = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
        try:
            yield
        finally:
            with suppress(psutil.NoSuchProcess):
                for each in (process, *process.children()):
                    each.rlimit(psutil.RLIMIT_FSIZE, limits)

    async def http_port(self):
        """Wait for its web server, and return the port that it chose."""

        def ports():
            return [c.laddr.port for c in self._process.net_connections() if c.status == psutil.CONN_LISTEN]

        await self._until(ports, "open a port")
        return ports()[0]

    def _times_listening(self):
        return self._telegram.calls["getUpdates"] + self._telegram.calls["setWebhook"]

    async def _until(self, condition, what):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline, f"The bot did not {what} in {PATIENCE_S} s:\n{self.output}"
            await asyncio.sleep(0.01)


class Restride(BotProcess):
    """`restride run`, unpaced unless the server has rate limits.

    Keywords are settings: `clinicians=[7, 8]` is RESTRIDE_CLINICIANS=7,8. Processes that are given one
    `folder` share its data, key and clock. `constants`, by dotted name, shorten waits that have no setting.
    With those or a `movable_clock` it runs through the launcher.
    """

    def __init__(self, telegram, *, folder=None, constants=None, movable_clock=False, **settings):
        launcher = ["tests.fake_telegram.launcher", CLOCK_FILE, json.dumps(constants or {})]
        program = launcher if constants or movable_clock else ["bot", "run"]
        super().__init__(telegram, [sys.executable, "-m", *program], folder=folder)
        self._clock = self.folder / CLOCK_FILE
        if not self._clock.exists():
            self._clock.write_text("0")
        self._port = None
        self.data_dir = Path(settings.get("data_dir", self.folder / "data"))
        self.key_file = self.folder / "restride.key"
        self.environment["PYTHONPATH"] = str(CHECKOUT)
        self.configure(
            telegram_token=telegram.token,
            telegram_api_url=telegram.url,
            telegram_pacing=telegram.rate_limits is not None,
            data_dir=self.data_dir,
            key_file=self.key_file,
            http_port=0,
        )
        if settings.get("webhook"):
            self.configure(public_url=f"http://{LOOPBACK}")
        self.configure(**settings)

    async def start(self, *, wait=True):
        await super().start(wait=wait)
        if wait and self._behind_webhook:
            await self.http_port()

    async def http_port(self):
        """With a webhook, this also puts the port among those that Telegram delivers to."""
        port = await super().http_port()
        if self._behind_webhook and port not in self._telegram.webhook.ports:
            self._telegram.webhook.ports.append(port)
            self._port = port
        return port

    async def exited(self):
        code = await super().exited()
        with suppress(ValueError):
            self._telegram.webhook.ports.remove(self._port)
        return code

    @property
    def _behind_webhook(self):
        return self.environment.get("RESTRIDE_WEBHOOK") == "1"

    def now(self):
        return time.time() + float(self._clock.read_text())

    def move_clock(self, to):
        """To a Unix time, from which it runs on."""
        draft = self._clock.with_suffix(".new")
        draft.write_text(str(to - time.time()))
        draft.replace(self._clock)

    def configure(self, **settings):
        """Change settings for the next start."""
        self.environment |= {f"RESTRIDE_{name.upper()}": _spell(value) for name, value in settings.items()}


def _spell(value):
    if isinstance(value, list | tuple | set):
        return ",".join(map(str, value))
    return str(int(value) if isinstance(value, bool) else value)


def _redirects_the_bot(variable):
    """A developer's own settings or proxy must never lead a test's bot away from loopback."""
    return variable.startswith("RESTRIDE_") or variable.lower().endswith("_proxy")
