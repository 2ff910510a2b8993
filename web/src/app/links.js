/** Playing by link: the whole game travels in the address's fragment, or as a code to paste. */
/** @import { Answer } from "../game/types.js" */
/** @import { App } from "./app.js" */
import { fragment, isEmbedded, publicAddress, setFragment } from "../address.js";
import { FRIEND, setupOf } from "../game/sitting.js";
import { askAboutLink, showOutgoing } from "../ui/link-dialog.js";
import { fill, words } from "../words.js";
import { inquire, LONGEST_TEXT } from "./inquiry.js";

/** @param {App} app */
export function followLinks(app) {
  async function follow() {
    const code = fragment("g");
    if (code === null) return;
    // The board stays empty meanwhile, or the player's own game would pass for the friend's.
    app.session.clear();
    const answer = await inquire(app, { type: "open", code: code.slice(0, LONGEST_TEXT) }, (reason) => {
      app.notices = [fill(words.notices.badLink, { reason })];
      app.open(app.session.sitting);
    });
    setFragment(app.lobby.guest === null ? "" : `game=${app.lobby.guest}`);
    if (answer) receive(app, answer);
  }
  window.addEventListener("hashchange", follow);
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
  if (!isByLink) return;
  // Requests are answered in order, so after this one the stored game has the move that was pending.
  await inquire(app, { type: "view" });
  const answer = await inquire(app, { type: "link" });
  const address = isEmbedded ? null : publicAddress();
  if (answer) showOutgoing(address ? { url: `${address.split("#")[0]}#g=${answer.code}` } : { code: answer.code });
}

/**
 * @param {App} app
 * @param {Answer} answer
 */
function receive(app, answer) {
  const { sitting, isNews } = app.lobby.receive(answer);
  const { lastMove, outcome } = answer.view;
  app.notices = isNews ? [] : [words.notices.oldLink];
  app.open(sitting);
  if (!isNews || !lastMove || outcome) return;
  app.pointer = { text: app.labels.say(lastMove.announcement), path: lastMove.path };
  app.render();
}
