/** The engine's data files. The game is playable without them, so they load, and fail, apart from the runtime. */
/** @import { KnowledgeFiles } from "./protocol.js" */
import { buildInfo } from "../build-info.js";
import { download, readPacked } from "./download.js";

/**
 * Unpacking checks a file, so it is done here, where a damaged one costs no worker.
 * @param {(progress: number) => void} onProgress
 * @returns {Promise<KnowledgeFiles>}
 */
export async function loadKnowledge(onProgress) {
  await download(buildInfo.knowledge, onProgress);
  const files = Object.entries(buildInfo.knowledge).map(async ([name, file]) => [name, await readPacked(file)]);
  return Object.fromEntries(await Promise.all(files));
}
