/** The game's buttons, and the field for typed moves. */
/** @import { State } from "../state/state.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { canRedo, canUndo } from "../game/stored-game.js";
import { tr, trc } from "../language.js";
import { boardOf, isInGame, isTimex, labelStyleOf, shownGame } from "../state/selectors.js";
import { dispatch } from "../state/store.js";
import { Button } from "./button.jsx";

/** @param {{state: State}} props */
export function Tools({ state }) {
  const stored = shownGame(state);
  /** @param {string} name */
  const opens = (name) => ({
    "aria-haspopup": /** @type {const} */ ("dialog"),
    onClick: () => dispatch("openDialog", { name }),
  });
  /** @type {(action: "undo" | "redo" | "askForHint", isOpen: boolean) => object} A disabled one still says why. */
  const does = (action, isOpen) => ({ "aria-disabled": !isOpen, onClick: () => dispatch(action) });
  return (
    <div class="tools" role="group" aria-label={tr("Game controls")}>
      <Button id="new-game" icon="new" aria-label={tr("New game")} {...opens("new-game")} label={tr("New")} />
      <Button id="undo" icon="undo" {...does("undo", isInGame(state) && canUndo(stored))} label={tr("Undo")} />
      <Button id="redo" icon="redo" {...does("redo", isInGame(state) && canRedo(stored))} label={tr("Redo")} />
      <Button id="hint" icon="hint" {...does("askForHint", boardOf(state).phase === "human")} label={tr("Hint")} />
      <Button id="open-help" icon="help" {...opens("help")} label={tr("Help")} />
      <Button id="open-menu" icon="menu" {...opens("menu")} label={tr("More")} />
    </div>
  );
}

/** @param {{state: State}} props */
export function TypedMove({ state }) {
  const { text, isRefused } = state.typed;
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    if (isRefused) field.current?.select();
  }, [isRefused]);
  const opening = isTimex(state) ? tr("From") : tr("Move");
  return (
    <div id="typing">
      <label id="typing-prompt" for="typed">
        {state.picked.length > 0 ? tr("To") : opening}
      </label>
      <input
        id="typed"
        ref={field}
        value={text}
        placeholder={labelStyleOf(state) === "timex" ? tr("Like A6") : tr("11-15 or c3-d4")}
        aria-invalid={isRefused || undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={(event) => dispatch("editTyped", event.currentTarget.value)}
        onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && dispatch("submitTyped")}
      />
      <Button id="play-typed" class="small" action={["submitTyped"]} label={trc("a typed move", "Play")} />
    </div>
  );
}
