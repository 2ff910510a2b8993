/** @import { Bytes, Part } from "./protocol.js" */
import { Failure } from "./failure.js";

/**
 * Some hosts label a .gz file so that the browser unpacks it on the way, so the name proves nothing.
 * @param {Bytes} bytes
 */
export function isGzip(bytes) {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/**
 * @param {Part | undefined} part The file to blame, if it is one of the runtime's.
 * @param {Bytes} bytes
 * @returns {Promise<Bytes>}
 */
export async function unpack(part, bytes) {
  if (!isGzip(bytes)) return bytes;
  const packed = new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
  try {
    return await collect(packed.pipeThrough(new DecompressionStream("gzip")));
  } catch (error) {
    throw new Failure("damaged", `${part ?? "gzip"}: ${error}`, part);
  }
}

/**
 * Reads a stream to its end.
 * @param {ReadableStream<Bytes>} stream
 * @param {(length: number, first: Bytes) => void} [onChunk] Hears the length so far, and sees the first chunk.
 * @returns {Promise<Bytes>}
 */
export async function collect(stream, onChunk) {
  const reader = stream.getReader();
  /** @type {Bytes[]} */
  const chunks = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    length += read.value.length;
    onChunk?.(length, chunks[0] ?? read.value);
  }
  const whole = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
