import { SIDE_FILE } from "../../compiler/ids/pass.ts";
import { SIDE_SUFFIX } from "../../compiler/ids/side-file.ts";
import { splitExtension } from "../../compiler/project/asset-index.ts";
import type { Project } from "../../compiler/project/project.ts";
import { SCENE_EXTENSION, sceneName } from "../../compiler/scene/links.ts";
import { isNamedById } from "../../compiler/voice/recordings.ts";
import { nameAfter, refusal, type Renaming } from "./renaming.ts";
import { isMedia } from "./request.ts";

/** The files that get another path. */
export function movesOf(
  { files, scenes }: Project,
  renaming: Renaming,
): Map<string, string> {
  const present = new Set(files);

  function sceneAfter(file: string): string {
    const name = sceneName(file);
    const now = nameAfter(renaming, { kind: "scene", name });
    return now === name ? file : now;
  }

  function mediaAfter(file: string): string {
    const [name] = splitExtension(file);
    // A folder of recordings may be named after their speaker.
    const now = isNamedById(name)
      ? name.replace(/(?<=\/)[^/]+(?=\/[^/]+$)/, (who) =>
          nameAfter(renaming, { kind: "character", name: who }),
        )
      : nameAfter(renaming, { kind: "asset", name });
    return now === name ? file : now + file.slice(file.lastIndexOf("."));
  }

  /** A translation is found in any file of its language, so one that cannot move may stay. */
  function translationAfter(file: string): string {
    const [, folder, part] = /^(locales\/[^/]+\/)(.+)\.po$/.exec(file) ?? [];
    const scene = [`${part}.md`, `${part}.mdx`].find((it) => scenes.has(it));
    if (!scene || /^(game|interface)$/.test(part!)) return file;
    const now = folder + sceneAfter(scene).replace(SCENE_EXTENSION, ".po");
    return present.has(now) ? file : now;
  }

  function after(file: string): string {
    if (SCENE_EXTENSION.test(file)) return sceneAfter(file);
    if (SIDE_FILE.test(file))
      return sceneAfter(file.slice(0, -SIDE_SUFFIX.length)) + SIDE_SUFFIX;
    return isMedia(file) ? mediaAfter(file) : translationAfter(file);
  }

  const moves = new Map<string, string>();
  for (const file of files) {
    const now = after(file);
    if (now === file) continue;
    if (present.has(now))
      throw refusal(
        `content/${now} is in the way.`,
        "Move or delete it, or choose another name.",
      );
    moves.set(`content/${file}`, `content/${now}`);
  }
  return moves;
}
