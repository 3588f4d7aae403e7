// The graph of modes. The page follows it, and the build checks it.
import type { ModeKind, ModeLinks, SystemConfig } from "./config.ts";

export interface Mode extends Required<ModeLinks> {
  kind: ModeKind | "game";
  /** A mode of the game's own with a title gets a button in the menus that may open it. */
  title?: string;
}

const BUILT_IN: Record<string, Mode> = {
  title: {
    kind: "page",
    leadsTo: ["game", "load", "settings", "extras", "credits"],
  },
  extras: { kind: "page", leadsTo: ["title", "game", "viewer"] },
  credits: { kind: "page", leadsTo: ["title"] },
  game: {
    kind: "game",
    leadsTo: ["title", "menu", "save", "load", "backlog", "settings"],
  },
  settings: { kind: "overlay", leadsTo: ["back", "confirm"] },
  load: { kind: "overlay", leadsTo: ["back", "game", "confirm"] },
  menu: {
    kind: "game-overlay",
    leadsTo: [
      "back",
      "title",
      "game",
      "confirm",
      "save",
      "load",
      "backlog",
      "settings",
    ],
  },
  save: { kind: "game-overlay", leadsTo: ["back", "confirm"] },
  backlog: { kind: "game-overlay", leadsTo: ["back", "game"] },
  confirm: { kind: "dialog", leadsTo: ["back"] },
  viewer: { kind: "dialog", leadsTo: ["back"] },
};

export const BUILT_IN_MODES: readonly string[] = Object.keys(BUILT_IN);

/** A base stands at the bottom of the stack; any other mode is pushed on top of one. */
export function isBase({ kind }: Mode): boolean {
  return kind === "page" || kind === "game";
}

/** The game's own modes that have a button on the title page, or in the game's menu. */
export function listedIn(
  menu: "title" | "menu",
  { modes = {} }: SystemConfig,
): { name: string; title: string }[] {
  const kinds = ["overlay", menu === "title" ? "page" : "game-overlay"];
  return Object.entries(modes).flatMap(([name, { kind, title }]) =>
    title && kinds.includes(kind) ? { name, title } : [],
  );
}

export function modeGraph(config: SystemConfig): Map<string, Mode> {
  const graph = new Map(Object.entries(BUILT_IN));
  for (const menu of ["title", "menu"] as const) {
    const { kind, leadsTo } = graph.get(menu)!;
    const listed = listedIn(menu, config).map(({ name }) => name);
    graph.set(menu, { kind, leadsTo: [...leadsTo, ...listed] });
  }
  for (const [name, screen] of Object.entries(config.screens ?? {})) {
    const mode = graph.get(name);
    if (mode && screen && "leadsTo" in screen)
      graph.set(name, { ...mode, leadsTo: screen.leadsTo });
  }
  const game = graph.get("game")!;
  const bound = Object.keys(config.bindings ?? {}).flatMap(
    (action) => /^open (.+)/.exec(action)?.[1] ?? [],
  );
  graph.set("game", { ...game, leadsTo: [...game.leadsTo, ...bound] });
  for (const [name, mode] of Object.entries(config.modes ?? {})) {
    const leadsTo = mode.leadsTo ?? [mode.kind === "page" ? "title" : "back"];
    graph.set(name, { ...mode, leadsTo });
  }
  return graph;
}
