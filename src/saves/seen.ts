// What a step unlocks among the extras.
import type { Commit } from "../story/playthrough.ts";
import type { Screen } from "../story/screen.ts";
import { step } from "../story/step.ts";
import type { Story } from "../story/story.ts";

export type SeenKind = "assets" | "endings" | "scenes";
type Seen = [kind: SeenKind, name: string];

function assetsOn({ background, music, figures }: Screen): string[] {
  return [
    ...(background ? [`backgrounds/${background.name}`] : []),
    ...(music ? [`music/${music.name}`] : []),
    ...figures.flatMap(({ kind, name }) =>
      kind === "prop" ? `props/${name}` : [],
    ),
  ];
}

/** `awaited` lists the scenes to look out for, as `file.md` or `file.md#section`. */
export function seenIn(
  commit: Commit,
  story: Story,
  awaited: readonly string[],
): Seen[] {
  const { effects, state } = commit;
  const assets = effects.flatMap(({ command, args, screen }) =>
    command === "video" ? `videos/${args.name}` : assetsOn(screen),
  );
  const seen = [...new Set(assets)].map((key): Seen => ["assets", key]);
  if (state.rest.type === "ending") seen.push(["endings", state.rest.id]);
  if (awaited.length === 0) return seen;

  // A state does not say which headings were passed on the way to it, so the step is taken again.
  const passed = new Set<string>();
  step(story, commit.previous, commit.input!, {
    visit(file, index) {
      const op = story.scene(file)!.ops[index]!;
      passed.add(op.op === "section" ? `${file}#${op.name}` : file);
    },
  });
  for (const name of awaited) if (passed.has(name)) seen.push(["scenes", name]);
  return seen;
}
