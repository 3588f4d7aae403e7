// What can be wrong with a graph of modes.
import {
  isBase,
  isListedIn,
  withOwnModes,
  type Mode,
} from "../../../src/system/mode.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import type { Project } from "../project/project.ts";
import { screensOf } from "./built-in.ts";

export type Graph = ReadonlyMap<string, Mode & { leadsTo: string[] }>;
/** `name` is what to look for in the config. */
export type Finding = { name: string; mistake: Mistake; severity?: "warning" };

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

function* checkLinks(graph: Graph): Generator<Finding> {
  for (const [name, mode] of graph) {
    for (const next of mode.leadsTo)
      if (next !== "back" && !graph.has(next))
        yield {
          name,
          mistake: new Mistake(
            "unknown-mode",
            `"${name}" leads to "${next}", and there is no such mode.`,
            suggest(
              next,
              [...graph.keys(), "back"],
              "Add it under `modes`, or take it out of `leadsTo`.",
            ),
          ),
        };
    if (isBase(mode) && mode.leadsTo.includes("back"))
      yield {
        name,
        mistake: new Mistake(
          "back-on-base",
          `"${name}" goes back, but it is at the bottom of the stack, with nothing under it.`,
          'Lead to a page instead: leadsTo: ["title"].',
        ),
      };
    const leaves = mode.leadsTo.some(
      (next) =>
        next !== name &&
        (next === "back" || !graph.has(next) || isBase(graph.get(next)!)),
    );
    if (!leaves)
      yield {
        name,
        mistake: new Mistake(
          "mode-without-exit",
          `"${name}" has no way out: it neither closes nor leads to a page or the game.`,
          `Add "${isBase(mode) ? (name === "title" ? "game" : "title") : "back"}" to its \`leadsTo\`.`,
        ),
      };
  }
}

function* checkPushes(
  graph: Graph,
  isOwn: (name: string) => boolean,
): Generator<Finding> {
  const reported = new Set<string>();
  for (const name of [...graph.keys()].filter(isOwn)) {
    const cycle = !reported.has(name) && cycleThrough(graph, name);
    if (!cycle) continue;
    for (const member of cycle) reported.add(member);
    yield {
      name,
      mistake: new Mistake(
        "mode-cycle",
        `These modes open each other in a circle: ${cycle.join(" > ")}.`,
        `Have "${cycle.at(-2)}" go "back" instead of opening "${name}".`,
      ),
    };
  }

  const pages = [...graph.keys()].filter(
    (name) => graph.get(name)!.kind === "page",
  );
  const needsGame = (name: string): boolean =>
    graph.get(name)!.kind === "game-overlay";
  for (const name of reachable(pages, (it) =>
    pushedBy(graph, it).filter((next) => !needsGame(next)),
  ))
    for (const next of pushedBy(graph, name).filter(needsGame))
      yield {
        name,
        mistake: new Mistake(
          "overlay-needs-game",
          `"${name}" leads to "${next}", which opens only over the game, and "${name}" can be shown without one.`,
          `Open "${next}" from the game or from a game overlay.`,
        ),
      };
}

/** `isOwn` says which modes the game declares or replaces. It may leave default ones out on purpose. */
export function checkGraph(
  graph: Graph,
  isOwn: (name: string) => boolean,
): Finding[] {
  const shown = reachable(["title"], (name) => graph.get(name)?.leadsTo ?? []);
  const neverShown = [...graph.keys()]
    .filter((name) => isOwn(name) && !shown.has(name))
    .map((name): Finding => ({
      name,
      mistake: new Mistake(
        "mode-never-shown",
        `Nothing leads to "${name}", so no player can see it.`,
        "List it in another mode's `leadsTo`, bind a key to it, or give it a `title` to get a button in the default menus.",
      ),
    }));
  return [...checkLinks(graph), ...checkPushes(graph, isOwn), ...neverShown];
}
