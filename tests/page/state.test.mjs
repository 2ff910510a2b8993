/** The actions alone, with no effect: what each does to the state. The games and views are Python's own. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { bundle } from "./modules.mjs";

const FROM_PYTHON = `
import json
from checkers_core import Game, Side
from checkers_core.app import opening
from checkers_core.app.game_clock import GameClock
from checkers_core.app.saved_game import SavedGame
from checkers_core.app.view import with_view
from tests.games import game_after

def answer(name, white, moves, start=None):
    return with_view(SavedGame(name, 0, {Side.RED: "human", Side.WHITE: white}, game_after(moves, start)))

def timed(white):
    players = {Side.RED: "human", Side.WHITE: white}
    return with_view(SavedGame("timed", 0, players, game_after("11-15 23-19"), clock=GameClock(60_000, 0, [0, 0], 2)))

print(json.dumps({
    "timed": {white: timed(white) for white in ("easy", "friend")},
    "opening": opening(),
    "own": answer("own", "easy", "11-15 23-19"),
    "lastMove": answer("own", "easy", "", "B:W18:B14"),
    "won": answer("own", "easy", "14x23", "B:W18:B14"),
    "wonByWhite": answer("own", "easy", "18x9", "W:W18:B14"),
    "whiteToMove": answer("", "medium", "", "W:W18:B4,14"),
    "twoLandings": with_view(SavedGame("own", 0, dict.fromkeys(Side, "human"), Game("W:WKa1:Bc3,c5,f4", variant="russian"))),
    "link": [answer("far-red", "friend", moves) for moves in ("11-15", "11-15 23-19", "9-13 22-18")],
}))`;
const cwd = new URL("../..", import.meta.url);
const PYTHON = JSON.parse(execFileSync(process.env.PYTHON ?? "python3", ["-c", FROM_PYTHON], { cwd }));

const run = bundle("state/store.js", "state/state.js", "state/selectors.js", "state/messages.js");
const later = bundle("state/actions/later.js");
const HOME = { place: { fen: null, study: null, linkGame: null }, code: null, coach: null };
const kept = (answer, counted = true) => ({ ...answer, events: [], counted });

/** A page that has started with these games stored, of which the first is the player's own. */
function open(games = [], address = {}, runtime = "ready") {
  const info = {
    opening: PYTHON.opening,
    themes: { walnut: "Walnut" },
    firstReplies: { hash: "h", plies: 6, seeds: { easy: 1 } },
  };
  const globals = { matchMedia: () => ({}), reportError: assert.ifError };
  const page = run(info, globals);
  page.addActions(later(info, globals));
  page.createStore(
    page.initialState({
      games: Object.fromEntries(games.map((stored) => [stored.game.id, stored])),
      bookmarks: games[0] ? { current: games[0].game.id } : {},
      settings: {},
      engine: { runtime: { name: runtime }, knowledge: { name: "ready" } },
    }),
  );
  page.dispatch("started", { ...HOME, ...address });
  const state = page.getState;
  return {
    ...page,
    state,
    shown: () => page.shownGame(state()),
    ids: () => Object.keys(state().games),
    status: () => page.statusOf(state()).line,
    pick: (...squares) => squares.map((square) => page.dispatch("pick", { square })),
  };
}

test("a portal's pause stops the clock, unless a friend is playing", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1_000_000 });
  for (const [opponent, ms] of [
    ["easy", 3000],
    ["friend", 8000],
  ]) {
    const page = open([kept(PYTHON.timed[opponent])]);
    page.dispatch("beginTurn", Date.now() - 3000);
    for (const paused of [true, false]) {
      page.dispatch("pause", paused);
      page.dispatch("timeTurn");
      if (paused) t.mock.timers.tick(5000);
    }
    page.dispatch("send", { type: "move", move: "8-11" });
    assert.deepEqual(page.shown().events, [{ type: "move", move: "8-11", ms }]);
  }
});

test("a move that brings its own thinking time keeps it", () => {
  const page = open([kept(PYTHON.timed.friend)]);
  page.dispatch("beginTurn", Date.now() - 3000);
  page.dispatch("send", { type: "move", move: "8-11", ms: 42 });
  assert.equal(page.shown().events[0].ms, 42);
});

