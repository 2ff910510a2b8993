/** The first release may still be open in a tab. It cannot read version 2, so it stores beside it, under `spare:`. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { exportedBy, keysIn, openTab, tabWith } from "./tab.mjs";
import { gameOf, gameValue, resultOf, studyOf } from "./values.mjs";

const OPENING = ["11-15", "23-19"];

function byFirstRelease({ variant: _, ...value }) {
  const game = value.game && { ...value.game, version: 1, variant: undefined };
  return JSON.stringify({ version: 1, ...value, game });
}

const gameAfter = (...moves) => gameValue("a", { game: gameOf("a", { moves: [...OPENING, ...moves] }) });
const movesIn = (tab) => Object.values(tab.readGames().games).map(({ game }) => game.moves.slice(OPENING.length));

test("its values are read as English, and are left as they are until they change", () => {
  const texts = { "game:a": byFirstRelease(gameAfter()), "result:b": byFirstRelease(resultOf()) };
  const tab = tabWith(texts);
  assert.deepEqual([tab.readGame("a").game, tab.storage.read("result:b")], [gameOf("a"), resultOf()]);
  assert.deepEqual([tab.local["checkers:game:a"], tab.told], [texts["game:a"], []]);
  tab.writeGame(tab.readGame("a"));
  assert.match(tab.local["checkers:game:a"], /^{"version":2,/);
});

test("its tally is no trouble, and its results and its reset are seen despite ours", () => {
  const tally = byFirstRelease({ levels: { easy: { win: 7, loss: 0, draw: 0 } } });
  const tab = tabWith({ tally, "result:a": byFirstRelease(resultOf()), "result:p": resultOf({ variant: "pool" }) });
  const wins = () => Object.values(openTab(tab.local).summarize("").tallies).map(({ easy }) => easy.win);
  assert.deepEqual([tab.storage.has("tally"), wins()], [true, [1, 1]]);
  tab.local.setItem("checkers:result:b", byFirstRelease(resultOf()));
  assert.deepEqual(wins(), [2, 1]);
  for (const id of "ab") tab.local.removeItem(`checkers:result:${id}`);
  assert.deepEqual(wins(), [1]);
});

for (const [name, here, there, kept] of [
  ["has come further there", [], ["8-11"], [["8-11"]]],
  ["has come further here", ["8-11"], [], [["8-11"]]],
  ["has gone two ways", ["8-11"], ["9-14"], [["8-11"], ["9-14"]]],
]) {
  test(`no move is lost of a game that ${name}`, () => {
    const tab = tabWith({ "game:a": gameAfter(...here), "spare:game:a": byFirstRelease(gameAfter(...there)) });
    assert.deepEqual([tab.mergeStrays(), movesIn(tab), tab.mergeStrays()], [true, kept, false]);
  });
}

test("a move that its Python has not yet seen is kept too", () => {
  const tab = tabWith({
    "game:a": gameAfter("8-11"),
    "spare:game:a": byFirstRelease({ ...gameAfter(), pending: "9-14" }),
  });
  tab.mergeStrays();
  assert.deepEqual(tab.readGame("ax2").events, [{ type: "move", move: "9-14" }]);
});

test("its study is kept too, its setting is the later, and a result or a bookmark here stays", () => {
  const here = {
    "study:s": studyOf("s"),
    "setting:theme": { value: "sea" },
    "result:a": resultOf(),
    current: { id: "a" },
  };
  const tab = tabWith({
    ...here,
    "spare:study:s": byFirstRelease(studyOf("s", ["9-13"])),
    "spare:setting:theme": byFirstRelease({ value: "slate" }),
    "spare:result:a": byFirstRelease(resultOf({ result: "loss" })),
    "spare:current": byFirstRelease({ id: "b" }),
  });
  tab.mergeStrays();
  assert.deepEqual(Object.fromEntries(tab.storage.entries("")), {
    ...here,
    "setting:theme": { value: "slate" },
    "study:s-1": studyOf("s-1", ["9-13"]),
  });
  assert.ok(!keysIn(tab.local).some((key) => key.startsWith("spare:")));
});

test("a game that was deleted here comes back if it went on there", () => {
  const tab = tabWith({ "spare:game:a": byFirstRelease(gameAfter("8-11")) });
  tab.mergeStrays();
  assert.deepEqual([Object.keys(exportedBy(tab)), tab.exportAll().unreadable], [["game:a"], 0]);
});

test("a spare stays if there is no room to take it in, if it is in use, or if it was refused", () => {
  const full = tabWith({ "game:a": gameAfter("8-11"), "spare:game:a": byFirstRelease(gameAfter("9-14")) });
  full.local.leave(0);
  const inUse = tabWith({ "game:a": "{", "spare:game:a": gameAfter() });
  const refused = tabWith({
    "game:a": gameAfter(),
    "spare:game:a": gameAfter("1-32"),
    "refused:spare:game:a": { at: 1 },
  });
  for (const tab of [full, inUse, refused]) {
    const before = { ...tab.local };
    assert.deepEqual([tab.mergeStrays(), { ...tab.local }], [false, before]);
  }
});
