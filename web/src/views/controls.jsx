/** The game's buttons, and the field for typed moves. */
/** @import { State } from "../state/state.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { canUndo } from "../game/stored-game.js";
import { language, tr, trc, trn } from "../language.js";
import { boardOf, isInGame, isTimex, labelStyleOf, sayOf, shownGame, shownVariant } from "../state/selectors.js";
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
  /** @type {(action: "undo" | "askForHint", isOpen: boolean) => object} A disabled one still says why. */
  const does = (action, isOpen) => ({ "aria-disabled": !isOpen, onClick: () => dispatch(action) });
  return (
    <div class="tools" role="group" aria-label={tr("Game controls")}>
      <Button id="new-game" icon="new" aria-label={tr("New game")} {...opens("new-game")} label={tr("New")} />
      <Button id="undo" icon="undo" {...does("undo", isInGame(state) && canUndo(stored))} label={tr("Undo")} />
      <Button
        id="hint"
        icon="hint"
        {...does("askForHint", boardOf(state).phase === "human" && !stored.live)}
        label={tr("Hint")}
      />
      <Button id="open-game" icon="flag" aria-label={tr("This game")} {...opens("game")} label={tr("Game")} />
      <Daily state={state} />
      <Button id="open-menu" icon="menu" {...opens("menu")} label={tr("More")} />
    </div>
  );
}

/** @param {{state: State}} props A leaf of a calendar, with the streak on it. */
function Daily({ state }) {
  const { streak = 0, isDailySolved = false } = state.progress ?? {};
  const today = new Date();
  const date = today.toLocaleDateString(language, { day: "numeric", month: "long" });
  const name = [
    isDailySolved ? tr("Daily puzzle for {date}, solved.", { date }) : tr("Daily puzzle for {date}.", { date }),
    streak > 0 && trn("Your streak is {count} day.", "Your streak is {count} days.", streak),
  ];
  return (
    <Button
      id="daily"
      aria-label={name.filter(Boolean).join(" ")}
      data-solved={isDailySolved ? "" : undefined}
      data-streak={streak || undefined}
      action={["openCoach", { activity: "puzzles", address: { daily: "1" } }]}
    >
      <i data-day={today.getDate()} />
      <span>{tr("Daily")}</span>
    </Button>
  );
}

/** @param {{state: State}} props */
export function TypedMove({ state }) {
  const { text, isRefused } = state.typed;
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    if (isRefused) field.current?.select();
  }, [isRefused]);
  const { moves } = shownVariant(state).view;
  const example = sayOf(state)(moves[moves.length >> 1].notation);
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
        placeholder={labelStyleOf(state) === "timex" ? tr("Like A6") : tr("Like {move}", { move: example })}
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