test("only a game that starts on a first visit, before Python, gives up its random seed", () => {
  const seedOf = (page, choices) => {
    page.dispatch("newGame", { opponent: "easy", ...choices });
    return page.shown().game.seed;
  };
  const newcomer = () => open([], {}, "loading");
  assert.equal(seedOf(newcomer()), 0);
  for (const choices of [{ opponent: "hard" }, { mustCapture: false }, { ballot: "random" }]) {
    assert.notEqual(seedOf(newcomer(), choices), 0);
  }
  for (const page of [open(), open([kept(PYTHON.own)], {}, "loading")]) assert.notEqual(seedOf(page), 0);
});

test("a shipped reply leaves the game as Python would, and is not played after an undo or a resignation", () => {
  const afterMove = (...actions) => {
    const page = open([], {}, "loading");
    page.dispatch("newGame", { opponent: "easy" });
    const views = { "11-15": PYTHON.own.view };
    page.dispatch("firstRepliesArrived", { url: "assets/replies-en-easy-red-0.h.json.gz", views });
    page.pick(11, 15);
    page.dispatch("moveShown");
    for (const action of actions) page.perform(action);
    return page;
  };
  const page = afterMove();
  assert.equal(page.status(), "Easy is thinking…");
  page.dispatch("playFirstReply");
  const { game, view, events } = page.shown();
  assert.deepEqual({ game: { ...game, id: "own" }, view }, PYTHON.own);
  assert.deepEqual([events, page.state().isChecked, page.status()], [[], false, "Easy is thinking…"]);
  for (const action of [["undo"], ["declare", "resign"]]) {
    assert.deepEqual(afterMove(action, ["playFirstReply"]).shown().game.moves, []);
  }
});

test("a person's move and any other player's are the same event", () => {
  const [tapped, sent] = [open([kept(PYTHON.own)]), open([kept(PYTHON.own)])];
  tapped.pick(8, 11);
  sent.dispatch("send", { type: "move", move: "8-11" });
  assert.deepEqual(tapped.shown().events, [{ type: "move", move: "8-11" }]);
  assert.deepEqual([sent.shown(), sent.state().animations], [tapped.shown(), tapped.state().animations]);
});

test("a move that is not legal, or that comes out of turn, changes nothing", () => {
  const page = open([kept(PYTHON.own)]);
  page.dispatch("send", { type: "move", move: "1-32" });
  assert.deepEqual(page.shown().events, []);
  page.pick(8, 11, 9, 13);
  page.dispatch("send", { type: "move", move: "9-13" });
  assert.equal(page.shown().events.length, 1);
});

const LEAVING = {
  "a new game": ["newGame"],
  "a game by link": ["newGame", { opponent: "friend" }],
  "a portal's new game": ["newGameForPortal", { place: HOME.place, choices: { opponent: "hard" } }],
  "a friend's link": ["copyArrived", PYTHON.link[1]],
  "a set position": ["navigated", { ...HOME, place: { ...HOME.place, fen: "B:W18:B14" } }],
};
for (const [name, action] of Object.entries(LEAVING)) {
  test(`${name} keeps the game under way`, () => {
    const page = open([kept(PYTHON.own)]);
    page.perform(action);
    assert.notEqual(page.state().shown, "own");
    page.dispatch("openGame", "own");
    assert.deepEqual([page.shown().game.moves, page.state().place], [["11-15", "23-19"], HOME.place]);
  });
}

test("each invitation is kept, but not a game that was never begun or that the records hold", () => {
  const page = open([kept(PYTHON.won)]);
  page.dispatch("newGame");
  page.dispatch("newGame");
  assert.deepEqual(page.ids(), [page.state().shown]);
  for (let invitation = 0; invitation < 3; invitation++) page.dispatch("newGame", { opponent: "friend" });
  assert.equal(page.ids().length, 3);
});

test("a finished game that is not in the records stays until it is deleted", () => {
  const page = open([kept(PYTHON.won, false)]);
  page.dispatch("newGame");
  assert.ok(page.ids().includes("own"));
  page.dispatch("deleteGame", "own");
  assert.deepEqual(page.ids(), [page.state().shown]);
});

