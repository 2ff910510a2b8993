/** @import { Block as BlockData } from "./help-text.js" */
import { h } from "preact";
import { useState } from "preact/hooks";
import { Diagram } from "../../board/diagram.jsx";
import { buildInfo } from "../../build-info.js";
import { tr } from "../../language.js";
import { readPacked } from "../../runtime/download.js";
import { dispatch } from "../../state/store.js";
import { controls, howToPlay, levels, questions, rules, tips } from "./help-text.js";
import { Sheet } from "./sheet.jsx";

/** @param {{state: import("../../state/state.js").State}} props */
export function Help({ state }) {
  const topics = [
    { id: "help-rules", name: tr("Rules"), body: blocks(rules()) },
    { id: "help-controls", name: tr("Controls"), body: blocks(controls()) },
    { id: "help-levels", name: tr("Levels"), title: tr("How each level plays"), body: blocks(levels()) },
    { id: "help-tips", name: tr("Tips"), body: blocks(tips()) },
    { id: "help-questions", name: tr("Questions"), body: blocks(questions()) },
    { id: "help-about", name: tr("About"), body: <About offline={state.offline} /> },
  ];
  return (
    <Sheet
      id="help-dialog"
      title={tr("Help")}
      wide
      body={{ class: "body prose", tabIndex: 0, role: "region", "aria-labelledby": "help-dialog-title" }}
    >
      <nav aria-label={tr("Help topics")}>
        {topics.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            class="small"
            data-topic={id}
            onClick={(event) => goTo(id, event.currentTarget)}
          >
            {name}
          </button>
        ))}
      </nav>
      <section id="help-play">
        <h3>{tr("How to play")}</h3>
        <p>
          <button
            type="button"
            id="learn"
            class="primary"
            onClick={() => dispatch("openCoach", { activity: "lessons" })}
          >
            {tr("Learn to play")}
          </button>
        </p>
        {blocks(howToPlay())}
      </section>
      {topics.map(({ id, name, title, body }) => (
        <section key={id} id={id} tabIndex={-1}>
          <h3>{title ?? name}</h3>
          {body}
        </section>
      ))}
    </Sheet>
  );
}

/** @param {{offline: import("../../offline/register.js").OfflineState | null}} props */
function About({ offline }) {
  const [notices, setNotices] = useState("");
  const loadNotices = () =>
    readPacked(buildInfo.notices)
      .then((bytes) => new TextDecoder().decode(bytes))
      .catch(() => tr("The notices could not be loaded. They are in notices.txt, beside this page."))
      .then(setNotices);
  return (
    <>
      <p>
        {tr(
          "The whole game runs in your browser, and so does the computer’s thinking. There are no accounts, no adverts and no tracking. Your game and your results stay on this device, unless you send them.",
        )}
      </p>
      {offline && (
        <p class="outside" id="offline-help">
          {offline === "notHeld"
            ? tr("This browser has not stored the game for offline play.")
            : tr(
                "This game is ready to play offline. Your browser’s menu may also offer to install it, or to add it to the home screen.",
              )}
        </p>
      )}
      {buildInfo.edition === "site" && (
        <p class="outside" id="download">
          {marked(tr("You can also <a>download the game as one file</a>, which plays anywhere with no connection."), {
            href: "checkers.html",
            download: "",
          })}
        </p>
      )}
      <p>{tr("This is free software under the MIT licence, built with the help of other free software.")}</p>
      <details id="notices" onToggle={loadNotices}>
        <summary>{tr("Licences and third-party notices")}</summary>
        <pre>{notices}</pre>
      </details>
    </>
  );
}

/** @type {(list: BlockData[]) => import("preact").ComponentChildren} */
const blocks = (list) => list.map((block, index) => <Block key={index} block={block} />);

/** @param {{block: BlockData}} props */
function Block({ block }) {
  if (typeof block === "string") return <p>{marked(block)}</p>;
  if ("list" in block)
    return (
      <ul>
        {block.list.map((item) => (
          <li key={item}>{marked(item)}</li>
        ))}
      </ul>
    );
  if ("keys" in block) {
    return <dl class="keys">{block.keys.map(([keys, action]) => [<dt>{marked(keys)}</dt>, <dd>{action}</dd>])}</dl>;
  }
  if ("figures" in block) {
    return (
      <div class="figures">
        {block.figures.map(({ position, label, caption }) => (
          <figure key={label}>
            <Diagram {...position} label={label} />
            <figcaption>{marked(caption)}</figcaption>
          </figure>
        ))}
      </div>
    );
  }
  return (
    <details>
      <summary>{block.question}</summary>
      {blocks(block.answer)}
    </details>
  );
}

/**
 * Makes elements of a sentence's marked words. Only these four tags count, and they have no attributes but those
 * given here, so a translation cannot bring markup of its own.
 * @param {string} sentence
 * @param {object} [attributes]
 */
function marked(sentence, attributes = {}) {
  return [...sentence.matchAll(/<(a|em|kbd|strong)>(.*?)<\/\1>|.[^<]*/gs)].map(([plain, tag, words]) =>
    tag ? h(tag, attributes, words) : plain,
  );
}

/**
 * Scrolls the dialog alone: `scrollIntoView` would also scroll a portal's page.
 * @param {string} id
 * @param {HTMLElement} button
 */
function goTo(id, button) {
  const [topic, body, nav] = [document.getElementById(id), button.closest(".body"), button.closest("nav")];
  if (!topic || !body || !nav) return;
  const top = () => topic.getBoundingClientRect().top;
  body.scrollTop += top() - body.getBoundingClientRect().top;
  // On a tall screen the buttons stick to the top, and would cover the heading.
  body.scrollTop -= Math.max(0, nav.getBoundingClientRect().bottom - top());
  topic.focus({ preventScroll: true });
}
