// `effectSettings` is how a player turns off flashes and shaking, so a key that matches nothing must not pass.
import { contentsOf } from "../../../src/story/contents.ts";
import { builtInCommands } from "../../../src/story/commands/index.ts";
import { nameOf } from "../../../src/story/screen.ts";
import { BUILT_IN_SETTINGS } from "../../../src/system/settings.ts";
import { suggest } from "../diagnostics/suggest.ts";
import type { Project } from "../project/project.ts";
import type { Report } from "./config-schema.ts";

/** Stands for a word that is known only in play. */
const ANY = "{…}";

export function checkEffects(
  project: Project,
  report: Report,
  warn: Report,
): void {
  const { effectSettings, commands = [], settings } = project.config;
  if (!effectSettings) return;
  const names = [...builtInCommands.keys(), ...commands.map((it) => it.name)];
  const switches = Object.entries({ ...BUILT_IN_SETTINGS, ...settings })
    .filter(([, setting]) => typeof setting.default === "boolean")
    .map(([name]) => name);
  const used = effectsUsed(project);

  for (const [key, setting] of Object.entries(effectSettings)) {
    const [command = "", ...words] = key.split(" ");
    const keys = names.map((name) => [name, ...words].join(" "));
    if (!names.includes(command))
      report(
        key,
        `There is no command "${command}", so "${key}" would never be turned off.`,
        suggest(key, keys, 'Write a key like "weather" or "motion shake".'),
      );
    else if (!used.has(key) && !used.has(`${command} ${ANY}`))
      warn(
        key,
        `The story never uses \`${key}\`, so this turns nothing off.`,
        suggest(key, used, "Correct the key, or remove it."),
      );
    if (!switches.includes(setting))
      report(
        key,
        `"${setting}" is not a setting that is on or off.`,
        suggest(setting, switches, "Declare it under `settings`."),
      );
  }
}

/** Every key that would turn something off. */
function effectsUsed({ scenes }: Project): Set<string> {
  const used = new Set<string>();
  for (const { scene } of scenes.values())
    for (const op of scene.ops)
      for (const { name, args = {} } of contentsOf(op).commands) {
        used.add(name);
        for (const [parameter, value] of Object.entries(args)) {
          const command = parameter === "with" ? "with" : name;
          const word = "constant" in value ? nameOf(value.constant) : ANY;
          if (typeof word === "string")
            used.add(command).add(`${command} ${word}`);
        }
      }
  return used;
}
