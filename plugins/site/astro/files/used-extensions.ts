// Which extensions of the machine a game needs, and which of them before its first line.
import { contentsOf } from "../../../../src/story/contents.ts";
import { extensions } from "../../../../src/story/extensions/index.ts";
import * as types from "../../../../src/story/types/index.ts";
import { own } from "../../../../src/story/values.ts";
import { storyOf, type Project } from "../../../compiler/project/project.ts";
import { playerFile } from "../../player-files.ts";
import { waysToFirstLine } from "./opening.ts";

export type UsedExtensions = Record<"first" | "later", string[]>;

/** values.ts has these in every game. */
const BASIC = ["boolean", "integer", "set", "string"];
/** A function's group, a variable's type, or an op that has more than its name. In a text, quotes are escaped. */
const MENTION = /\["call","(\w+)\.|"(?:type|items)":"(\w+)"|"op":"(\w+)",/g;

/** Reading the JSON finds an expression wherever it is: in a scene, a pool, a table, a name or a translation. */
function namedIn(texts: string[]): string[] {
  const names = new Set<string | undefined>();
  for (const text of texts)
    for (const [, group, type, op] of text.matchAll(MENTION))
      names.add(group ?? type ?? op);
  return Object.keys(extensions).filter(
    (name) => names.has(name) && !BASIC.includes(name),
  );
}

/** `files` is the JSON of the story, in every language. */
export function usedExtensions(
  project: Project,
  files: string[],
): UsedExtensions {
  const { game } = project;
  const story = storyOf(project);
  // The title page reads `meta`.
  const early: unknown[] = Object.keys(game.vars)
    .filter((name) => name.startsWith("meta."))
    .map((name) => game.vars[name]);
  for (const { file, index } of waysToFirstLine(story).flat()) {
    const op = story.scene(file)!.ops[index]!;
    early.push(op, op.op === "say" && own(game.characters, op.who ?? ""));
    for (const [name] of contentsOf(op).assignments) {
      const owner = story.scene(name.slice(0, name.lastIndexOf(":"))) ?? game;
      early.push(own(owner.vars, name));
    }
  }
  const first = namedIn(
    [...new Set(early)].map((it) => JSON.stringify(it ?? 0)),
  );
  const all = namedIn([JSON.stringify(game), ...files]);
  return { first, later: all.filter((name) => !first.includes(name)) };
}

/** A module that installs these, without what only the compiler needs. */
export function installer(names: string[]): string {
  const quoted = (file: string): string => JSON.stringify(playerFile(file));
  const lines = names.map((name) => {
    const file = `story/${name in types ? "types" : "extensions"}/${name}.ts`;
    const parts = ["type", "functions", "perform"].filter(
      (part) => part in extensions[name as keyof typeof extensions],
    );
    return `import * as _${name} from ${quoted(file)};
      install({ ${name}: { ${parts.map((part) => `${part}: _${name}.${part}`).join()} } });`;
  });
  return `import { install } from ${quoted("story/extension.ts")};\n${lines.join("\n")}`;
}

export const ALL_EXTENSIONS: UsedExtensions = {
  first: Object.keys(extensions).filter((name) => !BASIC.includes(name)),
  later: [],
};
