/** The text of an export: stored values by their keys, in an envelope that names the format. */
import { isKnownVersion, latestVersion } from "./migrations.js";

const FORMAT = "checkers-export";
/** Twice what a browser's storage holds, even when it is saved again as UTF-16. */
export const LIMIT_MB = 20;
/** No storage has room for more. */
const MOST_ENTRIES = 100_000;

/** Why a file was not imported. */
export class ImportRefusal extends Error {
  /**
   * @param {keyof typeof import("../words.js").words.transfer.causes} code
   * @param {string} [key] The entry at fault.
   */
  constructor(code, key = "") {
    super(code);
    this.code = code;
    this.key = key;
  }
}

/** @param {Map<string, object>} values Each gets a line of its own. */
export function formatExport(values) {
  const lines = [...values].map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  return `{"format": "${FORMAT}", "version": ${latestVersion()}, "values": {\n${lines.join(",\n")}\n}}\n`;
}

/**
 * @param {Blob} file
 * @returns {Promise<{values: Map<string, any>, version: number}>} The values are still unchecked.
 */
export async function readExport(file) {
  if (file.size > LIMIT_MB * 1e6) throw new ImportRefusal("tooBig");
  const buffer = await file.arrayBuffer().catch(() => {
    throw new ImportRefusal("unopened");
  });
  const { format, version, values } = Object(parse(decode(new Uint8Array(buffer)).trim()));
  if (format !== FORMAT) throw new ImportRefusal("foreign");
  if (Number.isInteger(version) && version > latestVersion()) throw new ImportRefusal("newer");
  if (!isKnownVersion(version) || Object(values) !== values || Array.isArray(values))
    throw new ImportRefusal("damaged");
  const entries = Object.entries(values);
  if (entries.length > MOST_ENTRIES) throw new ImportRefusal("full");
  return { values: new Map(entries), version };
}

/** @param {Uint8Array} bytes UTF-16 shows in its byte-order mark, or in the zero half of its first character. */
function decode(bytes) {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  return new TextDecoder(first === 0xff || second === 0 ? "utf-16le" : "utf-8").decode(bytes);
}

/** @param {string} text */
function parse(text) {
  if (text === "") throw new ImportRefusal("empty");
  try {
    return JSON.parse(text);
  } catch {
    if (!text.includes(`"${FORMAT}"`)) throw new ImportRefusal("foreign");
    throw new ImportRefusal(text.split("{").length > text.split("}").length ? "cutShort" : "damaged");
  }
}
