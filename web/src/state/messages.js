/** What the page has to say about the state: the status line, and the notes around it. */
/** @import { Cause } from "../runtime/protocol.js" */
/** @import { State } from "./state.js" */

import { prompt } from "../game/entry.js";
import { describeResult, describeTally, describeTurn, opponentName } from "../game/names.js";
import { tallyIn } from "../game/results.js";
import {
  dealtPlies,
  FRIEND,
  HUMAN,
  isLevel,
  isUnderWay,
  mayHaveEnded,
  pendingMove,
  setupOf,
} from "../game/stored-game.js";
import { colourOf } from "../game/variants.js";
import { tr, trn } from "../language.js";
import {
  boardOf,
  firstReplyOf,
  hasDrawOffer,
  isInGame,
  sayOf,
  settingsOf,
  shownGame,
  shownVariant,
} from "./selectors.js";

const PLIES_OF_OPENING = 14;
const touchScreen = matchMedia("(pointer: coarse)");

/** @type {(state: State) => {line: string, isWarning: boolean, detail?: string}} `detail` is a failure's, for a report. */
export function statusOf(state) {
  const { runtime, knowledge } = state.engine;
  if (runtime.name === "failed")
    return { line: describeFailure(runtime.cause), isWarning: true, detail: runtime.detail };
  if (knowledge.name === "failed" && knowledge.awaited) {
    const why = describeMissingData(knowledge.cause);
    const inCoach = knowledge.cause === "network" ? tr("In these rules, this needs a connection the first time.") : why;
    const line = state.coach ? inCoach : `${why} ${tr("The opponents below Hard still play.")}`;
    return { line, isWarning: true, detail: knowledge.detail };
  }
  if (state.paused) return { line: tr("Paused."), isWarning: false };
  const remark = [...state.warnings, sayOf(state)(state.notice?.text ?? "")].join(" ").trim();
  if (remark) return { line: remark, isWarning: true };
  const { phase, scene } = boardOf(state);
  if (hasDrawOffer(state))
    return { line: `${tr("Your friend offers a draw.")} ${ordinaryLine(state)}`, isWarning: true };
  const isJumpDue = phase === "human" && scene.mustJump && state.picked.length === 0;
  return { line: ordinaryLine(state), isWarning: isJumpDue && !state.coach };
}

/** @param {State} state */
function ordinaryLine(state) {
  const { coach, picked, advice, engine } = state;
  const { phase, scene: view } = boardOf(state);
  const { markers } = settingsOf(state);
  if (!state.laterViews && (coach || state.dialog)) return tr("Loading…");
  if (state.lookingBack) return state.lookingBack.shown ? tr("You are looking back.") : tr("Loading…");
  if (coach && (engine.knowledge.awaited || (!coach.screen && engine.runtime.name !== "ready")))
    return tr("This will go on as soon as the computer has loaded.");
  if (engine.knowledge.awaited)
    return tr("The computer needs more data for this move, and will play once it has loaded.");
  if (phase === "human" && picked.length === 1 && !markers) return tr("Now pick where it goes.");
  if (phase === "human" && picked.length > 0) return prompt(view, picked);
  if (coach) return coach.screen ? sayOf(state)(coach.screen.status ?? "") : tr("Loading…");
  if (phase === "computer") return engine.runtime.name === "ready" ? whileWaiting(state) : whileLoading(state);

  const { game, live } = shownGame(state);
  const { opponent, side } = setupOf(game);
  if (live?.takeback) return live.status ?? "";
  if (view.outcome) return `${describeResult(game, view.outcome.winner).sentence} ${view.outcome.text}`;
  if (advice) return `${sayOf(state)(advice.text)} ${view.mustJump ? tr("You must jump.") : ""}`.trim();
  if (opponent === HUMAN)
    return `${describeTurn(shownVariant(state), view.turn)} ${view.mustJump ? prompt(view, []) : ""}`.trim();
  if (view.mustJump || game.moves.length > dealtPlies(game) + 1) return prompt(view, []);
  const youAre = { red: tr("You are Red."), black: tr("You are Black."), white: tr("You are White.") };
  return `${youAre[colourOf(shownVariant(state), side)]} ${firstAdvice(markers)}`;
}

/** @param {boolean} hasMarkers */
function firstAdvice(hasMarkers) {
  if (!hasMarkers) return tr("Pick a piece, then where it goes.");
  if (touchScreen.matches) return tr("Tap a piece, then tap a dot.");
  return tr("Click a piece, then a dot. Or use the arrow keys and Enter.");
}

