/** A live game: starting or joining one, what Python makes of it, and how the line to the relay stands. */
/** @import { Animation, Answer, Setup, StoredGame, Text } from "../../game/types.js" */
/** @import { Heard, Line, Live } from "../../live/types.js" */
/** @import { State } from "../state.js" */

import { byLink } from "../../game/by-link.js";
import { FRIEND, HUMAN, isOver, isWatched } from "../../game/stored-game.js";
import { tr } from "../../language.js";
import { canPlayLive } from "../../live/relay.js";
import {
  CLEARED_BOARD,
  NO_DIALOGS,
  showing,
  withAnswer,
  withGame,
  withNotice,
  withOnlyGames,
  withSpeech,
} from "../changes.js";
import { isInGame, shownGame } from "../selectors.js";
import { newGame, openGame } from "./games.js";

/** @typedef {Answer & {live: Live}} LiveAnswer */

/** Anyone with the invitation can fill the relay, and only each player's latest message matters. */
const MOST_HEARD = 200;
/** The relay's times are too rough to show a shorter delay. */
const LEAST_DELAY_MS = 3000;

/** @type {(state: State, choices: Partial<Setup>) => State} */
export function newLiveGame(state, choices) {
  const next = newGame(state, { ...choices, opponent: FRIEND });
  if (next.deferred) return { ...next, deferred: ["newLiveGame", choices] };
  if (!canPlayLive()) return withNotice(next, tr("This copy of the game cannot play live, so this game is by link."));
  const { game } = shownGame(next);
  const clock = choices.clock && { ...choices.clock, spent: [] };
  const live = withGame(next, { game: { ...game, clock }, live: { isWaiting: true } });
  return { ...withSpeech(live, tr("New live game.")), dialog: { name: "invitation" } };
}

/** @type {(state: State, answer: LiveAnswer) => State} */
export function invitationArrived(state, { game, view, live }) {
  const known = Object.values(state.games).find((each) => each.live?.secret === live.secret);
  if (known) {
    const isOwn = known.live?.isHost && known.live.isWaiting;
    const next = openGame(state, known.game.id);
    return isOwn ? withNotice(next, tr("That is your own link. Send it to your friend.")) : next;
  }
  // Either end of it has gone on by link, or has been left behind by a rematch.
  const kept = Object.keys(state.games).find((id) => id.split("-")[0] === game.id.split("-")[0]);
  if (kept) return openGame(state, kept);
  if (!canPlayLive()) {
    const text = tr("This copy of the game cannot play live. Open the invitation where your friend made it.");
    return withNotice({ ...state, ...NO_DIALOGS, link: null }, text);
  }
  const there = { ...state, ...NO_DIALOGS, notice: null, place: { ...state.place, linkGame: game.id } };
  return showing(there, { game, view, events: [], counted: false, live });
}

/**
 * Python has applied the oldest event, or else has read what the `line` had brought.
 * @param {State} state
 * @param {LiveAnswer & {animation: Animation | null, identity: Live["identity"], line: Line | null}} answer
 */
export function liveAnswered(state, { game, view, remark, animation, identity, line, ...answer }) {
  const before = shownGame(state);
  const isSame = JSON.stringify(before.live?.room) === JSON.stringify(answer.live.room);
  const hasMoved = String(before.game.moves) !== String(game.moves);
  const turnMessage = hasMoved ? answer.live.outgoing : before.live?.turnMessage;
  const live = { ...answer.live, identity, turnMessage, changedAt: isSame ? before.live?.changedAt : Date.now() };
  const changes = { game, view, live, sent: true };
  const read = { ...state, line: state.line && line ? { ...state.line, read: line.arrivals } : state.line };
  let next = game.id === state.shown ? withAnswer(read, changes, !isSame) : movingOn(read, changes);

  if (before.events.length === 0 && hasMoved) {
    const latest = line?.heard.filter(({ sender }) => sender !== identity?.id).at(-1);
    // The time for which the move lay at the relay counts, or a sleeping phone would gain it.
    if (game.clock) next = withGame(next, { turn: { ply: game.moves.length, began: Date.now() - (latest?.age ?? 0) } });
    next = showingMove(next, before, animation);
  } else if (game.moves.length < before.game.moves.length && !next.coach) {
    // The player may allow a takeback while its move is still being shown.
    next = { ...next, ...CLEARED_BOARD };
  }
  const hasEnded = next.ended !== state.ended;
  if (hasEnded) next = { ...next, notice: null };
  const hasBegun = before.live?.isWaiting && !live.isWaiting;
  if (hasBegun && next.dialog?.name === "invitation") next = { ...next, dialog: null, focus: { on: "board" } };
  if (!next.coach) return withBriefNotice(next, remark);
  // The coach has the board, so what it would have shown is put in words.
  const isFriendsMove = hasMoved && game.players[view.turn] === HUMAN;
  const unseen = hasEnded
    ? tr("Your live game has ended.")
    : isFriendsMove && tr("Your friend has moved in your live game.");
  return withBriefNotice({ ...next, missedNotice: remark ?? (unseen ? null : next.missedNotice) }, remark ?? unseen);
}

