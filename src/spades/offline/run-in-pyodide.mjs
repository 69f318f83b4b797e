// Usage: node run-in-pyodide.mjs PYODIDE_FOLDER WORK_FOLDER FUNCTION
// Calls a function of WORK_FOLDER/packing.py in Pyodide, where that folder is /build.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, root, name] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
// The columns of tracebacks would be a fifth of the bytecode.
// With one hash seed, the same sources give the same archive, which no phone then fetches twice.
const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ indexURL, env });
pyodide.FS.mkdir("/build");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, "/build");
try {
  pyodide.runPython(`import runpy; runpy.run_path("/build/packing.py")["${name}"]()`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
