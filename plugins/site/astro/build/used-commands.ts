// Gives the page only the commands that its game uses, and their drawing only after the first line.
import path from "node:path/posix";
import type { Plugin } from "vite";
import * as files from "../../../../src/story/commands/files.ts";
import { contentsOf } from "../../../../src/story/contents.ts";
import type { Project } from "../../../compiler/project/project.ts";
import { playerFile } from "../../player-files.ts";

/** The files of src/story/commands whose `commands`, and whose `parts`, a game needs. */
export type CommandFiles = Record<"commands" | "parts", string[]>;

export function commandFilesOf({ scenes, config }: Project): CommandFiles {
  const used = new Set<string>();
  for (const { scene } of scenes.values())
    for (const op of scene.ops)
      for (const { name } of contentsOf(op).commands) used.add(name);
  // A game's own command may put anything on the screen.
  const mayShowAll = config.commands?.some(({ apply }) => apply);
  const needed: CommandFiles = { commands: [], parts: [] };
  for (const [file, { commands, parts }] of Object.entries(files)) {
    const isUsed = commands.some(({ name }) => used.has(name));
    if (isUsed) needed.commands.push(file);
    if (isUsed || mayShowAll || !parts().some(({ css }) => css))
      needed.parts.push(file);
  }
  return needed;
}

/** A module lies in one chunk. So each file is imported twice, under two queries, and each copy keeps one export. */
export function usedCommands(needed: () => CommandFiles): Plugin {
  const list = playerFile("story/commands/files.ts");
  const folder = path.dirname(list);
  return {
    name: "paperstage:used-commands",
    enforce: "pre",
    resolveId: {
      filter: { id: /^\.\/files\.ts$/ },
      handler(_, importer) {
        if (importer === `${folder}/index.ts`) return `${list}?commands`;
        if (importer === `${folder}/parts.ts`) return `${list}?parts`;
      },
    },
    load: {
      filter: { id: /\/story\/commands\/files\.ts\?/ },
      handler(id) {
        const name = id.slice(list.length + 1) as keyof CommandFiles;
        const lines = needed()[name].map(
          (file) => `import { ${name} as _${file} } from "./${file}.ts?${name}";
            export const ${file} = { ${name}: _${file} };`,
        );
        return `${lines.join("\n")} export {};`;
      },
    },
  };
}
