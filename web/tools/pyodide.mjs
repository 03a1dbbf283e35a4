// Runs a Python script under Pyodide: node pyodide.mjs FOLDER SCRIPT [ARGUMENT...]. The script sees FOLDER as /mounted.

import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";

const [folder, script, ...rest] = process.argv.slice(2);
if (!folder || !script) throw new Error("Give a folder and a script.");
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/mounted", folder);
pyodide.pyimport("sys").argv = pyodide.toPy([script, ...rest]);
try {
  pyodide.runPython(await readFile(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
