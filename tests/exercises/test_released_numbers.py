"""Students have saved answers to released exercises, so each seed keeps its question.

released.json has `fingerprint` as teachreg 0.1.0 gave it. Never regenerate it.
"""

import hashlib
import json
import re
from pathlib import Path

import pytest

from teachreg.exercises import exercise

SEEDS = [1, 2, 3, 7, 100, "handout 1", "9f86d081884c7d659a2feaa0c55ad015"]
RELEASED = json.loads(Path(__file__).with_name("released.json").read_bytes())


def facts(question):
    """Numbers, answer names and the order of the options. Wording may improve."""

    def figures(value):
        return value if isinstance(value, str) else f"{value:z.6f}"

    def numbers_in(text):
        return re.findall(r"−?\d+(?:\.\d+)?", text)

    found = [[name, *map(figures, cells)] for name, cells in question.table.items()]
    if hasattr(question, "parts"):
        found += numbers_in(question.text)
        found += [[n, figures(part.value), part.tolerance] for n, part in question.parts.items()]
    if hasattr(question, "options"):
        found += [[option[:20], numbers_in(option)] for option in question.options]
        found.append(list(question.options).index(question.right))
    found += [question.picture and question.picture.description, getattr(question, "trials", None)]
    return found


def fingerprint(name):
    every = [facts(exercise(name, seed).question) for seed in SEEDS]
    return hashlib.sha256(json.dumps(every).encode()).hexdigest()[:10]


@pytest.mark.parametrize("name", RELEASED)
def test_each_seed_gives_what_it_gave(name):
    assert fingerprint(name) == RELEASED[name]
