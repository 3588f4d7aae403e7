import { isScenery } from "../../../src/delivery/manifest.ts";
import { own, type Variable } from "../../../src/story/values.ts";
import type { Project } from "../project/project.ts";
import { screensOf } from "./built-in.ts";

const union = (names: Iterable<string>): string =>
  [...names].map((name) => JSON.stringify(name)).join(" | ") || "never";

function typeOf(variable: Variable | undefined): string {
  const { default: value, values } = variable ?? {};
  if (typeof value === "string" && values)
    return union([...new Set([...values, value])]);
  if (typeof value !== "object") return typeof value;
  const item =
    values && Array.isArray(value)
      ? union(values)
      : "string | number | boolean";
  return Array.isArray(value)
    ? `(${item})[]`
    : `Readonly<Record<string, ${item}>>`;
}

/** The keys of what play can unlock, by kind. */
export function unlocksOf({
  scenes,
  gameFile,
  usedAssets,
}: Project): Record<
  "endings" | "pictures" | "achievements" | "terms",
  string[]
> {
  // Any story can run off the end of a file.
  const endings = new Set(["end"]);
  for (const { scene } of scenes.values())
    for (const op of scene.ops) if (op.op === "ending") endings.add(op.ending);
  return {
    endings: [...endings],
    pictures: [...usedAssets.keys()].filter(isScenery),
    achievements: Object.keys(gameFile.achievements),
    terms: Object.keys(gameFile.glossary),
  };
}

/** A declaration file that narrows the system's types to this game. */
export function gameTypes(project: Project): string {
  const { config, game, gameFile } = project;
  const unlocks = unlocksOf(project);
  const gameOverlays = Object.entries({
    ...screensOf(project),
    ...config.modes,
  }).flatMap(([name, { kind }]) => (kind === "game-overlay" ? name : []));
  const members = (names: string[], prefix = ""): string =>
    names
      .map(
        (name) =>
          `${JSON.stringify(name)}: ${typeOf(own(game.vars, prefix + name))}`,
      )
      .join("; ");
  const kinds = Object.entries(unlocks).map(
    ([kind, keys]) => `${kind}: ${union(keys)}`,
  );
  return `import "paperstage/config";

declare module "paperstage/config" {
  interface Register {
    ending: ${union(unlocks.endings)};
    entry: ${union(gameFile.entries)};
    exposed: { ${members(gameFile.expose)} };
    meta: { ${members(Object.keys(gameFile.meta), "meta.")} };
    unlocks: { ${kinds.join("; ")} };
    gameOverlay: ${union(gameOverlays)};
  }
}
`;
}
