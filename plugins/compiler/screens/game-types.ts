import type { Project } from "../project/project.ts";

const union = (names: Iterable<string>): string =>
  [...names].map((name) => JSON.stringify(name)).join(" | ") || "never";

/** A declaration file that narrows the system's types to this game. */
export function gameTypes({ scenes, config }: Project): string {
  // Any story can run off the end of a file.
  const endings = new Set(["end"]);
  for (const { scene } of scenes.values())
    for (const op of scene.ops) if (op.op === "ending") endings.add(op.ending);
  const gameOverlays = Object.entries(config.modes ?? {}).flatMap(
    ([name, { kind }]) => (kind === "game-overlay" ? name : []),
  );
  return `import "paperstage/config";

declare module "paperstage/config" {
  interface Register {
    ending: ${union(endings)};
    gameOverlay: ${union(gameOverlays)};
  }
}
`;
}
