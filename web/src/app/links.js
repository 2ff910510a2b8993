/** Playing by link: the whole game travels in the address's fragment, or as a code to paste. */
/** @import { Answer } from "../game/types.js" */
/** @import { App } from "./app.js" */
import { fragment, isEmbedded, publicAddress, setFragment } from "../address.js";
import { FRIEND, setupOf } from "../game/sitting.js";
import { announce } from "../ui/announcer.js";
import { confirm } from "../ui/confirm.js";
import { closeDialogs } from "../ui/dialog.js";
import { askAboutLink, noteOnLink, showOutgoing } from "../ui/link-dialog.js";
import { fill, words } from "../words.js";
import { caughtUp, inquire, LONGEST_TEXT } from "./inquiry.js";

/** @param {App} app */
export function followLinks(app) {
  async function follow() {
    const code = fragment("g");
    if (code === null) return;
    if (app.room) app.returnToGame();
    // The board stays empty meanwhile, or the player's own game would pass for the friend's.
    app.session.clear();
    const answer = await inquire(app, { type: "open", code: code.slice(0, LONGEST_TEXT) }, (reason) => {
      app.notices = [fill(words.notices.badLink, { reason })];
      app.open(app.session.sitting);
    });
    // Another link may have come meanwhile.
    if (fragment("g") !== code) return;
    setFragment(app.lobby.guest === null ? "" : `game=${app.lobby.guest}`);
    if (answer) receive(app, answer);
  }

  window.addEventListener("hashchange", () => {
    if (fragment("coach") !== null) return;
    const isLink = fragment("g") !== null;
    if (!isLink && fragment("game") === app.lobby.guest && app.session.moment.scene) return;
    // A question about one game must not be answered for another.
    closeDialogs();
    if (isLink) return follow();
    // The browser's Back or Forward has gone to another game.
    app.notices = [];
    app.lobby.guest = fragment("game");
    app.open(app.lobby.resume());
  });
  follow();
}

/**
 * Offers the link to send, if this is a game by link, and takes a friend's.
 * @param {App} app
 */
export async function exchangeLinks(app) {
  const isByLink = setupOf(app.session.sitting.game).opponent === FRIEND;
  askAboutLink(isByLink, async (code, onRefusal) => {
    const answer = await inquire(app, { type: "open", code: code.slice(0, LONGEST_TEXT) }, onRefusal);
    if (answer) receive(app, answer);
    return answer !== null;
  });
  if (!isByLink || !(await caughtUp(app, noteOnLink))) return;
  const answer = await inquire(app, { type: "link" }, noteOnLink);
  const address = isEmbedded ? null : publicAddress();
  if (answer) showOutgoing(address ? { url: `${address.split("#")[0]}#g=${answer.code}` } : { code: answer.code });
}

/**
 * @param {App} app
 * @param {Answer} answer
 */
async function receive(app, answer) {
  const standing = app.lobby.compare(answer.game);
  app.notices = standing === "old" ? [words.notices.oldLink] : [];
  app.open(app.lobby.receive(answer, standing === "news"));
  if (standing === "old") return;
  if (standing === "different") {
    if (!(await confirm(words.differs))) return;
    app.open(app.lobby.receive(answer, true));
  }

  const { lastMove, outcome } = answer.view;
  if (!lastMove) return;
  const text = app.labels.say(lastMove.announcement);
  if (outcome) return announce(text);
  app.pointer = { text, path: lastMove.path };
  app.render();
}
