/** @import { Bytes, Part } from "./protocol.js" */
import { Failure } from "./failure.js";

/** @param {Bytes} bytes Some hosts label a .gz file so that the browser unpacks it, so its name proves nothing. */
export const isGzip = (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/**
 * @param {Bytes} bytes
 * @param {Part} [part] The file to blame, if it is one of the runtime's.
 */
export async function unpack(bytes, part) {
  if (!isGzip(bytes)) return bytes;
  try {
    const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  } catch (error) {
    throw new Failure("damaged", `${part ?? "gzip"}: ${error}`, part);
  }
}
