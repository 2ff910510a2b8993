/** What makes way, in a full storage and over time. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { gameOf, OVER, PAST, pageOf, resultOf, sittingOf } from "./page.mjs";
import { keysIn, openTab, storageOf, store } from "./tab.mjs";

const PRECIOUS = {
  current: { id: "own" },
  "game:own": sittingOf("own", { view: OVER, at: 1 }),
  "game:shown": sittingOf("shown", { view: OVER, at: 1 }),
  "game:waiting": sittingOf("waiting", { at: Date.now() }),
  "result:new": resultOf({ at: 2 }),
  "result:old": resultOf({ at: 1 }),
  "study:mine": pageOf("mine"),
  "lesson:rules": { at: 1 },
  "puzzle:a": { result: "solved", grade: 1, at: 1 },
};
const EXPENDABLE = {
  "study:seen": pageOf("seen", [], { edited: false }),
  "game:stale": sittingOf("stale", { at: 1 }),
  "practice:B:W18:B1": { id: "over" },
  "game:over": sittingOf("over", { view: OVER, at: Date.now() }),
  "past:old": PAST,
  "past:new": PAST,
};
const fullTab = () => {
  const tab = openTab(storageOf({ "past:new": PAST, ...PRECIOUS, ...EXPENDABLE }), "shown");
  tab.storage.leave(0);
  return tab;
};

test("caches go first, then old games, then the oldest moves, and never a record", () => {
  const { storage, shelf, told } = fullTab();
  const gone = new Set();
  for (let day = 0; !told.includes("full"); day++) {
    shelf.write(`daily:${day}`, { at: 1 });
    if (day === 0) assert.deepEqual([shelf.read("game:waiting").view, told], [undefined, []]);
    for (const key of Object.keys({ ...PRECIOUS, ...EXPENDABLE })) if (!(`checkers:${key}` in storage)) gone.add(key);
  }
  assert.deepEqual([[...gone], told], [Object.keys(EXPENDABLE), [...Array(6).fill("roomMade"), "full"]]);
});

test("nothing goes for what would not fit anyway, or for a mere cache", () => {
  const { storage, shelf, told } = fullTab();
  const before = { ...storage };
  new store.Notebook(shelf).keep(pageOf("looked at", [], { edited: false }));
  assert.deepEqual([{ ...storage }, told], [before, []]);
  new store.Notebook(shelf).keep(pageOf("huge", Array(2000).fill("11-15")));
  assert.deepEqual([{ ...storage }, told], [before, ["full"]]);
});

test("a game is stored without its view before a past game goes", () => {
  const { storage, games, told } = openTab(storageOf({ "past:old": PAST }));
  storage.leave(500);
  games.keep(sittingOf("a"));
  assert.deepEqual([keysIn(storage), openTab(storage).games.load("a").view, told], [["game:a", "past:old"], null, []]);
});

test("finished practice games do not pile up, and games under way stay", (context) => {
  let now = 0;
  context.mock.method(Date, "now", () => ++now);
  const { storage, games } = openTab(storageOf(PRECIOUS));
  for (let number = 0; number < 50; number++) {
    const sitting = sittingOf(`p${number}`, { view: OVER, counted: false });
    games.keep(sitting);
    games.bookmark(sitting, `fen${number}`);
  }
  const latest = Array.from({ length: 21 }, (_, index) => 29 + index);
  assert.deepEqual(
    keysIn(storage).filter((key) => /^(game|practice):/.test(key)),
    [
      ...["game:own", ...latest.map((number) => `game:p${number}`), "game:waiting"],
      ...latest.map((number) => `practice:fen${number}`),
    ],
  );
});

test("a game's time is that of its last change, not of its last opening", () => {
  const { games } = openTab(storageOf({ "game:a": sittingOf("a", { at: 1 }) }));
  games.keep(sittingOf("a", { flipped: true }));
  assert.equal(games.load("a").at, 1);
  games.keep(sittingOf("a", { game: gameOf("a", { helped: true }) }));
  assert.ok(games.load("a").at > 1);
});

test("studies with the player's changes all stay, and of the others the latest five", () => {
  const pages = Array.from({ length: 100 }, (_, at) => pageOf(`s${at}`, ["11-15"], { edited: at < 90, at }));
  const all = [...pages, pageOf("emptied", [])];
  const notebook = new store.Notebook(
    openTab(storageOf(Object.fromEntries(all.map((p) => [`study:${p.id}`, p])))).shelf,
  );
  notebook.tidy();
  assert.deepEqual(notebook.pages.reverse(), [...pages.slice(0, 90), ...pages.slice(95)]);
});

test("a study that is open in two tabs loses neither's changes", async () => {
  const { storage, shelf } = openTab();
  const copies = [];
  const [here, there] = [shelf, openTab(storage).shelf].map(
    (each) => new store.Notebook(each, (id) => copies.push(id)),
  );
  const movesOf = (id) => here.find(id).study.line.map(({ move }) => move);
  here.keep(pageOf("a"));
  there.keep(pageOf("a"));
  there.keep(pageOf("a", ["11-15", "23-19"]));
  here.keep(pageOf("a", ["11-15"], { place: 1 }));
  assert.deepEqual([movesOf("a"), here.pages.length], [["11-15", "23-19"], 1]);

  const page = pageOf("a", ["11-15", "22-18"]);
  here.keep(page);
  await here.keep(page);
  assert.deepEqual([copies, movesOf("a"), movesOf(page.id)], [[page.id], ["11-15", "23-19"], ["11-15", "22-18"]]);
});

test("as many past games go as are needed, and no more", () => {
  const values = [1, 2, 3, 4, 5].flatMap((at) => [
    [`result:n${at}`, resultOf({ at })],
    [`past:n${at}`, PAST],
  ]);
  const { storage, shelf, games, told } = openTab(storageOf(Object.fromEntries(values)));
  storage.leave(0);
  games.keep(sittingOf("a"));
  assert.deepEqual([shelf.keys("past:"), "checkers:game:a" in storage, told], [["past:n5"], true, ["roomMade"]]);
});

test("a value is not given up for its own successor", () => {
  const { storage, shelf, told } = openTab(
    storageOf({ "study:a": pageOf("a", [], { edited: false }), "past:a": PAST }),
  );
  storage.leave(0);
  const removed = [];
  const remove = storage.removeItem.bind(storage);
  Object.defineProperty(storage, "removeItem", { value: (key) => removed.push(key) && remove(key) });
  shelf.write("study:a", pageOf("a"));
  assert.deepEqual([removed, told], [["checkers:past:a"], ["roomMade"]]);
});

test("what cannot be put back, because another tab has taken its room, is held and stored later", () => {
  const { storage, shelf } = openTab(storageOf({ "past:a": PAST }));
  storage.leave(0);
  shelf.sacrifices = function* () {
    yield ["past:a", null];
    storage.leave(0);
  };
  shelf.write("study:a", pageOf("a"));
  assert.deepEqual([keysIn(storage), shelf.read("past:a")], [[], PAST]);
  storage.leave(1000);
  shelf.write("lesson:rules", { at: 1 });
  assert.deepEqual(keysIn(storage), ["lesson:rules", "past:a", "study:a"]);
});

test("what has been put back is not also held, where it would hide another tab's change", () => {
  const { storage, shelf } = openTab(storageOf({ "past:a": PAST }));
  storage.leave(0);
  shelf.write("study:a", pageOf("a"));
  storage.removeItem("checkers:past:a");
  assert.equal(shelf.read("past:a"), null);
});
