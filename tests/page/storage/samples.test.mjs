/** What released versions wrote must open for ever. tests/browser/samples/record.py made these. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { exportedBy, FakeStorage, openTab } from "./tab.mjs";

const ROOT = new URL("../../../", import.meta.url);
const SAMPLES = new URL("tests/browser/samples/", ROOT);
const NAMES = readdirSync(SAMPLES).filter((name) => name.startsWith("storage-"));
const CHECK_FILE = `
import json, sys
from checkers_core.app.export_file import serve
from checkers_core.engine.thinking import finish
json.dump(finish(serve({"data": sys.stdin.buffer.read()})), sys.stdout)
`;

const sample = (name) => readFileSync(new URL(name, SAMPLES), "utf8");
const tabOn = (name) => openTab(Object.assign(new FakeStorage(), JSON.parse(sample(name)).local));
const checkedByPython = (input) =>
  JSON.parse(execFileSync(process.env.PYTHON ?? "python3", ["-c", CHECK_FILE], { input, cwd: ROOT }));

/** Version 2 adds the rule set to version 1's games and results, and changes nothing else. */
function asEnglish(values) {
  for (const [key, value] of Object.entries(values)) {
    if (key.startsWith("game:")) Object.assign(value.game, { version: 2, variant: "english" });
    if (key.startsWith("result:")) value.variant = "english";
  }
  return values;
}

test("every kind of key and every setting has a sample, and is in the manual", () => {
  const { KINDS, DEFAULTS, kindOf, nameOf } = openTab();
  const keys = NAMES.flatMap((name) => tabOn(name).storage.keys(""));
  assert.deepEqual(new Set(keys.map(kindOf)), new Set(Object.keys(KINDS)));
  const settings = keys.filter((key) => kindOf(key) === "setting").map(nameOf);
  assert.deepEqual(new Set(settings), new Set(Object.keys(DEFAULTS)));

  const manual = readFileSync(new URL("docs/formats.md", ROOT), "utf8");
  for (const kind of Object.keys(KINDS)) assert.match(manual, new RegExp(`\\| \`${kind}[:\`]`));
  for (const name of settings) assert.ok(manual.includes(`\`${name}\``), name);
});

for (const name of NAMES) {
  test(`${name} opens whole, and so does its export`, () => {
    const tab = tabOn(name);
    const unread = tab.storage.keys("").filter((key) => !tab.storage.has(key));
    assert.deepEqual(unread, tab.storage.keys("refused:game:").map(tab.nameOf));

    const file = sample(name.replace("storage", "export"));
    const other = openTab();
    other.merge(checkedByPython(file));
    const { version, values } = JSON.parse(file);
    const meant = version === 1 ? asEnglish(values) : values;
    assert.deepEqual([exportedBy(other), exportedBy(tab)], [meant, meant]);
  });
}

test("the first release's samples mean what they meant", () => {
  const { summarize, talliesOf, readResults, readGames, readSettings } = tabOn("storage-1.json");
  assert.deepEqual([summarize("").tallies.english.easy.win, talliesOf(readResults(), true).english.hard.loss], [1, 1]);
  const { games, bookmarks } = readGames();
  const [own, practice] = [games[bookmarks.current], games[bookmarks["practice:B:W18,K30:B1,K10"]]];
  assert.deepEqual([own.game.players.white, own.flipped, (own.view ?? own.staleView).turn], ["medium", true, "red"]);
  assert.deepEqual([practice.game.moves, practice.events], [["1-5"], [{ type: "offerDraw", side: "red" }]]);
  const { theme, pace, sound } = readSettings();
  assert.deepEqual([theme, pace, sound], ["slate", "fast", false]);
});

test("the samples of version 2 keep their rule sets", () => {
  const { summarize, readGames, storage } = tabOn("storage-2.json");
  assert.deepEqual(Object.keys(summarize("").tallies).sort(), ["english", "international", "russian"]);
  const { games, bookmarks } = readGames();
  assert.equal(games[bookmarks["practice:international:W:W33,K50:B4,K5"]].game.variant, "international");
  assert.ok(storage.entries("study:").some(([, { study }]) => study.variant === "international"));
});

test("the rarer fields of version 2 mean what they meant", () => {
  const { readGames, storage } = tabOn("storage-2-rare.json");
  const { games, bookmarks } = readGames();
  const id = bookmarks["practice:B:W18,K30:B1,K10"];
  const { pendingMs } = storage.read(`game:${id}`);
  assert.ok(pendingMs > 0);
  assert.deepEqual(games[id].events, [{ type: "move", move: "5-9", ms: pendingMs }]);
  assert.equal(Object.values(games).find(({ name }) => name === "Zoë").game.drawOffer, "red");
  const watched = Object.values(games).find(({ game }) => game.id.endsWith("-watch"));
  assert.deepEqual([watched.game.players, watched.turn.ply], [{ red: "friend", white: "friend" }, 3]);
  assert.ok(storage.has("refused:persistence"));
});
