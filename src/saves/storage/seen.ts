// What a step unlocks among the extras.
import { termsIn } from "../../story/mentions.ts";
import type { Commit } from "../../story/playthrough.ts";
import type { SeenKind } from "../config.ts";

type Seen = [kind: SeenKind, name: string];

export function seenIn({
  effects,
  state,
}: Pick<Commit, "effects" | "state">): Seen[] {
  const { rest, messages } = state;
  const assets = effects.flatMap(({ command, args, screen }) => [
    ...(command === "video" ? [`videos/${args.name}`] : []),
    ...(screen.background ? [`backgrounds/${screen.background.name}`] : []),
    ...(screen.cg ? [`cgs/${screen.cg.name}`] : []),
    ...(screen.music ? [`music/${screen.music.name}`] : []),
  ]);
  const seen = [...new Set(assets)].map((key): Seen => ["assets", key]);
  for (const { command, args } of effects)
    if (command === "achieve" && args.achievement)
      seen.push(["achievements", args.achievement as string]);
  const shown = rest.type === "choice" ? rest.options : messages.slice(-1);
  for (const { text } of shown)
    for (const term of termsIn(text)) seen.push(["terms", term]);
  return rest.type === "ending" ? [...seen, ["endings", rest.id]] : seen;
}
