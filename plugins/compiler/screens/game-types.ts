import type { Project } from "../project/project.ts";
import { screensOf } from "./built-in.ts";

const union = (names: Iterable<string>): string =>
  [...names].map((name) => JSON.stringify(name)).join(" | ") || "never";

/** A declaration file that narrows the system's types to this game. */
export function gameTypes(project: Project): string {
  const { scenes, config, gameFile } = project;
  // Any story can run off the end of a file.
  const endings = new Set(["end"]);
  for (const { scene } of scenes.values())
    for (const op of scene.ops) if (op.op === "ending") endings.add(op.ending);
  const gameOverlays = Object.entries({
    ...screensOf(project),
    ...config.modes,
  }).flatMap(([name, { kind }]) => (kind === "game-overlay" ? name : []));
  return `import "paperstage/config";

declare module "paperstage/config" {
  interface Register {
    ending: ${union(endings)};
    entry: ${union(gameFile.entries)};
    exposed: ${union(gameFile.expose)};
    gameOverlay: ${union(gameOverlays)};
  }
}
`;
}
