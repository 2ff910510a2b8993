import { useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../../../language.js";
import { statusOf } from "../../../state/messages.js";
import { dispatch } from "../../../state/store.js";
import { Button } from "../../button.jsx";
import { CopyField } from "../copy-field.jsx";

/** @param {import("../records.jsx").RecordsProps} props */
export function Transfer({ state, results, job, news, textToCopy }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const checking = state.engine.runtime.name === "failed" ? statusOf(state).line : tr("Checking the file…");
  const line = job instanceof File ? checking : news;

  // scrollIntoView would also scroll a portal's page.
  useLayoutEffect(() => {
    const body = picker.current?.closest(".body");
    if (line && body) body.scrollTop = body.scrollHeight;
  }, [line]);

  /** @param {HTMLInputElement} input */
  const importChosen = (input) => {
    dispatch("editDialog", { job: input.files?.[0] });
    // Or choosing the same file again would go unheard.
    input.value = "";
  };
  return (
    <section id="records-transfer" aria-label={tr("Keep or move your data")}>
      <p class="quiet">
        {tr("One file holds your records, games, analyses, progress and settings. Importing it adds to what is here.")}
      </p>
      {state.mayBeCleared && (
        <Button class="small" action={["openDialog", { name: "keep" }]} label={tr("Keep your games safe")} />
      )}
      <div class="actions">
        <Button id="export" class="small" action={["editDialog", { job: "export" }]} label={tr("Export")} />
        <Button id="import" class="small" onClick={() => picker.current?.click()} label={tr("Import")} />
        <Button
          id="reset-records"
          class="small"
          hidden={!results?.length}
          onClick={askToReset}
          label={tr("Reset records")}
        />
      </div>
      <input ref={picker} type="file" id="import-file" hidden onChange={(event) => importChosen(event.currentTarget)} />
      <p id="transfer-news" aria-live="polite">
        {line}
      </p>
      {textToCopy && (
        <CopyField id="export-text" value={textToCopy} label={tr("The file’s text")} button={tr("Copy the text")} />
      )}
    </section>
  );
}

const askToReset = () =>
  dispatch("ask", {
    title: tr("Reset your records?"),
    text: tr(
      "Every game result and past game on this device is removed for good, with your rating and the badges from games. Games in progress, puzzles, lessons and settings stay. To keep a copy, export first.",
    ),
    yes: tr("Reset"),
    no: tr("Keep them"),
    action: ["editDialog", { job: "reset" }],
  });
