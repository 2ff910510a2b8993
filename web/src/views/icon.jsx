const SPEAKER = "M3 9v6h4l5 4V5L7 9z";
const CIRCLE = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";

/** @type {Record<string, string>} Paths to stroke in a box of 24 by 24. The second script adds its own. */
export const ICONS = {
  crown: "M5 18 3 8l5.5 3.5L12 5l3.5 6.5L21 8l-2 10z",
  new: `${CIRCLE}M12 8v8M8 12h8`,
  undo: "M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5.5 5.5 0 0 0 0 11h3",
  hint: "M9 17.5h6M10 21h4M9 14.5c0-2-3-2.5-3-6a6 5.8 0 0 1 12 0c0 3.5-3 4-3 6z",
  help: `${CIRCLE}M9.3 9.5a2.7 2.7 0 1 1 4 2.3c-.9.5-1.3 1-1.3 1.9M12 16.8v.1`,
  menu: "M4 6h16M4 12h16M4 18h16",
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
};

/** @param {{name: string}} props */
export const Icon = ({ name }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);
