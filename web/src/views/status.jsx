/** The one line that says what is going on, and the notes under it. */
/** @import { State } from "../state/state.js" */
import { isBegun } from "../game/stored-game.js";
import { tr } from "../language.js";
import { describeMissingData, openingOf, statusOf } from "../state/messages.js";
import { boardOf, isInGame, isTimex, sayOf, shownGame } from "../state/selectors.js";
import { Button } from "./button.jsx";
import { unbroken } from "./unbroken.jsx";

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
        <p id="status" role="status" aria-atomic="true" title={detail}>
          {unbroken(line)}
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
        {!state.coach && state.laterViews && <state.laterViews.Offers state={state} />}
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
