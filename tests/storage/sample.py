"""Write a small database in the current format, for later releases to open.

python -m tests.storage.sample

Run it once for each new format. A released format's file never changes.
"""

import base64
import gzip
import tempfile
from datetime import timedelta
from pathlib import Path

from storage.backups import back_up
from storage.formats import FORMATS
from storage.store import Store
from tests.phone_files import phyphox_csv, walk
from tests.rig import MONDAY_MORNING, Rig

FOLDER = Path(__file__).with_name("formats")
WRITTEN = MONDAY_MORNING + timedelta(days=1, hours=1)
RESTING, FLAGGED, HALFWAY, RACING, CLINICIAN = 1, 2, 3, 4, 7


def key_in(folder):
    """A key that protects nothing."""
    path = folder / "sample.key"
    path.write_bytes(base64.b64encode(bytes(range(32))))
    return path


def live(rig):
    resting = rig.user(RESTING)
    resting.intake(pain=7)
    resting.upload("walk.csv", phyphox_csv(*walk(40, 50)[:2]))
    resting.tap("lower back")
    racing = rig.user(RACING)
    racing.intake(hurts="no")
    racing.send("8k 45:30")
    racing.send("/race 10k 52:30 last week")
    racing.send("30")
    rig.user(FLAGGED).intake(area="calf", flags=["clot"])
    rig.user(CLINICIAN).send("/reply 1 Please be seen today.")
    rig.wait(WRITTEN - rig.now)
    resting.answer({"pain": 5, "trend": "better", "function": "easy", "new": "no"})
    rig.user(HALFWAY).intake(until="running", pain=5)
    rig.blocked.add(str(FLAGGED))
    rig.user(CLINICIAN).send("/reply 1 How did it go?")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        store = Store.open(f"sqlite:///{folder}/data/restride.db", key_in(folder))
        live(Rig(store=store, clinicians=(CLINICIAN,), data_dir=folder / "data"))
        back_up(store, folder / "copy")
        (FOLDER / f"{FORMATS[-1]}.db.gz").write_bytes(gzip.compress((folder / "copy").read_bytes(), mtime=0))
