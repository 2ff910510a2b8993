/** The cache of Python's answer about the log, so that a rating shows before Python has loaded. */
/** @import { Progress } from "../game/progress.js" */
import { buildInfo } from "../build-info.js";
import { onDay, today } from "../game/progress.js";
import { PROGRESS } from "./kinds.js";
import { storage } from "./storage.js";

/** The file's name holds a hash of our Python, which may answer differently in another release. */
const release = () => buildInfo.files.core.url;

/** @param {string} key */
export function readCache(key) {
  const cached = storage.read(key);
  return cached?.release === release() ? cached.value : null;
}

/** @type {(key: string, value: object) => void} */
export const writeCache = (key, value) => storage.write(key, { release: release(), value }, null);

/** @type {(language: string, progress: Progress) => void} */
export const writeProgress = (language, progress) =>
  writeCache(PROGRESS, { [language]: progress, fingerprint: storage.fingerprint() });

/** @type {(language: string) => Progress | null} */
export function readProgress(language) {
  const cached = readCache(PROGRESS);
  const progress = cached && cached.fingerprint === storage.fingerprint() && cached[language];
  // After a clock has been put back, only the log can tell the streak.
  return progress?.day <= today() ? onDay(progress, today()) : null;
}
