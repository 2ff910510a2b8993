/** The text of styles/coach/main.css, which the build puts in. */
declare const COACH_STYLE: string;
