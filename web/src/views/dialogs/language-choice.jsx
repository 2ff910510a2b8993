/** @import { State } from "../../state/state.js" */
import { useMemo } from "preact/hooks";
import { buildInfo } from "../../build-info.js";
import { language, tr } from "../../language.js";
import { languageName } from "../../language-name.js";
import { Button } from "../button.jsx";
import { Icon } from "../icon.jsx";
import { MoreOptions } from "./choices.jsx";

const listLanguages = () =>
  ["en", ...Object.keys(buildInfo.languages)]
    .map((tag) => ({ tag, name: languageName(tag) }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));

/** @param {{state: State}} props These are not radio buttons, since each arrow key would then reload the page. */
export function LanguageChoice({ state }) {
  const offered = useMemo(listLanguages, []);
  const label = (
    <span id="language">
      <Icon name="globe" />
      {tr("Language: {name}", { name: languageName(language) })}
    </span>
  );
  return (
    <MoreOptions label={label}>
      <div id="languages">
        {offered.map(({ tag, name }) => (
          <Button
            lang={tag}
            class="small"
            aria-current={tag === language || undefined}
            action={tag === language ? undefined : ["chooseLanguage", tag]}
            label={name}
          />
        ))}
      </div>
      <p id="language-note" class="quiet" aria-live="polite">
        {state.dialog?.isLanguageMissing
          ? tr("A language needs a connection the first time.")
          : language !== "en" && tr("This is a translation by a language model, and may have mistakes.")}
      </p>
    </MoreOptions>
  );
}
