/** Two tabs on one storage, each with the real actions and the real saving. A test answers for Python. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { bundle } from "./modules.mjs";
import { keysIn, localOf } from "./storage/tab.mjs";
import { BUILD_INFO, gameValue, VIEW } from "./storage/values.mjs";

const run = bundle("state/store.js", "state/state.js", "state/selectors.js", "state/effects/saving.js");
const withOwnGame = () => localOf({ current: { id: "own" }, "game:own": gameValue("own") });

function openTab(localStorage, fen = null) {
  const page = run({ ...BUILD_INFO, themes: {} }, { localStorage, reportError: assert.ifError });
  page.createStore(page.initialState({ ...page.load(), engine: { runtime: { name: "ready" } } }));
  page.addEffects(page.effects);
  page.dispatch("started", { place: { fen, study: null, linkGame: null }, code: null, coach: null });
  const shown = () => page.shownGame(page.getState());
  /** Python's answer, which may add moves. */
  const answer = (...moves) => {
    const { game } = shown();
    page.dispatch("applied", { game: { ...game, moves: [...game.moves, ...moves] }, view: VIEW });
  };
  return { ...page, shown, answer, catchUp: () => page.dispatch("storageChanged") };
}

const stored = (local, key) => JSON.parse(local[`checkers:${key}`]);

test("a move in a tab that is behind does not take the bookmark from the other tab's new game", () => {
  const local = withOwnGame();
  const [behind, ahead] = [openTab(local), openTab(local)];
  ahead.dispatch("newGame");
  behind.answer("8-11");
  assert.equal(stored(local, "current").id, ahead.shown().game.id);
  assert.deepEqual(stored(local, "game:own").game.moves, ["11-15", "23-19", "8-11"]);
});

test("a game that one tab has deleted is not brought back by the other's look at it", () => {
  const local = withOwnGame();
  const [looking, deleting] = [openTab(local), openTab(local)];
  deleting.dispatch("deleteGame", "own");
  looking.answer();
  assert.ok(!keysIn(local).includes("game:own"));
});

test("of two different moves the stored one stands, and the other tab says so", () => {
  const local = withOwnGame();
  const [first, second] = [openTab(local), openTab(local)];
  first.answer("9-13");
  second.answer("8-11");
  assert.deepEqual([stored(local, "game:own").game.moves[2], second.shown().game.moves[2]], ["9-13", "9-13"]);
  assert.match(second.getState().notice.text, /your move here was not played/);
});

test("a practice game that another tab dropped before it was begun is bookmarked again at its first move", () => {
  const [local, fen] = [localOf(), "B:W18:B1"];
  const practice = openTab(local, fen);
  practice.answer();
  openTab(local);
  assert.ok(!keysIn(local).includes(`practice:${fen}`));
  practice.catchUp();
  practice.answer("1-5");
  assert.equal(stored(local, `practice:${fen}`).id, practice.shown().game.id);
});

test("a finished game that the records lack is kept until Python has seen it", () => {
  const view = { turn: "red", outcome: { winner: "red" } };
  const local = localOf({ current: { id: "own" }, "game:own": gameValue("own", { view }) });
  openTab(local).dispatch("newGame");
  assert.ok(keysIn(local).includes("game:own"));
});
