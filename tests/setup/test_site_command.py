"""`teachreg site`: what it may write over, what it says when it cannot build, and its preview."""

import errno
import hashlib
import os
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from http.server import ThreadingHTTPServer
from urllib.request import ProxyHandler, build_opener

import pytest

from teachreg.cli import main
from teachreg.site import building, downloads

CONTENT = b"a supply"
PACKAGE = downloads.PinnedPackage("thing", "1.0", hashlib.sha256(CONTENT).hexdigest())


@pytest.fixture
def pages(monkeypatch, tmp_path):
    """What the next build makes. Nothing is downloaded or run."""
    made = {"index.html": "first", "app-1/site.js": ""}

    def draft(scratch, _):
        for name, text in made.items():
            (scratch / name).parent.mkdir(exist_ok=True)
            (scratch / name).write_text(text)
        return scratch

    monkeypatch.setattr(building, "_build_in", draft)
    monkeypatch.setattr(building, "ALL", [])
    monkeypatch.setattr(downloads, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(downloads.shutil, "which", lambda name: name)
    return made


@pytest.fixture
def out(tmp_path, pages):
    return tmp_path / "out"


def contents(folder):
    found = (path for path in folder.rglob("*") if path.name != building.MANIFEST)
    return {p.relative_to(folder).as_posix(): p.is_file() and p.read_text() for p in found}


@pytest.mark.parametrize("name", ["index.html", "thesis.txt", ".git"])
def test_a_folder_that_we_did_not_make_is_left_alone(out, capsys, name):
    out.mkdir()
    (out / name).write_text("mine")
    assert main(["site", str(out)]) == 1
    assert "is not a site that teachreg made" in capsys.readouterr().err
    assert [(file.name, file.read_text()) for file in out.iterdir()] == [(name, "mine")]


def test_a_file_is_left_alone(out):
    out.write_text("mine")
    assert main(["site", str(out)]) == 1
    assert out.read_text() == "mine"


def test_building_again_replaces_our_files_and_keeps_the_rest(out, pages):
    assert main(["site", str(out)]) == 0
    (out / "CNAME").write_text("mine")
    pages.clear()
    pages |= {"index.html": "second", "app-2/site.js": "new"}
    assert main(["site", str(out)]) == 0
    assert contents(out) == pages | {"app-2": False, "CNAME": "mine"}


def test_a_new_page_does_not_replace_a_file_that_was_added(out, pages, capsys):
    main(["site", str(out)])
    (out / "notes.html").write_text("mine")
    before = contents(out)
    pages |= {"notes.html": "ours", "index.html": "second"}
    assert main(["site", str(out)]) == 1
    assert "notes.html is in the way" in capsys.readouterr().err
    assert contents(out) == before


def npm_gives(monkeypatch, outcome):
    def run(command, cwd, **_):
        if isinstance(outcome, Exception):
            raise outcome
        (cwd / "thing.tgz").write_bytes(outcome)

    monkeypatch.setattr(building, "ALL", [PACKAGE])
    monkeypatch.setattr(downloads.subprocess, "run", run)


@pytest.mark.parametrize("missing", ["node", "npm"])
def test_a_missing_program_is_named(out, monkeypatch, capsys, missing):
    npm_gives(monkeypatch, CONTENT)
    monkeypatch.setattr(downloads.shutil, "which", lambda name: name != missing and name)
    assert main(["site", str(out)]) == 1
    assert f"needs {missing}, which was not found. Install Node.js" in capsys.readouterr().err
    assert not out.exists()


@pytest.mark.parametrize(
    ("outcome", "said"),
    [
        (subprocess.CalledProcessError(1, "npm"), "needs the network"),
        (subprocess.TimeoutExpired("npm", 600), "needs the network"),
        (b"something else", "does not have the checksum"),
    ],
)
def test_a_bad_download_is_explained_and_not_kept(out, monkeypatch, capsys, outcome, said):
    npm_gives(monkeypatch, outcome)
    assert main(["site", str(out)]) == 1
    assert said in capsys.readouterr().err
    assert not out.exists()
    assert list(downloads.CACHE.iterdir()) == []


def test_a_kept_download_needs_no_network_unless_it_is_damaged(out, monkeypatch):
    npm_gives(monkeypatch, CONTENT)
    downloads.fetched(PACKAGE).write_bytes(b"damaged")
    assert downloads.fetched(PACKAGE).read_bytes() == CONTENT
    npm_gives(monkeypatch, subprocess.CalledProcessError(1, "npm"))
    assert main(["site", str(out)]) == 0


def test_the_preview_is_on_loopback_and_stops_quietly(out, monkeypatch, capsys):
    seen = []

    def serve_once(server):
        address = capsys.readouterr().out.split(" at ")[1].split()[0]
        with ThreadPoolExecutor() as pool:
            reply = pool.submit(build_opener(ProxyHandler({})).open, address, timeout=20)
            server.handle_request()
            seen.extend([server.socket.getsockname()[0], reply.result().read()])
        raise KeyboardInterrupt

    monkeypatch.setattr(ThreadingHTTPServer, "serve_forever", serve_once)
    assert main(["site", str(out), "--serve", "--no-browser"]) == 0
    assert seen == ["127.0.0.1", b"first"]


def test_a_port_in_use_is_reported_before_any_building(out, capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(["site", str(out), "--serve", f"--port={port}"]) == 1
    assert f"Port {port} is in use. Choose another" in capsys.readouterr().err
    assert not out.exists()


def test_a_full_disk_cuts_no_page_and_the_build_can_be_run_again(out, pages, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    assert main(["site", str(out)]) == 0
    before, pages["index.html"] = contents(out), "second"
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert main(["site", str(out)]) == 1
    assert contents(out) == before
    assert main(["site", str(out)]) == 0
    assert (out / "index.html").read_text() == "second"
