/** The icons that more than one part of the coach draws, as paths for `icon`. */

export const BACK = "M15 5l-7 7 7 7";
export const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
export const PLAY = "M7 4l13 8-13 8z";
