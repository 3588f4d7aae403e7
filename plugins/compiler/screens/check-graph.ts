// What can be wrong with a graph of modes.
import {
  isBase,
  isListedIn,
  withOwnModes,
  type Mode,
} from "../../../src/system/mode.ts";
import { suggest } from "../diagnostics/suggest.ts";
import type { Project } from "../project/project.ts";
import { screensOf } from "./built-in.ts";
import type { Report } from "./config-schema.ts";

export type Graph = ReadonlyMap<string, Mode & { leadsTo: string[] }>;

export function modeGraph(project: Project): Graph {
  const { screens = {}, bindings = {} } = project.config;
  const modes = Object.entries(
    withOwnModes(screensOf(project), project.config),
  ).filter(([, { kind }]) => kind !== "hud");

  /** Where a screen leads by way of a binding, or of a button that the default screen has for each listed mode. */
  function added(name: string): string[] {
    if (name === "game")
      return Object.keys(bindings).flatMap(
        (it) => /^open (.+)/.exec(it)?.[1] ?? [],
      );
    if (name !== "title" && name !== "menu") return [];
    if ("leadsTo" in (screens[name] ?? {})) return [];
    return modes.flatMap(([other, mode]) =>
      isListedIn(name, mode) ? other : [],
    );
  }

  return new Map(
    modes.map(([name, mode]) => {
      const links = mode.leadsTo ?? [isBase(mode) ? "title" : "back"];
      return [name, { ...mode, leadsTo: [...links, ...added(name)] }];
    }),
  );
}

/** The modes that `leadsTo` puts on top of this one. A base replaces the stack instead. */
function pushedBy(graph: Graph, name: string): string[] {
  return graph
    .get(name)!
    .leadsTo.filter((next) => graph.has(next) && !isBase(graph.get(next)!));
}

function reachable(
  from: readonly string[],
  next: (name: string) => readonly string[],
): Set<string> {
  const found = new Set(from);
  for (const name of found) for (const other of next(name)) found.add(other);
  return found;
}

/** The shortest way by which a mode comes to be pushed on top of itself. */
function cycleThrough(graph: Graph, name: string): string[] | undefined {
  const paths = new Map([[name, [name]]]);
  for (const [last, path] of paths)
    for (const next of pushedBy(graph, last)) {
      if (next === name) return [...path, name];
      if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  return undefined;
}

function checkLinks(graph: Graph, name: string, report: Report): void {
  const mode = graph.get(name)!;
  for (const next of mode.leadsTo)
    if (next !== "back" && !graph.has(next)) {
      const message = `"${name}" leads to "${next}", and there is no such mode.`;
      const otherwise = "Add it under `modes`, or take it out of `leadsTo`.";
      const hint = suggest(next, [...graph.keys(), "back"], otherwise);
      report(name, message, hint, "unknown-mode");
    }
  if (isBase(mode) && mode.leadsTo.includes("back"))
    report(
      name,
      `"${name}" goes back, but it is at the bottom of the stack, with nothing under it.`,
      'Lead to a page instead: leadsTo: ["title"].',
      "back-on-base",
    );
  const leaves = (next: string): boolean =>
    next !== name &&
    (next === "back" || !graph.has(next) || isBase(graph.get(next)!));
  if (!mode.leadsTo.some(leaves))
    report(
      name,
      `"${name}" has no way out: it neither closes nor leads to a page or the game.`,
      `Add "${isBase(mode) ? (name === "title" ? "game" : "title") : "back"}" to its \`leadsTo\`.`,
      "mode-without-exit",
    );
}

/** `own` are the modes that the game declares or replaces. It may leave default ones out on purpose. */
export function checkGraph(graph: Graph, own: object, report: Report): void {
  const names = [...graph.keys()];
  const owned = names.filter((name) => Object.hasOwn(own, name));
  for (const name of names) checkLinks(graph, name, report);

  const inCycles = new Set<string>();
  for (const name of owned) {
    const cycle = !inCycles.has(name) && cycleThrough(graph, name);
    if (!cycle) continue;
    for (const member of cycle) inCycles.add(member);
    const message = `These modes open each other in a circle: ${cycle.join(" > ")}.`;
    const hint = `Have "${cycle.at(-2)}" go "back" instead of opening "${name}".`;
    report(name, message, hint, "mode-cycle");
  }

  const pages = names.filter((name) => graph.get(name)!.kind === "page");
  const needsGame = (name: string): boolean =>
    graph.get(name)!.kind === "game-overlay";
  const withoutGame = reachable(pages, (name) =>
    pushedBy(graph, name).filter((next) => !needsGame(next)),
  );
  for (const name of withoutGame)
    for (const next of pushedBy(graph, name).filter(needsGame)) {
      const message = `"${name}" leads to "${next}", which opens only over the game, and "${name}" can be shown without one.`;
      const hint = `Open "${next}" from the game or from a game overlay.`;
      report(name, message, hint, "overlay-needs-game");
    }

  const shown = reachable(["title"], (name) => graph.get(name)?.leadsTo ?? []);
  for (const name of owned.filter((it) => !shown.has(it)))
    report(
      name,
      `Nothing leads to "${name}", so no player can see it.`,
      "List it in another mode's `leadsTo`, bind a key to it, or give it a `title` to get a button in the default menus.",
      "mode-never-shown",
    );
}
