import { readFileSync } from "node:fs";
import path from "node:path";
import { isBase } from "../../../src/system/mode.ts";
import {
  placeAt,
  type Diagnostic,
  type Place,
} from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import type { Project } from "../project/project.ts";
import { checkEffects } from "./check-effects.ts";
import { checkGraph, modeGraph, type Finding } from "./check-graph.ts";
import {
  ACTIONS,
  NAMED_INPUTS,
  SCREENS,
  checkShape,
  invalid,
} from "./config-schema.ts";

function isInput(input: string): boolean {
  const key = input.replace(/^Shift\+/i, "").toLowerCase();
  return (
    /^(\S|f\d\d?)$/u.test(key) ||
    NAMED_INPUTS.some((name) => name.toLowerCase() === key)
  );
}

function* checkNames(project: Project): Generator<Finding> {
  const { config } = project;
  for (const name of Object.keys(config.screens ?? {}))
    if (!SCREENS.includes(name))
      yield invalid(
        name,
        `There is no screen "${name}" to replace.`,
        suggest(
          name,
          SCREENS,
          "A screen of the game's own goes under `modes`.",
        ),
      );

  const opens = [...modeGraph(project)].flatMap(([name, mode]) =>
    isBase(mode) || mode.kind === "dialog" ? [] : `open ${name}`,
  );
  const actions = [...ACTIONS, ...opens];
  for (const [action, inputs = []] of Object.entries(config.bindings ?? {})) {
    if (!actions.includes(action))
      yield invalid(
        action,
        `There is no action "${action}" to bind.`,
        suggest(action, actions, `The actions are ${actions.join(", ")}.`),
      );
    for (const input of inputs.filter((it) => !isInput(it)))
      yield invalid(
        input,
        `"${input}" is not a key, a button or a gesture.`,
        suggest(
          input,
          NAMED_INPUTS,
          'Write it like "A", "Shift+A", "F5", "Space", "wheel-up" or "pad-a".',
        ),
      );
  }
}

function* checkMigrations({ config, gameFile }: Project): Generator<Finding> {
  const { saveVersion } = gameFile;
  for (const key of Object.keys(config.migrations ?? {}))
    if (!/^\d+$/.test(key) || Number(key) < 2)
      yield invalid(
        key,
        `The migration "${key}" would never run.`,
        "Name it by the `saveVersion` that it leads to: 2 turns a save of version 1 into one of version 2.",
      );
    else if (Number(key) > saveVersion)
      yield {
        ...invalid(
          key,
          `The migration to version ${key} does not run, since \`saveVersion\` is ${saveVersion}.`,
          `Write \`saveVersion: ${key}\` in game.yaml.`,
        ),
        severity: "warning",
      };
}

function findings(project: Project): Finding[] {
  const { config } = project;
  const misshapen = checkShape(config);
  if (misshapen.length > 0) return misshapen;
  const isOwn = (name: string): boolean =>
    Object.hasOwn({ ...config.screens, ...config.modes }, name);
  return [
    ...checkNames(project),
    ...checkMigrations(project),
    ...checkEffects(project),
    ...checkGraph(modeGraph(project), isOwn),
  ];
}

/** A config is code, so the best that can be done is where the name stands as a key, or else in quotes. */
function placeOf(name: string, file: string, text: string): Place {
  const word = name.replace(/[^\w ]/g, "\\$&");
  const found =
    new RegExp(`(?<![\\w-])${word}["']?\\s*[:(]`).exec(text) ??
    new RegExp(`(?<=["'])${word}["']`).exec(text);
  return placeAt(file, text, found?.index ?? 0);
}

/** Checks the game's config, and the graph that its modes make. */
export function checkModes(project: Project): Diagnostic[] {
  const { configPath } = project;
  if (!configPath) return [];
  const text = readFileSync(configPath, "utf8");
  return findings(project).map(({ name, mistake, severity }) =>
    mistake.at(placeOf(name, path.basename(configPath), text), severity),
  );
}
