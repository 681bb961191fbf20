"""An installed copy runs away from the checkout, with its content, models, pages and migrations."""

import json
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.phone_files import phyphox_csv, walk

CHECKOUT = Path(__file__).parents[1]
pytestmark = pytest.mark.slow


def wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--outdir", folder, CHECKOUT], check=True)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", [wheel, lambda _: f"git+{CHECKOUT.as_uri()}"], ids=["wheel", "git"])
def test_an_installed_copy_is_whole(source, tmp_path):
    home = tmp_path / "venv"
    venv.create(home)
    install = ["--python", home / "bin/python", "install", "--quiet", "--no-deps", source(tmp_path)]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    # The libraries are borrowed from this environment. Its own link to the checkout is not followed.
    packages = next(home.glob("lib/*/site-packages"))
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))

    def restride(*arguments, typed=""):
        command = [home / "bin/restride", *arguments]
        return subprocess.run(
            command, cwd=tmp_path, input=typed, text=True, stdout=subprocess.PIPE, check=True
        ).stdout

    (tmp_path / "walk.csv").write_bytes(phyphox_csv(*walk(30, 100)[:2]))
    (tmp_path / "answers.csv").write_text(
        "pain,when,duration,intensity,running,life,mobility\n9,after,run_only,constant,none,no,no\n"
    )
    (tmp_path / "times.csv").write_text("t_half_s\n6300\n")
    assert "Restride" in json.loads(restride("chat", "--json", typed="/start\n"))[0]["text"]
    assert restride("triage", "answers.csv").endswith(",6\n")
    assert json.loads(restride("gait", "walk.csv", "--placement", "back", "--json"))["cadence_spm"] > 60
    assert 13_000 < float(restride("forecast", "times.csv", "--to", "marathon").split(",")[-3]) < 16_000
    assert restride("content", "check")
    for folder in ("bot/web/templates", "bot/web/static", "storage/migrations/versions"):
        shipped = {path.name for path in (CHECKOUT / folder).glob("*.*")}
        assert shipped <= {path.name for path in (packages / folder).iterdir()}
