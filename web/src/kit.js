/**
 * All that the coach may use of the page. The coach is a script of its own, and is handed these when it arrives, so
 * that no module is there twice.
 */
export { fragment, isEmbedded, publicAddress, setFragment } from "./address.js";
export { buildInfo } from "./build-info.js";
export { find, make, setAttribute, setText } from "./dom.js";
export { prompt } from "./game/entry.js";
export { HUMAN, isLevel, isUnderWay, otherSide, setupOf } from "./game/sitting.js";
export { Refusal } from "./runtime/engine.js";
export { announce } from "./ui/announcer.js";
export { confirm } from "./ui/confirm.js";
export { copyFrom } from "./ui/copy.js";
export { Dialog } from "./ui/dialog.js";
export { download } from "./ui/download.js";
export { fill, levelWords, words as pageWords } from "./words.js";
