export const CIRCLE = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";

/** @type {Record<string, string>} Paths to stroke in a box of 24 by 24. The second script adds its own. */
export const ICONS = {
  crown: "M5 18 3 8l5.5 3.5L12 5l3.5 6.5L21 8l-2 10z",
  new: `${CIRCLE}M12 8v8M8 12h8`,
  undo: "M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-3",
  hint: "M9 17.5h6M10 21h4M9 14.5c0-2-3-2.5-3-6a6 5.8 0 0 1 12 0c0 3.5-3 4-3 6z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  back: "M15 5l-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  menu: "M4 6h16M4 12h16M4 18h16",
};

/** @param {{name: string}} props */
export const Icon = ({ name }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);
