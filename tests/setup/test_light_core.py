"""Formulas, their working and a model's summary need no library that a browser lacks."""

import subprocess
import sys

PROGRAM = """
import sys
heavy = "pandas scipy matplotlib PIL ipywidgets anywidget IPython"
sys.modules.update(dict.fromkeys(heavy.split()))
import teachreg as tr
data = {"x": [1, 2, 3, 4, 5, 6], "g": list("ababab"), "y": [2, 4, None, 4, 7, 8]}
model = tr.fit(data, y="y", x=["x", "g"])
print(model, model.show("ci_low", term="x").html(), tr.show(tr.slope, [1, 2, 3], [1, 3, 2]))
"""


def test_a_model_is_fitted_and_opened_without_pandas_or_scipy():
    run = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True)
    assert run.stderr == b"" and b"5 cases" in run.stdout and b"changes by 0.5" in run.stdout
