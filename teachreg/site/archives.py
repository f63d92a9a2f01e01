"""Pack Python's files into the compressed archives that files.js reads.

An archive is its files end to end, compressed whole with Zstandard. The first starts with a line of
JSON, which has the path and size of each file in every archive. The same files give the same bytes,
so a returning reader downloads only what has changed.
"""

import hashlib
import json
import time
from collections.abc import Mapping
from pathlib import Path

import zstandard

from teachreg.saving import write_atomically
from teachreg.site.downloads import CACHE, PYODIDE

LEVEL = 19
_KEPT_SECONDS = 30 * 24 * 3600


def build_cache() -> Path:
    """Return the folder that keeps bytecode and archives between builds, less any that are old."""
    (folder := CACHE / f"built-{PYODIDE.version}").mkdir(parents=True, exist_ok=True)
    for file in folder.glob("[0-9a-f]" * 64):
        if time.time() - file.stat().st_mtime > _KEPT_SECONDS:
            file.unlink(missing_ok=True)
    return folder


def write_archives(wasm: bytes, archives: Mapping[str, Mapping[str, bytes]], folder: Path) -> None:
    """Write the interpreter and each archive, and archives.js, which has their sizes."""
    index = {name: [[p, len(c)] for p, c in files.items()] for name, files in archives.items()}
    contents = {name: b"".join(files.values()) for name, files in archives.items()}
    first = next(iter(contents))
    contents[first] = json.dumps(index).encode() + b"\n" + contents[first]
    cache = build_cache()
    sizes = {
        name: (folder / f"{name}.zst").write_bytes(_compressed(content, cache))
        for name, content in {"wasm": wasm, **contents}.items()
    }
    (folder / "archives.js").write_text(f"export default {json.dumps(sizes)};\n", encoding="utf-8")


def _compressed(content: bytes, cache: Path) -> bytes:
    cached = cache / hashlib.sha256(b"%d %b" % (LEVEL, content)).hexdigest()
    if not cached.exists():
        write_atomically(cached, zstandard.compress(content, LEVEL))
    return cached.read_bytes()
