/** Keeps the state and the storage the same. Between tabs the stored copy of a game leads. */
/** @import { StoredGame } from "../../game/types.js" */
/** @import { State } from "../state.js" */
/** @import { Effect } from "../store.js" */

import { progressOf, reconcile } from "../../game/reconcile.js";
import { isBegun } from "../../game/stored-game.js";
import { isFromSetPosition } from "../../game/variants.js";
import { language, tr } from "../../language.js";
import { readGame, readGames, removeGame, writeBookmark, writeGame } from "../../storage/games.js";
import { readProgress } from "../../storage/progress.js";
import { addResult, forgetCachedResults, summarize } from "../../storage/records.js";
import { readSettings, writeSetting } from "../../storage/settings.js";
import { storage } from "../../storage/storage.js";
import { watch } from "../follow.js";
import { shownGame } from "../selectors.js";
import { dispatch, getState } from "../store.js";

/** An import in another tab sends thousands of events, which are answered once. */
const QUIET_MS = 50;
/** Stored once the player has been told that the browser refuses to keep the storage. It is not exported. */
const TOLD = "refused:persistence";

/** @type {Pick<State, "games" | "bookmarks" | "settings">} The state as it was last saved. */
let saved;
/** @type {Record<string, StoredGame | undefined>} Each game as this tab last saw it in storage. */
let seen = {};

export function load() {
  saved = { ...readGames(), settings: readSettings() };
  seen = { ...saved.games };
  for (const stored of Object.values(saved.games)) {
    addResult(stored);
    // Only Python can supply what the records lack, so until it has seen this game again, it is kept as unfinished.
    if (stored.counted && stored.staleView?.outcome && !storage.has(`past:${stored.game.id}`)) delete stored.staleView;
  }
  return { ...saved, progress: readProgress(language) };
}

/** @type {Effect} */
function save(state, name) {
  const before = saved;
  saved = state;
  if (name === "storageChanged") readAgain({ byOtherTab: false });
  if (name === "gamesChanged" || name === "updateFacts") return;
  for (const [setting, value] of Object.entries(state.settings)) {
    if (value !== Reflect.get(before.settings, setting)) writeSetting(/** @type {any} */ (setting), value);
  }
  if (state.games === before.games) return;
  const wasStored = Boolean(seen[state.shown]);
  for (const [id, stored] of Object.entries(before.games)) if (!state.games[id]) remove(id, stored);
  for (const [id, stored] of Object.entries(state.games)) if (stored !== before.games[id]) write(id, stored);
  for (const key of new Set([...Object.keys(before.bookmarks), ...Object.keys(state.bookmarks)])) {
    const id = state.bookmarks[key] ?? null;
    // Not at every change, or a tab that is behind would take the bookmark back from another.
    const isDue = id !== before.bookmarks[key] || (id === state.shown && !(wasStored && storage.has(key)));
    if (isDue && (id === null || seen[id])) writeBookmark(key, id);
  }
}

/** @type {(id: string, stored: StoredGame) => void} */
function write(id, stored) {
  // A set position is not worth keeping until Python has accepted it.
  if (!stored.view && !isBegun(stored) && isFromSetPosition(stored.game)) return;
  const theirs = readGame(id);
  const base = seen[id];
  // Another tab has deleted it, and nothing has happened to it here since.
  if (!theirs && base && progressOf(base) === progressOf(stored)) return;
  const newer = theirs ? reconcile(stored, theirs, base) : "ours";
  if (newer === "theirs" || newer === "diverged")
    return readAgain({ byOtherTab: true, isMoveLost: newer === "diverged" });
  addResult(stored);
  writeGame(stored);
  seen[id] = readGame(id) ?? undefined;
}

/** @type {(id: string, stored: StoredGame) => void} A game that another tab has played in meanwhile stays. */
function remove(id, stored) {
  const [base, theirs] = [seen[id], readGame(id)];
  if (!theirs || (base && progressOf(base) !== progressOf(theirs))) return;
  addResult(stored);
  removeGame(id);
  delete seen[id];
  storage.flush();
}

/** @param {{byOtherTab: boolean, isMoveLost?: boolean}} cause */
function readAgain(cause) {
  const state = getState();
  const { games, bookmarks } = readGames();
  const newest = Object.entries(games).map(([id, theirs]) => {
    const ours = state.games[id];
    return [id, ours && ["same", "ours"].includes(reconcile(ours, theirs, seen[id])) ? ours : theirs];
  });
  seen = games;
  dispatch("gamesChanged", { games: Object.fromEntries(newest), bookmarks, ...cause });
  dispatch("updateFacts", { settings: readSettings(), ...readRecords(state) });
}

/** @param {State} state What the storage says of the game on the board. */
const readRecords = ({ shown, place: { study } }) => ({
  records: summarize(shown),
  origin: study ? storage.read(`study:${study}`) : null,
});

export const effects = [
  save,
  watch(
    (state) => [state.shown, shownGame(state).view?.outcome, state.place.study, !state.coach],
    (_, state) => dispatch("updateFacts", readRecords(state)),
  ),
  // The storage sets the time of each change, so the state's copies lack it.
  watch(
    ({ dialog, games }) => dialog?.name === "games" && games,
    (games) =>
      games &&
      dispatch("editDialog", { changedAt: Object.fromEntries(Object.keys(games).map((id) => [id, seen[id]?.at])) }),
  ),
  watch(
    (state) => Boolean(state.ended || shownGame(state).sent),
    (hasSomethingToLose) => hasSomethingToLose && storage.persist(),
  ),
  watch(
    ({ dialog }) => dialog?.name === "keep",
    (isTold) => {
      if (isTold) storage.write(TOLD, { at: Date.now() });
      if (isTold) dispatch("updateFacts", { mayBeCleared: "told" });
    },
  ),
  watch(
    () => storage.hasUnsaved,
    (isUnsaved) => dispatch("updateFacts", { isUnsaved }),
  ),
];

export function followStorage() {
  storage.listen((trouble) => {
    if (trouble === "notPersistent") dispatch("updateFacts", { mayBeCleared: storage.has(TOLD) ? "told" : "new" });
    else dispatch("warn", describeTrouble(trouble));
  });
  let timer = 0;
  // A hidden tab waits, or it would think and make sounds along with the one that is played in.
  const look = () => document.hidden || readAgain({ byOtherTab: true });
  window.addEventListener("storage", ({ key }) => {
    storage.forgetHeld(key ?? "");
    if (key === null || key.includes(":result:")) forgetCachedResults();
    clearTimeout(timer);
    timer = setTimeout(look, QUIET_MS);
  });
  // There may be room by now for what did not fit, and this may be the last chance.
  document.addEventListener("visibilitychange", () => (document.hidden ? storage.flush() : look()));
  window.addEventListener("pagehide", () => storage.flush());
  // A page that comes back from the browser's history has missed every event.
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted) forgetCachedResults();
    if (persisted) look();
  });
}

/** @param {string} trouble */
function describeTrouble(trouble) {
  if (trouble === "unreadable") return tr("Some saved data could not be read. It has been left as it is.");
  if (trouble === "denied")
    return tr("This browser allows no storage here, so nothing is kept unless you export it from Records.");
  return tr("The browser’s storage is full, so what you do now may be lost unless you export it from Records.");
}
