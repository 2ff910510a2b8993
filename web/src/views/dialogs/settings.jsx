/** @import { Settings as Values } from "../../storage/settings.js" */
/** @import { DialogProps } from "./sheet.jsx" */
import { useRef } from "preact/hooks";
import { buildInfo } from "../../build-info.js";
import { tr, trc } from "../../language.js";
import { isTimex, settingsOf } from "../../state/selectors.js";
import { dispatch } from "../../state/store.js";
import { Sheet } from "./sheet.jsx";

/** @param {DialogProps} props Each control acts at once. */
export function Settings({ state }) {
  const values = settingsOf(state);
  const wasTimex = useRef(isTimex(state)).current;
  const close = () =>
    isTimex(state) && !wasTimex && !state.coach ? dispatch("openDialog", { name: "title" }) : dispatch("closeDialog");

  /** @type {(name: keyof Values, label: string, options: Record<string, string>) => import("preact").VNode} */
  const list = (name, label, options) => (
    <label class="setting">
      {label}
      <select
        name={name}
        value={String(values[name])}
        onChange={(event) => dispatch("choose", { [name]: event.currentTarget.value })}
      >
        {Object.entries(options).map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>
    </label>
  );
  /** @type {(name: keyof Values, label: string) => import("preact").VNode} */
  const toggle = (name, label) => (
    <label class="setting">
      {label}
      <input
        type="checkbox"
        name={name}
        checked={values[name] === true}
        onChange={() => dispatch("choose", { [name]: !values[name] })}
      />
    </label>
  );
  const labels = {
    off: tr("Off"),
    numbers: tr("Numbers (1–32)"),
    letters: tr("Letters (a1–h8)"),
    timex: tr("Timex letters"),
  };
  const paces = { slow: tr("Slow"), normal: tr("Normal"), fast: tr("Fast"), none: trc("animation", "None") };
  return (
    <Sheet id="settings-dialog" title={tr("Settings")} onClose={close}>
      {list("theme", tr("Theme"), buildInfo.themes)}
      {list("labels", tr("Square labels"), labels)}
      {list("pace", tr("Animation"), paces)}
      {toggle("sound", tr("Sound"))}
      {toggle("markers", tr("Mark the possible moves"))}
      {toggle("onlyMove", tr("Move for me if there is no choice"))}
      {toggle("turning", tr("Turn the board for two players"))}
      {toggle("typing", tr("Show a field for typed moves"))}
      {toggle("shortcuts", tr("Single-letter keys"))}
    </Sheet>
  );
}
