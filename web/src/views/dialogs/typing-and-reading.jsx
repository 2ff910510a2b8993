import { tr } from "../../language.js";
import { MoreOptions } from "./choices.jsx";
import { MenuItem } from "./menu.jsx";

/** @param {{canType?: boolean, children?: import("preact").ComponentChildren}} props The children read out more. */
export const TypingAndReading = ({ canType = true, children }) => (
  <MoreOptions label={tr("Typing and reading out")}>
    <div class="menu">
      {canType && <MenuItem icon="type" label={tr("Type moves")} action={["startTyping"]} />}
      <MenuItem icon="sound" label={tr("Read out the position")} action={["readOut", "position"]} />
      <MenuItem icon="sound" label={tr("Read out the legal moves")} action={["readOut", "moves"]} />
      {children}
    </div>
  </MoreOptions>
);
