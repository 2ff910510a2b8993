import assert from "node:assert/strict";
import { test } from "node:test";
import { FakeStorage, importInto, keysIn, openTab, tabWith } from "./tab.mjs";
import { gameValue, OVER, PAST, resultOf, storedGame, studyOf } from "./values.mjs";

const VALID = {
  "game:a": gameValue("a"),
  current: { id: "a" },
  "practice:B:W18:B1": { id: "a" },
  "result:a": resultOf(),
  "past:a": PAST,
  tally: { variants: {} },
  "cache:feats": { release: "a", value: {} },
  "puzzle:a": { result: "solved", grade: 1, at: 1 },
  "mistake:a": { before: "", slip: "", played: "", better: [""], level: "easy", at: 1 },
  "mistake-try:a:20000": { result: "solved", at: 1 },
  "daily:20000": { at: 1 },
  "lesson:rules": { at: 1 },
  "lesson-step:fork:1": { at: 1 },
  "study:a": studyOf("a"),
  "setting:theme": { value: "slate" },
  "refused:game:b": { at: 1 },
};
const DAMAGE = {
  "cut short": (value) => JSON.stringify({ version: 2, ...value }).slice(0, -3),
  "from a newer release": (value) => JSON.stringify({ version: 3, ...value }),
  "without a version": (value) => JSON.stringify(value),
  "of another shape": () => '{"version":1,"what":true}',
  empty: () => "",
  null: () => "null",
};

test("every kind is tried here", () => {
  const { kindOf, KINDS } = openTab();
  assert.deepEqual(Object.keys(VALID).map(kindOf), Object.keys(KINDS));
});

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`a value that is ${name} is told of and kept, and its key can still be used`, () => {
    for (const [key, value] of Object.entries(VALID)) {
      const { local, storage, told } = tabWith({ [key]: damage(value) });
      const before = { ...local };
      assert.deepEqual([storage.read(key), storage.has(key), told], [null, false, ["unreadable"]], key);
      storage.write(key, value);

      const reloaded = openTab(local);
      assert.deepEqual([reloaded.storage.entries(""), reloaded.told], [[[key, value]], []]);
      reloaded.storage.remove(key);
      reloaded.storage.remove(key);
      assert.deepEqual({ ...local }, before);
    }
  });

  test(`no reset, import, removal or lack of room touches a value that is ${name}`, () => {
    const damaged = Object.entries({ ...VALID, "medal:gold": {} }).map(([key, value]) => [key, damage(value)]);
    const tab = tabWith(Object.fromEntries(damaged));
    const before = Object.entries(tab.local);
    importInto(tab, VALID);
    assert.equal(openTab(tab.local).summarize("").tallies.english.easy.win, 1);
    tab.resetRecords();
    for (const key of Object.keys(VALID)) tab.storage.remove(key);
    tab.local.leave(0);
    tab.addResult(storedGame("new", { view: OVER }));
    for (const [key, text] of before) assert.equal(tab.local[key], text);
  });
}

test("a spare that is damaged in its turn is kept too", () => {
  const { local, writeSetting } = tabWith({ "setting:theme": "{", "spare:setting:theme": "[" });
  writeSetting("theme", "slate");
  assert.deepEqual(openTab(local).readSettings(), { theme: "slate" });
  assert.deepEqual(keysIn(local), ["setting:theme", "spare:setting:theme", "spare:spare:setting:theme"]);
});

const refuse = () => {
  throw new DOMException("", "SecurityError");
};
for (const [name, local] of [
  ["absent", null],
  ["corrupt", { getItem: refuse }],
  ["read-only", Object.setPrototypeOf({}, { getItem: () => null, setItem: refuse, removeItem: refuse })],
]) {
  test(`with a storage that is ${name}, all works in memory and the player is told once`, () => {
    const tab = openTab(local);
    const won = storedGame("a", { view: OVER });
    tab.writeGame(won);
    tab.addResult(won);
    assert.deepEqual([tab.readGame("a").view, tab.summarize("a").tallies.english.easy.win], [OVER, 1]);
    assert.deepEqual(importInto(tab, { "lesson:rules": { at: 1 } }), { status: "denied", added: ["lesson"] });
    tab.resetRecords();
    assert.deepEqual([tab.readResults(), tab.storage.has("lesson:rules"), tab.told], [[], true, ["denied"]]);
  });
}

test("what does not fit is told of, held, and stored when there is room again", () => {
  const { local, readSettings, writeSetting, told } = openTab();
  local.leave(0);
  for (const pace of ["slow", "fast"]) writeSetting("pace", pace);
  writeSetting("theme", "slate");
  assert.deepEqual([readSettings(), keysIn(local), told], [{ pace: "fast", theme: "slate" }, [], ["full", "full"]]);
  local.leave(1000);
  writeSetting("sound", false);
  assert.deepEqual(keysIn(local), ["setting:pace", "setting:sound", "setting:theme"]);
});

test("what is held gives way to what another tab has stored since", () => {
  const { local, storage, readSettings, writeSetting } = openTab();
  local.leave(0);
  writeSetting("pace", "slow");
  local.leave(1000);
  openTab(local).writeSetting("pace", "fast");
  storage.forgetHeld("theirs!!:setting:pace");
  assert.equal(readSettings().pace, "slow");
  storage.forgetHeld("checkers:setting:pace");
  assert.equal(readSettings().pace, "fast");
});

test("persistence is asked for once, never from a frame or with storage denied, and may be refused", () => {
  let asked = 0;
  const navigator = { storage: { persist: () => Promise.reject(asked++) } };
  openTab(undefined, { navigator, window: { top: {} } }).storage.persist();
  const denied = openTab(null, { navigator });
  denied.storage.persist();
  openTab(undefined, { navigator: { storage: {} } }).storage.persist();
  assert.deepEqual([asked, denied.told], [0, ["denied"]]);
  const { storage } = openTab(undefined, { navigator });
  storage.persist();
  storage.persist();
  assert.equal(asked, 1);
});

test("keys are ours alone, each once, and spelt as they were given", () => {
  const { local, storage } = tabWith({ "spare:spare:current": {}, "spare:current": "{", "practice:spare:x": {} });
  local.setItem("theirs", "1");
  assert.deepEqual(storage.keys(""), ["current", "practice:spare:x"]);
});

test("the tab's cache never gives an older value in place of one that did not fit, and may be denied", () => {
  const sessionStorage = new FakeStorage();
  const { readTabCache, writeTabCache } = openTab(undefined, { sessionStorage });
  writeTabCache("file", { name: "old" });
  assert.deepEqual([readTabCache("file"), readTabCache("review")], [{ name: "old" }, null]);
  sessionStorage.leave(0);
  writeTabCache("file", { name: "too long" });
  assert.equal(readTabCache("file"), null);

  const denied = openTab(undefined, { sessionStorage: null });
  denied.writeTabCache("file", { name: "any" });
  assert.equal(denied.readTabCache("file"), null);
});
