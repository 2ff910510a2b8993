/** The one redraw path: makes the whole page agree with the state of the app. */
/** @import { App } from "./app.js" */
import { find, setAttribute, setText } from "../dom.js";
import { canRedo, canUndo, FRIEND, isLevel, isOfferedDraw, movesMade, resultOf, setupOf } from "../game/sitting.js";
import { endCardHasFocus, showEndCard } from "../ui/end-card.js";
import { showMoveLists } from "../ui/move-list.js";
import { showOpening } from "../ui/opening.js";
import { showPlates } from "../ui/plates.js";
import { showStatus, verdict } from "../ui/status.js";
import { fill, levelWords, words } from "../words.js";
import { nameWayBack } from "./practice.js";

/** @param {App} app */
export function paintScreen(app) {
  const { room, table, settings } = app;
  const roomLine = room?.paint();
  const { moment } = app.stage;
  const { labels, bottom } = app;
  const { paused } = app.session;
  const engine = app.opponent.state;
  const { knowledge } = app.engine;

  const root = find("#game");
  setAttribute(root, "data-engine", engine.name);
  setAttribute(root, "data-knowledge", knowledge.name);
  setAttribute(root, "data-phase", moment.phase);
  setAttribute(root, "data-fen", moment.scene?.fen ?? null);
  root.toggleAttribute("data-paused", paused);
  for (const part of root.querySelectorAll(".frame, .dock, .room, .bulletin button")) {
    part.toggleAttribute("inert", paused);
  }

  const markers = settings.get("markers");
  const arrows = room?.arrows ?? (app.pointer?.path.length ? [app.pointer.path] : []);
  table.show(moment, { bottom, labels, markers, pace: settings.get("pace"), arrows });
  const remark = labels.say(table.objection) || [...app.warnings, ...app.notices].join(" ");
  const { sitting } = app.session;
  const advice = app.pointer?.text ?? "";
  const { picked } = table;
  showStatus({ sitting, moment, engine, knowledge, picked, remark, advice, paused, markers, roomLine });
  if (!room) paintPlayers(app);
  paintButtons(app);
  paintEnding(app);
  app.theme.show(app);
}

/** @param {App} app */
function paintPlayers(app) {
  const { sitting, moment } = app.session;
  const { labels, bottom } = app;
  showPlates({ sitting, moment, bottom, standing: standing(app), scoresCaptures: app.theme.scoresCaptures });
  showMoveLists({ ...sitting.game, moves: moment.scene ? movesMade(sitting) : [] }, labels);
  showOpening(sitting, moment, labels);
}

/**
 * The player's record against this opponent, or why the game does not enter it.
 * @param {App} app
 */
function standing({ session, records, lobby }) {
  const { game, view, counted } = session.sitting;
  const { opponent, mustCapture } = setupOf(game);
  if (!mustCapture) return words.standing.houseRule;
  if (lobby.fen !== null && lobby.guest === null) return words.standing.practice;
  if (!counted) return "";
  if (game.helped && !view?.outcome && records.has(game)) return words.standing.replayed;
  return game.helped ? words.standing.helped : fill(words.record, records.tally(opponent));
}

/** @param {App} app */
function paintButtons(app) {
  const { sitting, moment } = app.session;
  const { game, pending } = sitting;
  /** @type {(selector: string, isShown: unknown) => void} */
  const offer = (selector, isShown) => {
    const button = find(selector);
    // The focus must not be left on something that is gone.
    if (!isShown && button.contains(document.activeElement)) app.table.grid.focus();
    button.hidden = !isShown;
  };
  setAttribute(find("#undo"), "aria-disabled", String(!canUndo(sitting)));
  setAttribute(find("#hint"), "aria-disabled", String(moment.phase !== "human"));
  setAttribute(find("#redo"), "aria-disabled", String(!canRedo(sitting)));
  setAttribute(find("#sound"), "aria-pressed", String(app.soundIsOn));
  offer("#own-game", app.lobby.isAway);
  const isFirstMove = sitting.counted && game.moves.length === 0 && moment.phase === "human";
  const isInvited = isFirstMove && app.opponent.state.name === "ready" && !app.shelf.has("lesson:rules");
  offer("#invitation", isInvited && app.records.isEmpty);
  setText(find("#own-game"), nameWayBack(app));
  offer("#claim-draw", moment.phase === "human" && moment.scene.canClaimDraw);
  const { side, opponent } = setupOf(game);
  offer("#accept-draw", moment.scene && pending === null && isOfferedDraw(game));
  offer("#send-link", opponent === FRIEND && moment.scene && (moment.phase !== "human" || game.drawOffer === side));

  // The coach needs the room more than a theme needs its look.
  const isTyping = app.room ? app.settings.get("typing") : app.theme.wantsTyping;
  find("#game").toggleAttribute("data-typing", isTyping);
  offer("#typing", isTyping);
  find("#typing-prompt").textContent = app.theme.prompt(app.table.picked.length > 0);
}

/** @param {App} app */
function paintEnding(app) {
  const { sitting, moment } = app.session;
  const outcome = moment.phase === "over" && app.endCardWanted ? moment.scene.outcome : null;
  if (!outcome) {
    if (endCardHasFocus()) app.table.grid.focus();
    showEndCard(null);
    return;
  }
  const { game, counted } = sitting;
  const { opponent } = setupOf(game);
  const isReplay = counted && app.records.hasOther(game, resultOf(game, outcome.winner));
  const record = isReplay ? words.standing.replayed : standing(app);
  const isTally = counted && !isReplay && !game.helped && isLevel(opponent);
  showEndCard({
    title: verdict(game, outcome.winner).replace(/\.$/, ""),
    reason: outcome.text,
    record: isTally ? fill(words.end.record, { level: levelWords(opponent).name, record }) : record,
    winner: outcome.winner,
  });
}
