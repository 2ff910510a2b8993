/** The review's controls. Where there is little room, review.css shows only those that matter at the current move. */
/** @import { Side, Text } from "../../../game/types.js" */
/** @import { PartProps } from "../analysis.jsx" */

import { tr, trc } from "../../../language.js";
import { Button } from "../../button.jsx";
import { unbroken } from "../../unbroken.jsx";
import { useFocusFallback } from "./focus.js";
import { Badge, Graph } from "./graph.jsx";

/** @typedef {"inaccuracy" | "mistake" | "blunder"} Fault */

/**
 * @typedef {object} Review
 * @property {"running" | "stopped" | "done"} stage
 * @property {number} done How many of the `total` plies are judged.
 * @property {number} total
 * @property {Side} side
 * @property {number[]} chances That side's, from 0 to 1, at the start and after each ply that is judged.
 * @property {{ply: number, fault: Fault}[]} faults
 * @property {number} ply Where the graph's cursor stands.
 * @property {Text} description Of that ply.
 * @property {number | null} previous The ply of the fault before it.
 * @property {number | null} next
 * @property {number | null} turningPly
 * @property {Text} conclusion
 * @property {string} whose The label before the counts.
 * @property {{fault: Fault, count: number, name: string}[]} counts
 * @property {Text} better The line to play in place of the current move; empty if there is none.
 * @property {boolean} canRetry Whether the current move is one of the player's own faults.
 */

/** @param {PartProps & {review: Review}} props */
export function ReviewPanel({ review, send, say }) {
  const { stage, done, total, better, canRetry, whose, counts, turningPly } = review;
  /** @type {(name: "previous" | "next", label: string) => import("preact").VNode} */
  const toFault = (name, label) => (
    <Button
      id={`review-${name}`}
      icon={`${name}-fault`}
      title={label}
      aria-label={label}
      aria-disabled={!review[name] || undefined}
      onClick={() => review[name] && send({ type: "graph", ply: review[name] })}
    />
  );
  return (
    <div class="review" data-stage={stage} ref={useFocusFallback("review-graph")}>
      <div class="chart">
        {toFault("previous", tr("Previous mistake"))}
        <Graph review={review} send={send} say={say} />
        {toFault("next", tr("Next mistake"))}
      </div>
      {better.length > 0 && (
        <div class="row advice">
          <Button id="review-better" onClick={() => send({ type: "better" })}>
            <span>
              <b>{tr("Better:")}</b> {unbroken(say(better))}
            </span>
          </Button>
          {canRetry && (
            <Button
              id="review-retry"
              class="small primary"
              aria-label={tr("Try again from here")}
              onClick={() => send({ type: "retry" })}
              label={tr("Try again")}
            />
          )}
        </div>
      )}
      {stage !== "done" && (
        <div class="row progress">
          <span role="progressbar" aria-label={trc("a title", "Review")} aria-valuenow={done} aria-valuemax={total}>
            {stage === "stopped"
              ? tr("Stopped at {done} of {total}", { done, total })
              : tr("Reviewing… {done} of {total}", { done, total })}
          </span>
          <Button
            id="review-toggle"
            class="small"
            onClick={() => send({ type: "pauseReview" })}
            label={stage === "stopped" ? tr("Go on") : tr("Stop")}
          />
        </div>
      )}
      <div class="row summary" data-turns={turningPly ? "" : undefined}>
        <ul>
          {whose && <li>{counts.length > 0 ? <span>{whose}</span> : whose}</li>}
          {counts.map(({ fault, count, name }) => (
            <li>
              <Badge fault={fault} />
              <b>{count}</b> <span>{name}</span>
            </li>
          ))}
        </ul>
        <p>{unbroken(say(review.conclusion))}</p>
        {turningPly && (
          <Button
            id="review-turn"
            class="small"
            onClick={() => send({ type: "graph", ply: turningPly })}
            label={tr("Turning point")}
          />
        )}
      </div>
    </div>
  );
}