test("a new game waits for a move that ends the last one, unless Python cannot start", () => {
  const page = open([kept(PYTHON.lastMove)]);
  page.pick(14, 23);
  page.dispatch("newGame");
  assert.deepEqual([page.state().shown, page.state().deferred[0]], ["own", "newGame"]);
  page.dispatch("updateFacts", { engine: { ...page.state().engine, runtime: { name: "failed", cause: "network" } } });
  page.dispatch("newGame");
  assert.notEqual(page.state().shown, "own");
  assert.equal(page.state().games.own.events.length, 1);
});

test("the player's choice ends the address's defaults, and a portal's does not", () => {
  const page = open([], { level: "Hard", side: "white" });
  page.dispatch("newGameForPortal", { place: HOME.place, choices: { opponent: "easy" } });
  assert.deepEqual(page.shown().game.players, { red: "easy", white: "human" });
  page.dispatch("newGameForPortal", { place: HOME.place, choices: {} });
  assert.deepEqual(page.shown().game.players, { red: "hard", white: "human" });
  page.dispatch("newGame", { opponent: "easy" });
  assert.deepEqual(page.state().defaults, {});
});

test("a bad default is named, and leaves the game alone", () => {
  for (const level of ["grandmaster", "constructor"]) {
    const page = open([kept(PYTHON.own)], { level });
    assert.match(page.status(), new RegExp(`^No level “${level}”. Try `));
    assert.deepEqual([page.state().shown, page.state().defaults], ["own", {}]);
  }
});

test("a friend's copy is taken if it is newer, left if it is older, and asked about if it has other moves", () => {
  const [sent, answered, other] = PYTHON.link;
  const page = open([kept(sent, false)]);
  page.dispatch("copyArrived", answered);
  assert.equal(page.status(), "White moved from 23 to 19.");
  page.dispatch("copyArrived", sent);
  assert.match(page.status(), /already answered/);
  page.dispatch("copyArrived", other);
  assert.deepEqual(page.shown().game.moves, answered.game.moves);
  page.perform(page.state().question.action);
  assert.deepEqual(page.shown().game.moves, other.game.moves);
});

test("a hint counts as help unless the move is the only one, and its squares follow the labels", () => {
  const page = open([kept(PYTHON.own)]);
  const hint = { text: ["Try ", 8, "-", 11, "."], path: [8, 11] };
  page.dispatch("hintArrived", { ...hint, isOnlyMove: true });
  assert.deepEqual([page.status(), page.shown().game.helped], ["Try 8-11.", false]);
  page.dispatch("hintArrived", hint);
  page.dispatch("choose", { labels: "letters" });
  assert.deepEqual([page.status(), page.shown().game.helped], ["Try b2-c3.", true]);
});

test("the coach's moves and the player's share one queue, and a follow-up is not sent twice", () => {
  const page = open([kept(PYTHON.own)]);
  const { game, view } = PYTHON.own;
  const screen = { title: "A puzzle", game, view, board: "play", panel: { rows: [1] } };
  page.dispatch("openCoach", { activity: "puzzles" });
  page.dispatch("coachAnswered", { screen });
  page.pick(8, 11);
  assert.deepEqual([page.state().coach.events, page.shown().events], [[{ type: "move", move: "8-11" }], []]);

  const reply = { move: view.moves[0], before: view, after: view };
  page.dispatch("coachAnswered", { moves: [reply], screen: { ...screen, panel: {}, next: { event: { type: "go" } } } });
  assert.deepEqual(
    page.state().animations.map(({ move }) => move.text),
    ["8-11", view.moves[0].text],
  );
  page.dispatch("coachAnswered", {});
  assert.deepEqual([page.state().coach.screen.next, page.state().coach.screen.panel], [undefined, { rows: [1] }]);
});

test("what another tab does while the coach has the board is told on the way back", () => {
  const page = open([kept(PYTHON.own)]);
  page.dispatch("openCoach", { activity: "lessons" });
  const games = { own: kept(PYTHON.won) };
  page.dispatch("gamesChanged", { games, bookmarks: { current: "own" }, byOtherTab: true });
  assert.equal(page.state().coach.activity, "lessons");
  page.dispatch("leaveCoach");
  assert.match(page.status(), /changed in another tab/);
});

