/** The one line that says what is going on, and the notes and offers under it. */
/** @import { State } from "../state/state.js" */
/** @import { KnownAction } from "../state/store.js" */
import { describeRules } from "../game/names.js";
import { canRedo, FRIEND, isBegun, isOfferedDraw, isPlayingLive, setupOf } from "../game/stored-game.js";
import { variantNamed, variantOf } from "../game/variants.js";
import { tr } from "../language.js";
import { describeCountdown, describeMissingData, openingOf, statusOf } from "../state/messages.js";
import { boardOf, isInGame, isOwnGameWaiting, isTimex, sayOf, shownGame } from "../state/selectors.js";
import { Button } from "./button.jsx";

/** @typedef {(id: string, label: string, action: KnownAction, kind?: string) => unknown} Offer A button under the line. */

/** @param {{state: State}} props */
export function Status({ state }) {
  const { line, isWarning, detail } = statusOf(state);
  const { runtime, knowledge } = state.engine;
  const lack = runtime.name === "ready" && knowledge.name === "failed" ? knowledge : null;
  const lastTo = isTimex(state) && (state.animations[0]?.move ?? boardOf(state).lastMove)?.path.at(-1);
  const offline =
    state.offline === "updated" ? tr("An update is ready for your next visit") : tr("Ready to play offline");
  const { news, isJustDealt } = openingOf(state);
  const loading = progressOf(state);
  return (
    <div class="news">
      <div class="status-box" data-tone={isWarning ? "warning" : undefined}>
        <p id="status" role="status" title={detail}>
          {line}
        </p>
        {lastTo && <p id="last-to">{tr("Last to {square}", { square: sayOf(state)([lastTo]) })}</p>}
        <p id="offline" aria-live="polite">
          {state.isOfflineNews && !state.coach ? offline : null}
        </p>
        <p id="knowledge-note" aria-live="polite">
          {lack && !lack.awaited ? describeMissingData(lack.cause) : null}
        </p>
        {(runtime.name === "failed" || lack) && (
          <Button id="retry" class="small primary" inert={state.paused} action={["retry"]} label={tr("Try again")} />
        )}
        {state.isUnsaved && (isBegun(shownGame(state)) || state.coach?.activity === "analysis") && (
          <Button
            id="unsaved"
            class="small primary"
            inert={state.paused}
            action={["openDialog", { name: "records", job: "export" }]}
            label={tr("Not saved! Export")}
          />
        )}
        {!state.coach && <Offers state={state} />}
        {/* These come last, so that status.css can hide them by what stands before them. */}
        {loading && (
          <label id="loading">
            <span id="loading-stage">{loading.label}</span>
            <progress id="progress" value={loading.progress} />
          </label>
        )}
        {isInGame(state) && (
          <p id="opening" data-dealt={isJustDealt ? "" : undefined}>
            {news || null}
          </p>
        )}
      </div>
    </div>
  );
}

/** @param {State} state The engine's data loads unseen, until a move has to wait for it. */
function progressOf({ engine: { runtime, knowledge } }) {
  if (runtime.name === "loading") {
    const label = runtime.stage === "download" ? tr("Loading the computer player") : tr("Starting the computer player");
    return { label, progress: runtime.progress };
  }
  const isAwaited = runtime.name === "ready" && knowledge.name === "loading" && knowledge.awaited;
  return isAwaited && { label: tr("Loading openings and endings"), progress: knowledge.progress };
}

/** @param {{state: State}} props */
function Offers({ state }) {
  const { game, view, events, counted, live } = shownGame(state);
  const { side, opponent } = setupOf(game);
  const { phase, scene } = boardOf(state);
  const variant = variantOf(game);
  const offered = state.notice?.variant && variantNamed(state.notice.variant);
  const isFirstMove = counted && game.moves.length === 0 && phase === "human";
  const isInvited = isFirstMove && state.engine.runtime.name === "ready" && state.records.isNewcomer;
  const isToSend = opponent === FRIEND && !live && scene && (phase !== "human" || game.drawOffer === side);
  const toStudy = state.origin?.reviewing ? tr("Back to the review") : tr("Back to the analysis");
  const wayBack = state.origin && state.place.linkGame === null ? toStudy : tr("Back to my game");
  const isOffered = scene && events.length === 0 && isOfferedDraw(game);
  const isBetweenGames = phase === "over" || (game.moves.length === 0 && !live);
  const mayClaim = phase === "human" && scene.canClaimDraw;

  /** @type {Offer} */
  const offer = (id, label, action, kind = "small") => (
    <Button class={kind} inert={state.paused} {...{ id, label, action }} />
  );
  if (state.lookingBack) {
    return (
      <div id="looking-back" inert={state.paused}>
        <Button class="small" icon="back" aria-label={tr("Previous move")} action={["stepThroughGame", -1]} />
        <Button class="small primary" action={["stopLookingBack"]} label={tr("Back to the game")} />
        <Button class="small" icon="forward" aria-label={tr("Next move")} action={["stepThroughGame", 1]} />
      </div>
    );
  }
  return (
    <>
      {phase !== "over" && view?.movesToDraw ? <p id="countdown">{describeCountdown(view.movesToDraw)}</p> : null}
      {variant !== variantNamed() && <p id="rules-badge">{describeRules(variant)}</p>}
      {offered &&
        offer("other-rules", tr("New game: {name}", { name: offered.name }), ["newGame", { variant: offered.id }])}
      {scene && !game.rules.mustCapture && <p id="house-rule-badge">{tr("House rule: jumps are optional")}</p>}
      {isInGame(state) && canRedo(shownGame(state)) && offer("redo", tr("Redo"), ["redo"])}
      {mayClaim && offer("claim-draw", tr("Claim a draw by repetition"), ["declare", "claimDraw"])}
      {isOffered && offer("accept-draw", tr("Accept the draw offered"), ["declare", "offerDraw"])}
      {live && state.laterViews && <state.laterViews.LiveOffers state={state} offer={offer} />}
      {isToSend && offer("send-link", tr("Send to friend"), ["openDialog", { name: "link" }], "small primary")}
      {state.mayBeCleared === "new" &&
        isBetweenGames &&
        offer("keep", tr("Keep your games safe"), ["openDialog", { name: "keep" }])}
      {isInvited && offer("invitation", tr("Learn to play"), ["openCoach", { activity: "lessons" }])}
      {isOwnGameWaiting(state) && !isPlayingLive(shownGame(state)) && offer("own-game", wayBack, ["goBack"])}
    </>
  );
}
