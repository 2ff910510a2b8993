import { Failure } from "./failure.js";

/** Throws a Failure if this browser cannot run Python, before megabytes are fetched in vain. */
export function requireSupport() {
  if (typeof WebAssembly !== "object") throw new Failure("noWasm", "WebAssembly");
  for (const feature of ["Worker", "DecompressionStream"]) {
    if (!Reflect.get(globalThis, feature)) throw new Failure("tooOld", feature);
  }
}
