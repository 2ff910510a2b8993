/** The other opponents' portraits. */
/** @import { Part, Portrait } from "./faces.js" */
import { CREAM, INK, shoulders } from "./faces.js";

const PINK = "#f5a3a3";
const GOLD = "#f7bd2e";

/** @type {(y: number, colour?: string) => Part} */
const nose = (y, colour = INK) => [colour, `M0 ${y}h2.6q.6 1.2-2.6 3z`];
/** @type {(y: number, slant: number, colour?: string) => Part} */
const brow = (y, slant, colour = INK) => [colour, `M4.5 ${y}l7.5 ${slant}`, 1.6];

// biome-ignore format: a portrait is easier to read in a few long lines
/** @type {Record<string, Portrait>} */
export const LATER_PORTRAITS = {
  hasty: { ground: "#a9d9f2", eye: [7.5, 5], mouth: 14.5, parts: [
    shoulders("#e6ded8"), ["#faf6f2", 8.5, -15, 5.8, 15, 9], [PINK, 8.5, -15, 2.6, 11, 9], ["#faf6f2", 0, 9, 19, 16.5],
    ["#fbd2cf", 12.5, 12, 3.4, 2.4], nose(10, "#e9747c"),
  ] },
  easy: { ground: "#ffe29a", eye: [7.5, -1], mouth: 13, parts: [
    shoulders("#cf9450"), ["#e2aa66", 0, 2, 19.5, 21], [CREAM, "M0-18h1q1 16 4 22H0z"], [CREAM, 0, 12, 11.5, 9.5],
    ["#80502c", 20, -1, 6.5, 15, -16], [INK, 0, 7.5, 4, 2.8],
  ] },
  greedy: { ground: "#b5e6d3", eye: [9, -3], mouth: 16.5, parts: [
    shoulders("#ee9c9f"), ["#e98a90", "M8-16q7-9 15-7 2 8-3 15z"], ["#f9b6b4", 0, 3, 23, 21], ["#f59c9f", 15.5, 7, 4, 3],
    ["#ec858c", 0, 7, 8.8, 6.2], ["#9c4149", 3.2, 7, 1.4, 2.3],
  ] },
  bold: { ground: "#f6b59b", eye: [6.5, 2], mouth: 16.5, parts: [
    shoulders("#efe4d2"), ["#9a6a3a", "M9-14c13-9 22 6 15 14-5 5-11-1-6-5", 7], ["#e0bd96", 0, 5, 14, 19],
    [CREAM, 8, -13, 6.5], [CREAM, 0, -16, 7], [CREAM, 0, -11, 5], brow(-3, -1.5), nose(11.5),
  ] },
  wary: { ground: "#d9cbf2", eye: [7.5, 3], mouth: 15.5, parts: [
    shoulders("#654632"), ["#78553c", "M0-28l4 6 7-4 1 7 8-1-2 7 8 2-4 6 6 5-6 4 4 7-7 1 1 7-20 4z"],
    ["#f6dcb8", "M0-4q5-9 12-6 8 6 5 20-4 13-17 13z"], ["#f3b9a2", 12, 10, 3, 2.2], brow(-4, 1.5), [INK, 0, 10.5, 3.2, 2.6],
  ] },
  medium: { ground: "#ffd0d8", eye: [8.5, 2], mouth: 12, parts: [
    shoulders("#828b99"), ["#97a1af", "M4-13l16-11 2 22z"], [PINK, "M12-13l5.5-4.5.8 9z"], ["#97a1af", 0, 4, 23, 19],
    ["#667080", "M0-14v7M6-13l-1 5", 2.2], [CREAM, 0, 12.5, 9.5, 7], [CREAM, "M13 9l14-2M13 12l13 3", 1], nose(7, "#e9747c"),
  ] },
  sly: { ground: "#a8dcd9", eye: [8.5, 1], mouth: 17, parts: [
    shoulders("#cf5f22"), ["#ea7a31", "M4-13l16-13q4 12 1 22z"], ["#6b3118", "M12-13l6-6q1.5 6 .5 10z"],
    ["#ea7a31", "M0-15q19 0 26 23-12 14-26 16z"], [CREAM, "M0 13q6-2 8-6t18 1Q14 22 0 24z"], brow(-3, -2, "#6b3118"), [INK, 0, 12.5, 3.2, 2.4],
  ] },
  hard: { ground: "#c5dd8f", eye: [9, -2], mouth: 14, parts: [
    shoulders("#7a4d2d"), ["#94603a", 16.5, -16, 7.5], ["#d5a776", 16.5, -16, 3.8], ["#94603a", 0, 3, 23, 21],
    ["#e6c398", 0, 11, 11, 9.5], brow(-7, -1.2), [INK, 0, 7.5, 4.4, 3],
  ] },
  steady: { ground: "#fbd9a8", eye: [8.5, -3], parts: [
    shoulders("#8090a3"), ["#8898ac", 19, -1, 12, 17], ["#d9b2b8", 20, 0, 7.5, 11.5], [CREAM, "M9 12q1 7 5 9", 3.2],
    ["#a5b3c4", 0, -2, 16.5, 18.5], ["#a5b3c4", "M0 6h6.5q-3 10-2 21-2 2-4.5 2z"], ["#74849a", "M0 10h3M0 15h2.6M0 20h2.2", 1.1],
  ] },
  fierce: { ground: "#9fd3a6", eye: [9, 0], mouth: 13.5, parts: [
    shoulders("#dd8420"), ["#f39a2d", 16.5, -16, 7], [CREAM, 16.5, -16, 3.4], ["#f39a2d", 0, 3, 23.5, 21],
    [CREAM, "M0 6q8-2 11 4l9 3q-6 11-20 11z"], [INK, "M0-17v8M0-13h5M22.5 1l-6 2M22.5 7l-5 .5", 2], brow(-4, -3), nose(7.5, "#b6483c"),
  ] },
  sharp: { ground: "#8fc1ee", eye: [8.5, -2], parts: [
    ["#6a4529", 0, 36, 27, 20], ["#fbf8f2", "M0-22q19 0 20 22l2 20-7-3-2 8-6-4-7 7z"], [GOLD, 8.5, -2, 4.4],
    ["#6a4529", "M3-4.5l12-5", 2.2], [GOLD, "M0 1q7 1 7 6-1 7-7 12z"], ["#b07c10", 2.4, 6, 0.8, 1.2],
  ] },
  expert: { ground: "#46568a", eye: [8.5, -1], mouth: 17, parts: [
    shoulders("#77818f"), ["#8e99a8", "M4-14l13-14q5 10 3 22z"], ["#454d5a", "M11-14l5-6q2 5 1 9z"],
    ["#8e99a8", "M0-17q17 0 21 14l5 8-4 1 3 6-13 10H0z"], ["#eef1f4", "M0 3q5 0 6 5l14 1q-6 13-20 16z"],
    [GOLD, 8.5, -1, 3.9, 3.4], brow(-4.5, -2.5), [INK, 0, 11.5, 4, 2.8],
  ] },
  wise: { ground: "#6b4e94", eye: [9.5, -1], parts: [
    ["#a67947", 0, 30, 24, 24], ["#b98a55", "M0-15q10-4 21-8-1 7-2 10z"], ["#b98a55", 0, 0, 23.5, 19], [CREAM, 9.5, -1, 10],
    [GOLD, 9.5, -1, 5.4], ["#6a4529", "M0-5q7-11 20-9", 1.8], ["#ee9428", "M0 3l3.5 2.5L0 13z"], [CREAM, "M0 24l3-2M6 22l3 2 3-2", 1.4],
  ] },
  master: { ground: "#a8322a", eye: [7, 3], mouth: 16, parts: [
    ["#7d4418", "M0-22l9 0 5 5 8 2 1 8 5 6-3 7 2 9-7 4-3 8-9 1-8 5z"], ["#efb455", 14, -9, 5], ["#efb455", 0, 6, 17, 18],
    [CREAM, 0, 15.5, 9, 7.5], brow(-2, -1, "#7d4418"), nose(10), ["#ffdc55", "M0-10h9.5l3-14-7.5 6-5-9z"], ["#d03726", 0, -14, 1.8],
  ] },
  timex: { ground: "#c9c6bd", parts: [
    ["#57544f", "M0 14h6v8h13v10H0z"], ["#26262a", "M0-18h21v34H0z"], ["#050505", "M0-14h17v26H0z"],
    ["#ff0", "M6-8h3v5H6zM0 6h6v1H0zM7 3h2v2H7z"],
  ] },
  human: { ground: "#f3d9a4", parts: [
    ["#b5301f", 13, 25, 12.5, 19], ["#e9b489", 13, -5, 10.5], ["#5a3a26", "M2.5-6a10.5 10.5 0 0 1 21 0q-9-1-13-6-2 5-8 6z"],
    [INK, 9.5, -4, 1.3], [INK, 16.5, -4, 1.3], [INK, "M10 0q3 2.6 6 0", 1.2],
  ] },
  live: { ground: "#bfe6c3", parts: [
    ["#2c7a4b", "M11-15a17 17 0 0 1 0 24M18-20a25 25 0 0 1 0 34", 3], ["#b5301f", 0, 27, 14, 17], ["#e9b489", 0, -3, 10.5],
    ["#5a3a26", "M0-14a10.5 10.5 0 0 1 10.5 10q-5-5-10.5-5z"], [INK, 3.6, -2, 1.3], [INK, "M0 3.4q2 0 3.2-1.4", 1.2],
  ] },
  friend: { ground: "#a9d9f2", parts: [
    [CREAM, "M0-13h20v27H0z"], ["#c9a877", "M20-13L0 4M20 14L7-2", 1.4], ["#d03726", 0, 3, 6], ["#f2684f", 0, 3, 3.4],
  ] },
};
