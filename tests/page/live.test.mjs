/** A live game's line to the relay, and the actions that it leads to. The games and views are Python's own. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { bundle } from "./modules.mjs";

const FROM_PYTHON = `
import json
from copy import copy
from checkers_core.app import opening
from tests.core.app.asking import ask
from tests.core.app.test_live import timed

host, guest = timed()
answers = {"before": host.answer, "moved": host.do("move", move="8-11").answer, "offered": host.do("offerDraw").answer}
guest.hear(host).do("move", move="22-17")
answers["claimed"] = copy(host).do("flag", side="white").answer
answers["answered"] = host.hear(guest).answer
answers["link"] = ask("open", code=ask("link", guest.game)["code"])
host.hear(guest.do("resign").do("rematch"))
answers |= {"over": host.answer, "rematch": host.do("rematch").answer}
print(json.dumps({"opening": opening(), "me": host.me, **answers}))`;
const cwd = new URL("../..", import.meta.url);
const PYTHON = JSON.parse(execFileSync(process.env.PYTHON ?? "python3", ["-c", FROM_PYTHON], { cwd }));
const INFO = { opening: PYTHON.opening, themes: { walnut: "Walnut" }, relay: "http://127.0.0.1" };
const identity = { id: PYTHON.me };
const MINUTE = 60_000;

const run = bundle("state/store.js", "state/state.js", "state/selectors.js", "state/messages.js", "game/clock.js");
const later = bundle("state/actions/later.js");
const relay = bundle("live/relay.js");

/** The host's page, just after its move in a game of one minute each. */
function afterMove(t) {
  t.mock.timers.enable({ apis: ["Date"], now: 1_000_000 });
  const globals = { matchMedia: () => ({}), reportError: assert.ifError };
  const page = run(INFO, globals);
  page.addActions(later(INFO, globals));
  const { game, view, live } = PYTHON.before;
  const games = { [game.id]: { game, view, events: [], counted: false, live: { ...live, identity } } };
  const engine = { runtime: { name: "ready" }, knowledge: { name: "ready" } };
  page.createStore(page.initialState({ games, bookmarks: { current: game.id }, settings: {}, engine }));
  page.dispatch("started", { place: { fen: null, study: null, linkGame: null }, code: null, coach: null });
  page.dispatch("lineOpened", live.secret);
  const answer = (name, event) => {
    if (event) page.dispatch("send", event);
    page.dispatch("liveAnswered", { ...PYTHON[name], identity, line: null });
    page.dispatch("timeTurn");
    page.dispatch("moveShown");
  };
  answer("moved", { type: "move", move: "8-11" });
  const echo = (name) => {
    const heard = [{ sender: PYTHON.me, text: PYTHON[name].live.outgoing, at: Date.now(), age: 0 }];
    page.dispatch("postsArrived", { heard, isAll: false });
  };
  const friendsTime = () => page.timeLeft(page.shownGame(page.getState()), "white", Date.now());
  return { ...page, answer, echo, friendsTime, status: () => page.statusOf(page.getState()).line };
}

test("a friend's clock runs from when the relay has the move, and a later offer does not restart it", (t) => {
  const page = afterMove(t);
  t.mock.timers.tick(20_000);
  page.echo("moved");
  assert.equal(page.friendsTime(), MINUTE);
  t.mock.timers.tick(30_000);
  page.answer("offered", { type: "offerDraw" });
  page.echo("offered");
  assert.equal(page.friendsTime(), 30_000);
});

test("a friend's move is told of while the coach has the board", (t) => {
  const page = afterMove(t);
  page.dispatch("openCoach", { activity: "puzzles" });
  page.answer("answered");
  assert.equal(page.status(), "Your friend has moved in your live game.");
});

test("a move that the relay would not take, and that comes by link, beats a claim on time", (t) => {
  const page = afterMove(t);
  page.answer("claimed", { type: "flag", side: "white" });
  assert.equal(page.status(), "You win! White ran out of time.");
  page.dispatch("copyArrived", PYTHON.link);
  const { game, live } = page.shownGame(page.getState());
  assert.deepEqual([game.moves.at(-1), game.ending, live], ["22-17", null, undefined]);
});

test("a game that is left for its rematch, or goes on by link, keeps no request that only live play knows", (t) => {
  const page = afterMove(t);
  const { id } = PYTHON.over.game;
  page.answer("over");
  page.answer("rematch", { type: "rematch" });
  assert.notEqual(page.getState().shown, id);
  assert.deepEqual(page.getState().games[id].events, []);

  for (const type of ["allowUndo", "undo", "resign"]) page.dispatch("send", { type });
  page.dispatch("goOnByLink");
  assert.deepEqual(
    page.shownGame(page.getState()).events.map(({ type }) => type),
    ["resign"],
  );
});

/** Listens to a relay that holds nothing. `pass` lets time go by, with a sign of life or a post every 10 s. */
function listening(t) {
  t.mock.timers.enable({ apis: ["Date", "setTimeout"], now: 1_000_000 });
  const [stream, looks, nothing] = [Object.assign(new EventTarget(), { close() {} }), [], () => {}];
  const document = Object.assign(new EventTarget(), { getElementById: () => ({ textContent: JSON.stringify(INFO) }) });
  const { listen } = relay(INFO, {
    document,
    addEventListener: nothing,
    removeEventListener: nothing,
    EventSource: new Proxy(class {}, { construct: () => stream }),
    fetch: async (url) => looks.push(url) && new Response(""),
  });
  listen("topic", new AbortController().signal, nothing);
  const emit = (type) => stream.dispatchEvent(new MessageEvent(type, { data: `{"time": ${Date.now() / 1000}}` }));
  emit("open");
  const pass = (ms, type) => {
    for (let gone = 0; gone < ms; gone += 10_000) {
      t.mock.timers.tick(10_000);
      emit(type);
    }
    return looks.splice(0).length;
  };
  return pass;
}

test("the relay is asked for what the stream may have dropped only in a silence, and ever less often", (t) => {
  const pass = listening(t);
  assert.equal(pass(10 * MINUTE, "message"), 2);
  assert.equal(pass(MINUTE, "keepalive"), 3);
  pass(59 * MINUTE, "keepalive");
  const inSecondHour = pass(60 * MINUTE, "keepalive");
  assert.ok(inSecondHour > 0 && inSecondHour < 10, String(inSecondHour));
});

test("a game that is opened again hears the friend, though Python was still reading its earlier line", (t) => {
  const page = afterMove(t);
  const arrive = () => page.dispatch("postsArrived", { heard: [{ sender: "friend", text: "" }], isAll: false });
  arrive();
  const earlier = page.getState().line;
  page.dispatch("lineOpened", earlier.secret);
  page.dispatch("liveAnswered", { ...PYTHON.moved, identity, line: earlier });
  arrive();
  const { arrivals, read } = page.getState().line;
  assert.equal(arrivals - read, 1);
});

test("a friend's move leaves the board once it is taken back, even if it is still being shown", (t) => {
  const page = afterMove(t);
  const shown = () => page.boardOf(page.getState()).scene.fen;
  page.dispatch("liveAnswered", { ...PYTHON.answered, identity, line: null });
  assert.deepEqual([page.getState().animations.length, shown()], [1, PYTHON.answered.view.fen]);
  page.dispatch("answerFriend", "allowUndo");
  page.dispatch("liveAnswered", { ...PYTHON.moved, identity, line: null });
  assert.equal(shown(), PYTHON.moved.view.fen);
});
