"""Mark a site with its version, so that a browser never mixes the parts of two."""

import hashlib
import json
import re
from pathlib import Path

_OFFLINE = Path(__file__).with_name("static") / "offline.js"
_SCRIPT = re.compile(r'(?<=src=")[\w-]+/site\.js[^"]*')


def stamp_version(site: Path) -> None:
    """Name the scripts' folder after a hash of the site, and list its files in offline.js."""
    (site / _OFFLINE.name).unlink(missing_ok=True)
    app = f"app-{_digest(json.dumps(_digests(site)).encode())}"
    next(site.glob("app*/")).rename(site / app)
    for page in site.glob("*.html"):
        page.write_bytes(_SCRIPT.sub(f"{app}/site.js", page.read_bytes().decode()).encode())
    cached = {name: digest for name, digest in _digests(site).items() if _is_for_offline(name)}
    constants = f"const APP = {json.dumps(app)}, FILES = {json.dumps(cached)};\n"
    (site / _OFFLINE.name).write_bytes(constants.encode() + _OFFLINE.read_bytes())


def _is_for_offline(name: str) -> bool:
    return not name.startswith((".", "notebooks/")) and not name.endswith(".map")


def _digests(site: Path) -> dict[str, str]:
    files = sorted(file for file in site.rglob("*") if file.is_file())
    return {file.relative_to(site).as_posix(): _digest(file.read_bytes()) for file in files}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
