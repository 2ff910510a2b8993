import assert from "node:assert/strict";
import { test } from "node:test";
import { importInto, keysIn, openTab, tabWith } from "./tab.mjs";
import { gameOf, gameValue, OVER, PAST, RESIGNED, resultOf, storedGame } from "./values.mjs";

const ended = (id, winner = "red", changes = {}) =>
  storedGame(id, { game: gameOf(id, changes), view: { ...OVER, outcome: { winner } } });
const easy = (tab) => tab.tallyIn(tab.summarize("").tallies, "english", "easy");

test("a game's first result stands, across tabs", () => {
  const tab = openTab();
  const other = openTab(tab.local);
  tab.addResult(ended("a"));
  assert.equal(easy(tab).win, 1);
  other.addResult(ended("a", "white", { moves: [] }));
  other.addResult(ended("b", null));
  tab.forgetCachedResults();
  assert.deepEqual(easy(tab), { win: 1, loss: 0, draw: 1 });
  assert.deepEqual(tab.summarize("a").first, { result: "win", plies: 2, helped: false });
  assert.deepEqual([tab.storage.read("past:a"), tab.summarize("unplayed").first], [PAST, null]);
});

test("only a counted game that is over has a result", () => {
  const { local, addResult } = openTab();
  for (const changes of [{}, { view: null }, { view: OVER, counted: false }]) addResult(storedGame("a", changes));
  assert.deepEqual(keysIn(local), []);
});

test("a past game keeps every field that is not the usual one", () => {
  const { storage, addResult } = openTab();
  const rules = { drawPlies: null, mustCapture: true };
  const odd = { start: "B:W18:B1", rules, helped: true, undone: ["1-5"], ending: RESIGNED, ballot: 3 };
  addResult(ended("odd", "white", odd));
  assert.deepEqual(storage.read("past:odd"), { game: { ...PAST.game, ...odd } });
});

test("a result without its past game still counts, and only the same ending supplies one", () => {
  const tab = tabWith({ "result:a": resultOf() });
  for (const other of [ended("a", "white"), ended("a", "red", { moves: [] }), ended("a", "red", { helped: true })]) {
    tab.addResult(other);
  }
  assert.deepEqual([easy(tab).win, tab.storage.read("past:a")], [1, null]);
  tab.addResult(ended("a"));
  assert.deepEqual([tab.readResults(), tab.storage.read("past:a")], [[{ ...resultOf(), id: "a" }], PAST]);
});

test("games with help are counted apart", () => {
  const results = ["win", "win", "win", "draw", "loss", "win", "helped", "win"];
  const entries = results.map((result, at) =>
    resultOf(result === "helped" ? { result: "loss", helped: true, at } : { result, at }),
  );
  const tab = tabWith(Object.fromEntries(entries.map((entry) => [`result:n${entry.at}`, entry])));
  assert.deepEqual(tab.talliesOf(tab.readResults(), true).english.easy, { win: 0, loss: 1, draw: 0 });
  assert.deepEqual(tab.summarize("").tallies, { english: { easy: { win: 5, loss: 1, draw: 1 } } });
});

test("a result, its past game and its tally name their rule set", () => {
  const tab = tabWith({ "result:a": resultOf() });
  tab.addResult(ended("b", "white", { variant: "pool" }));
  assert.deepEqual(tab.storage.read("past:b"), { game: { ...PAST.game, variant: "pool" } });
  const tallies = { english: { easy: { win: 1, loss: 0, draw: 0 } }, pool: { easy: { win: 0, loss: 1, draw: 0 } } };
  assert.deepEqual([tab.summarize("").tallies, openTab(tab.local).summarize("").tallies], [tallies, tallies]);
});

test("a newcomer has no result, and has not learnt the rules", () => {
  const isNewcomer = (values) => tabWith(values).summarize("").isNewcomer;
  assert.deepEqual([{}, { "result:a": resultOf() }, { "lesson:rules": { at: 1 } }].map(isNewcomer), [
    true,
    false,
    false,
  ]);
});

test("a later visit does not read the log", () => {
  const tab = tabWith({ "result:a": resultOf() });
  const summary = tab.summarize("a");
  const next = openTab(tab.local);
  next.storage.keys = assert.fail;
  assert.deepEqual(next.summarize("a"), summary);
});

test("the cached tally does not outlive a result, an import or a reset, even if the tab closes at once", () => {
  const tab = tabWith({ "result:a": resultOf() });
  const wins = () => easy(openTab(tab.local)).win;
  assert.equal(wins(), 1);
  tab.addResult(ended("b"));
  assert.equal(wins(), 2);
  importInto(tab, { "result:c": resultOf(), tally: { variants: { english: { easy: { win: 9, loss: 0, draw: 0 } } } } });
  assert.equal(wins(), 3);
  tab.resetRecords();
  assert.equal(wins(), 0);
});

test("a wrong tally is mended from the log, and an empty log has none", () => {
  const nine = { win: 9, loss: 0, draw: 0 };
  const wrong = tabWith({ "result:a": resultOf() });
  wrong.summarize("");
  wrong.storage.write("tally", { ...wrong.storage.read("tally"), variants: { english: { easy: nine } } });
  wrong.forgetCachedResults();
  assert.deepEqual([easy(wrong).win, easy(openTab(wrong.local)).win], [1, 1]);
  const empty = tabWith({ tally: { variants: { english: { easy: nine } } } });
  assert.deepEqual([easy(empty).win, keysIn(empty.local)], [0, []]);
});

test("a reset takes only the records, and a stored game cannot bring its result back", () => {
  const values = { "result:a": resultOf(), "past:a": PAST, "game:a": gameValue("a"), "game:b": gameValue("b") };
  const { local, resetRecords, readGame } = tabWith({ ...values, "lesson:rules": { at: 1 } });
  resetRecords();
  assert.deepEqual(keysIn(local), ["game:a", "game:b", "lesson:rules"]);
  assert.deepEqual([readGame("a").counted, readGame("b").counted], [false, true]);
});

test("results of the same moment come in the same order on every device", () => {
  const { readResults } = tabWith(Object.fromEntries([..."bca"].map((id) => [`result:${id}`, resultOf()])));
  assert.deepEqual(
    readResults().map(({ id }) => id),
    [..."abc"],
  );
});
