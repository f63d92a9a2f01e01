// node compile.mjs PYODIDE SCRATCH: adds bytecode for each module that the site imports.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, scratch] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } });
for (const name of ["standard", "libraries", "course"]) python.mountNodeFS(`/${name}`, join(scratch, name));
python.runPython(`
import pathlib, py_compile, sys

sys.dont_write_bytecode = True
sys.path[:0] = ["/course", "/libraries"]
import mpmath, numpy.random
import teachreg.course.overview, teachreg.derivations.form, teachreg.exercises.forms.guess
import teachreg.model.plots.figure_data, teachreg.site.bridge, teachreg.site.calculator

files = {getattr(module, "__file__", None) or "" for module in sys.modules.copy().values()}
files |= set(map(str, pathlib.Path("/course").glob("teachreg/lessons/*/*.py")))
# NumPy imports some parts late, and they fail unless their asserts go with the docstrings.
files |= set(map(str, pathlib.Path("/libraries").glob("numpy/**/*.py")))
unchecked = {"invalidation_mode": py_compile.PycInvalidationMode.UNCHECKED_HASH, "doraise": True}
for file in sorted(files):
    source = pathlib.Path("/standard", file.partition(".zip/")[2] or file)
    if file.startswith("/course/"):
        # The working is written from the source, so that stays.
        py_compile.compile(file, **unchecked)
    elif file.endswith(".py") and source.exists():
        py_compile.compile(source, f"{source}c", file, optimize=2, **unchecked)
        source.unlink()
`);
