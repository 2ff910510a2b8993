/** What makes way in a full storage. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { keysIn, openTab, tabWith } from "./tab.mjs";
import { BY_LINK, gameOf, gameValue, OVER, PAST, resultOf, storedGame, studyOf } from "./values.mjs";

const unbegun = (id, changes) => gameValue(id, { game: gameOf(id, { moves: [], ...changes }) });
const lookedAt = (id) => studyOf(id, ["11-15"], { edited: false });

const PRECIOUS = {
  current: { id: "own" },
  "game:own": unbegun("own"),
  "practice:B:W18:B1": { id: "practice" },
  "game:practice": unbegun("practice"),
  "game:invited": unbegun("invited", { players: BY_LINK }),
  "game:over": gameValue("over", { view: OVER, counted: false, at: 1 }),
  "game:idle": gameValue("idle", { at: 1 }),
  "result:old": resultOf(),
  "past:old": PAST,
  "study:changed": studyOf("changed"),
  "study:handmade": studyOf("handmade", [], { edited: false }, "B:W18:B1"),
  "lesson:rules": { at: 1 },
  "puzzle:a": { result: "solved", grade: 1, at: 1 },
};
const EXPENDABLE = { "study:seen": lookedAt("seen"), "game:unbegun": unbegun("unbegun") };

function fullTab(values = { ...PRECIOUS, ...EXPENDABLE }) {
  const tab = tabWith(values);
  tab.local.leave(0);
  return tab;
}

test("views go first, then studies that were only looked at, then games never begun, and nothing else", () => {
  const { local, storage, readGame, told } = fullTab();
  const gone = new Set();
  for (let day = 0; told.length === 0; day++) {
    storage.write(`daily:${day}`, { at: 1 });
    for (const key of Object.keys({ ...PRECIOUS, ...EXPENDABLE })) if (!storage.has(key)) gone.add(key);
    if (day === 0) assert.deepEqual([readGame("own").view, readGame("idle").view.turn, gone.size], [null, "red", 0]);
    if (gone.size > 0) assert.equal(readGame("idle").view, null);
  }
  assert.deepEqual([[...gone], told], [Object.keys(EXPENDABLE), ["full"]]);
  assert.deepEqual(openTab(local).readGame("over").staleView.outcome, OVER.outcome);
});

test("nothing goes for what would not fit anyway, or for a mere cache", () => {
  const { local, storage, told } = fullTab();
  const before = { ...local };
  storage.write("study:other", lookedAt("other"), null);
  assert.deepEqual([{ ...local }, told], [before, []]);
  storage.write("study:huge", studyOf("huge", Array(2000).fill("11-15")));
  assert.deepEqual([{ ...local }, told], [before, ["full"]]);
});

test("a game is stored without its view before anything goes", () => {
  const { local, writeGame, told } = tabWith({ "study:seen": lookedAt("seen") });
  local.leave(500);
  writeGame(storedGame("a"));
  assert.deepEqual([keysIn(local), openTab(local).readGame("a").view, told], [["game:a", "study:seen"], null, []]);
});

test("no more goes than is needed, and a value is not given up for its own successor", () => {
  const { local, storage } = fullTab({ "study:a": lookedAt("a"), "study:b": lookedAt("b"), "study:c": lookedAt("c") });
  storage.write("study:a", studyOf("a", ["11-15", "23-19"]));
  assert.deepEqual(keysIn(local), ["study:a", "study:c"]);
});

test("what cannot be put back, because another tab has taken its room, is held and stored later", () => {
  const { local, storage } = fullTab({ "study:seen": lookedAt("seen") });
  const remove = local.removeItem.bind(local);
  Object.defineProperty(local, "removeItem", { value: (key) => remove(key) ?? local.leave(0) });
  storage.write("study:a", studyOf("a"));
  assert.deepEqual([keysIn(local), storage.read("study:seen")], [[], lookedAt("seen")]);
  local.leave(1000);
  storage.flush();
  assert.deepEqual(keysIn(local), ["study:a", "study:seen"]);
});

test("what has been put back is not also held, where it would hide another tab's change", () => {
  const { local, storage } = fullTab({ "study:seen": lookedAt("seen") });
  storage.write("study:a", studyOf("a", Array(100).fill("11-15")));
  assert.deepEqual(keysIn(local), ["study:seen"]);
  local.removeItem("checkers:study:seen");
  assert.equal(storage.read("study:seen"), null);
});
