/** The three faults. Each has a shape of its own, so that colour is never the only sign. */
/** @import { Fault, Judgement } from "./findings.js" */
import { makeSvg } from "../widgets.js";

/** @type {Record<Fault, {mark: string, shape: string}>} */
export const FAULTS = {
  inaccuracy: { mark: "?!", shape: "M8 3.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9z" },
  mistake: { mark: "?", shape: "M8 2.2l6 10.6H2z" },
  blunder: { mark: "??", shape: "M8 1.2L14.8 8 8 14.8 1.2 8z" },
};

export const FAULT_NAMES = /** @type {Fault[]} */ (Object.keys(FAULTS));

/** @param {Judgement | undefined} judgement */
export function faultOf(judgement) {
  return FAULT_NAMES.find((name) => name === judgement?.verdict) ?? null;
}

/** @param {Fault} fault */
export function badge(fault) {
  const attributes = { class: "fault", "data-fault": fault, viewBox: "0 0 16 16", "aria-hidden": "true" };
  return makeSvg("svg", attributes, makeSvg("path", { d: FAULTS[fault].shape }));
}
