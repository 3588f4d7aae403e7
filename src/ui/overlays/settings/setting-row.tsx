import { For, Match, Show, Switch, type JSX } from "solid-js";
import { own } from "../../../story/values.ts";
import { BUILT_IN_SETTINGS, type Settings } from "../../../system/settings.ts";
import { formatUnit } from "../../format.ts";
import { label } from "../../../locale/words.ts";
import { words } from "./words.ts";

const labelOf = (name: string): string => label(`setting.${name}`);

function describe(name: string, value: number): string {
  if (!own(BUILT_IN_SETTINGS, name as never)) return String(value);
  if (name === "textSpeed")
    return value < BUILT_IN_SETTINGS.textSpeed.max
      ? String(value)
      : words("settings.instant");
  return name.endsWith("Delay")
    ? formatUnit(value, "millisecond")
    : formatUnit(value * 100, "percent");
}

export function SettingRow(props: {
  name: string;
  settings: Settings;
}): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a row is for one setting
  const { name, settings } = props;
  const definition = settings.definitions[name]!;
  const id = `setting-${name}`;
  const mute = /^(master|music|sound|voice)Volume$/
    .exec(name)?.[1]
    ?.concat("Muted");
  const shown = (): string => describe(name, settings.get(name) as number);

  return (
    <div class="setting">
      <label for={id}>{labelOf(name)}</label>
      <Switch
        fallback={
          <input
            id={id}
            type="checkbox"
            checked={settings.get(name) as boolean}
            onChange={({ target }) => settings.set(name, target.checked)}
          />
        }
      >
        <Match when={"min" in definition && definition} keyed>
          {({ min, max, step }) => (
            <>
              <input
                id={id}
                type="range"
                min={min}
                max={max}
                step={step}
                value={settings.get(name) as number}
                aria-valuetext={shown()}
                onInput={({ target }) =>
                  settings.set(name, target.valueAsNumber)
                }
              />
              <span aria-hidden="true">{shown()}</span>
            </>
          )}
        </Match>
        <Match when={"options" in definition && definition} keyed>
          {({ options }) => (
            <select
              id={id}
              onChange={({ target }) => settings.set(name, target.value)}
            >
              <For each={Object.keys(options)}>
                {(value) => (
                  <option value={value} selected={settings.get(name) === value}>
                    {labelOf(`${name}.${value}`)}
                  </option>
                )}
              </For>
            </select>
          )}
        </Match>
      </Switch>
      <Show when={mute} keyed>
        {(muted) => (
          <input
            class="mute"
            type="checkbox"
            aria-label={labelOf(muted)}
            title={labelOf(muted)}
            checked={settings.get(muted) as boolean}
            onChange={({ target }) => settings.set(muted, target.checked)}
          />
        )}
      </Show>
    </div>
  );
}
