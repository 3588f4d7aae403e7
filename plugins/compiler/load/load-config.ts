// The game's own code: paperstage.config.ts, beside content/.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as exported from "../../../src/config/index.ts";
import type { GameConfig } from "../../../src/config/index.ts";
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import {
  LANGUAGE_VERBS,
  RESERVED_COMMANDS,
} from "../scene/commands/command.ts";
import { EXAMPLES } from "../scene/commands/parameters.ts";

const NAMES = ["ts", "mts", "js", "mjs"].map(
  (end) => `paperstage.config.${end}`,
);

export interface LoadedConfig {
  config: GameConfig;
  configPath?: string;
  diagnostics: Diagnostic[];
}

export async function loadConfig(dir: string): Promise<LoadedConfig> {
  const file = NAMES.find((name) => existsSync(path.join(dir, name)));
  if (!file) return { config: {}, diagnostics: [] };

  const configPath = path.join(dir, file);
  const { createJiti } = await import("jiti");
  const jiti = createJiti(fileURLToPath(import.meta.url), {
    moduleCache: false,
    // A game's folder needs no node_modules of its own.
    virtualModules: { "paperstage/config": exported },
  });
  const { cache } = createRequire(import.meta.url);
  // The dev server loads it after each edit, and Node would keep the first version of data and of plain JavaScript.
  for (const id of Object.keys(cache))
    if (/^(?!.*node_modules).*\.json$/.test(id))
      Reflect.deleteProperty(cache, id);
  try {
    const loaded = (await jiti.evalModule(readFileSync(configPath, "utf8"), {
      filename: configPath,
      async: true,
      forceTranspile: true,
    })) as { default?: GameConfig };
    const config = loaded.default ?? (loaded as GameConfig);
    checkCommands(config);
    return { config, configPath, diagnostics: [] };
  } catch (error) {
    const { message, stack } = error as Error;
    const [, line = 1, column = 1] =
      /paperstage\.config\.\w+:(\d+):(\d+)/.exec(`${message} ${stack}`) ?? [];
    const mistake = new Mistake(
      "bad-config",
      `${file} cannot be loaded: ${String(message ?? error)
        .split("\n")[0]!
        .trim()}`,
      "It runs in the build and in the page, so use the page's objects only inside functions. End it with `export default defineGame({ … })`.",
    );
    const place = { file, line: Number(line), column: Number(column) || 1 };
    return { config: {}, configPath, diagnostics: [mistake.at(place)] };
  }
}

function checkCommands({ commands = [] }: GameConfig): void {
  const taken = new Set([...LANGUAGE_VERBS, ...RESERVED_COMMANDS]);
  for (const { name, params = {} } of commands) {
    if (!/^\p{L}[\p{L}\p{M}\p{N}_-]*$/u.test(name ?? ""))
      throw new Error(
        `"${name}" is not one word, so it cannot name a command.`,
      );
    if (taken.has(name))
      throw new Error(`There is already a command "${name}".`);
    taken.add(name);
    for (const { type, folder } of Object.values(params)) {
      if (!Object.hasOwn(EXAMPLES, type))
        throw new Error(`"${name}" has a parameter of unknown type "${type}".`);
      if (type === "asset" && !folder)
        throw new Error(`"${name}" has an asset parameter with no folder.`);
    }
  }
}
