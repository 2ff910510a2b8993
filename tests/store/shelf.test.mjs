import assert from "node:assert/strict";
import { test } from "node:test";
import { gameOf, OVER, PAST, pageOf, resultOf, sittingOf } from "./page.mjs";
import { exportOf, importInto, keysIn, openTab, storageOf, store } from "./tab.mjs";

const SOUND = {
  "game:a": sittingOf("a"),
  current: { id: "a" },
  "practice:B:W18:B1": { id: "a" },
  "result:a": resultOf(),
  "past:a": PAST,
  tally: { levels: {} },
  "puzzle:a": { result: "solved", grade: 1, at: 1 },
  "daily:20000": { at: 1 },
  "lesson:rules": { at: 1 },
  "lesson-step:fork:1": { at: 1 },
  "study:a": pageOf("a"),
  "setting:theme": { value: "slate" },
  "refused:game:b": { at: 1 },
};
const DAMAGE = {
  "cut short": (value) => JSON.stringify({ version: 1, ...value }).slice(0, -3),
  "from a newer release": (value) => JSON.stringify({ version: 2, ...value }),
  "without a version": (value) => JSON.stringify(value),
  "of another shape": () => '{"version":1,"what":true}',
  empty: () => "",
  null: () => "null",
};

test("every kind is tried here", () => {
  assert.deepEqual(Object.keys(SOUND).map(store.kindOf), Object.keys(store.KINDS));
});

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`a value that is ${name} is told of and kept, and its key can still be used`, () => {
    for (const [key, value] of Object.entries(SOUND)) {
      const { storage, shelf, told } = openTab(storageOf({ [key]: damage(value) }));
      const before = { ...storage };
      assert.deepEqual([shelf.read(key), shelf.has(key), told], [null, false, ["unreadable"]], key);
      shelf.write(key, value);

      const reloaded = openTab(storage);
      assert.deepEqual([reloaded.shelf.entries(""), reloaded.told], [[[key, value]], []]);
      reloaded.shelf.remove(key);
      reloaded.shelf.remove(key);
      assert.deepEqual({ ...storage }, before);
    }
  });

  test(`no reset, import, tidying or lack of room touches a value that is ${name}`, async () => {
    const damaged = Object.entries({ ...SOUND, "medal:gold": {} }).map(([key, value]) => [key, damage(value)]);
    const tab = openTab(storageOf(Object.fromEntries(damaged)));
    const before = Object.entries(tab.storage);
    await importInto(tab, exportOf(SOUND));
    assert.equal(openTab(tab.storage).records.tally("easy").win, 1);
    tab.records.reset();
    new store.Progress(tab.shelf).reset();
    new store.Notebook(tab.shelf).tidy();
    store.markStep(tab.shelf, "fork", 1, 1);
    tab.games.forget(sittingOf("a"));
    tab.storage.leave(0);
    tab.records.add(gameOf("new"), "win");
    for (const [key, text] of before) assert.equal(tab.storage[key], text);
  });
}

test("a spare that is damaged in its turn is kept too", () => {
  const { storage, settings } = openTab(storageOf({ "setting:theme": "{", "spare:setting:theme": "[" }));
  settings.set("theme", "slate");
  assert.equal(openTab(storage).settings.get("theme"), "slate");
  assert.deepEqual(keysIn(storage), ["setting:theme", "spare:setting:theme", "spare:spare:setting:theme"]);
});

test("a game that Python refuses stays as it is, even when its id is used again", () => {
  const { storage, games } = openTab(storageOf({ "game:a": sittingOf("a", { view: OVER }) }));
  const text = storage["checkers:game:a"];
  games.setAside(sittingOf("a"));
  games.setAside(sittingOf("never stored"));
  assert.deepEqual(keysIn(storage), ["game:a", "refused:game:a"]);
  assert.equal(openTab(storage).games.load("a"), null);
  games.keep(sittingOf("a", { pending: "8-11" }));
  assert.equal(openTab(storage).games.load("a").pending, "8-11");
  games.forget(sittingOf("a"));
  assert.equal(storage["checkers:game:a"], text);
});

test("a game of a newer release is not read, and a view of another shape is only dropped", () => {
  const newer = sittingOf("a", { game: gameOf("a", { version: 2 }) });
  const { games } = openTab(storageOf({ "game:a": newer, "game:b": sittingOf("b", { view: { fen: 1 } }) }));
  assert.deepEqual([games.load("a"), games.load("b")], [null, sittingOf("b", { view: null })]);
});