test("while a friend's link is read, nothing acts on the player's own game, and no refusal of it drops the link", () => {
  const page = open([kept(PYTHON.own)], { code: "1abc" });
  page.dispatch("undo");
  page.dispatch("declare", "resign");
  assert.deepEqual(page.shown().events, []);
  page.dispatch("gameRefused", "It is damaged.");
  assert.deepEqual(page.state().link, { code: "1abc" });
});

test("what waits for Python is dropped when the player goes on to something else", () => {
  for (const action of [
    ["pasteLink", "1abc"],
    ["openCoach", { activity: "lessons" }],
  ]) {
    const page = open([kept(PYTHON.lastMove)]);
    page.pick(14, 23);
    page.dispatch("newGame");
    page.perform(action);
    assert.equal(page.state().deferred, null);
  }
  const page = open([kept(PYTHON.own)]);
  page.dispatch("editTyped", "8-11");
  page.dispatch("submitTyped");
  page.dispatch("newGame");
  assert.equal(page.state().typed.sent, undefined);
});

test("a game that the player began as White is kept after one move", () => {
  const { game, view } = PYTHON.wonByWhite;
  const page = open([kept({ game: { ...game, players: { red: "easy", white: "human" } }, view }, false)]);
  page.dispatch("newGame");
  assert.ok(page.ids().includes("own"));
});

const withFields = (answer, fields) => ({ ...answer, game: { ...answer.game, ...fields } });

test("the player's own link leaves them on their own side", () => {
  const [sent] = PYTHON.link;
  const page = open([kept(sent, false)]);
  const asFriend = withFields(sent, { id: "far-white", players: { red: "friend", white: "human" } });
  page.dispatch("copyArrived", { ...asFriend, asSent: sent });
  assert.deepEqual([page.ids(), page.status()], [["far-red"], "That is your own link. Send it to your friend."]);
});

test("an old link does not reopen an agreed draw, even after a rematch", () => {
  const [sent, answered] = PYTHON.link;
  const ending = { reason: "agreement", side: null };
  const page = open([kept({ ...withFields(answered, { ending }), view: PYTHON.won.view }, false)]);
  for (const old of [withFields(answered, { drawOffer: "white" }), sent]) {
    page.dispatch("newGame");
    page.dispatch("copyArrived", old);
    assert.deepEqual(page.shown().game.ending, ending);
  }
});

test("an offer of a draw outlasts the friend's move unless a link was made with it, and so does their name", () => {
  const [sent, answered] = PYTHON.link;
  for (const [isSent, offer] of [
    [false, "red"],
    [true, null],
  ]) {
    const page = open([kept(sent, false)]);
    page.dispatch("codeMade", "1a");
    page.dispatch("nameFriend", "Ann");
    page.dispatch("declare", "offerDraw");
    page.dispatch("applied", withFields(sent, { drawOffer: "red" }));
    if (isSent) page.dispatch("codeMade", "1b");
    page.dispatch("copyArrived", answered);
    const { game, name } = page.shown();
    assert.deepEqual([game.moves.length, game.drawOffer, name], [2, offer, "Ann"]);
  }
});

test("a set position gives the player the side to move, unless the address names a side", () => {
  const { view } = PYTHON.whiteToMove;
  for (const [side, white] of [
    [null, "human"],
    ["red", "dozy"],
    ["white", "human"],
  ]) {
    const page = open([], { side, place: { ...HOME.place, fen: view.fen } });
    page.dispatch("applied", { game: page.shown().game, view });
    assert.equal(page.shown().game.players.white, white);
    page.dispatch("newGame");
    page.dispatch("applied", { game: page.shown().game, view });
    assert.equal(page.shown().game.players.white, white);
  }
});

test("typing or a hint shows the labels, and a flip renames a hint's squares", () => {
  const hint = { text: ["Try ", 8, "-", 11, "."], path: [8, 11] };
  for (const action of [["startTyping"], ["hintArrived", hint]]) {
    const page = open([kept(PYTHON.own)]);
    page.dispatch("choose", { labels: "off" });
    page.perform(action);
    assert.equal(page.labelStyleOf(page.state()), "numbers");
  }
  const page = open([kept(PYTHON.own)]);
  page.dispatch("choose", { labels: "timex" });
  page.dispatch("hintArrived", hint);
  assert.equal(page.status(), "Try B7-C6.");
  page.dispatch("flip");
  assert.equal(page.status(), "Try G2-F3.");
});

