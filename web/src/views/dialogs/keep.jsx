/** @import { DialogProps } from "./sheet.jsx" */
import { isEmbedded } from "../../address.js";
import { buildInfo } from "../../build-info.js";
import { tr } from "../../language.js";
import { dispatch } from "../../state/store.js";
import { Button } from "../button.jsx";
import { Sheet } from "./sheet.jsx";

/** @param {DialogProps} props What a player can do where the browser will not promise to keep the storage. */
export function Keep({ state: { installer } }) {
  const canInstall = buildInfo.edition === "site" && !isEmbedded && !matchMedia("(display-mode: standalone)").matches;
  const install = () => {
    installer?.prompt();
    dispatch("updateFacts", { installer: null });
  };
  return (
    <Sheet id="keep-dialog" title={tr("Keep your games safe")}>
      <p>
        {tr(
          "This browser may remove your games and records by itself. Safari does so after seven days without a visit.",
        )}
      </p>
      <Button
        id="keep-export"
        class="primary"
        action={["openDialog", { name: "records", job: "export" }]}
        label={tr("Export a copy")}
      />
      {canInstall && (
        <p>
          {tr(
            "An installed game keeps its data. Choose Install or Add to Home Screen in your browser’s menu. On an iPhone or iPad it starts empty, so import your copy there.",
          )}
        </p>
      )}
      {canInstall && installer && <Button id="install" onClick={install} label={tr("Install the game")} />}
    </Sheet>
  );
}
