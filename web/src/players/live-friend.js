/** A friend who plays live. Python says what the messages mean and what to send; this carries them. */
/** @import { Live } from "../live/types.js" */
/** @import { State } from "../state/state.js" */
import { writeAddress } from "../address.js";
import { timedSide, timeLeft } from "../game/clock.js";
import { FRIEND, isOver, isWatched } from "../game/stored-game.js";
import { canPlayLive, listen, post } from "../live/relay.js";
import { channelOf, newIdentity, newSecret, seal, unseal } from "../live/sealing.js";
import { askPython, setGameAside } from "../state/effects/python.js";
import { sleep, task, watch } from "../state/follow.js";
import { lineOf, shownGame } from "../state/selectors.js";
import { dispatch, getState } from "../state/store.js";

/** The public relay allows one request every 5 s, and bans an address that keeps asking. */
const RETRY_MS = [500, 1500, 3000, 5000, 10_000, 15_000];
const TRIES_UNTIL_AWAY = 3;
/** A message that has not come back from the relay by then is sent again. */
const ECHO_MS = 25_000;
/** For so long after a game, a visit still listens for a rematch. */
const AFTER_GAME_MS = 3_600_000;
/** A friend's own page reports their loss on time. Only if it stays silent for this long is the win claimed. */
const GRACE_MS = 10_000;

/** @param {number} failures */
const retryIn = (failures) => RETRY_MS[Math.min(failures, RETRY_MS.length - 1)];

/** @param {State} state This device's latest message, if the relay holds it. */
function echoOf(state) {
  const { identity, outgoing } = shownGame(state).live ?? {};
  return lineOf(state)?.heard.find(({ sender, text }) => sender === identity?.id && text === outgoing);
}

const consultPython = task(
  (state) => {
    const { live, events } = shownGame(state);
    const line = lineOf(state);
    const unread = line && line.arrivals > line.read && line.arrivals;
    const isDue = events.length > 0 || unread || !state.isChecked || !live?.identity;
    return live && isDue && [state.timesOpened, live, events[0] ?? unread];
  },
  async (state, signal) => {
    const { game, live, events } = shownGame(state);
    const identity = live?.identity ?? (await newIdentity());
    signal.throwIfAborted();
    const line = events.length === 0 ? lineOf(state) : null;
    const start = live?.room ? { room: live.room } : { game, secret: newSecret() };
    await askPython(
      { type: "live", me: identity.id, ...start, event: events[0], heard: line?.heard },
      signal,
      (answer) => dispatch("liveAnswered", { ...answer, identity, line }),
      setGameAside(state),
    );
  },
);

const stayConnected = task(
  (state) => {
    const stored = shownGame(state);
    const { identity, secret, changedAt = 0 } = stored.live ?? {};
    return identity && (!isOver(stored) || Date.now() - changedAt < AFTER_GAME_MS) && secret;
  },
  async (_, signal, secret) => {
    dispatch("lineOpened", secret);
    if (!canPlayLive()) return dispatch("lineChanged", { isUp: false, trouble: "away" });
    const channel = await channelOf(secret);
    let inOrder = Promise.resolve();
    for (let failures = 0; !signal.aborted; failures++) {
      const opened = new Set();
      await listen(channel.topic, signal, (posts, isAll) => {
        if (isAll) failures = 0;
        const fresh = posts.filter(({ body }) => (isAll || !opened.has(body)) && opened.add(body));
        const at = Date.now();
        const reading = fresh.map(async ({ body, age }) => {
          const message = await unseal(channel, body);
          return message ? [{ ...message, age, at }] : [];
        });
        inOrder = inOrder.then(async () => {
          const heard = (await Promise.all(reading)).flat();
          if (!signal.aborted && (isAll || heard.length > 0)) dispatch("postsArrived", { heard, isAll });
        });
      });
      await inOrder;
      signal.throwIfAborted();
      dispatch("lineLost", failures >= TRIES_UNTIL_AWAY);
      await sleep(retryIn(failures), signal);
    }
  },
);

// No message is acknowledged. It is enough that the relay holds the latest, and after a restart it is given it again.
const send = task(
  (state) => {
    const { live } = shownGame(state);
    const line = lineOf(state);
    if (!live || !line?.isUp || live.isTooLong || echoOf(state)) return null;
    // The seat may turn out to be taken.
    return !(live.isWaiting && line.read < line.arrivals) && live.outgoing;
  },
  async (state, signal, text) => {
    const { secret, identity } = /** @type {Required<Live>} */ (shownGame(state).live);
    const channel = await channelOf(secret);
    for (let failures = 0; ; failures++) {
      const result = await post(channel.topic, await seal(channel, identity, text));
      signal.throwIfAborted();
      const trouble = result === "quota" ? result : result === "failed" && failures >= TRIES_UNTIL_AWAY ? "away" : null;
      if (result !== "sent" || lineOf(getState())?.isSendFailing)
        dispatch("lineChanged", { isSendFailing: result !== "sent", trouble });
      if (result === "quota") return;
      await sleep(result === "sent" ? ECHO_MS : retryIn(failures + 1), signal);
    }
  },
);

// Counted from when the relay had our move, and only while the line stays up, so that an outage wins nobody the game.
const claimOnTime = task(
  (state) => {
    const stored = shownGame(state);
    const { game, view, events } = stored;
    const isFriendsTurn = view?.clock?.isRunning && game.players[view.turn] === FRIEND && !isWatched(game);
    const echo = isFriendsTurn && events.length === 0 && lineOf(state)?.isUp && echoOf(state);
    return echo && [echo, view.fen];
  },
  async (state, signal) => {
    const stored = shownGame(state);
    const [side, echo] = [timedSide(stored), echoOf(state)];
    if (!side || !echo) return;
    const left = timeLeft({ ...stored, turn: undefined }, side, 0) ?? 0;
    await sleep(Math.max(0, echo.at - echo.age + left - Date.now()) + GRACE_MS, signal);
    dispatch("send", { type: "flag", side });
  },
);

let awaited = "";
// The host may be looking elsewhere by then.
const knockOnArrival = watch(
  (state) => shownGame(state).live?.isWaiting,
  (isWaiting, state) => {
    if (isWaiting === false && awaited === state.shown) dispatch("pieceLanded", { isJump: false, crowns: true });
    awaited = isWaiting ? state.shown : "";
  },
);

export const liveFriend = [consultPython, stayConnected, send, claimOnTime, knockOnArrival];

/** Obeys `?opponent=live`. It leaves the address, or a reload would start another game. */
export function startLiveIfAsked() {
  const state = getState();
  if (new URLSearchParams(location.search).get("opponent")?.trim().toLowerCase() !== "live") return;
  writeAddress({ opponent: null }, null);
  if (!state.link && !state.coach) dispatch("newLiveGame", { ...state.defaults, clock: undefined });
}
