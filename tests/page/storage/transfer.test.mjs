/** The export, and the merging of an import. tests/core/app/test_export_file.py has the reading of the file. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { exportedBy, importInto, keysIn, openTab, tabWith } from "./tab.mjs";
import { BY_LINK, gameOf, gameValue, OVER, PAST, RESIGNED, resultOf, studyOf } from "./values.mjs";

const going = (id, changes) => ({ game: gameOf(id, changes), pending: null, counted: true });
const ended = (id, changes) => ({
  ...going(id, { ending: RESIGNED, ...changes }),
  view: { turn: "red", outcome: { winner: "white" } },
});
const FILE = { current: { id: "g" }, "game:g": going("g"), "past:a": PAST, "result:a": resultOf() };
const FURTHER = ["11-15", "23-19", "8-11"];
const OTHER_WAY = ["9-13", "22-18"];
const linesIn = (tab) =>
  Object.fromEntries(Object.entries(tab.readGames().games).map(([id, { game }]) => [id, game.moves]));

test("an export holds all that a player made, in the order of its keys, and counts what it cannot read", () => {
  const wanted = {
    ...FILE,
    "game:invited": going("invited", { moves: [], players: BY_LINK }),
    "game:practice": { ...going("practice"), counted: false },
    "study:handmade": studyOf("handmade", [], { edited: false }, "B:W18:B1"),
    "study:mine": studyOf("mine"),
  };
  const tab = tabWith({
    ...wanted,
    "game:g": gameValue("g"),
    "game:practice": gameValue("practice", { view: OVER, counted: false }),
    "game:recorded": gameValue("recorded", { view: OVER }),
    "game:refused": going("refused"),
    "game:unbegun": going("unbegun", { moves: [] }),
    "practice:recorded": { id: "recorded" },
    "practice:lost": { id: "lost" },
    "study:seen": studyOf("seen", ["11-15"], { edited: false }),
    tally: { variants: {} },
    "medal:gold": {},
    "result:b": "{",
  });
  tab.setAsideGame("refused");
  assert.deepEqual(exportedBy(tab), wanted);
  assert.deepEqual([Object.keys(exportedBy(tab)), tab.exportAll().unreadable], [Object.keys(wanted).sort(), 3]);
});

test("a second import adds nothing, and what is here stands", () => {
  const tab = tabWith({ "setting:pace": { value: "slow" } });
  const file = { ...FILE, "setting:pace": { value: "fast" }, "game:f": { ...ended("f"), counted: false } };
  assert.deepEqual(importInto(tab, file), { status: "stored", added: ["game", "past", "result", "finishedGame"] });
  assert.deepEqual([importInto(tab, file).added, tab.readSettings()], [[], { pace: "slow" }]);
});

test("the file's game is always added, and takes its bookmark unless that names a game under way", () => {
  const file = { ...FILE, "practice:x": { id: "p" }, "game:p": going("p") };
  for (const [own, current, ids] of [
    [gameValue("own"), "own", ["g", "own", "p"]],
    [gameValue("own", { view: OVER, counted: false }), "g", ["g", "own", "p"]],
    [going("own", { moves: [] }), "g", ["g", "p"]],
  ]) {
    const tab = tabWith({ current: { id: "own" }, "game:own": own });
    importInto(tab, file);
    assert.deepEqual(tab.readGames().bookmarks, { current, "practice:x": "p" });
    assert.deepEqual(Object.keys(linesIn(tab)).sort(), ids);
  }
});

test("a game goes on from the copy that has come further, and stays helped and uncounted", () => {
  const file = { "game:g": going("g", { moves: FURTHER }) };
  const tab = tabWith({ "game:g": { ...going("g", { helped: true }), counted: false } });
  assert.deepEqual(importInto(tab, file).added, ["game"]);
  const { game, counted } = tab.readGame("g");
  assert.deepEqual([game.moves, game.helped, counted], [FURTHER, true, false]);
  for (const here of [{ moves: [...FURTHER, "22-17"] }, { undone: ["8-11"] }]) {
    assert.deepEqual(importInto(tabWith({ "game:g": going("g", here) }), file).added, []);
  }
});

test("a game that went different ways is kept twice, however often the devices swap files", () => {
  const [here, there] = [FURTHER, OTHER_WAY].map((moves) => tabWith({ "game:g": going("g", { moves }) }));
  importInto(here, exportedBy(there));
  assert.deepEqual([here.readGame("g").counted, here.readGame("gx2").counted], [true, false]);
  importInto(there, exportedBy(here));
  importInto(here, exportedBy(there));
  assert.deepEqual(linesIn(here), { g: FURTHER, gx2: OTHER_WAY });
  assert.deepEqual(linesIn(there), { g: OTHER_WAY, gx2: FURTHER });

  importInto(here, { "game:g": going("g", { moves: [...OTHER_WAY, "5-9"] }) });
  assert.deepEqual(linesIn(here), { g: FURTHER, gx2: [...OTHER_WAY, "5-9"] });
});

test("the second copy of a game by link has an id that a link can carry", () => {
  const id = "abcdefghijklmnop-red";
  const tab = tabWith({ [`game:${id}`]: going(id, { players: BY_LINK }) });
  importInto(tab, { [`game:${id}`]: going(id, { players: BY_LINK, moves: OTHER_WAY }) });
  assert.deepEqual(Object.keys(linesIn(tab)), [id, "abcdefghijklx2-red"]);
});

test("a game that has ended there ends here, unless it has gone another way", () => {
  const file = { "game:g": ended("g"), "past:g": PAST, "result:g": resultOf() };
  const tab = tabWith({ current: { id: "g" }, "game:g": gameValue("g") });
  assert.deepEqual([importInto(tab, file).added, tab.readGame("g").game.ending], [["past", "result"], RESIGNED]);

  const other = tabWith({ "game:g": going("g", { moves: OTHER_WAY }) });
  assert.deepEqual([importInto(other, file).added, linesIn(other)], [["past", "result"], { g: OTHER_WAY }]);
});

test("a game that has ended here is not reopened, but another way that it went is kept", () => {
  const tab = tabWith({ "result:g": resultOf(), "past:g": PAST, "result:bare": resultOf() });
  const endedHere = { g: ended("g") };
  assert.deepEqual(importInto(tab, { "game:g": going("g"), "game:bare": going("bare") }, endedHere).added, []);
  importInto(tab, { "game:g": going("g", { moves: OTHER_WAY }) }, endedHere);
  assert.deepEqual(linesIn(tab), { gx2: OTHER_WAY });
});

test("a result here gets no other ending's moves", () => {
  const tab = tabWith({ "result:a": resultOf({ at: 5 }), "result:b": resultOf() });
  importInto(tab, { "past:a": PAST, "result:a": resultOf(), "past:b": PAST, "result:b": resultOf(), "past:c": PAST });
  assert.deepEqual(tab.storage.keys("past:"), ["past:b"]);
});

test("a study that was changed on both devices is kept twice, and only twice", () => {
  const tab = tabWith({ "study:a": studyOf("a"), "study:b": studyOf("b", [], { edited: false }) });
  const file = { "study:a": studyOf("a", ["9-13"]), "study:b": studyOf("b") };
  importInto(tab, file);
  assert.deepEqual(Object.fromEntries(tab.storage.entries("")), {
    "study:a": studyOf("a"),
    "study:a-1": studyOf("a-1", ["9-13"]),
    "study:b": studyOf("b"),
  });
  assert.deepEqual(importInto(tab, file).added, []);
});

test("a bad value, an unknown kind or a full storage changes nothing", () => {
  const step = (changes) => ({
    ...studyOf("a"),
    study: { ...studyOf("a").study, line: [{ move: "9-13", ...changes }] },
  });
  const nested = (depth) => (depth === 0 ? {} : { variations: [[{ move: "9-13", ...nested(depth - 1) }]] });
  const tab = tabWith({ current: { id: "lost" } });
  const before = { ...tab.local };
  for (const [key, value] of [
    ["result:<b>", null],
    ["result:a", resultOf({ result: "won" })],
    ["result:a", resultOf({ at: 1e300 })],
    ["result:a", resultOf({ version: 1 })],
    ["game:other", going("g")],
    ["game:g", { ...going("g"), pending: 5 }],
    ["game:g", { ...going("g"), queued: ["link"] }],
    ["past:a", { game: gameOf("a") }],
    ["setting:sound", { value: "yes" }],
    ["study:b", studyOf("a")],
    ["study:a", step({ comment: 5 })],
    ["study:a", step({ variations: [[]] })],
    ["study:a", step(nested(501))],
  ]) {
    const values = { ...FILE, [key]: value };
    assert.deepEqual(tab.merge({ values, endedHere: {} }), { status: "badEntry", key });
  }
  for (const key of ["medal:gold", "setting:glitter", "constructor"]) {
    assert.deepEqual(importInto(tab, { ...FILE, [key]: { value: true } }), { status: "newer" });
  }
  tab.local.leave(400);
  assert.deepEqual([importInto(tab, FILE), { ...tab.local }], [{ status: "full" }, before]);
});

test("whatever is changed in a file, it is added whole or not at all", () => {
  const ODDITIES = [null, true, 0, -1, 0.5, 1e300, "", "x", "\ud800", [], [null], [[]], {}, { length: 1 }];
  const NAMES = ["", ":", "__proto__", "constructor", "version", "current:x", "spare:current", "setting:toString"];
  const file = { ...FILE, "study:a": studyOf("a"), "daily:1": { at: 1 }, "setting:sound": { value: true } };
  const within = (holder) =>
    Object(holder) === holder ? Object.keys(holder).flatMap((name) => [[holder, name], ...within(holder[name])]) : [];
  let seed = 1;
  const oneOf = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const statuses = new Set();
  for (let run = 0; run < 400 * Number(process.env.CHECKERS_FUZZ ?? 1); run++) {
    const values = structuredClone(file);
    const [holder, name] = oneOf(within(values));
    Object.defineProperty(holder, run % 5 ? name : oneOf(NAMES), { value: oneOf(ODDITIES), enumerable: true });
    const tab = openTab();
    const { status } = importInto(tab, values);
    statuses.add(status);
    if (status !== "stored") assert.deepEqual(keysIn(tab.local), []);
    else assert.deepEqual([tab.exportAll().unreadable, importInto(tab, values).added, tab.told], [0, [], []]);
  }
  assert.deepEqual([...statuses].sort(), ["badEntry", "newer", "stored"]);
});
