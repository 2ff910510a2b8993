/** @import { State } from "../state/state.js" */

import { lossOf } from "../game/loss.js";
import { tr } from "../language.js";
import { sayOf, shownGame } from "../state/selectors.js";
import { Button } from "./button.jsx";
import { Icon } from "./icon.jsx";
import { unbroken } from "./unbroken.jsx";

/** @param {{state: State}} props Where a lost game turned. It leads to the review, even before the sentence has come. */
export function TurningPoint({ state }) {
  const loss = lossOf(shownGame(state));
  if (!loss) return null;
  const found = state.turningPoint?.loss === loss ? state.turningPoint : null;
  const text = found && sayOf(state)(found.text);
  // The status line says why it cannot look.
  const isLooking = !found && state.engine.knowledge.name !== "failed";
  const review = { activity: "analysis", address: { own: state.shown, review: "1" } };
  return (
    <div id="turning-point" data-stage={isLooking ? "looking" : "found"}>
      <Button id="review" action={["openCoach", review]}>
        <b class="verdict" data-fault={found?.fault ?? undefined} aria-hidden="true">
          {found?.mark ?? <Icon name="analyse" />}
        </b>
        <span>{isLooking ? tr("Looking for where the game turned…") : unbroken(text ?? tr("Review"))}</span>
        <Icon name="next" />
      </Button>
      <p class="spoken" aria-live="polite">
        {text}
      </p>
    </div>
  );
}
