/** @import { TimeControl } from "../../game/types.js" */
import { MINUTE, SECOND } from "../../game/clock.js";
import { describeTime } from "../../game/clock-words.js";
import { tr } from "../../language.js";

const BASES = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90].map((minutes) => minutes * MINUTE);
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 30].map((seconds) => seconds * SECOND);

/** @param {{clock?: TimeControl, disabled?: boolean, onChange: (clock?: TimeControl) => void}} props */
export function ClockChoice({ clock, disabled, onChange }) {
  /** @param {number} base */
  const chooseBase = (base) => onChange(base > 0 ? { increment: 0, ...clock, base } : undefined);
  return (
    <>
      <label class="setting" data-disabled={disabled ? "" : undefined}>
        {tr("Clock")}
        <select
          id="clock-base"
          value={clock?.base ?? 0}
          disabled={disabled}
          onChange={(event) => chooseBase(Number(event.currentTarget.value))}
        >
          <option value={0}>{tr("No clock")}</option>
          {BASES.map((base) => (
            <option value={base}>{tr("{time} each", { time: describeTime(base) })}</option>
          ))}
        </select>
      </label>
      {clock && (
        <label class="setting">
          {tr("Increment")}
          <select
            id="clock-increment"
            value={clock.increment}
            onChange={(event) => onChange({ ...clock, increment: Number(event.currentTarget.value) })}
          >
            {INCREMENTS.map((increment) => (
              <option value={increment}>{describeTime(increment)}</option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}
