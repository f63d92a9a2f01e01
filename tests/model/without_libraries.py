"""Display each result, plot and working where only NumPy can be imported, as on the website.

`test_plain_tables.py` runs this as a program. It prints what it found, as JSON.
"""

import json
import sys
from xml.etree import ElementTree

sys.modules.update(dict.fromkeys(["pandas", "scipy", "matplotlib"]))

import teachreg as tr  # noqa: E402
from teachreg.data.table import DataTable  # noqa: E402
from teachreg.model.inference.correlations import correlation_table  # noqa: E402
from teachreg.model.plots import diagnostics, scatter_matrix  # noqa: E402
from teachreg.views.svg import picture  # noqa: E402

data = DataTable.of(json.load(sys.stdin))
terms = ["a", "b", "group", tr.interaction("a", "b")]
model = tr.fit(data, "y", terms)
blocks = tr.hierarchical(data, "y", [["a"], ["b", "group"]])
subsets, chosen = tr.best_subsets(data, "y", terms[:3]), tr.select(data, "y", terms[:3])
folds = tr.cross_validate(data, "y", terms[:2], folds=3)
tables = {
    "coefficients": model.tables.coefficients(),
    "anova": model.tables.anova(),
    "cases": model.tables.cases(),
    "predict": model.tables.predict({"a": [2, 3], "b": [1, 2], "group": ["u", "v"]}, 0.9),
    "slopes": model.tables.slopes("a", {"b": [1, 2]}),
    "term_tests": model.tables.term_tests(),
    "bootstrap": model.tables.bootstrap(100),
    "correlations": correlation_table(data),
    "blocks": blocks.result_table,
    "subsets": subsets.result_table,
    "selection": chosen.result_table,
    "folds": folds.result_table,
}
lack_of_fit, shuffling = tr.fit(data, "y", "a").lack_of_fit, model.permutation_test("a", 199)
others = [model, model.without(1), model.check(), blocks, subsets, chosen, folds, lack_of_fit]
others += [shuffling, tr.split(data, "y", "a"), lack_of_fit.show(), shuffling.show()]
others += [model.show(name) for name in ("aic", "bic", "press")]
scenes = [diagnostics.scene(model.design, kind) for kind in (None, *diagnostics.KINDS)]
drawn = [
    ElementTree.fromstring(f"<div>{picture(scene)}</div>")
    for scene in (*scenes, scatter_matrix.scene(data))
]


def described(table):
    label, row = table.rows()[-1] if table is not tables["anova"] else table.rows()[0]
    opened = {name: table.show(name, label) for name in row if isinstance(row[name], int | float)}
    return {
        "columns": {name: list(table[name]) for name in table.columns},
        "html": table._repr_html_(),
        "opened": {name: [row[name], w.value, w._repr_html_()] for name, w in opened.items()},
    }


found = {
    "tables": {name: described(table) for name, table in tables.items()},
    "others": [each._repr_html_() for each in others],
    "points": [[len(svg.findall(".//circle")) for svg in both] for both in drawn],
}
print(json.dumps(found))