const refuse = () => {
  throw new DOMException("", "SecurityError");
};
for (const [name, storage] of [
  ["absent", null],
  ["corrupt", { getItem: refuse }],
  ["read-only", Object.setPrototypeOf({}, { getItem: () => null, setItem: refuse, removeItem: refuse })],
]) {
  test(`with a storage that is ${name}, all works in memory and the player is told once`, async () => {
    const tab = openTab(storage);
    tab.shelf.sacrifices = assert.fail;
    tab.games.keep(sittingOf("a"));
    tab.records.add(gameOf("a"), "win");
    assert.deepEqual([tab.games.load("a").view, tab.records.tally("easy").win], [sittingOf("a").view, 1]);
    await assert.rejects(importInto(tab, exportOf({ "lesson:rules": { at: 1 } })), { code: "denied" });
    tab.records.reset();
    assert.deepEqual([tab.records.entries, tab.told], [[], ["denied"]]);
  });
}

test("what does not fit is told of, held, and stored when there is room again", () => {
  const { storage, settings, told } = openTab();
  storage.leave(0);
  for (const pace of ["slow", "fast"]) settings.set("pace", pace);
  settings.set("theme", "slate");
  assert.deepEqual([settings.get("pace"), keysIn(storage), told], ["fast", [], ["full", "full"]]);
  storage.leave(1000);
  settings.set("sound", false);
  assert.deepEqual(keysIn(storage), ["setting:pace", "setting:sound", "setting:theme"]);
});

test("what is held gives way to what another tab has stored since", () => {
  const { storage, shelf, settings } = openTab();
  storage.leave(0);
  settings.set("pace", "slow");
  storage.leave(1000);
  openTab(storage).settings.set("pace", "fast");
  shelf.yieldTo("theirs!!:setting:pace");
  assert.equal(settings.get("pace"), "slow");
  shelf.yieldTo("checkers:setting:pace");
  assert.equal(settings.get("pace"), "fast");
});

test("persistence is asked for once, at the first progress, and never from a frame", async () => {
  let asked = 0;
  navigator.storage = { persist: () => Promise.reject(asked++) };
  const { shelf, settings } = openTab();
  settings.set("sound", false);
  globalThis.top = {};
  shelf.persist();
  globalThis.top = globalThis;
  assert.equal(asked, 0);
  store.markStep(shelf, "fork", 1, 1);
  assert.equal(asked, 1);
  shelf.persist();
  assert.equal(asked, 1);
});

test("a migration brings stored and exported values up to date", async (context) => {
  store.MIGRATIONS.push((value, key) => (key.startsWith("lesson:") ? { at: value.when } : value));
  context.after(() => store.MIGRATIONS.pop());
  const tab = openTab(storageOf({ "lesson:a": { when: 1 }, "lesson:b": '{"version":2,"at":2}' }));
  await importInto(tab, exportOf({ "lesson:c": { when: 3 } }));
  assert.deepEqual(
    tab.shelf.entries("lesson:").map(([, { at }]) => at),
    [1, 2, 3],
  );
  assert.equal(tab.storage["checkers:lesson:c"], '{"version":2,"at":3}');
  assert.equal(JSON.parse(store.formatExport(new Map())).version, 2);
});

test("a denied storage is told of at the start, and is never asked to persist", () => {
  navigator.storage = { persist: assert.fail };
  const { shelf, told } = openTab(null);
  shelf.persist();
  assert.deepEqual(told, ["denied"]);
});

test("a browser that cannot persist is no trouble", () => {
  navigator.storage = {};
  const { shelf, told } = openTab();
  shelf.persist();
  assert.deepEqual(told, []);
});

test("keys are ours alone, each once, and spelt as they were given", () => {
  const values = { "spare:spare:current": { id: "a" }, "spare:current": "{", "practice:spare:x": { id: "a" } };
  const { storage, shelf } = openTab(storageOf(values));
  storage.setItem("theirs", "1");
  assert.deepEqual(shelf.keys(""), ["current", "practice:spare:x"]);
});

test("a shelf with nothing to give up says that it is full", () => {
  openTab().storage.leave(0);
  const told = [];
  new store.Shelf((trouble) => told.push(trouble)).write("lesson:rules", { at: 1 });
  assert.deepEqual(told, ["full"]);
});
