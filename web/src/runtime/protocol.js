/** The types that the page and the worker share. */

/** @typedef {"wasm" | "stdlib" | "core"} WorkerPart A file in the xz format, which only the worker can unpack. */
/** @typedef {"pyodide" | "worker" | WorkerPart} Part One file of the runtime. */
/** @typedef {{url: string, size: number, unpackedSize?: number}} PackedFile Only a gzipped one may arrive unpacked. */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {Record<"pyodide" | "worker", Bytes> & Start["parts"]} Parts The runtime's files as they arrived. */

/**
 * @typedef {"missing" | "network" | "isolated" | "damaged" | "stalled" | "blocked" | "noWasm" | "tooOld"
 *   | "crashed"} Cause
 */

/** @typedef {{language: string, compiled: Uint8Array}} Catalogue A language's .mo file. */

/**
 * @typedef {object} Start
 * @property {"start"} type
 * @property {Partial<Record<WorkerPart, Bytes>>} parts Any other is in the cache, unpacked.
 * @property {Record<WorkerPart, PackedFile>} files Where they came from.
 * @property {Catalogue | null} catalogue
 * @property {number} maxTouchPoints
 */

/**
 * @typedef {Start
 *   | {type: "knowledge", variant: string, archive: Bytes}
 *   | {type: "request", json: string, data?: Uint8Array, decoder?: Uint8Array}
 *   | {type: "stop", id: number}} ToWorker
 */

/**
 * "alive" is a sign of life during long work.
 * @typedef {{type: "alive"}
 *   | {type: "ready"}
 *   | {type: "answer", json: string}
 *   | {type: "failed", cause: Cause, detail: string, part: Part | undefined}} FromWorker
 */

export {};
