import { paintDiagram } from "../board/diagram.js";
import { find } from "../dom.js";
import { Dialog } from "./dialog.js";

const dialog = new Dialog("#help-dialog");

for (const link of dialog.element.querySelectorAll("[data-topic]")) {
  link.addEventListener("click", () => {
    const topic = find(`#${link.getAttribute("data-topic")}`);
    const body = find(".body", dialog.element);
    // scrollIntoView would also scroll a portal's page.
    body.scrollTop += topic.getBoundingClientRect().top - body.getBoundingClientRect().top;
    body.scrollTop -= Math.max(0, find("nav", body).getBoundingClientRect().bottom - topic.getBoundingClientRect().top);
    topic.tabIndex = -1;
    topic.focus({ preventScroll: true });
  });
}

export function showHelp() {
  dialog.ask();
  for (const canvas of dialog.element.querySelectorAll("canvas")) paintDiagram(canvas);
}
