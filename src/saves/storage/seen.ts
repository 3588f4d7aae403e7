// What a step unlocks among the extras.
import type { Commit } from "../../story/playthrough.ts";

export type SeenKind = "assets" | "endings";
type Seen = [kind: SeenKind, name: string];

export function seenIn({ effects, state: { rest } }: Commit): Seen[] {
  const assets = effects.flatMap(({ command, args, screen }) => [
    ...(command === "video" ? [`videos/${args.name}`] : []),
    ...(screen.background ? [`backgrounds/${screen.background.name}`] : []),
    ...(screen.cg ? [`cgs/${screen.cg.name}`] : []),
    ...(screen.music ? [`music/${screen.music.name}`] : []),
  ]);
  const seen = [...new Set(assets)].map((key): Seen => ["assets", key]);
  return rest.type === "ending" ? [...seen, ["endings", rest.id]] : seen;
}
