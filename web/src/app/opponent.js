/** @import { Reporter } from "../portal/reporter.js" */
/** @import { EngineState } from "../runtime/engine.js" */
import { Engine } from "../runtime/engine.js";
import { showOfflineState } from "../ui/offline-note.js";
import { holdOffline } from "./offline.js";

/** The computer player as the page sees it: how far it has loaded, and what follows from each stage. */
export class Opponent {
  /** @type {EngineState} */
  state = { name: "loading", stage: "download", progress: 0 };
  engine;

  /**
   * @param {Reporter} reporter
   * @param {() => void} onChange
   */
  constructor(reporter, onChange) {
    this.engine = new Engine({
      onState: (state) => {
        this.state = state;
        reporter.engine(state);
        onChange();
      },
      onKnowledge: ({ name }) => {
        // Not before the last download has ended, so that the service worker finds it all in the browser's cache.
        if (name === "ready") holdOffline(showOfflineState);
        onChange();
      },
    });
  }
}
