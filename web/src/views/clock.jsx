/** @import { Side } from "../game/types.js" */
/** @import { State } from "../state/state.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { isTicking, lowTime, minutesAndSeconds, SECOND, timeLeft } from "../game/clock.js";
import { describeTime } from "../game/clock-words.js";
import { tr } from "../language.js";
import { shownGame } from "../state/selectors.js";

/** @param {{state: State, side: Side}} props It redraws itself each second. A screen reader says it only when asked. */
export function Clock({ state, side }) {
  const stored = shownGame(state);
  const { clock } = stored.game;
  const left = timeLeft(stored, side, Date.now());
  const isRunning = isTicking(stored, side);
  const [ticks, setTicks] = useState(0);
  useLayoutEffect(() => {
    if (!isRunning || !left || state.isHidden) return;
    const timer = setTimeout(() => setTicks(ticks + 1), left % SECOND || SECOND);
    return () => clearTimeout(timer);
  });
  if (left === undefined || !clock) return <span class="clock">–:––</span>;
  const [minutes, seconds] = minutesAndSeconds(left);
  return (
    <span
      class="clock"
      role="timer"
      data-running={isRunning ? "" : undefined}
      data-low={left <= lowTime(clock) ? "" : undefined}
    >
      <span class="digits" aria-hidden="true">{`${minutes}:${String(seconds).padStart(2, "0")}`}</span>
      <span class="spoken">{tr("{time} left", { time: describeTime(left) })}</span>
    </span>
  );
}
