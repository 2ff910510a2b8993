/** @import { App } from "../app.js" */
/** @import { Values } from "../../store/settings.js" */
import { find, make } from "../../dom.js";
import { Dialog } from "../../ui/dialog.js";
import { words } from "../../words.js";

const dialog = new Dialog("#settings-dialog");
find("select[name=theme]").append(
  ...Object.entries(words.themes).map(([value, name]) => make("option", { value }, name)),
);

/** @param {App} app Each control is named after its setting, and acts at once. */
export function showSettings(app) {
  const controls = [...dialog.element.querySelectorAll("select"), ...dialog.element.querySelectorAll("input")];
  const refresh = () => {
    /** @type {Partial<Values>} */
    const inForce = {
      theme: app.theme.name,
      labels: app.theme.labels,
      typing: !find("#typing").hidden,
      sound: app.soundIsOn,
    };
    for (const control of controls) {
      const name = /** @type {keyof Values} */ (control.name);
      const value = inForce[name] ?? app.settings.get(name);
      if (control instanceof HTMLInputElement) control.checked = value === true;
      else control.value = String(value);
    }
  };
  for (const control of controls) {
    control.onchange = () => {
      const name = /** @type {keyof Values} */ (control.name);
      if (name === "theme") app.theme.forgetWish();
      if (name === "sound") app.muted = false;
      app.settings.set(name, control instanceof HTMLInputElement ? control.checked : control.value);
      app.render();
      refresh();
    };
  }
  refresh();
  dialog.ask();
}
