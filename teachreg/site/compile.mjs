// node compile.mjs PYODIDE SCRATCH: adds bytecode for each module that the site imports.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, scratch] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide({ indexURL: folder });
python.mountNodeFS("/packages", join(scratch, "packages"));
python.mountNodeFS("/standard", join(scratch, "standard"));
python.runPython(`
import importlib, pathlib, py_compile, sys

sys.dont_write_bytecode = True
sys.path.insert(0, "/packages")
import teachreg.site.bridge, teachreg.site.calculator, mpmath, numpy.random

for file in pathlib.Path("/packages").glob("teachreg/lessons/*/[a-z]*.py"):
    importlib.import_module(".".join(file.with_suffix("").parts[2:]))

unchecked = {"invalidation_mode": py_compile.PycInvalidationMode.UNCHECKED_HASH, "doraise": True}
for file in {getattr(module, "__file__", None) or "" for module in sys.modules.copy().values()}:
    source = pathlib.Path("/standard", file.partition(".zip/")[2] or file)
    if file.startswith("/packages/teachreg"):
        # The working is written from the source, so that stays.
        py_compile.compile(file, **unchecked)
    elif file.endswith(".py") and source.exists():
        py_compile.compile(source, f"{source}c", file, optimize=2, **unchecked)
        source.unlink()
`);