test("with the markers off, no sentence speaks of them", () => {
  const page = open();
  page.dispatch("choose", { markers: false });
  for (const squares of [[], [18], [11], [14]]) {
    page.pick(...squares);
    assert.doesNotMatch(page.status(), /dot|outline|marked/);
  }
  assert.equal(page.status(), "It cannot go there.");
});

test("looking back shows an earlier board that takes no move, and leaves the game as it is", () => {
  const page = open([kept(PYTHON.own)]);
  const before = page.shown();
  page.dispatch("stepThroughGame", -Infinity);
  assert.equal(page.state().lookingBack.ply, 0);
  page.dispatch("lookedBack", { scene: PYTHON.opening.variants[0].view, lastMove: null, readout: "" });
  assert.deepEqual(page.boardOf(page.state()), {
    phase: "computer",
    scene: PYTHON.opening.variants[0].view,
    lastMove: null,
  });

  page.pick(11);
  assert.deepEqual([page.boardOf(page.state()).scene, page.state().picked], [before.view, []]);
  assert.equal(page.shown(), before);
});

test("looking back ends at the latest move, and when the game changes", () => {
  for (const action of [["stepThroughGame", 1], ["dismiss"], ["undo"], ["newGame"], ["askForHint"]]) {
    const page = open([kept(PYTHON.own)]);
    page.dispatch("lookBack", 1);
    assert.equal(page.state().lookingBack.ply, 1);
    page.perform(action);
    assert.equal(page.state().lookingBack, null, action[0]);
  }
});

test("a practice game leads back to its study from Games, and trying a fault again replaces only the last try", () => {
  const page = open([kept(PYTHON.own)]);
  const practise = (task) => {
    page.dispatch("openCoach", { activity: "analysis" });
    const setup = { opponent: "easy", side: "red" };
    page.dispatch("coachAnswered", { practise: { fen: "B:W18:B14", setup, study: "mine", task } });
    const id = page.state().shown;
    page.dispatch("applied", { ...PYTHON.won, game: { ...PYTHON.won.game, id } });
    return id;
  };
  const [played, , lastTry] = [practise(), practise(["Find it."]), practise(["Find it."])];
  assert.deepEqual(page.ids(), ["own", played, lastTry]);
  page.dispatch("openGame", "own");
  assert.equal(page.state().place.study, null);
  page.dispatch("openGame", played);
  assert.equal(page.state().place.study, "mine");
});

test("a rule set keeps who moves first and the opponent, and is remembered", () => {
  const page = open([], { variant: "russian", level: "master" });
  const players = () => [page.shown().game.variant, page.shown().game.players];
  assert.deepEqual(players(), ["russian", { red: "master", white: "human" }]);
  page.dispatch("newGame", { variant: "pool" });
  assert.deepEqual(players(), ["pool", { red: "human", white: "master" }]);
  page.dispatch("newGame");
  assert.equal(page.shown().game.variant, "pool");
});

test("a set position is read under the rule set beside it, never the last one played", () => {
  const fen = "W:W18:B4,14";
  const russian = open([], { variant: "russian" }).shown();
  const plain = open([russian], { place: { ...HOME.place, fen } });
  assert.deepEqual([plain.shown().game.variant, plain.ids().length], ["english", 2]);
  const named = open([], { variant: "italian", place: { ...HOME.place, fen, variant: "italian" } });
  assert.deepEqual(
    [named.shown().game.variant, Object.keys(named.state().bookmarks)],
    ["italian", [`practice:italian:${fen}`]],
  );
  named.dispatch("newGame", { variant: "spanish" });
  assert.deepEqual([named.state().place.fen, named.shown().counted], [null, true]);
});

test("a flying king's drag waits where it could land further on", () => {
  const far = open([kept(PYTHON.twoLandings)]);
  far.pick(29);
  far.dispatch("dragOver", 18);
  assert.deepEqual(far.state().picked, [29]);
  far.pick(18);
  assert.deepEqual(far.state().picked, [29, 18]);
});