/** @param {State} state */
function whileWaiting(state) {
  const { game, view, events, live } = shownGame(state);
  const { opponent } = setupOf(game);
  const isBusy = events.some(({ type }) => type !== "move");
  if (isBusy || !boardOf(state).scene || view?.outcome || opponent === HUMAN) return "";
  if (live) return state.animations.length > 0 || events.length > 0 ? "" : (live.status ?? "");
  if (opponent === FRIEND) return tr("It is your friend’s turn. Send them the game.");
  return tr("{name} is thinking…", { name: opponentName(opponent) });
}

/** @param {State} state */
function whileLoading(state) {
  const stored = shownGame(state);
  const { opponent } = setupOf(stored.game);
  /** @type {Record<string, string | undefined>} */
  const names = { undo: tr("undo"), redo: tr("redo"), resign: tr("resign"), flag: tr("loss on time") };
  const actions = stored.events.flatMap(({ type }) => (type === "move" ? [] : (names[type] ?? tr("draw")))).join(", ");
  if (!isInGame(state)) return tr("The game will go on as soon as the computer has loaded.");
  if (state.deferred) return tr("This will go on as soon as the computer has loaded.");
  if (actions) return tr("Kept until the game has loaded: {actions}.", { actions });
  if (firstReplyOf(state) || (state.animations.length > 0 && stored.events.length === 0)) return whileWaiting(state);
  if (!pendingMove(stored)) {
    const isToSend = opponent === FRIEND && stored.view;
    return isToSend ? whileWaiting(state) : tr("The game will go on as soon as the computer has loaded.");
  }
  if (isLevel(opponent) && !mayHaveEnded(stored))
    return tr("Your move is kept. The computer will answer as soon as it has loaded.");
  return tr("Your move is kept. The game will go on as soon as it has loaded.");
}

/** @param {Cause} cause */
const describeFailure = (cause) =>
  ({
    missing: tr("The computer player cannot start: one of its files is missing from this site."),
    network: tr("The computer player could not be downloaded. Check your connection."),
    isolated: tr(
      "The computer player cannot load its files from here. The single file, checkers.html, works in this place.",
    ),
    damaged: tr("The computer player cannot start: a file arrived damaged or cut short."),
    stalled: tr("The computer player has stopped loading. Check your connection."),
    blocked: tr("The computer player is blocked by a security policy of this site or browser."),
    noWasm: tr("The computer player needs WebAssembly, which is switched off in this browser."),
    tooOld: tr("This browser is too old. The game needs Chrome 112, Firefox 113 or Safari 16.4, or later."),
    crashed: tr("The computer player crashed. Your game is kept."),
  })[cause];

/** @param {Cause} cause */
export function describeMissingData(cause) {
  if (cause === "missing") return tr("The top levels’ data did not load: a file is missing.");
  if (cause === "network") return tr("These rules’ top levels need a connection the first time.");
  if (cause === "damaged") return tr("The top levels’ data did not load: a file is damaged.");
  if (cause === "stalled") return tr("The top levels’ data did not load: the download stalled.");
  return tr("The top levels’ data did not load: this site or browser blocks it.");
}

/** @param {number} count */
export const describeCountdown = (count) => trn("Draw in {count} move", "Draw in {count} moves", count);

/** @param {State} state The game's ballot and its opening's name: all of it, and the part that is news. */
export function openingOf(state) {
  const stored = shownGame(state);
  const { game, view } = stored;
  const moves = (view?.history ?? []).slice(0, dealtPlies(game)).map(sayOf(state)).join(", ");
  const name = view?.opening ? tr("Opening: {name}.", { name: view.opening }) : "";
  const all = `${moves && tr("Ballot: {moves}.", { moves })} ${name}`.trim();
  const isJustDealt = moves !== "" && !isUnderWay(stored);
  const isEarly = game.moves.length <= PLIES_OF_OPENING && !view?.outcome;
  return { all, isJustDealt, news: !isEarly ? "" : isJustDealt ? all : name };
}

/** @param {State} state The player's record against this opponent, or why the game does not enter it. */
export function recordLineOf(state) {
  const { game, view, counted } = shownGame(state);
  const { place, records } = state;
  if (!game.rules.mustCapture) return tr("Not counted");
  if (place.fen !== null && place.linkGame === null) return tr("Practice");
  if (!counted) return "";
  if (game.helped && !view?.outcome && records.first) return tr("Not counted: the first result stands");
  if (game.helped) return tr("With help");
  const { variant, opponent } = setupOf(game);
  return describeTally(tallyIn(records.tallies, variant, opponent));
}
