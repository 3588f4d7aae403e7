import { contentsOf } from "../../../../src/story/contents.ts";
import { Mistake, type Diagnostic } from "../../diagnostics/diagnostic.ts";
import { placeOf, type Project } from "../../project/project.ts";
import type { Facts } from "../inspect.ts";

const FOLDERS = new Map([
  ["music", "music"],
  ["sound", "sounds"],
]);

/** Finds the loop points and parts that start past the end of their file. */
export function checkTimes(
  { scenes }: Project,
  assets: readonly { key: string; file: string; facts: Facts }[],
): Diagnostic[] {
  const lengths = new Map(
    assets.flatMap(({ key, file, facts }) =>
      facts.kind === "media" && facts.seconds
        ? [[key, { file, ...facts }]]
        : [],
    ),
  );
  const diagnostics: Diagnostic[] = [];
  for (const compiled of lengths.size > 0 ? scenes.values() : [])
    compiled.scene.ops.forEach((op, index) => {
      if (op.op === "say" && typeof op.text === "string") return;
      for (const { name, args } of contentsOf(op).commands) {
        const [asset, from] = [args.name, args.from].map(
          (it) => it && "constant" in it && it.constant,
        );
        const sound = lengths.get(`${FOLDERS.get(name)}/${asset}`);
        const seconds = Number(from) / 1000;
        if (!sound || !(seconds >= sound.seconds)) continue;
        const mistake = new Mistake(
          "past-the-end",
          `content/${sound.file} is ${+sound.seconds.toFixed(2)}s long, so nothing plays from ${seconds}s.`,
          "Give a time inside the file, in seconds (`12.5s`) or milliseconds (`500ms`).",
        );
        diagnostics.push(mistake.at(placeOf(compiled, index)));
      }
    });
  return diagnostics;
}
