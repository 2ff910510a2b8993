/** @import { Progress } from "../../../game/progress.js" */
import { buildInfo } from "../../../build-info.js";
import { tr } from "../../../language.js";
import { dispatch } from "../../../state/store.js";
import { VariantPicture } from "../../variant-picture.jsx";
import { Choices } from "../choices.jsx";

/** @param {{offered: Set<string>, chosen: string, progress: Progress | null, theme: string}} props Chooses whose ladder is shown. */
export function RuleSets({ offered, chosen, progress, theme }) {
  const options = buildInfo.opening.variants
    .filter(({ id }) => offered.has(id))
    .map((variant) => ({
      id: variant.id,
      name: variant.name,
      picture: <VariantPicture variant={variant} theme={theme} />,
      note: <small>{progress?.standings[variant.id].rating}</small>,
    }));
  return (
    <Choices
      group="variant"
      legend={tr("Rules")}
      options={options}
      chosen={chosen}
      onChoose={(variant) => dispatch("editDialog", { variant })}
    />
  );
}
