import assert from "node:assert/strict";
import { test } from "node:test";
import { keysIn, openTab, tabWith } from "./tab.mjs";
import { BY_LINK, gameOf, gameValue, OVER, storedGame, studyOf, VIEW } from "./values.mjs";

const MOVE = { type: "move", move: "8-11" };

test("a person's events are stored, and come back with their side", () => {
  const twoPeople = gameOf("a", { players: { red: "human", white: "human" } });
  const whitesTurn = { ...VIEW, turn: "white" };
  const undo = { type: "undo", side: "red" };
  for (const [changes, pending, queued, events] of [
    [{ events: [MOVE, undo] }, "8-11", ["undo"], [MOVE, undo]],
    [{ events: [MOVE], view: null }, "8-11", undefined, [MOVE]],
    [{ events: [MOVE, undo], view: whitesTurn }, null, ["undo"], [undo]],
    [{ events: [{ type: "resign", side: "white" }] }, null, undefined, []],
    [{ events: [{ type: "resign", side: "white" }], game: twoPeople }, null, ["resign"], [{ type: "resign" }]],
  ]) {
    const { local, storage, writeGame } = openTab();
    writeGame(storedGame("a", changes));
    assert.deepEqual([storage.read("game:a").pending, storage.read("game:a").queued], [pending, queued]);
    assert.deepEqual(openTab(local).readGame("a").events, events);
  }
});

test("a view comes back whatever its sentences are made of", () => {
  const view = { ...VIEW, readout: { position: "Red", moves: [11, "-", 15] }, stuck: { 1: "Blocked." } };
  const { writeGame, readGame } = openTab();
  writeGame(storedGame("a", { view }));
  assert.deepEqual(readGame("a").view, view);
});

test("another release's view is dropped, but goes on saying how the game stands", () => {
  const { readGame, writeGame } = tabWith({
    "game:over": gameValue("over", { view: { ...OVER, fen: 1 } }),
    "game:junk": gameValue("junk", { view: 7 }),
  });
  writeGame({ ...readGame("over"), flipped: true });
  assert.deepEqual([readGame("over").view, readGame("over").staleView], [null, { turn: "red", outcome: OVER.outcome }]);
  assert.deepEqual([readGame("junk").view, readGame("junk").staleView], [null, undefined]);
});

test("all games and bookmarks are listed, even a bookmark whose game is lost or from a newer release", () => {
  const tab = tabWith({ "game:newer": gameValue("newer", { game: gameOf("newer", { version: 3 }) }) });
  tab.writeGame(storedGame("a", { game: gameOf("a", { players: BY_LINK }) }));
  for (const [key, id] of Object.entries({ current: "newer", "practice:x": "a", "practice:y": "a" })) {
    tab.writeBookmark(key, id);
  }
  tab.writeBookmark("practice:y", null);
  const { games, bookmarks } = tab.readGames();
  assert.deepEqual([Object.keys(games), bookmarks], [["a"], { current: "newer", "practice:x": "a" }]);
  assert.deepEqual(tab.told, []);
});

test("a game's time is that of its last change, not of its last opening", () => {
  const { readGame, writeGame } = tabWith({ "game:a": gameValue("a", { at: 1 }) });
  writeGame(storedGame("a", { flipped: true }));
  assert.equal(readGame("a").at, 1);
  writeGame(storedGame("a", { game: gameOf("a", { helped: true }) }));
  assert.ok(readGame("a").at > 1);
});

test("a game that Python refuses stays as it is, even when its id is used again", () => {
  const { local, setAsideGame, writeGame, removeGame } = tabWith({ "game:a": gameValue("a") });
  const text = local["checkers:game:a"];
  setAsideGame("a");
  setAsideGame("never stored");
  assert.deepEqual([keysIn(local), openTab(local).readGame("a")], [["game:a", "refused:game:a"], null]);
  writeGame(storedGame("a", { events: [MOVE] }));
  assert.deepEqual(openTab(local).readGame("a").events, [MOVE]);
  removeGame("a");
  assert.equal(local["checkers:game:a"], text);
});

test("a game or a study of a rule set that this release lacks is left alone, and never taken for English", () => {
  const study = (variant) => ({ ...studyOf("s"), study: { ...studyOf("s").study, variant } });
  const readable = (variant) =>
    tabWith({
      "game:a": gameValue("a", { game: gameOf("a", { variant }) }),
      "study:s": study(variant),
    }).storage.entries("");
  assert.deepEqual(
    ["pool", "frisian", null].map((variant) => readable(variant).length),
    [2, 0, 0],
  );
});
