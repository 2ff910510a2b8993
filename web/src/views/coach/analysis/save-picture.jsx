/** @import { State } from "../../../state/state.js" */
/** @import { DrawnArrow } from "./drawn-arrows.js" */
import { useState } from "preact/hooks";
import { Painter } from "../../../board/painter.js";
import { emptyPicture } from "../../../board/picture.js";
import { download } from "../../../download.js";
import { tr } from "../../../language.js";
import { boardOf } from "../../../state/selectors.js";
import { Button } from "../../button.jsx";
import { pictureOf } from "../../game-board.jsx";
import { paintArrows } from "./drawn-arrows.js";

/** It divides among 8 squares and among 10. */
const PIXELS = 800;
const TYPE = "image/png";

/** @param {{state: State, name: string, arrows: DrawnArrow[]}} props Saves the board as it looks, with no aids to play. */
export function SavePicture({ state, name, arrows }) {
  const [saved, setSaved] = useState(/** @type {{fallback?: string} | null} */ (null));
  function save() {
    const { shape, labels } = pictureOf(state);
    const empty = emptyPicture(shape);
    const canvas = document.createElement("canvas");
    const painter = new Painter(canvas, PIXELS, shape, document.getElementById("canvas") ?? document.body);
    painter.paint({ ...empty, pieces: boardOf(state).scene?.board ?? empty.pieces, labels });
    paintArrows(canvas, shape, arrows);
    canvas.toBlob((file) => setSaved(file && download(name, file, TYPE) ? {} : { fallback: canvas.toDataURL(TYPE) }));
  }
  const note = saved?.fallback
    ? tr("If {name} does not appear, save or copy the picture below.", { name })
    : tr("Saved as {name}.", { name });
  return (
    <>
      <Button onClick={save} label={tr("Save a picture")} />
      <p class="quiet" aria-live="polite">
        {saved && note}
      </p>
      {saved?.fallback && <img src={saved.fallback} alt={tr("Checkers board")} />}
    </>
  );
}
