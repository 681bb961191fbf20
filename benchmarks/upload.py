"""Time a 60 s recording from upload to the reply with its chart, and another chat's replies meanwhile.

python -m benchmarks.upload

The real service runs against the fake Bot API server on loopback, with its worker already warm.
"""

import asyncio
import time
from statistics import median

from tests.fake_telegram.process import Restride
from tests.fake_telegram.server import FakeTelegram
from tests.phone_files import phyphox, phyphox_csv, sensor_logger_json, walk

ROUNDS = 9
FILES = {
    "phyphox CSV, 100 Hz": phyphox_csv(*walk(60, 100)[:2]),
    "phyphox zip, three sensors, 420 Hz": phyphox(*walk(60, 420)),
    "Sensor Logger JSON, two sensors, 100 Hz": sensor_logger_json(*walk(60, 100)),
}


async def upload_s(user, data):
    start = time.perf_counter()
    user.upload("walk", data)
    await user.until("Where was the phone", 60)
    user.tap("lower back")
    await user.until(lambda message: message.kind == "photo", 60)
    return time.perf_counter() - start


async def reply_s(user):
    start = time.perf_counter()
    user.send("/privacy")
    await user.until("encrypted")
    elapsed_s = time.perf_counter() - start
    await asyncio.sleep(0.02)
    user.unread.clear()
    return elapsed_s


async def main():
    async with FakeTelegram() as telegram, Restride(telegram):
        runner, other = telegram.user(1), telegram.user(2)
        runner.send("/start")
        await runner.until(lambda message: message.buttons)
        runner.tap(0)
        await runner.next()
        runner.send("/cancel")
        await runner.next()
        print(f"first upload, cold: {await upload_s(runner, next(iter(FILES.values()))):.2f} s")
        idle = [await reply_s(other) for _ in range(50)]
        busy = []
        for name, data in FILES.items():
            times = []
            for _ in range(ROUNDS):
                uploading = asyncio.create_task(upload_s(runner, data))
                while not uploading.done():
                    busy.append(await reply_s(other))
                times.append(uploading.result())
            print(f"{name}, {len(data) / 1e6:.1f} MB: median {median(times):.2f} s, worst {max(times):.2f} s")
        for when, times in {"idle": idle, "during uploads": busy}.items():
            print(
                f"another chat, {when}: median {median(times) * 1e3:.0f} ms, worst {max(times) * 1e3:.0f} ms"
            )


if __name__ == "__main__":
    asyncio.run(main())
