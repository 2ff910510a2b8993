/** Has Python work out the ratings, the streak and the badges whenever the log has changed. */
/** @import { Progress } from "../../game/progress.js" */
import { onDay, today } from "../../game/progress.js";
import { language } from "../../language.js";
import { engine } from "../../runtime/engine.js";
import { FEATS, nameOf } from "../../storage/kinds.js";
import { readCache, writeCache, writeProgress } from "../../storage/progress.js";
import { readResults } from "../../storage/records.js";
import { storage } from "../../storage/storage.js";
import { sleep, task, watch } from "../follow.js";
import { dispatch, getState } from "../store.js";

/** How many games Python replays for one request. What it finds is cached after each. */
const BATCH = 200;

/** How often the log had changed when the state's progress was worked out. */
let knownAt = getState().progress ? 0 : -1;

const followLog = task(
  ({ engine, dialog }) =>
    engine.runtime.name === "ready" &&
    storage.logChanges !== knownAt && [storage.logChanges, knownAt < 0 && dialog?.name === "records"],
  async ({ dialog }, signal) => {
    // Reading a long log takes a frame or two, which the last move of a game should not wait for.
    await sleep(0, signal);
    const changes = storage.logChanges;
    const results = [...readResults()].reverse();
    const learning = readLearning();
    const isEmpty = [results, ...Object.values(learning)].every(({ length }) => length === 0);
    // A newcomer's first moves should not wait for an answer that nothing shows.
    if (isEmpty && knownAt < 0 && dialog?.name !== "records") return;

    /** @type {Record<string, number>} */
    const feats = readCache(FEATS) ?? {};
    const stored = new Set(storage.keys("past:").map(nameOf));
    const unread = results.filter(({ id, helped }) => !helped && stored.has(id) && !Object.hasOwn(feats, id));
    do {
      const past = Object.fromEntries(unread.splice(0, BATCH).map(({ id }) => [id, storage.read(`past:${id}`)]));
      const entries = results.map((entry) => ({
        ...entry,
        feats: Object.hasOwn(feats, entry.id) ? feats[entry.id] : 0,
      }));
      // A short log takes no time, and the end card is waiting for it.
      const background = results.length > BATCH || Object.keys(past).length > 1;
      const request = { type: "progress", background, today: today(), results: entries, past, ...learning };
      /** @type {{progress: Progress, feats: Record<string, number>}} */
      const { progress, feats: found } = await engine.ask(request, signal);
      if (storage.logChanges !== changes) return;
      if (Object.keys(found).length > 0) writeCache(FEATS, Object.assign(feats, found));
      if (unread.length === 0) knownAt = changes;
      if (unread.length === 0 && !isEmpty) writeProgress(language, progress);
      dispatch("updateFacts", { progress });
    } while (unread.length > 0);
  },
);

function readLearning() {
  const puzzles = storage.entries("puzzle:").sort(([a, one], [b, other]) => one.at - other.at || (a < b ? -1 : 1));
  /** @param {string} start */
  const names = (start) => storage.entries(start).map(([key]) => nameOf(key));
  return {
    puzzles: puzzles.map(([, entry]) => entry),
    days: names("daily:").map(Number).filter(Number.isSafeInteger),
    lessons: names("lesson:"),
  };
}

const followDate = watch(
  today,
  (day, { progress }) => progress && day > progress.day && dispatch("updateFacts", { progress: onDay(progress, day) }),
);

export const effects = [followLog, followDate];
