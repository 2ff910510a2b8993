/** The `postMessage` interface for the page that frames the game. docs/embedding.md is its manual. */
import { buildInfo } from "../build-info.js";

const ENVELOPE = { channel: "checkers", version: 1 };
const isFramed = window.parent !== window;

/**
 * @typedef {object} Commands
 * @property {(level?: string) => void} newGame
 * @property {(paused: boolean) => void} pause
 * @property {(muted: boolean) => void} mute
 */

/**
 * @param {"loading" | "ready" | "failed" | "gameStarted" | "move" | "gameOver"} type
 * @param {object} [details]
 */
export function tellPortal(type, details) {
  // Any site may frame the game, and nothing here is secret.
  if (isFramed) window.parent.postMessage({ ...ENVELOPE, type, ...details }, "*");
}

/** @param {Commands} commands */
export function listenToPortal(commands) {
  window.addEventListener("message", ({ source, data }) => {
    if (!isFramed || source !== window.parent) return;
    if (data?.channel !== ENVELOPE.channel || data.version !== ENVELOPE.version) return;
    const { type, level, muted = true } = data;
    if (type === "newGame" && (level === undefined || buildInfo.opening.levels.includes(level)))
      commands.newGame(level);
    else if (type === "pause" || type === "resume") commands.pause(type === "pause");
    else if (type === "mute" && typeof muted === "boolean") commands.mute(muted);
  });
}
