/** One topic on an ntfy server. Requests are plain, with no header of ours: a preflight would count against its limits. */
import { buildInfo } from "../build-info.js";

/** @typedef {{body: string, age: number}} Post Its `age` is in milliseconds, by the relay's clock alone. */

const PATIENCE_MS = 15_000;
/** The relay sends a sign of life every 45 s. */
const LONGEST_SILENCE_MS = 60_000;
/** The public relay writes its cache in batches, so the first look can miss a message that has just been sent. */
const SECOND_LOOK_MS = 2000;
/** A look finds what the stream has dropped. Friends behind one router share few requests, so it waits for a silence. */
const LOOK_AFTER_MS = 20_000;
/** The pause between two looks is at least this share of the silence so far. */
const SHARE_OF_SILENCE = 0.1;
const OVERLAP_SECONDS = 100;
/** The relay counts whole seconds, so a message must be older than this to be known as late. */
const AGE_MARGIN_MS = 2000;
const DAILY_QUOTA = 42908;

/** WebCrypto is there only on a secure page. */
export const canPlayLive = () => Boolean(buildInfo.relay && crypto.subtle);

export const relayName = () => (buildInfo.relay ? new URL(buildInfo.relay).host : "");

/** @type {(path: string, options?: RequestInit) => Promise<Response>} */
const request = (path, options) =>
  fetch(`${buildInfo.relay}/${path}`, {
    ...options,
    cache: "no-store",
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal: AbortSignal.timeout(PATIENCE_MS),
  });

/** @type {(topic: string, body: string) => Promise<"sent" | "quota" | "failed">} */
export async function post(topic, body) {
  try {
    // Without this parameter the public relay passes each message on to Google.
    const response = await request(`${topic}?firebase=no`, { method: "POST", body });
    if (response.ok) return "sent";
    return (await response.json()).code === DAILY_QUOTA ? "quota" : "failed";
  } catch {
    return "failed";
  }
}

/**
 * Passes on all that the topic holds, and then each new post, some more than once. It ends when the line is lost.
 * @param {string} topic
 * @param {AbortSignal} signal
 * @param {(posts: Post[], isAll: boolean) => void} onPosts
 * @returns {Promise<void>}
 */
export const listen = (topic, signal, onPosts) =>
  new Promise((resolve) => {
    const stream = new EventSource(`${buildInfo.relay}/${topic}/sse`);
    let [lastSign, relayAhead, timer, isOver] = [Date.now(), 0, setTimeout(end, PATIENCE_MS), false];
    let [lastPost, lastLook] = [Date.now(), 0];

    function end() {
      isOver = true;
      stream.close();
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("offline", end);
      resolve();
    }
    /** @type {(lines: string[], isAll: boolean) => void} */
    function pass(lines, isAll) {
      const posts = lines.map((line) => JSON.parse(line)).filter(({ message }) => typeof message === "string");
      const ageAt = (/** @type {number} */ time) => Date.now() + relayAhead - 1000 * time - AGE_MARGIN_MS || 0;
      if (!isOver)
        onPosts(
          posts.map(({ message, time }) => ({ body: message, age: Math.max(0, ageAt(time)) })),
          isAll,
        );
    }
    function lookIfDue() {
      const now = Date.now();
      if (now - lastSign > LONGEST_SILENCE_MS) return end();
      const due = Math.max(lastPost, lastLook) + Math.max(LOOK_AFTER_MS, SHARE_OF_SILENCE * (now - lastPost));
      if (now >= due) lookAgain();
      else timer = setTimeout(lookIfDue, Math.min(due - now, LOOK_AFTER_MS));
    }
    function lookAgain() {
      timer = setTimeout(lookIfDue, LOOK_AFTER_MS);
      look(`${Math.ceil((Date.now() - lastLook) / 1000) + OVERLAP_SECONDS}s`);
    }
    /** @param {string} since */
    async function look(since) {
      lastLook = Date.now();
      try {
        const response = await request(`${topic}/json?poll=1&since=${since}`);
        // A relay that asks for patience has not closed the stream.
        if (response.ok) pass((await response.text()).split("\n").filter(Boolean), since === "all");
        else if (since === "all") end();
      } catch {
        end();
      }
    }
    // A phone that has slept does not know whether its stream is still open.
    function wake() {
      if (!document.hidden && Date.now() - lastSign > PATIENCE_MS) end();
    }
    /** @param {MessageEvent | Event} event The browser has an `open` of its own, which holds nothing. */
    function receive(event) {
      if (!("data" in event)) return;
      lastSign = Date.now();
      try {
        if (event.type === "message") {
          lastPost = lastSign;
          pass([event.data], false);
        }
        if (event.type !== "open") return;
        relayAhead = 1000 * JSON.parse(event.data).time - Date.now();
        clearTimeout(timer);
        timer = setTimeout(lookAgain, SECOND_LOOK_MS);
        look("all");
      } catch {
        end();
      }
    }

    for (const type of ["open", "keepalive", "message"]) stream.addEventListener(type, receive);
    stream.addEventListener("error", end);
    signal.addEventListener("abort", end);
    document.addEventListener("visibilitychange", wake);
    addEventListener("offline", end);
  });
