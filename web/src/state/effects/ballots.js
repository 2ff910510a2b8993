/** Asks Python for the ballots that New game offers. */
import { task } from "../follow.js";
import { dispatch } from "../store.js";
import { askPython } from "./python.js";

export const listBallots = task(
  ({ dialog }) => dialog?.name === "new-game" && !dialog.groups,
  (_, signal) => askPython({ type: "ballots" }, signal, (deck) => dispatch("editDialog", deck)),
);
