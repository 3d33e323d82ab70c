// Runs a Python file in Pyodide: node pyodide.mjs SCRIPT WHEEL...
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, ...wheels] = process.argv.slice(2);
const pyodide = await loadPyodide();
for (const wheel of wheels) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "wheel");
}
pyodide.runPython(readFileSync(script, "utf8"));
