import assert from "node:assert/strict";
import { test } from "node:test";
import { gameOf, PAST, resultOf, sittingOf } from "./page.mjs";
import { exportOf, importInto, keysIn, openTab, storageOf } from "./tab.mjs";

test("a game's first result stands, across tabs", () => {
  const { storage, records } = openTab();
  const other = openTab(storage).records;
  records.add(gameOf("a"), "win");
  other.add(gameOf("a", { moves: [] }), "loss");
  other.add(gameOf("b"), "draw");
  records.refresh();
  assert.deepEqual(records.tally("easy"), { win: 1, loss: 0, draw: 1 });
  assert.deepEqual(records.pastGame("a"), gameOf("a"));
});

test("a past game comes back as it was, however unusual", () => {
  const { storage, records } = openTab();
  const ending = { reason: "resignation", side: "red" };
  const rules = { drawPlies: null, mustCapture: true };
  const odd = gameOf("odd", { start: "B:W18:B1", moves: [], rules, helped: true, undone: ["1-5"], ending, ballot: 3 });
  records.add(odd, "loss");
  records.add(gameOf("usual"), "win");
  assert.deepEqual([records.pastGame("odd"), records.pastGame("none")], [odd, null]);
  assert.deepEqual(JSON.parse(storage["checkers:past:usual"]), { version: 1, ...PAST });
});

test("every square comes back from a past game, in a step or a jump", () => {
  const { storage, records } = openTab();
  const squares = Array.from({ length: 32 }, (_, at) => at + 1);
  const moves = squares.flatMap((square) => [`${square}-${33 - square}`, `9x${square}`, `${square}x18x27x${square}`]);
  records.add(gameOf("a", { moves }), "win");
  assert.deepEqual(records.pastGame("a").moves, moves);
  assert.match(storage["checkers:past:a"], /"moves":"1w9x11xixrx12v/);
});

test("a past game with a damaged move is not read in part", () => {
  for (const moves of ["bfn", "bf nj", "bfx", "b0", "11-15"]) {
    assert.equal(openTab(storageOf({ "past:a": { game: { ...PAST.game, moves } } })).records.pastGame("a"), null);
  }
});

test("a result without its past game still counts, and only the same ending supplies one", () => {
  const { records } = openTab(storageOf({ "result:a": resultOf() }));
  records.add(gameOf("a"), "loss");
  assert.deepEqual([records.tally("easy").win, records.pastGame("a")], [1, null]);
  records.add(gameOf("a"), "win");
  assert.deepEqual([records.entries, records.pastGame("a")], [[{ ...resultOf(), id: "a" }], gameOf("a")]);
});

test("streaks, and games with help", () => {
  const results = ["win", "win", "win", "draw", "loss", "win", "helped", "win"];
  const entries = results.map((result, at) =>
    resultOf(result === "helped" ? { result: "loss", helped: true, at } : { result, at }),
  );
  const { records } = openTab(storageOf(Object.fromEntries(entries.map((entry) => [`result:n${entry.at}`, entry]))));
  assert.deepEqual(records.streaks("easy"), { current: 2, best: 3 });
  assert.deepEqual(records.tally("easy"), { win: 5, loss: 1, draw: 1 });
  assert.deepEqual(records.tally("easy", true), { win: 0, loss: 1, draw: 0 });
  assert.deepEqual(records.tally("hard"), { win: 0, loss: 0, draw: 0 });
});

test("the first tally of a visit does not read the log", () => {
  const { storage, records } = openTab(storageOf({ "result:a": resultOf() }));
  records.tally("easy");
  const next = openTab(storage);
  next.shelf.keys = assert.fail;
  assert.deepEqual(next.records.tally("easy"), { win: 1, loss: 0, draw: 0 });
});

test("the cached tally does not outlive a result, an import or a reset, even if the tab closes at once", async () => {
  const tab = openTab(storageOf({ "result:a": resultOf() }));
  const wins = () => openTab(tab.storage).records.tally("easy").win;
  assert.equal(wins(), 1);
  tab.records.add(gameOf("b"), "win");
  assert.equal(wins(), 2);
  await importInto(
    tab,
    exportOf({ "result:c": resultOf(), tally: { levels: { easy: { win: 9, loss: 0, draw: 0 } } } }),
  );
  assert.equal(wins(), 3);
  tab.records.reset();
  assert.equal(wins(), 0);
});

test("a reset takes only the records, and a stored game cannot bring its result back", () => {
  const values = { "result:a": resultOf(), "past:a": PAST, "game:a": sittingOf("a"), "game:b": sittingOf("b") };
  const { storage, records, games } = openTab(storageOf({ ...values, "lesson:rules": { at: 1 } }));
  records.reset();
  assert.deepEqual(keysIn(storage), ["game:a", "game:b", "lesson:rules"]);
  assert.deepEqual([games.load("a").counted, games.load("b").counted], [false, true]);
});

test("an ending differs from the first in its result, its length or its help", () => {
  const { records } = openTab(storageOf({ "result:a": resultOf() }));
  const endings = [
    [gameOf("a"), "win"],
    [gameOf("unplayed"), "win"],
    [gameOf("a"), "draw"],
    [gameOf("a", { moves: [] }), "win"],
    [gameOf("a", { helped: true }), "win"],
  ];
  assert.deepEqual(
    endings.map((ending) => records.hasOther(...ending)),
    [false, false, true, true, true],
  );
});

test("results of the same moment come in the same order on every device", () => {
  const { records } = openTab(storageOf(Object.fromEntries([..."bca"].map((id) => [`result:${id}`, resultOf()]))));
  assert.deepEqual(
    records.entries.map(({ id }) => id),
    [..."abc"],
  );
});

test("a wrong cached tally is mended whenever the log is read, and an empty log has none", () => {
  const tally = { levels: { easy: { win: 9, loss: 0, draw: 0 } } };
  for (const read of [(records) => records.entries, (records) => records.refresh()]) {
    const { storage, records } = openTab(storageOf({ tally, "result:a": resultOf() }));
    read(records);
    assert.deepEqual([records.tally("easy").win, openTab(storage).records.tally("easy").win], [1, 1]);
  }
  const { storage, records } = openTab(storageOf({ tally }));
  assert.deepEqual([records.tally("easy", true).win, keysIn(storage)], [0, []]);
});
