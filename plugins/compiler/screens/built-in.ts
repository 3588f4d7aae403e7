// The screens that Paperstage brings, in the order of their buttons. Each is declared as a game declares its own.
import type { Mode } from "../../../src/system/mode.ts";
import { inventoryOf } from "../project/collections.ts";
import type { Project } from "../project/project.ts";

export interface BuiltInScreen extends Pick<
  Mode,
  "kind" | "listed" | "leadsTo"
> {
  /** Under src/ui. Its default export is the component, and the word that has the screen's name as its key is the title. */
  file?: string;
  /**
   * Only such a game ships it, with the words whose keys are its name or start with that and a dot. It is downloaded when
   * it is opened, and gives way to a game's own mode of the same name.
   */
  when?(project: Project): boolean;
}

const CONFIRMS = ["back", "confirm"];
const SLOTS = "overlays/slots/slots.tsx";

const declares =
  (table: "meters" | "glossary" | "achievements") =>
  ({ gameFile }: Project): boolean =>
    Object.keys(gameFile[table]).length > 0;

export const BUILT_IN_SCREENS: Record<string, BuiltInScreen> = {
  title: { kind: "page", leadsTo: ["game"] },
  game: {
    kind: "game",
    leadsTo: ["title", "menu", "save", "load", "backlog", "settings"],
  },
  menu: {
    kind: "game-overlay",
    file: "overlays/menu.tsx",
    leadsTo: [...CONFIRMS, "title", "game"],
  },
  inventory: {
    kind: "game-overlay",
    file: "collections/inventory.tsx",
    listed: true,
    leadsTo: ["back", "viewer"],
    when: (project) => inventoryOf(project).length > 0,
  },
  status: {
    kind: "game-overlay",
    file: "collections/status.tsx",
    listed: true,
    when: declares("meters"),
  },
  save: { kind: "game-overlay", file: SLOTS, listed: true, leadsTo: CONFIRMS },
  load: {
    kind: "overlay",
    file: SLOTS,
    listed: true,
    leadsTo: [...CONFIRMS, "game"],
  },
  chapters: {
    kind: "overlay",
    file: "chapters/chapters.tsx",
    listed: true,
    leadsTo: [...CONFIRMS, "game"],
    when: ({ gameFile }) => gameFile.chapters.length > 0,
  },
  backlog: {
    kind: "game-overlay",
    file: "overlays/backlog.tsx",
    listed: true,
    leadsTo: ["back", "game"],
  },
  settings: {
    kind: "overlay",
    file: "overlays/settings/settings.tsx",
    listed: true,
    leadsTo: CONFIRMS,
  },
  glossary: {
    kind: "overlay",
    file: "collections/glossary.tsx",
    listed: true,
    when: declares("glossary"),
  },
  achievements: {
    kind: "overlay",
    file: "collections/achievements.tsx",
    listed: true,
    when: declares("achievements"),
  },
  extras: {
    kind: "page",
    file: "pages/extras.tsx",
    listed: true,
    leadsTo: ["title", "game", "viewer"],
  },
  credits: { kind: "page", file: "pages/credits.tsx", listed: true },
  confirm: { kind: "dialog", file: "overlays/confirm.tsx" },
  viewer: { kind: "dialog", file: "overlays/viewer.tsx" },
};

export function screensOf(project: Project): Record<string, BuiltInScreen> {
  const isUsed = ([name, { when }]: [string, BuiltInScreen]): boolean =>
    !when || (!project.config.modes?.[name] && when(project));
  return Object.fromEntries(Object.entries(BUILT_IN_SCREENS).filter(isUsed));
}
