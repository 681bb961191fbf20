"""One worker process, under a cap on memory and time. If it dies or hangs, the next job gets a new one."""

import asyncio
import multiprocessing
import os
import resource
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.connection import wait

from bot.jobs.work import Done, Work, perform

TIME_LIMIT_S = 60
MEMORY_LIMIT_BYTES = 2 * 1024**3


class Worker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def perform(self, work: Work) -> Done:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _confine)
        try:
            return await asyncio.wait_for(asyncio.wrap_future(self._pool.submit(perform, work)), TIME_LIMIT_S)
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        if self._pool is not None:
            # Before Python 3.14 a pool has no public way to end a worker that hangs.
            for process in list(self._pool._processes.values()):
                process.kill()
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _confine() -> None:
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT_BYTES, MEMORY_LIMIT_BYTES))
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(0)
