// Plays and checks stories in memory. A story is the lines of start.md, or several files.
import {
  eventOf,
  type PlayEvent,
} from "../../plugins/analysis/headless/events.ts";
import {
  Player,
  type PlayerOptions,
} from "../../plugins/analysis/headless/player.ts";
import { projectFromSources } from "../../plugins/compiler/load/from-sources.ts";
import type { Project } from "../../plugins/compiler/project/project.ts";
import type { GameConfig } from "../../src/config/index.ts";
import { GAME_YAML } from "./game.ts";
import { everyFile } from "../../plugins/editor/names/everywhere.ts";

export type Sources = string[] | Record<string, string | string[]>;

export function compile(story: Sources, config?: GameConfig) {
  const files = Array.isArray(story) ? { "start.md": story } : story;
  const texts = Object.entries(files).map(([name, text]) => [
    name,
    Array.isArray(text) ? `${text.join("\n")}\n` : text,
  ]);
  const sources = { "game.yaml": GAME_YAML, ...Object.fromEntries(texts) };
  return projectFromSources(sources, config);
}

/** Each diagnostic as `code@line`. */
export const problems = (story: Sources, config?: GameConfig) =>
  compile(story, config).diagnostics.map(({ code, line }) => `${code}@${line}`);

function shorthand(event: PlayEvent) {
  switch (event.type) {
    case "line":
      return event.speaker ? `${event.speaker}> ${event.text}` : event.text;
    case "choice":
      return `? ${event.options.map(({ text, enabled }) => (enabled ? text : `(${text})`)).join(" | ")}`;
    case "input":
      return `input: ${event.prompt}`;
    case "ending":
      return `= ${event.id}`;
    case "hold":
      return `hold: ${event.command}`;
    default:
      return `${event.type}: ${event.name}`;
  }
}

export function transcriptOf(
  project: Project,
  route: string[] = [],
  options: PlayerOptions = {},
) {
  const player = new Player(project, { seed: 1, ...options });
  const lines: string[] = [];
  player.subscribe(({ state }) => lines.push(shorthand(eventOf(state)!)));
  player.walk(route);
  return lines;
}

export const play = (
  story: Sources,
  route?: string[],
  options?: PlayerOptions,
) => transcriptOf(compile(story), route, options);

/** The state on each line of a story that asks nothing. */
export function statesOf(story: Sources, config?: GameConfig) {
  const player = new Player(compile(story, config), { seed: 1 });
  const states: Player["state"][] = [];
  player.subscribe(
    ({ state }) => state.rest.type === "line" && states.push(state),
  );
  player.read();
  return states;
}

/** Where an editor finds that a name is used. */
export const usesOf = (project, kind, name) =>
  [...everyFile(project)]
    .flatMap(([, occurrences]) => occurrences)
    .filter((it) => it.kind === kind && it.name === name && !it.defines)
    .map(({ place }) => place);
