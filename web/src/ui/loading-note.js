/** What is loading or has failed to, under the status line. */
/** @import { EngineState, KnowledgeNews } from "../runtime/engine.js" */
/** @import { Cause } from "../runtime/protocol.js" */
import { find, setAttribute, setText } from "../dom.js";
import { fill, words } from "../words.js";

/**
 * @param {EngineState} engine
 * @param {KnowledgeNews} knowledge
 * @returns {{text: string, detail: string} | null} A failure that holds up the game, and so belongs in the status line.
 */
export function obstacle(engine, knowledge) {
  if (engine.name === "failed") return { text: words.failures[engine.cause], detail: engine.detail };
  if (knowledge.name !== "failed" || !knowledge.awaited) return null;
  return { text: `${lackOfKnowledge(knowledge.cause)} ${words.knowledge.advice}`, detail: knowledge.detail };
}

/**
 * @param {EngineState} engine
 * @param {KnowledgeNews} knowledge
 */
export function showLoading(engine, knowledge) {
  const lack = engine.name === "ready" && knowledge.name === "failed" ? knowledge : null;
  setText(find("#knowledge-note"), lack && !lack.awaited ? lackOfKnowledge(lack.cause) : "");
  find("#retry").hidden = engine.name !== "failed" && !lack;

  const bar = progressBar(engine, knowledge);
  find("#loading").hidden = !bar;
  if (!bar) return;
  setText(find("#loading-stage"), bar.label);
  setAttribute(find("#progress"), "value", bar.progress.toFixed(2));
}

/**
 * The knowledge loads unseen until a move has to wait for it.
 * @param {EngineState} engine
 * @param {KnowledgeNews} knowledge
 */
function progressBar(engine, knowledge) {
  if (engine.name === "loading") return { label: words.loading[engine.stage], progress: engine.progress };
  if (engine.name === "failed" || knowledge.name !== "loading" || !knowledge.awaited) return null;
  return { label: words.loading.knowledge, progress: knowledge.progress };
}

/** @param {Cause} cause */
function lackOfKnowledge(cause) {
  /** @type {Partial<Record<Cause, string>>} */
  const causes = words.knowledge.causes;
  return fill(words.knowledge.failed, { cause: causes[cause] ?? words.knowledge.causes.blocked });
}
