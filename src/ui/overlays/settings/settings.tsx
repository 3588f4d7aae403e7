import { batch, For, Show, type JSX } from "solid-js";
import { config } from "../../../delivery/index.ts";
import type { PageProps } from "../../../system/config.ts";
import type { BuiltInSetting } from "../../../system/settings.ts";
import { gradually } from "../../../frames/turns.ts";
import { hasLanguages, LanguageSelect } from "../../language-select.tsx";
import { Controls } from "./controls.tsx";
import { SettingRow } from "./setting-row.tsx";
import { words } from "./words.ts";
import { t } from "../../../locale/first-words.ts";
import "./settings.css";

const BUILT_IN = {
  text: ["textSpeed", "autoDelay", "autoCharacterDelay", "skipUnread"],
  sound: [
    "masterVolume",
    "musicVolume",
    "soundVolume",
    "voiceVolume",
    "voiceSustain",
    "waitForVoice",
  ],
  display: [
    "textSize",
    "windowOpacity",
    "legibleFont",
    "highContrast",
    "animations",
    "fullScreen",
  ],
} satisfies Record<string, BuiltInSetting[]>;

const GROUPS = Object.entries({
  ...BUILT_IN,
  game: Object.keys(config.settings ?? {}),
}).filter(([, names]) => names.length > 0) as [
  keyof typeof BUILT_IN | "game",
  string[],
][];

// An iPhone cannot show a page full screen.
const isOffered = (name: string): boolean =>
  name !== "fullScreen" || document.fullscreenEnabled;

export default function Settings(props: PageProps): JSX.Element {
  const count = gradually(() => GROUPS.length + 1, 1, GROUPS.length);

  async function reset(): Promise<void> {
    const { dialog, settings } = props.system;
    const question = {
      question: words("settings.resetQuestion"),
      yes: words("settings.reset"),
    };
    if (await dialog("confirm", question))
      batch(() =>
        Object.keys(settings.definitions).forEach((name) =>
          settings.set(name, undefined),
        ),
      );
  }

  return (
    <>
      <div class="settings">
        <For each={GROUPS.slice(0, count())}>
          {([group, names]) => (
            <fieldset>
              <legend>{words(`settings.${group}`)}</legend>
              <Show when={group === "text" && hasLanguages}>
                <div class="setting">
                  <label for="language">{t("settings.language")}</label>
                  <LanguageSelect id="language" />
                </div>
              </Show>
              <For each={names.filter(isOffered)}>
                {(name) => (
                  <SettingRow name={name} settings={props.system.settings} />
                )}
              </For>
            </fieldset>
          )}
        </For>
      </div>
      <Show when={count() > GROUPS.length}>
        <details>
          <summary>{words("settings.controls")}</summary>
          <Controls />
        </details>
      </Show>
      <div class="row panel-foot">
        <button class="button" onClick={reset}>
          {words("settings.reset")}
        </button>
      </div>
    </>
  );
}
