/** What stands around the board while the coach has it: a heading, the activity's panel, its tools and its menu. */
/** @import { ComponentType } from "preact" */
/** @import { CoachEvent, Control } from "../../game/coach-types.js" */
/** @import { Say } from "../../state/selectors.js" */
/** @import { State } from "../../state/state.js" */
import { describeRules } from "../../game/names.js";
import { variantNamed, variantOf } from "../../game/variants.js";
import { tr } from "../../language.js";
import { sayOf, shownGame, shownVariant } from "../../state/selectors.js";
import { dispatch } from "../../state/store.js";
import { Button } from "../button.jsx";
import { MenuItem, opening } from "../dialogs/menu.jsx";
import { Sheet } from "../dialogs/sheet.jsx";
import { TypingAndReading } from "../dialogs/typing-and-reading.jsx";
import * as analysis from "./analysis.jsx";
import * as explorer from "./explorer.jsx";
import * as files from "./files.jsx";
import * as lessons from "./lessons.jsx";
import * as problems from "./problems.jsx";
import * as puzzles from "./puzzles.jsx";
import * as setup from "./setup.jsx";

/**
 * @template Panel
 * @typedef {{state: State, panel: Panel, send: (event: CoachEvent) => void, say: Say}} PanelProps
 */

/** @type {Record<string, {Panel: ComponentType<any>, icons?: object, dialogs?: object}>} */
export const ACTIVITIES = { analysis, explorer, files, lessons, problems, puzzles, setup };

/** @type {Record<string, (event: CoachEvent) => void>} A file picker opens only during a click, so it cannot wait for Python. */
const PAGE_EVENTS = { pickFile: files.pickFile };

/** @param {CoachEvent} event */
export const send = (event) => dispatch("sendToCoach", event);

/** @param {{state: State}} props */
export function CoachHead({ state }) {
  const screen = state.coach?.screen;
  const onward = screen?.onward;
  const back = screen?.back ? tr("Back") : tr("Back to the game");
  const variant = shownVariant(state);
  // The default rule set is named only to someone who is playing another.
  const namesRules =
    screen?.view && [variant, variantOf(shownGame(state).game)].some((each) => each !== variantNamed());
  const openMenu = () => dispatch("openDialog", { name: "coach-menu" });
  return (
    <div id="coach-head" class="coach" inert={state.paused}>
      <Button id="coach-back" class="close" icon="back" aria-label={back} action={["coachBack"]} />
      <h2 id="coach-title" tabIndex={-1}>
        {screen?.title ?? tr("Coach")}
        {namesRules && <small id="coach-rules"> {describeRules(variant)}</small>}
      </h2>
      {onward && (
        <Button
          id={onward.id}
          class="close"
          icon={onward.icon}
          aria-label={onward.label}
          title={onward.tip}
          onClick={() => onward.event && send(onward.event)}
        />
      )}
      <Button
        id="coach-more"
        class="close"
        icon="menu"
        aria-label={tr("More")}
        aria-haspopup="dialog"
        onClick={openMenu}
      />
    </div>
  );
}

/** @param {{state: State}} props */
export function CoachPanel({ state }) {
  const { activity = "", screen } = state.coach ?? {};
  const Panel = screen && ACTIVITIES[activity].Panel;
  return (
    <section id="coach-panel" class="coach" aria-labelledby="coach-title" inert={state.paused}>
      {Panel && <Panel state={state} panel={screen.panel} send={send} say={sayOf(state)} />}
    </section>
  );
}

/** @param {{state: State}} props A tool that is disabled keeps the focus. */
export const CoachTools = ({ state }) => (
  <div id="coach-tools" class="tools coach" role="group" aria-label={tr("Tools")}>
    {state.coach?.screen?.tools?.map(({ id, label, icon, event, pressed, primary, description, tip }) => (
      <Button
        key={id}
        id={id}
        icon={icon}
        class={primary ? "primary" : undefined}
        title={tip}
        aria-label={description}
        aria-pressed={pressed}
        aria-disabled={!event || undefined}
        onClick={() => event && (PAGE_EVENTS[event.type] ?? send)(event)}
        label={label}
      />
    ))}
  </div>
);

/** @param {{state: State}} props The activity's own items, and then the page's. */
export function CoachMenu({ state }) {
  const { menu = [], board } = state.coach?.screen ?? {};
  const hasBoard = board !== "none";
  /** @param {Control} item */
  const isSpoken = ({ icon }) => icon === "sound";
  /** @param {Control} item */
  const draw = ({ id, label, icon, event }) => (
    <MenuItem id={id} icon={icon} label={label} action={event && ["sendToCoach", event]} />
  );
  return (
    <Sheet id="coach-sheet" title={tr("More")}>
      <div id="coach-actions">
        {menu.filter((item) => !isSpoken(item)).map(draw)}
        {hasBoard && <MenuItem icon="flip" label={tr("Flip the board")} action={["flip"]} />}
      </div>
      {hasBoard && <TypingAndReading canType={board !== "edit"}>{menu.filter(isSpoken).map(draw)}</TypingAndReading>}
      <div class="tools">
        <MenuItem icon="settings" label={tr("Settings")} action={opening("settings")} />
        <MenuItem icon="help" label={tr("Help")} action={opening("help")} />
        <MenuItem icon="undo" label={tr("Back to the game")} action={["leaveCoach"]} />
      </div>
    </Sheet>
  );
}
