"""One worker process, under a cap on memory and time. If it dies or hangs, the next job gets a new one."""

import asyncio
import logging
import multiprocessing
import os
import resource
import signal
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from bot.failures import LOG_FORMAT, log_failure
from bot.jobs.work import Done, Work, perform

TIME_LIMIT_S = 60
MEMORY_LIMIT_BYTES = 2 * 1024**3


class WorkerDied(Exception):
    pass


class Worker:
    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None

    async def perform(self, work: Work) -> Done | None:
        """`None` if the job raised, which the worker has logged. Raises `WorkerDied` or `TimeoutError`."""
        _, pipe = self._running = self._running or _start()
        try:
            return await asyncio.wait_for(asyncio.to_thread(_ask, pipe, work), TIME_LIMIT_S)
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        if self._running:
            self._running[0].kill()
            self._running = None


def _start() -> tuple[BaseProcess, Connection]:
    ours, theirs = multiprocessing.Pipe()
    with theirs:
        process = multiprocessing.get_context("spawn").Process(target=_serve, args=[theirs], daemon=True)
        process.start()
    return process, ours


def _ask(pipe: Connection, work: Work) -> Done | None:
    try:
        # Files go as they are, since pickling would hold a second copy of each in the chat process.
        pipe.send((replace(work, files=[]), len(work.files)))
        for data in work.files:
            pipe.send_bytes(data)
        done: Done | None = pipe.recv()
    except (EOFError, OSError):
        raise WorkerDied from None
    return done


def _serve(pipe: Connection) -> None:
    _confine()
    with suppress(EOFError, OSError):
        while True:
            work, files = pipe.recv()
            pipe.send(_attempt(replace(work, files=[pipe.recv_bytes() for _ in range(files)])))


def _attempt(work: Work) -> Done | None:
    try:
        return perform(work)
    except Exception as error:
        # Sent back, an exception would import its library, perhaps pandas, into the chat process.
        log_failure(f"the job {work.name}", error)
        return None


def _confine() -> None:
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.basicConfig(format=LOG_FORMAT)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT_BYTES, MEMORY_LIMIT_BYTES))
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(0)
