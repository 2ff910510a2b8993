/** Times in words. */
/** @import { TimeControl } from "./types.js" */
import { tr, trn } from "../language.js";
import { minutesAndSeconds, SECOND } from "./clock.js";

/** @param {number} ms */
export function describeTime(ms) {
  const [minutes, seconds] = minutesAndSeconds(ms);
  const parts = [
    minutes > 0 && trn("{count} minute", "{count} minutes", minutes),
    (seconds > 0 || minutes === 0) && trn("{count} second", "{count} seconds", seconds),
  ];
  return parts.filter(Boolean).join(" ");
}

/** @param {TimeControl} control */
export function describeControl({ base, increment }) {
  const time = describeTime(base);
  if (increment === 0) return tr("Clock: {time} each.", { time });
  return trn(
    "Clock: {time} each, and {count} second a move.",
    "Clock: {time} each, and {count} seconds a move.",
    increment / SECOND,
    { time },
  );
}
