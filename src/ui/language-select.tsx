import { For, type JSX } from "solid-js";
import { site } from "../delivery/index.ts";
import { useRuntime } from "./context.ts";
import { Icon } from "./icon.tsx";
import { t } from "../locale/first-words.ts";

/** A player who cannot read the page still knows the globe. */
const GLOBE =
  "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3a13 13 0 0 0 0 18 13 13 0 0 0 0-18";

export const hasLanguages = site.languages.length > 1;

export function LanguageSelect(props: { id?: string }): JSX.Element {
  const { language, chooseLanguage } = useRuntime();
  return (
    <div class="language">
      <Icon path={GLOBE} />
      <select
        id={props.id}
        aria-label={t("settings.language")}
        onChange={({ target }) => chooseLanguage(target.value)}
      >
        <For each={site.languages}>
          {({ code, name, translated }) => (
            <option value={code} lang={code} selected={code === language()}>
              {translated === undefined ? name : `${name} (${translated}%)`}
            </option>
          )}
        </For>
      </select>
    </div>
  );
}
