import { paintDiagram } from "../board/diagram.js";
import { buildInfo } from "../build-info.js";
import { find } from "../dom.js";
import { unpack } from "../runtime/bytes.js";
import { download } from "../runtime/download.js";
import { words } from "../words.js";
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

find("#download").hidden = buildInfo.edition !== "site";

find("#notices").addEventListener("toggle", async () => {
  find("#notices pre").textContent = await download(buildInfo.notices, {}, () => {})
    .then((packed) => unpack(undefined, packed))
    .then((bytes) => new TextDecoder().decode(bytes))
    .catch(() => words.help.noNotices);
});

export function showHelp() {
  dialog.ask();
  for (const canvas of dialog.element.querySelectorAll("canvas")) paintDiagram(canvas);
}
