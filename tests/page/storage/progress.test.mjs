import assert from "node:assert/strict";
import { test } from "node:test";
import { exportedBy, importInto, keysIn, openTab, tabWith } from "./tab.mjs";
import { OVER, resultOf, storedGame } from "./values.mjs";

const DAY_MS = 86_400_000;
const PROGRESS = { rating: 700, day: 100, streak: 4, isDailySolved: true };

/** A later visit, at noon in the local time of that day. */
function visitOn(day, local) {
  class OnThatDay extends Date {
    static now = () => (day + 0.5) * DAY_MS + new Date().getTimezoneOffset() * 60_000;
  }
  return openTab(local, { Date: OnThatDay });
}

function tabWithCache(changes) {
  const tab = tabWith({ "result:a": resultOf(), "daily:100": { at: 1 } });
  tab.writeProgress("en", { ...PROGRESS, ...changes });
  return tab;
}

test("a cached streak is right on the days that follow", () => {
  const on = (day, changes) => {
    const { streak, isDailySolved } = visitOn(day, tabWithCache(changes).local).readProgress("en");
    return [streak, isDailySolved];
  };
  assert.deepEqual(on(100), [4, true]);
  assert.deepEqual(on(101), [4, false]);
  assert.deepEqual(on(102), [0, false]);
  assert.deepEqual(on(101, { isDailySolved: false }), [0, false]);
});

test("the cache is not used in another language or release, or on an earlier day", () => {
  const { local, storage, PROGRESS: key } = tabWithCache();
  assert.deepEqual([visitOn(100, local).readProgress("pt"), visitOn(99, local).readProgress("en")], [null, null]);
  storage.write(key, { ...storage.read(key), release: "core.0" });
  assert.equal(visitOn(100, local).readProgress("en"), null);
});

test("every change to the log drops the cache, and nothing else does", () => {
  const survives = (change) => {
    const tab = tabWithCache();
    change(tab);
    return visitOn(100, tab.local).readProgress("en") !== null;
  };
  const changes = [
    (tab) => tab.addResult(storedGame("b", { view: OVER })),
    (tab) => tab.resetRecords(),
    (tab) => importInto(tab, { "lesson:rules": { at: 1 } }),
    (tab) => tab.storage.write("puzzle:a", { result: "solved", grade: 1, at: 1 }),
    (tab) => tab.storage.remove("daily:100"),
    // The first release does not know of the cache.
    (tab) => tab.local.removeItem("checkers:result:a"),
    (tab) => tab.local.setItem("checkers:lesson:rules", '{"version":1,"at":1}'),
  ];
  assert.deepEqual(changes.filter(survives), []);
  assert.ok(survives((tab) => tab.storage.write("setting:theme", { value: "slate" })));
});

test("the cache is neither exported nor imported, and gives way when the storage is full", () => {
  const tab = tabWithCache();
  assert.deepEqual(Object.keys(exportedBy(tab)), ["daily:100", "result:a"]);
  const other = openTab();
  importInto(other, { [tab.PROGRESS]: tab.storage.read(tab.PROGRESS) });
  assert.deepEqual(keysIn(other.local), []);

  tab.local.leave(0);
  tab.storage.write("setting:theme", { value: "slate" });
  assert.deepEqual(keysIn(tab.local), ["daily:100", "result:a", "setting:theme"]);
  tab.writeCache(tab.PROGRESS, { en: PROGRESS });
  assert.deepEqual([tab.storage.hasUnsaved, tab.told], [false, []]);
});
