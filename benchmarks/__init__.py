"""Speed, memory and accuracy, each beside its peer. Run `python -m benchmarks --help`."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
# The browser is driven with the tests' own tools.
sys.path.insert(0, str(ROOT / "tests"))
