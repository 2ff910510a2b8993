/** The types that the page and the worker share. */

/** @typedef {"pyodide" | "worker" | "wasm" | "stdlib" | "core"} Part One file of the runtime. */
/** @typedef {{url: string, size: number, unpackedSize: number}} PackedFile */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {Record<Part, Bytes>} Parts The runtime's files as they arrived, gzipped or not. */
/** @typedef {Record<string, Bytes>} KnowledgeFiles The engine's data, unpacked, under the names that Python knows. */

/**
 * @typedef {"missing" | "network" | "isolated" | "damaged" | "stalled" | "blocked" | "noWasm" | "tooOld"
 *   | "crashed"} Cause
 */

/** @typedef {{language: string, compiled: Uint8Array}} Catalogue A language's .mo file. */

/**
 * @typedef {object} Start
 * @property {"start"} type
 * @property {Omit<Parts, "pyodide" | "worker">} parts
 * @property {Catalogue | null} catalogue
 * @property {number} maxTouchPoints
 */

/**
 * @typedef {Start
 *   | {type: "knowledge", files: KnowledgeFiles}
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
