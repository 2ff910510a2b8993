/** A whole study on paper. Its pages stand beside the dialog, unseen, and are all that prints while that is open. */
/** @import { Shape } from "../../../board/geometry.js" */
/** @import { Text } from "../../../game/types.js" */
/** @import { State } from "../../../state/state.js" */
/** @import { PartProps } from "../analysis.jsx" */
/** @import { Item, Moves } from "./move-tree.jsx" */
import { useLayoutEffect, useState } from "preact/hooks";
import { isFramed } from "../../../address.js";
import { turned } from "../../../board/geometry.js";
import { PrintedBoard } from "../../../board/printed-board.jsx";
import { tr } from "../../../language.js";
import { bottomOf } from "../../../state/selectors.js";
import { Button } from "../../button.jsx";
import { Choices } from "../../dialogs/choices.jsx";
import { Sheet } from "../../dialogs/sheet.jsx";

/**
 * @typedef {{paragraphs: Moves["paragraphs"], diagram?: {board: string, arrows: number[][], caption: Text}}} Section
 * @typedef {{title: string, facts: string[][], shape: Shape, sections: Section[], result: string}} Pages
 */

/** @param {PartProps["send"]} send The browser's key would print only the screen, so it opens this dialog first. */
export function usePrintKey(send) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const isPrintKey = (event.ctrlKey || event.metaKey) && event.key === "p" && !event.altKey;
      if (!isPrintKey || document.querySelector("dialog:modal")) return;
      event.preventDefault();
      send({ type: "print" });
    }
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
}

/** @param {PartProps & {state: State, every: number, intervals: {id: number, name: string}[], pages: Pages}} props */
export function Print({ state, every, intervals, pages, send, say }) {
  const [chosen, setChosen] = useState(every);
  const { title, facts, sections, result } = pages;
  const shape = bottomOf(state) === "red" ? pages.shape : turned(pages.shape);
  const labels = shape.cells.map((_, index) => say([index + 1]));
  const isReady = chosen === every;
  useLayoutEffect(() => {
    const game = document.getElementById("game");
    game?.setAttribute("data-printing-pages", "");
    return () => game?.removeAttribute("data-printing-pages");
  }, []);

  /** @param {string} id */
  function choose(id) {
    setChosen(Number(id));
    send({ type: "print", every: Number(id) });
  }
  /** @param {Item} item */
  const write = ({ place, number = "", text, mark = "" }) =>
    place === undefined ? `${say(text)} ` : [<span class="move">{`${number}${say(text)}${mark}`}</span>, " "];
  const button = (
    <Button
      class="primary"
      data-autofocus
      aria-disabled={!isReady || undefined}
      onClick={() => isReady && window.print()}
      label={tr("Print")}
    />
  );
  return (
    <>
      <Sheet id="print" title={tr("Print the game")} footer={button}>
        <p>
          {tr("Every move, comment and variation is printed, with a diagram of the end and wherever there are arrows.")}
        </p>
        <Choices
          group="diagrams"
          legend={tr("More diagrams")}
          options={intervals.map(({ id, name }) => ({ id: String(id), name }))}
          chosen={String(chosen)}
          onChoose={choose}
        />
        {isFramed && <p class="quiet">{tr("The site around this game may block printing.")}</p>}
      </Sheet>
      <article id="pages">
        <h1>{title}</h1>
        <p class="facts">
          {facts.map(([label, value]) => (
            <span>
              <b>{label}</b> {value}
            </span>
          ))}
        </p>
        <div class="score">
          {sections.map(({ paragraphs, diagram }) => (
            <>
              {paragraphs.map(({ depth, items }) => (
                <p data-depth={depth}>{items.map(write)}</p>
              ))}
              {diagram && (
                <figure>
                  <PrintedBoard shape={shape} labels={labels} board={diagram.board} arrows={diagram.arrows} />
                  <figcaption>{say(diagram.caption)}</figcaption>
                </figure>
              )}
            </>
          ))}
          <p class="result">{result}</p>
        </div>
      </article>
    </>
  );
}
