import { createSignal, type Signal } from "solid-js";
import { own } from "../story/values.ts";

export type SettingValue = boolean | number | string;

export type Setting =
  | { default: boolean }
  | { default: number; min: number; max: number; step?: number }
  /** `options` maps each value to its label. */
  | { default: string; options: Record<string, string> };

type Range = { default: number; min: number; max: number; step: number };

const range = (at: number, min: number, max: number, step: number): Range => ({
  default: at,
  min,
  max,
  step,
});
const share = (at: number): Range => range(at, 0, 1, 0.05);
const toggle = (isOn: boolean): { default: boolean } => ({ default: isOn });

export const BUILT_IN_SETTINGS = {
  /** Characters a second. At its maximum, text appears at once. */
  textSpeed: range(50, 10, 150, 10),
  /** Both in milliseconds. */
  autoDelay: range(1000, 0, 5000, 100),
  autoCharacterDelay: range(30, 0, 150, 5),
  skipUnread: toggle(false),
  masterVolume: share(1),
  musicVolume: share(0.7),
  soundVolume: share(0.8),
  voiceVolume: share(1),
  masterMuted: toggle(false),
  musicMuted: toggle(false),
  soundMuted: toggle(false),
  voiceMuted: toggle(false),
  voiceSustain: toggle(false),
  waitForVoice: toggle(true),
  windowOpacity: share(0.95),
  fullScreen: toggle(false),
  animations: toggle(true),
  textSize: range(1, 0.8, 2, 0.1),
  legibleFont: toggle(false),
  highContrast: toggle(false),
};

export type BuiltInSetting = keyof typeof BUILT_IN_SETTINGS;

export interface Settings {
  readonly definitions: Readonly<Record<string, Setting>>;
  /** Reactive. */
  get<Name extends BuiltInSetting>(
    name: Name,
  ): (typeof BUILT_IN_SETTINGS)[Name]["default"];
  get(name: string): SettingValue | undefined;
  /** A value that the setting cannot hold puts it back to its default. */
  set(name: string, value: SettingValue | undefined): void;
  /** Takes over what is stored now, as after an import or a change in another tab. */
  reload(): void;
}

export interface SettingsStore {
  read(): Record<string, unknown>;
  write(name: string, value: SettingValue): void;
}

function fitSetting(setting: Setting, value: unknown): SettingValue {
  if (typeof value !== typeof setting.default) return setting.default;
  if ("min" in setting)
    return Math.min(Math.max(value as number, setting.min), setting.max);
  if ("options" in setting && !Object.hasOwn(setting.options, value as string))
    return setting.default;
  return value as SettingValue;
}

export function createSettings(
  declared: Record<string, Setting>,
  store: SettingsStore,
): Settings {
  const definitions: Record<string, Setting> = {
    ...BUILT_IN_SETTINGS,
    ...declared,
  };
  const signals = new Map<string, Signal<SettingValue | undefined>>(
    Object.keys(definitions).map((name) => [name, createSignal()]),
  );
  const hold = (name: string, value: unknown): SettingValue =>
    signals.get(name)![1](fitSetting(definitions[name]!, value));

  function reload(): void {
    const stored = store.read();
    for (const name of signals.keys()) hold(name, own(stored, name));
  }

  reload();
  return {
    definitions,
    get: ((name: string) => signals.get(name)?.[0]()) as Settings["get"],
    set(name, value) {
      if (!signals.has(name)) throw new Error(`There is no setting "${name}".`);
      store.write(name, hold(name, value));
    },
    reload,
  };
}
