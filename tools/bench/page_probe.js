/** Runs before the page's own script, and notes when things happen. All times are in the page's milliseconds. */
const probe = {
  /** Each new position shown, with the times of the last touch of the board and of Python's last answer. */
  shown: [],
  longTasks: [],
};
globalThis.probe = probe;

let touched = 0;
let answered = 0;

function noteTouch(event) {
  touched = event.timeStamp;
}

for (const type of ["pointerdown", "pointerup"]) {
  addEventListener(type, noteTouch, { capture: true });
}

globalThis.Worker = class extends Worker {
  constructor(...parameters) {
    super(...parameters);
    this.addEventListener("message", ({ data }) => {
      if (data.type === "answer") answered = performance.now();
    });
  }
};

new MutationObserver(() => {
  const { fen } = document.querySelector("#game").dataset;
  if (fen !== probe.shown.at(-1)?.fen) probe.shown.push({ fen, at: performance.now(), touched, answered });
}).observe(document, { subtree: true, attributeFilter: ["data-fen"] });

new PerformanceObserver((tasks) => {
  for (const { startTime, duration } of tasks.getEntries()) probe.longTasks.push([startTime, startTime + duration]);
}).observe({ type: "longtask" });
