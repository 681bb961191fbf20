import asyncio
import json
import re
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.links import Finding, address_to_ask, look_up
from tests.folders import Folder


class Videos(BaseHTTPRequestHandler):
    def do_GET(self):
        status, kind, body = {
            "/gone": (404, "text/html", "<title>Not found</title>"),
            "/moved": (302, "text/html", ""),
            "/oembed": (200, "application/json", json.dumps({"title": "Calf \x1braise"})),
        }.get(self.path, (200, "text/html", "<html><TITLE>\n Hips &amp; knees </TITLE>"))
        if self.path == "/slow":
            time.sleep(0.3)
            return
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Location", "/page")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Videos) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def restride(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), env={"RESTRIDE_CONTENT_DIR": None})


def test_exported_content_passes(tmp_path):
    assert restride("content", "export", tmp_path / "new/content").exit_code == 0
    assert restride("content", "check", tmp_path / "new/content").stdout.startswith("No problems in")


def test_a_broken_floor_fails_the_check_with_its_line(tmp_path):
    line = Folder(tmp_path).edit("protocol.yaml", "[4, 4, 5]", "[3, 4, 5]")
    result = restride("content", "check", tmp_path)
    assert result.exit_code == 1
    assert re.match(rf"protocol.yaml:{line}: .* under the floor of 4", str(result.exception))


def test_each_link_gives_its_title_or_its_fault(site):
    found = asyncio.run(look_up(f"{site}/{path}" for path in ("page", "moved", "oembed", "gone")))
    assert found == {
        f"{site}/page": Finding(True, "Hips & knees"),
        f"{site}/moved": Finding(True, "Hips & knees"),
        f"{site}/oembed": Finding(True, "Calf raise"),
        f"{site}/gone": Finding(False, "the server answers 404"),
    }


def test_a_slow_server_is_given_up_on(site):
    assert [*asyncio.run(look_up([f"{site}/slow"], 0.05)).values()] == [Finding(False, "no answer in time")]


def test_youtube_is_asked_through_oembed():
    assert address_to_ask("https://youtu.be/x") == (
        "https://www.youtube.com/oembed?url=https%3A%2F%2Fyoutu.be%2Fx&format=json"
    )


def test_a_dead_link_fails_the_check_with_its_line(site, tmp_path):
    folder = Folder(tmp_path)
    folder.write("exercises.yaml", re.sub(r"https://\S+", f"{site}/page", folder.read("exercises.yaml")))
    line = folder.edit("exercises.yaml", "/page", "/gone")
    assert "https:" not in folder.read("exercises.yaml")
    result = restride("content", "check", tmp_path, "--links")
    assert re.match(rf"exercises.yaml:{line}: .*/gone: the server answers 404", str(result.exception))
    assert "Hips & knees" in result.stdout
