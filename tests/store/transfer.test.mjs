import assert from "node:assert/strict";
import { test } from "node:test";
import { gameOf, OVER, PAST, pageOf, resultOf, sittingOf } from "./page.mjs";
import { exportOf, importInto, keysIn, openTab, storageOf, store } from "./tab.mjs";

const going = (id) => store.withoutView(sittingOf(id));
const FILE = { current: { id: "g" }, "game:g": going("g"), "past:a": PAST, "result:a": resultOf() };

test("an export holds what matters, and counts what it cannot read", () => {
  const wanted = { ...FILE, "study:mine": pageOf("mine") };
  const { shelf } = openTab(
    storageOf({
      ...wanted,
      "game:g": sittingOf("g"),
      "game:over": sittingOf("over", { view: OVER }),
      "practice:over": { id: "over" },
      "practice:lost": { id: "lost" },
      "study:seen": pageOf("seen", [], { edited: false }),
      tally: { levels: {} },
      "medal:gold": {},
      "result:b": "{",
    }),
  );
  assert.deepEqual(store.gather(shelf), { values: new Map(Object.entries(wanted)), unreadable: 2 });
});

test("a second import adds nothing, and what is here stands", async () => {
  const tab = openTab(storageOf({ "setting:pace": { value: "slow" } }));
  const file = exportOf({ ...FILE, "setting:pace": { value: "fast" } });
  assert.deepEqual((await importInto(tab, file)).added.sort(), Object.keys(FILE));
  assert.deepEqual(await importInto(tab, file), { added: [], gameWaits: false });
  assert.equal(tab.settings.get("pace"), "slow");
});

test("the file's game waits for one under way, and takes the place of any other", async () => {
  const tab = openTab(storageOf({ current: { id: "own" }, "game:own": sittingOf("own") }));
  assert.deepEqual(await importInto(tab, exportOf(FILE)), { added: ["past:a", "result:a"], gameWaits: true });
  tab.games.keep(sittingOf("own", { view: OVER }));
  assert.equal((await importInto(tab, exportOf(FILE))).gameWaits, false);
  assert.deepEqual(keysIn(tab.storage), Object.keys(FILE));
});

test("a game goes on from the file's copy only if that has come further along the same moves", async () => {
  const copy = (moves, changes) => ({ ...going("g"), game: gameOf("g", { moves, ...changes }) });
  const further = copy(["11-15", "23-19", "8-11"]);
  const cases = [
    [copy(["11-15"], { helped: true }), { added: ["game:g"], gameWaits: false }, further],
    [copy([...further.game.moves, "22-17"]), { added: [], gameWaits: false }],
    [copy(["9-13"]), { added: [], gameWaits: true }],
    [copy(["11-15"], { undone: ["23-19"] }), { added: [], gameWaits: true }],
  ];
  for (const [here, report, after = here] of cases) {
    const tab = openTab(storageOf({ current: { id: "g" }, "game:g": here }));
    assert.deepEqual(await importInto(tab, exportOf({ current: { id: "g" }, "game:g": further })), report);
    assert.deepEqual(tab.games.current(null).game, { ...after.game, helped: here.game.helped });
  }
});

test("a game that has ended here is not reopened, and gets no other ending's moves", async () => {
  const tab = openTab(storageOf({ "result:a": resultOf({ at: 5 }), "result:g": resultOf() }));
  assert.deepEqual((await importInto(tab, exportOf({ ...FILE, "past:alone": PAST }))).added, []);
  const same = { "past:g": PAST, "result:g": resultOf() };
  assert.deepEqual((await importInto(tab, exportOf(same))).added, ["past:g"]);
});

