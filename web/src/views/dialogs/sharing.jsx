/** The dialogs that hand something out: a game by link, the game's own address, or a file that a frame may not save. */
/** @import { DialogProps } from "./sheet.jsx" */
import { useState } from "preact/hooks";
import { isEmbedded, publicAddress } from "../../address.js";
import { opponentName } from "../../game/names.js";
import { FRIEND, resultOf, setupOf } from "../../game/stored-game.js";
import { tr, trc } from "../../language.js";
import { shownGame } from "../../state/selectors.js";
import { dispatch } from "../../state/store.js";
import { Button } from "../button.jsx";
import { CopyField } from "./copy-field.jsx";
import { Sheet } from "./sheet.jsx";

const LONGEST_NAME = 30;

/** @param {DialogProps & {code?: string, note?: string}} props Python makes the `code`. */
export function Link({ state, code, note }) {
  const [pasted, setPasted] = useState("");
  const { game, live } = shownGame(state);
  const isByLink = setupOf(game).opponent === FRIEND && !live;
  const address = !isEmbedded && publicAddress()?.split("#")[0];
  const outgoing = address ? `${address}#g=${code}` : (code ?? "");
  /** @param {Event} event */
  const open = (event) => {
    event.preventDefault();
    if (pasted.trim() !== "") dispatch("pasteLink", pasted);
  };
  const waiting = isByLink && !code ? tr("Making the link…") : null;
  return (
    <Sheet id="link-dialog" title={tr("Play by link")}>
      {!isByLink && <p id="link-start">{tr("To start a game with a friend far away, choose New, then By link.")}</p>}
      {code && (
        <CopyField
          id="link-out"
          value={outgoing}
          label={
            address
              ? tr("Send this link to your friend")
              : tr("Send this code to your friend, to paste under More, then Play by link")
          }
          button={address ? tr("Copy link") : tr("Copy code")}
          shared={{ text: tr("Your move at checkers: {link}", { link: outgoing }) }}
          takesFocus
        />
      )}
      <div class="field">
        <label for="link-in">{tr("Got a link or a code? Paste it here")}</label>
        <input
          id="link-in"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => setPasted(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && open(event)}
        />
        <Button id="link-open" onClick={open} label={tr("Open")} />
      </div>
      <p id="link-note" class="quiet" aria-live="polite">
        {state.link ? tr("Opening…") : (note ?? waiting)}
      </p>
      {isByLink && <FriendName state={state} />}
    </Sheet>
  );
}

/** @param {Pick<DialogProps, "state">} props */
export const FriendName = ({ state }) => (
  <div class="field">
    <label for="friend-name">{tr("Your friend’s name, for your list of games")}</label>
    <input
      id="friend-name"
      autocomplete="off"
      maxLength={LONGEST_NAME}
      value={shownGame(state).name ?? ""}
      onInput={(event) => dispatch("nameFriend", event.currentTarget.value)}
    />
  </div>
);

/** @param {DialogProps} props */
export function Share({ state }) {
  const { game, view, counted } = shownGame(state);
  const hasWon = counted && !game.helped && view?.outcome && resultOf(game, view.outcome.winner) === "win";
  const level = opponentName(setupOf(game).opponent);
  const text = hasWon
    ? tr("I beat the computer at checkers on {level}. Can you?", { level })
    : tr("Come and play checkers against the computer.");
  const url = publicAddress();
  const shared = { text, ...(url && { url }) };
  return (
    <Sheet id="share-dialog" title={trc("a title", "Share")}>
      <p id="share-text">
        {url ? text : tr("This copy of the game has no public address, so there is no link that a friend could open.")}
      </p>
      <CopyField
        id="share-field"
        value={url ?? text}
        label={tr("What is shared")}
        button={url ? tr("Copy link") : tr("Copy message")}
        shared={shared}
      >
        <a
          id="share-post"
          class="button"
          href={`https://x.com/intent/post?${new URLSearchParams(shared)}`}
          target="_blank"
          rel="noopener noreferrer"
        >
          {tr("Post on X")}
        </a>
      </CopyField>
    </Sheet>
  );
}

/** @param {{file: string, text: string}} props */
export const Save = ({ file, text }) => (
  <Sheet id="save-dialog" title={tr("Save")}>
    <p>
      {tr(
        "The site around this game may block downloads. If {name} does not appear, copy the text and save it as a file of that name.",
        { name: file },
      )}
    </p>
    <CopyField id="save-text" value={text} label={tr("The file’s text")} button={tr("Copy the text")} />
  </Sheet>
);
