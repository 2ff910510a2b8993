/** The rule sets, as Python describes them. Nothing in the page names one. */
/** @import { Game, Side, Variant } from "./types.js" */
import { buildInfo } from "../build-info.js";

/** @type {(id?: string | null) => Variant} The default, if there is none of that id. */
export const variantNamed = (id) => {
  const { variants } = buildInfo.opening;
  return variants.find((variant) => variant.id === id) ?? variants[0];
};

/** @param {any} id */
export const isVariant = (id) => variantNamed(id).id === id;

/** @param {Game} game */
export const variantOf = (game) => variantNamed(game.variant);

/** @param {Game} game */
export const isFromSetPosition = (game) => game.start !== variantOf(game).game.start;

/** @type {(variant: Variant, side: Side) => "red" | "black" | "white"} What its players call a side. */
export const colourOf = (variant, side) => (side === "red" ? variant.dark : side);
