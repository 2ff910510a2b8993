/** @import { Side } from "../../../game/types.js" */
/** @import { State } from "../../../state/state.js" */
/** @import { PartProps } from "../analysis.jsx" */
/** @import { DrawnArrow } from "./drawn-arrows.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isEmbedded, publicAddress } from "../../../address.js";
import { buildInfo } from "../../../build-info.js";
import { SIDES, setupOf } from "../../../game/stored-game.js";
import { language, tr } from "../../../language.js";
import { shownGame, shownVariant } from "../../../state/selectors.js";
import { Button } from "../../button.jsx";
import { Choices, opponentOption, sideOption } from "../../dialogs/choices.jsx";
import { CopyField } from "../../dialogs/copy-field.jsx";
import { Sheet } from "../../dialogs/sheet.jsx";
import { SavePicture } from "./save-picture.jsx";

/** @param {PartProps & {state: State, turn: Side, mustCapture: boolean}} props Set up opens it too. */
export function PlayOut({ state, turn, mustCapture, send }) {
  const variant = shownVariant(state);
  const levels = buildInfo.opening.levels.filter(({ houseRule }) => mustCapture || houseRule);
  const usual = setupOf(shownGame(state).game).opponent;
  const opponent = levels.some(({ id }) => id === usual) ? usual : setupOf(variant.game).opponent;
  const [level, setLevel] = useState(opponent);
  const [side, setSide] = useState(turn);
  const setup = { opponent: level, side };
  const faces = levels.map(({ id }) => opponentOption(id));
  const start = <Button class="primary" onClick={() => send({ type: "practise", setup })} label={tr("Start")} />;
  return (
    <Sheet id="play-out" title={tr("Play from here")} footer={start}>
      <Choices group="level" class="faces" legend={tr("Opponent")} options={faces} chosen={level} onChoose={setLevel} />
      <Choices
        group="side"
        legend={tr("Your side")}
        options={SIDES.map((id) => sideOption(variant, id))}
        chosen={side}
        onChoose={setSide}
      />
      <p class="quiet">{tr("This is practice, and is not counted. Your own game waits for you.")}</p>
    </Sheet>
  );
}

/**
 * With no `pdn`, the `note` says why.
 * @param {PartProps & {state: State, fen: string, fragment: string, picture: {name: string, arrows: DrawnArrow[]},
 *   pdn?: string, note?: string}} props
 */
export function Copies({ state, fen, fragment, picture, pdn, note, send }) {
  const link = `${publicAddress() ?? location.href.replace(/[?#].*/, "")}#${fragment}`;
  return (
    <Sheet id="copies" title={tr("Copy or save")}>
      <div class="saves">
        {pdn && <Button onClick={() => send({ type: "download" })} label={tr("Save as a PDN file")} />}
        {pdn && <Button onClick={() => send({ type: "download", plain: true })} label={tr("Save for CheckerBoard")} />}
        {pdn && <Button onClick={() => send({ type: "print" })} label={tr("Print the game")} />}
        <SavePicture state={state} {...picture} />
      </div>
      <CopyField id="copy-fen" value={fen} label={tr("The position, as FEN")} button={tr("Copy the FEN")} />
      {!isEmbedded && (
        <CopyField id="copy-link" value={link} label={tr("A link to the position")} button={tr("Copy the link")} />
      )}
      {pdn && <CopyField id="copy-pdn" value={pdn} label={tr("The moves, as PDN")} button={tr("Copy the PDN")} />}
      {note && <p class="quiet">{note}</p>}
    </Sheet>
  );
}

/** @typedef {{id: string, title: string, rules: string, size: string, edited: boolean, at: number}} Row */

/** @param {PartProps & {rows: Row[], note: string}} props */
export function EarlierStudies({ rows, note, send }) {
  const list = useRef(/** @type {HTMLUListElement | null} */ (null));
  useLayoutEffect(() => {
    // Rows have no key, so the focus passes from a deleted one to the next. After the last there is none.
    const dialog = list.current?.closest("dialog");
    if (!dialog?.open || dialog.contains(document.activeElement)) return;
    (list.current?.lastElementChild ?? dialog).querySelector("button")?.focus({ preventScroll: true });
  }, [rows.length]);

  /** @param {Row} row */
  function draw({ id, title, rules, size, edited, at }) {
    const when = new Date(at).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const discard = tr("Delete: {title}, {when}", { title, when });
    return (
      <li>
        <Button onClick={() => send({ type: "openEarlier", id })}>
          <span>{title}</span>
          <small class="quiet">
            {rules && `${rules} · `}
            {edited ? tr("{when} · {size}, with your changes", { when, size }) : `${when} · ${size}`}
          </small>
        </Button>
        <Button
          class="close"
          icon="bin"
          title={discard}
          aria-label={discard}
          onClick={() => send({ type: "discard", id })}
        />
      </li>
    );
  }
  return (
    <Sheet id="earlier-studies" title={tr("Earlier analyses")}>
      <ul ref={list}>{rows.map(draw)}</ul>
      <p class="quiet" aria-live="polite">
        {note}
      </p>
    </Sheet>
  );
}
