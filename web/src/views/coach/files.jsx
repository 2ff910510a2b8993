/** Game files: the ways to hand one over, and the list of its games. `app/coaching/files` fills the list. */
/** @import { State } from "../../state/state.js" */
/** @import { CoachEvent } from "../../game/coach-types.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { variantNamed } from "../../game/variants.js";
import { tr } from "../../language.js";
import { settingsOf } from "../../state/selectors.js";
import { dispatch } from "../../state/store.js";
import { Button } from "../button.jsx";
import { Sheet } from "../dialogs/sheet.jsx";
import { Icon } from "../icon.jsx";
import { VariantPicture } from "../variant-picture.jsx";
import { SearchDialog } from "./files/search-dialog.jsx";

/** @typedef {(event: CoachEvent) => void} Send */
/** @typedef {{index: number, number: number, title: string, score: string, winner: string | null, outcome: string, details: string, isBad: boolean}} Row */
/**
 * @typedef {{id: number, variants: string, canChangeVariant: boolean, query: string, criteria: string, count: string,
 *   whyNone: string | null, isFiltered: boolean, badGames: string | null, onlyBad: boolean,
 *   progress: {label: string, value: number} | null, length: number, top: number, active: number, rows: Row[]}} List
 * Of the `length` games that the search has found, `rows` has those around `top`, and the `active` one.
 */
/** @typedef {{variant: string, note: string}} Choice */

/** Python is asked for other rows once the list has scrolled by this many. */
const SCROLL_STEP = 8;
/** A field that held more characters would be slow to lay out, so such a paste opens at once. */
const LONGEST_SHOWN = 50_000;

export const icons = {
  paste: "M9 4h6v3H9zM9 5.5H6V21h12V5.5h-3M9 12h6M9 16h6",
  filter: "M4 5h16l-6 8v6l-4-2v-4z",
  "next-game": "M3 5h11v14H3zM6.5 9.5h4M6.5 14h4M17.5 8l4 4-4 4",
  "previous-game": "M10 5h11v14H10zM13.5 9.5h4M13.5 14h4M6.5 8l-4 4 4 4",
  stop: "M7 7h10v10H7z",
  change: "M4 8h15l-4-4M20 16H5l4 4",
};
export const dialogs = { paste: PasteDialog, "search-games": SearchDialog };

// It has no `accept`: phones do not know PDN, and would grey those files out.
const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.onchange = () => picker.files?.[0] && dispatch("openFile", picker.files[0]);

export function pickFile() {
  // Otherwise choosing the same file again would fire no event.
  picker.value = "";
  picker.click();
}

/** @param {{state: State, panel: {list: List | null, question: {choices: Choice[]} | null}, send: Send}} props */
export function Panel({ state, panel: { list, question }, send }) {
  if (question) return <Question choices={question.choices} theme={settingsOf(state).theme} send={send} />;
  if (list) return <GameList key={list.id} list={list} send={send} />;
  return (
    <div id="files-invitation" class="body">
      <Icon name="files" />
      <h3>{tr("Open a file of games")}</h3>
      <p>
        {tr(
          "Any PDN file will do, from one game to a whole archive. You can also drop it on this page, or paste moves from a forum.",
        )}
      </p>
      <div>
        <Button class="primary" onClick={pickFile} label={tr("Choose a file")} />
        <Button aria-haspopup="dialog" onClick={() => send({ type: "paste" })} label={tr("Paste text")} />
        <Button onClick={() => send({ type: "exploreOwn" })} label={tr("Explore my games")} />
      </div>
      <small>{tr("It is sent nowhere, and stays on this device until you close it.")}</small>
    </div>
  );
}

/** @param {{choices: Choice[], theme: string, send: Send}} props */
function Question({ choices, theme, send }) {
  return (
    <section id="files-question" class="body" aria-labelledby="files-question-title">
      <h3 id="files-question-title">{tr("Which rules were played?")}</h3>
      <div>
        {choices.map(({ variant, note }, index) => (
          <Button
            key={variant}
            id={index === 0 ? "files-first-choice" : undefined}
            onClick={() => send({ type: "answer", variant })}
          >
            <VariantPicture variant={variantNamed(variant)} theme={theme} />
            <span>
              <strong>{variantNamed(variant).name}</strong> <small>{note}</small>
            </span>
          </Button>
        ))}
      </div>
    </section>
  );
}

