/** Whatever the file, an import adds sound values or refuses clearly. CHECKERS_FUZZ=60 makes it run longer. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { pageOf } from "./page.mjs";
import { exportOf, importInto, openTab, sample, store } from "./tab.mjs";

const RUNS = 600 * Number(process.env.CHECKERS_FUZZ ?? 1);
const TEXT = sample("export-1.json");
const CAUSES = JSON.parse(sample("../../../web/words/game.json")).transfer.causes;
const ODDITIES = [null, true, 0, -1, 0.5, 1e300, "", "x", "\ud800", "<b>", [], [null], [[]], {}, { length: 1 }];
const KEYS = ["", ":", "__proto__", "constructor", "version", "game", "current:x", "spare:current", "setting:toString"];

let state = 1;
function below(limit) {
  state = (state * 48271) % 2147483647;
  return state % limit;
}
const oneOf = (list) => list[below(list.length)];

function withOtherBytes() {
  const bytes = [...Buffer.from(TEXT)];
  const at = below(bytes.length);
  const piece = () => bytes.slice(below(bytes.length)).slice(0, below(80));
  bytes.splice(at, oneOf([0, 1, 1, below(80), bytes.length]), ...oneOf([() => [], () => [below(256)], piece])());
  return new Uint8Array(bytes);
}

function withOtherValues() {
  const file = JSON.parse(TEXT);
  const within = (holder) =>
    Object(holder) === holder ? Object.keys(holder).flatMap((key) => [[holder, key], ...within(holder[key])]) : [];
  const spots = within(file);
  for (let count = below(3); count >= 0; count--) {
    const [holder, key] = oneOf(spots);
    const [other, otherKey] = oneOf(spots);
    const value = structuredClone(below(3) ? oneOf(ODDITIES) : other[otherKey]);
    Object.defineProperty(holder, below(5) ? key : oneOf(KEYS), { value, enumerable: true, configurable: true });
  }
  return JSON.stringify(file);
}

async function outcomeOf(content) {
  const tab = openTab();
  try {
    await importInto(tab, content);
  } catch (error) {
    if (!(error instanceof store.ImportRefusal)) throw error;
    assert.ok(CAUSES[error.code]);
    assert.deepEqual({ ...tab.storage }, {});
    return error.code;
  }
  assert.equal(store.gather(tab.shelf).unreadable, 0);
  for (const { id, at } of tab.records.entries) {
    assert.doesNotThrow(() => [tab.records.pastGame(id), new Date(at).toISOString()]);
  }
  assert.deepEqual([(await importInto(tab, content)).added, tab.told], [[], []]);
  return "added";
}

test("a damaged export is added whole or refused", async () => {
  const outcomes = new Set();
  for (let run = 0; run < RUNS; run++) outcomes.add(await outcomeOf(run % 2 ? withOtherBytes() : withOtherValues()));
  for (const outcome of ["added", "badEntry", "cutShort", "damaged", "newer"])
    assert.ok(outcomes.has(outcome), outcome);
});

test("so is one that is very deep or very long", async () => {
  const study = (line) => exportOf({ "study:a": pageOf("a", []) }).replace('"line":[]', `"line":${line}`);
  const nested = (depth) => `${'[{"move":"9-13","variations":['.repeat(depth)}${"]}]".repeat(depth)}`;
  const many = Object.fromEntries(Array.from({ length: 100_001 }, (_, day) => [`daily:${day}`, { at: 1 }]));
  assert.equal(await outcomeOf(study(nested(100))), "added");
  assert.equal(await outcomeOf(study(nested(600))), "badEntry");
  assert.equal(await outcomeOf(study(nested(100_000))), "badEntry");
  assert.equal(await outcomeOf(exportOf({ "daily:1": { at: 1 } }).replace('"at":1', '"at":1e999')), "badEntry");
  assert.equal(await outcomeOf(exportOf(many)), "full");
  assert.equal(await outcomeOf(TEXT.padEnd(20_000_001)), "tooBig");
});