test("a study that was changed on both devices is kept twice, and only twice", async () => {
  const tab = openTab(storageOf({ "study:a": pageOf("a"), "study:b": pageOf("b", [], { edited: false }) }));
  const file = exportOf({ "study:a": pageOf("a", ["9-13"]), "study:b": pageOf("b") });
  assert.deepEqual((await importInto(tab, file)).added, ["study:a-1", "study:b"]);
  assert.deepEqual([tab.shelf.read("study:a"), tab.shelf.read("study:a-1")], [pageOf("a"), pageOf("a-1", ["9-13"])]);
  assert.deepEqual((await importInto(tab, file)).added, []);
});

test("a file that cannot be used names the cause and changes nothing", async () => {
  const text = exportOf(FILE);
  const bad = (key, value) => [exportOf({ ...FILE, [key]: value }), "badEntry", key];
  const step = (changes) => ({ ...pageOf("a"), study: { ...pageOf("a").study, line: [{ move: "9-13", ...changes }] } });
  const tab = openTab(storageOf({ current: { id: "lost" } }));
  const before = { ...tab.storage };
  for (const [content, code, key = ""] of [
    [" \n", "empty"],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0]), "foreign"],
    ["null", "foreign"],
    [text.slice(0, -40), "cutShort"],
    [text.replace(",", ""), "damaged"],
    [exportOf([]), "damaged"],
    [exportOf(FILE, { version: "1" }), "damaged"],
    [exportOf(FILE, { version: 2 }), "newer"],
    [exportOf({ "medal:gold": {} }), "newer"],
    [exportOf({ "setting:glitter": { value: true } }), "newer"],
    [exportOf({ "game:g": { ...going("g"), game: gameOf("g", { version: 2 }) } }), "newer"],
    bad("result:<b>", null),
    bad("result:a", resultOf({ result: "won" })),
    bad("result:a", resultOf({ at: 1e300 })),
    bad("result:a", resultOf({ version: 1 })),
    bad("game:other", going("g")),
    bad("game:g", { ...going("g"), pending: 5 }),
    bad("past:a", { game: gameOf("a") }),
    bad("game:a", sittingOf("a", { queued: ["link"] })),
    bad("setting:sound", { value: "yes" }),
    bad("study:b", pageOf("a")),
    bad("study:a", step({ comment: 5 })),
    bad("study:a", step({ variations: [[]] })),
  ]) {
    await assert.rejects(importInto(tab, content), { code, key });
  }
  tab.storage.leave(400);
  await assert.rejects(importInto(tab, exportOf({ ...FILE, "practice:x": { id: "g" } })), { code: "full" });
  assert.deepEqual({ ...tab.storage }, before);
});

test("a file that an editor has saved again still reads", async () => {
  const text = JSON.stringify(JSON.parse(exportOf(FILE)), null, 2).replaceAll("\n", "\r\n");
  const forms = [text, `\ufeff${text}`].flatMap((each) => {
    return [each, Buffer.from(each, "utf16le"), Buffer.from(each, "utf16le").swap16()];
  });
  for (const form of forms) assert.deepEqual((await importInto(openTab(), form)).added.sort(), Object.keys(FILE));
});

test("an export is in the order of its keys, and leaves out the marks of refused games", () => {
  const tab = openTab(storageOf({ "result:a": resultOf(), "past:a": PAST, "game:g": going("g") }));
  tab.games.setAside(going("g"));
  const { values, unreadable } = store.gather(tab.shelf);
  assert.deepEqual([[...values.keys()], unreadable], [["past:a", "result:a"], 1]);
  assert.ok(tab.shelf.has("refused:game:g"));
});

test("a practice game is seated beside the player's own", async () => {
  const tab = openTab(storageOf({ current: { id: "own" }, "game:own": sittingOf("own") }));
  await importInto(tab, exportOf({ "practice:B:W18:B1": { id: "g" }, "game:g": going("g") }));
  assert.deepEqual([tab.games.current(null).game.id, tab.games.current("B:W18:B1").game.id], ["own", "g"]);
});

test("a refusal quotes only the start of a long key", async () => {
  const key = "result:".padEnd(1000, "x");
  await assert.rejects(importInto(openTab(), exportOf({ [key]: 1 })), { key: key.slice(0, 40) });
});
