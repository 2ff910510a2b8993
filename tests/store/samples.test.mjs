/** What released versions wrote must open for ever. tests/browser/samples/record.py made these. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { FakeStorage } from "./page.mjs";
import { importInto, openTab, sample, store } from "./tab.mjs";

const NAMES = readdirSync(new URL("../browser/samples", import.meta.url)).filter((name) => /^storage-/.test(name));
const tabOn = (name) => openTab(Object.assign(new FakeStorage(), JSON.parse(sample(name)).local));

test("every kind of key, every setting and the latest version have a sample", () => {
  const keys = NAMES.flatMap((name) => tabOn(name).shelf.keys(""));
  assert.deepEqual(new Set(keys.map(store.kindOf)), new Set(Object.keys(store.KINDS)));
  const settings = keys.filter((key) => store.kindOf(key) === "setting").map(store.nameOf);
  assert.deepEqual(new Set(settings), new Set(Object.keys(store.DEFAULTS)));
  assert.ok(NAMES.some((name) => sample(name).includes(`{\\"version\\":${store.latestVersion()},`)));
});

test("every kind of key is in the manual", () => {
  const manual = sample("../../../docs/formats.md");
  for (const kind of Object.keys(store.KINDS)) assert.match(manual, new RegExp(`\\| \`${kind}[:\`]`));
  for (const name of Object.keys(store.DEFAULTS)) assert.ok(manual.includes(`\`${name}\``), name);
});

for (const name of NAMES) {
  test(`${name} opens whole, and so does its export`, async () => {
    const { shelf } = tabOn(name);
    const unread = shelf.keys("").filter((key) => !shelf.has(key));
    assert.deepEqual(unread, shelf.keys("refused:").map(store.nameOf));

    const file = sample(name.replace("storage", "export"));
    const other = openTab();
    const { added } = await importInto(other, file);
    assert.deepEqual(added.sort(), Object.keys(JSON.parse(file).values));
    assert.deepEqual(store.gather(other.shelf).values, store.gather(shelf).values);
  });
}

test("the first release's samples mean what they meant", () => {
  const { shelf, records, games, settings } = tabOn("storage-1.json");
  assert.deepEqual([records.tally("easy").win, records.tally("hard", true).loss], [1, 1]);
  for (const { id, plies } of records.entries) assert.equal(records.pastGame(id).moves.length, plies);
  assert.deepEqual([games.current(null).game.players.white, games.current(null).flipped], ["medium", true]);
  const practice = games.current("B:W18,K30:B1,K10");
  assert.deepEqual([practice.game.moves.length, practice.queued], [1, ["offerDraw"]]);
  assert.deepEqual([settings.get("theme"), settings.get("pace"), settings.get("sound")], ["slate", "fast", false]);
  assert.deepEqual([store.isDone(shelf, "rules"), store.stepsLeft(shelf, "two-for-one", 3)], [true, [2, 3]]);
  assert.equal(new store.Progress(shelf).log[0].result, "solved");
  assert.equal(new store.Notebook(shelf).pages[0].study.line.length, 1);
});
