import { own, type Value } from "../../../src/story/values.ts";
import type { Project } from "../project/project.ts";
import { screensOf } from "./built-in.ts";

const union = (names: Iterable<string>): string =>
  [...names].map((name) => JSON.stringify(name)).join(" | ") || "never";

function typeOf(value: Value | undefined): string {
  if (typeof value !== "object") return typeof value;
  const item = "string | number | boolean";
  return Array.isArray(value)
    ? `(${item})[]`
    : `Readonly<Record<string, ${item}>>`;
}

/** A declaration file that narrows the system's types to this game. */
export function gameTypes(project: Project): string {
  const { scenes, config, game, gameFile } = project;
  // Any story can run off the end of a file.
  const endings = new Set(["end"]);
  for (const { scene } of scenes.values())
    for (const op of scene.ops) if (op.op === "ending") endings.add(op.ending);
  const gameOverlays = Object.entries({
    ...screensOf(project),
    ...config.modes,
  }).flatMap(([name, { kind }]) => (kind === "game-overlay" ? name : []));
  const exposed = gameFile.expose.map(
    (name) =>
      `${JSON.stringify(name)}: ${typeOf(own(game.vars, name)?.default)}`,
  );
  return `import "paperstage/config";

declare module "paperstage/config" {
  interface Register {
    ending: ${union(endings)};
    entry: ${union(gameFile.entries)};
    exposed: { ${exposed.join("; ")} };
    gameOverlay: ${union(gameOverlays)};
  }
}
`;
}
