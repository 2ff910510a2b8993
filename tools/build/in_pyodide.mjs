// Runs a Python script in Pyodide, in a job folder whose stdlib.zip is the standard library.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, script, jobFolder] = process.argv.slice(2);

try {
  const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);
  // Bytecode without columns packs a quarter smaller, and a traceback still names its lines.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ stdLibURL: join(jobFolder, "stdlib.zip"), env });
  pyodide.mountNodeFS("/job", jobFolder);
  pyodide.FS.chdir("/job");
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // Left alone, Node would quote the line at fault, which is a megabyte of minified Pyodide.
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