/** @type {(state: State, text: Text | null | undefined | false) => State} */
const withBriefNotice = (state, text) => (text ? { ...state, notice: { text, kind: "brief" } } : state);

/** @type {(state: State, changes: Omit<StoredGame, "counted" | "events">) => State} To a rematch, or from waiting to watching. */
function movingOn(state, changes) {
  const before = shownGame(state);
  const { id } = changes.game;
  const left = isOver(before)
    ? withGame(state, { live: undefined, events: [] })
    : withOnlyGames(state, (each) => each !== before);
  const place = { ...state.place, linkGame: state.place.linkGame && id };
  const stored = { ...changes, events: [], counted: false, name: before.name, flipped: isWatched(changes.game) };
  return showing({ ...left, place, focus: isOver(before) ? { on: "board" } : state.focus }, stored);
}

/** @type {(state: State, before: StoredGame, animation: Animation | null) => State} */
function showingMove(state, before, animation) {
  if (!isInGame(state)) return state;
  const next = { ...state, ...CLEARED_BOARD, notice: state.notice?.kind ? null : state.notice };
  const { game, view } = shownGame(state);
  const isOneMore = game.moves.length === before.game.moves.length + 1 && animation?.before.fen === before.view?.fen;
  if (animation && isOneMore) return { ...next, animations: [...state.animations, animation] };
  return view ? withSpeech(next, view.readout.position) : next;
}

/** @type {(state: State, type: "allowUndo" | "refuseUndo" | "rematch") => State} */
export const answerFriend = (state, type) =>
  withGame({ ...state, notice: null }, { events: [...shownGame(state).events, { type }] });

/** @type {(state: State) => State} */
export const goOnByLink = (state) => ({
  ...withGame(state, byLink(shownGame(state))),
  isChecked: false,
  notice: null,
  dialog: { name: "link" },
});

/** @type {(state: State, secret: string) => State} The count goes on, since Python may still be reading the last line. */
export function lineOpened(state, secret) {
  const { arrivals = 0 } = state.line ?? {};
  return { ...state, line: { secret, trouble: null, isSendFailing: false, heard: [], arrivals, read: arrivals } };
}

/** @type {(state: State, changes: Partial<Line>) => State} */
export const lineChanged = (state, changes) => ({ ...state, line: state.line && { ...state.line, ...changes } });

/** @type {(state: State, isForLong: boolean) => State} What it held is forgotten, since it may come back empty. */
export const lineLost = (state, isForLong) =>
  lineChanged(state, { isUp: false, heard: [], ...(isForLong && { trouble: "away" }) });

/** @type {(state: State, posts: {heard: Heard[], isAll: boolean}) => State} */
export function postsArrived(state, { heard, isAll }) {
  const { line } = state;
  if (!line) return state;
  const { identity, outgoing } = shownGame(state).live ?? {};
  const hasEcho = heard.some(({ sender, text }) => sender === identity?.id && text === outgoing);
  const next = lineChanged(state, {
    heard: [...line.heard, ...heard].slice(-MOST_HEARD),
    arrivals: line.arrivals + (heard.length > Number(hasEcho) ? 1 : 0),
    ...(isAll && { isUp: true, trouble: null, isSendFailing: false }),
  });
  return timingFromDelivery(next);
}

/** @type {(state: State) => State} A friend's time runs only once the relay has our move, so an outage wins nobody the game. */
function timingFromDelivery(state) {
  const { game, view, events, turn, live } = shownGame(state);
  if (!live || !turn || turn.stopped || !view || events.length > 0 || game.players[view.turn] !== FRIEND) return state;
  const first = state.line?.heard.find(
    ({ sender, text }) => sender === live.identity?.id && (text === live.turnMessage || text === live.outgoing),
  );
  const began = first ? first.at - first.age : 0;
  return began > turn.began + LEAST_DELAY_MS ? withGame(state, { turn: { ...turn, began } }) : state;
}

/** @type {(state: State) => State} */
export const friendIsOverdue = (state) =>
  withBriefNotice(state, tr("Your friend’s time is up. You win unless a move is on its way."));

/** @type {(state: State, left: StoredGame) => State} Only the game on the board is connected to the relay. */
export function liveGameLeft(state, { view }) {
  const text = view?.clock?.isRunning
    ? tr("Your live game is under More, Games. Its clock is still running.")
    : tr("Your live game is under More, Games. It goes on when you open it.");
  return withNotice(state, text);
}
