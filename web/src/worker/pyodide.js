/**
 * Pyodide's JavaScript. It is bundled apart from the rest of the worker, as the global `pyodideBundle`, so that a change
 * to our code does not make players download it again.
 */
/** @import { Lockfile } from "pyodide" */
import { info } from "pyodide/pyodide-lock.json";

/** @param {string} indexURL */
export async function loadPyodide(indexURL) {
  // They are imported late because they inspect the host as soon as they run.
  const loader = await import("pyodide");
  // @ts-expect-error: Pyodide has no types for this file.
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");
  return loader.loadPyodide({
    indexURL,
    createPyodideModule,
    lockFileContents: /** @type {Lockfile} */ ({ info, packages: {} }),
  });
}