/** @param {{list: List, send: Send}} props */
function GameList({ list, send }) {
  const { box, active, ...listBox } = useListBox(list, send);
  const [query, setQuery] = useState(list.query);
  const activeRow = list.rows.find(({ index }) => index === active);

  /** @param {CoachEvent} event */
  function filter(event) {
    listBox.rewind();
    send(event);
  }

  return (
    <div id="files">
      <div id="files-searching">
        <input
          id="files-search"
          type="search"
          autocomplete="off"
          placeholder={tr("Player, opening or moves")}
          aria-label={tr("Search the games")}
          value={query}
          onInput={({ currentTarget: { value } }) => {
            setQuery(value);
            filter({ type: "search", query: value });
          }}
          onKeyDown={(event) => {
            if (event.key !== "ArrowDown" && event.key !== "Enter") return;
            event.preventDefault();
            box.current?.focus({ preventScroll: true });
          }}
        />
        <Button
          id="files-criteria"
          icon="filter"
          aria-haspopup="dialog"
          aria-label={tr("More ways to search")}
          title={tr("More ways to search")}
          aria-describedby="files-criteria-text"
          data-in-use={list.criteria ? "" : undefined}
          onClick={() => send({ type: "askCriteria" })}
        />
      </div>
      <div id="files-tally">
        {list.canChangeVariant ? (
          <Button
            id="files-variants"
            hidden={list.isFiltered}
            title={tr("Choose another rule set")}
            onClick={() => send({ type: "ask" })}
            icon="change"
            label={list.variants}
          />
        ) : (
          <p id="files-variants" hidden={list.isFiltered || !list.variants}>
            {list.variants}
          </p>
        )}
        <p id="files-count" hidden={!list.isFiltered}>
          {list.count}
        </p>
        <p id="files-criteria-text" hidden={!list.criteria}>
          {list.criteria}
        </p>
        {list.progress !== null && (
          <progress id="files-progress" aria-label={list.progress.label} value={list.progress.value} />
        )}
        {list.badGames && (list.onlyBad || !list.criteria) && (
          <Button
            id="files-only-bad"
            aria-pressed={list.onlyBad}
            onClick={() => filter({ type: "onlyBad" })}
            label={list.badGames}
          />
        )}
      </div>
      <div
        id="files-list"
        ref={box}
        role="listbox"
        tabIndex={0}
        hidden={list.length === 0}
        aria-label={tr("Games")}
        aria-activedescendant={activeRow && `files-game-${activeRow.number}`}
        style={{ "--rows": list.length }}
        onScroll={listBox.onScroll}
        onKeyDown={listBox.onKeyDown}
      >
        {list.rows.map((row) => (
          <GameRow
            key={row.number}
            row={row}
            length={list.length}
            isActive={row === activeRow}
            choose={listBox.choose}
          />
        ))}
      </div>
      {list.length === 0 && list.progress === null && <p id="files-no-match">{list.whyNone}</p>}
    </div>
  );
}

/** @param {{row: Row, length: number, isActive: boolean, choose: (index: number) => void}} props */
function GameRow({ row, length, isActive, choose }) {
  return (
    // biome-ignore lint/a11y: the list keeps the focus and takes the keys, with aria-activedescendant
    <div
      id={`files-game-${row.number}`}
      role="option"
      aria-selected={isActive}
      aria-posinset={row.index + 1}
      aria-setsize={length}
      style={{ "--row": row.index }}
      onClick={() => choose(row.index)}
    >
      <span class="files-number">{row.number}</span>
      <strong dir="auto">{row.title}</strong>
      <span class="files-result" data-winner={row.winner} role="img" aria-label={row.outcome}>
        {row.score}
      </span>
      <small class={row.isBad ? "files-problem" : undefined} dir="auto">
        {row.details}
      </small>
    </div>
  );
}

/**
 * Scrolling, and the active row. These follow a key within the frame, and Python hears of them afterwards.
 * @param {List} list
 * @param {Send} send
 */
function useListBox(list, send) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const sentTop = useRef(list.top);
  const [active, setActive] = useState(list.active);
  const rowHeight = () => box.current?.firstElementChild?.getBoundingClientRect().height || 1;
  const top = () => (box.current?.scrollTop ?? 0) / rowHeight();
  const scrollTo = (/** @type {number} */ row) => box.current?.scrollTo(0, row * rowHeight());
  useLayoutEffect(() => scrollTo(list.top), []);

  /** @param {number} index */
  function choose(index) {
    setActive(index);
    send({ type: "choose", top: Math.round(top()), active: index });
  }

  function rewind() {
    setActive(0);
    scrollTo(0);
    sentTop.current = 0;
  }

  function onScroll() {
    if (Math.abs(top() - sentTop.current) < SCROLL_STEP) return;
    sentTop.current = Math.round(top());
    send({ type: "scroll", top: sentTop.current, active });
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const inSight = (box.current?.clientHeight ?? 0) / rowHeight();
    const page = Math.max(1, Math.floor(inSight));
    /** @type {Record<string, number>} */
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity };
    if (event.key === "Enter" || event.key === " ") {
      choose(active);
    } else if (event.key in steps && !event.altKey) {
      const index = Math.max(0, Math.min(active + steps[event.key], list.length - 1));
      setActive(index);
      scrollTo(Math.min(index, Math.max(top(), index + 1 - inSight)));
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  return { box, active, choose, rewind, onScroll, onKeyDown };
}

/** It outlasts the dialog, so that a text that is refused can be mended. */
let draft = "";

function PasteDialog() {
  const open = (/** @type {string} */ text) => dispatch("openFile", new File([text], ""));
  return (
    <Sheet id="files-paste-sheet" title={tr("Paste text")}>
      <textarea
        data-autofocus
        spellcheck={false}
        autocapitalize="off"
        placeholder="1. 11-15 23-19 2. 8-11 22-17"
        aria-label={tr("A PDN, or just the moves")}
        value={draft}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => {
          draft = currentTarget.value;
        }}
        onPaste={(event) => {
          const text = event.clipboardData?.getData("text") ?? "";
          if (text.length <= LONGEST_SHOWN) return;
          event.preventDefault();
          open(text);
        }}
        onKeyDown={(event) => {
          // Left to the browser, Page Up and Page Down would also scroll a portal's page around the game.
          if (!event.key.startsWith("Page") || event.ctrlKey) return;
          event.preventDefault();
          event.currentTarget.scrollTop += (event.key === "PageUp" ? -1 : 1) * event.currentTarget.clientHeight;
        }}
      />
      <Button class="primary" onClick={() => open(draft)} label={tr("Open")} />
    </Sheet>
  );
}
