import { readFileSync } from "node:fs";
import path from "node:path";
import { isBase } from "../../../src/system/mode.ts";
import {
  placeAt,
  Mistake,
  type Diagnostic,
  type Place,
} from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import type { Project } from "../project/project.ts";
import { checkEffects } from "./check-effects.ts";
import { checkGraph, modeGraph, type Graph } from "./check-graph.ts";
import {
  ACTIONS,
  NAMED_INPUTS,
  SCREENS,
  checkShape,
  type Report,
} from "./config-schema.ts";

function isInput(input: string): boolean {
  const key = input.replace(/^Shift\+/i, "").toLowerCase();
  return (
    /^(\S|f\d\d?)$/u.test(key) ||
    NAMED_INPUTS.some((name) => name.toLowerCase() === key)
  );
}

function checkScreens({ config }: Project, report: Report): void {
  const otherwise = "A screen of the game's own goes under `modes`.";
  for (const name of Object.keys(config.screens ?? {}))
    if (!SCREENS.includes(name)) {
      const message = `There is no screen "${name}" to replace.`;
      report(name, message, suggest(name, SCREENS, otherwise));
    }
}

function checkBindings(
  { config }: Project,
  graph: Graph,
  report: Report,
): void {
  const opens = [...graph].flatMap(([name, mode]) =>
    isBase(mode) || mode.kind === "dialog" ? [] : `open ${name}`,
  );
  const actions = [...ACTIONS, ...opens];
  const all = `The actions are ${actions.join(", ")}.`;
  const examples =
    'Write it like "A", "Shift+A", "F5", "Space", "wheel-up" or "pad-a".';
  for (const [action, inputs = []] of Object.entries(config.bindings ?? {})) {
    if (!actions.includes(action)) {
      const message = `There is no action "${action}" to bind.`;
      report(action, message, suggest(action, actions, all));
    }
    for (const input of inputs.filter((it) => !isInput(it))) {
      const message = `"${input}" is not a key, a button or a gesture.`;
      report(input, message, suggest(input, NAMED_INPUTS, examples));
    }
  }
}

function checkMigrations(project: Project, report: Report, warn: Report): void {
  const { saveVersion } = project.gameFile;
  for (const key of Object.keys(project.config.migrations ?? {}))
    if (!/^\d+$/.test(key) || Number(key) < 2)
      report(
        key,
        `The migration "${key}" would never run.`,
        "Name it by the `saveVersion` that it leads to: 2 turns a save of version 1 into one of version 2.",
      );
    else if (Number(key) > saveVersion)
      warn(
        key,
        `The migration to version ${key} does not run, since \`saveVersion\` is ${saveVersion}.`,
        `Write \`saveVersion: ${key}\` in game.yaml.`,
      );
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
  const { config, configPath } = project;
  if (!configPath) return [];
  const text = readFileSync(configPath, "utf8");
  const found: Diagnostic[] = [];
  const reporter =
    (severity: Diagnostic["severity"]): Report =>
    (name, message, hint, code = "bad-system-config") => {
      const place = placeOf(name, path.basename(configPath), text);
      found.push(new Mistake(code, message, hint).at(place, severity));
    };
  const [report, warn] = [reporter("error"), reporter("warning")];
  checkShape(config, report);
  if (found.length > 0) return found;

  const graph = modeGraph(project);
  checkScreens(project, report);
  checkBindings(project, graph, report);
  checkMigrations(project, report, warn);
  checkEffects(project, report, warn);
  checkGraph(graph, { ...config.screens, ...config.modes }, report);
  return found;
}
