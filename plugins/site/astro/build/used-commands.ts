// Gives the page only the commands that its game uses, and their drawing only after the first line.
import path from "node:path/posix";
import { parseSync, Visitor, type ESTree, type Plugin } from "vite";
import { playerFile } from "../../player-files.ts";
import type { CommandFiles } from "../files/command-files.ts";

/**
 * A module lies in one chunk, and a file of commands is needed in several. So each of these modules gets copies of the
 * files under its own name as a query, and uses one export of them, without some members of its commands.
 */
const READERS: Record<
  string,
  { uses: "commands" | "parts"; without: string[] }
> = {
  index: { uses: "commands", without: ["params", "check"] },
  later: { uses: "commands", without: ["params", "check"] },
  syntax: { uses: "commands", without: ["apply", "check"] },
  parts: { uses: "parts", without: [] },
};

function withoutMembers(code: string, names: string[]): string {
  const members: ESTree.Span[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [definition] }) {
      if (callee.type !== "Identifier" || callee.name !== "defineCommand")
        return;
      for (const member of (definition as ESTree.ObjectExpression).properties)
        if (
          member.type === "Property" &&
          member.key.type === "Identifier" &&
          names.includes(member.key.name)
        )
          members.push(member);
    },
  }).visit(parseSync("commands.ts", code).program);
  return members.reduceRight(
    (rest, { start, end }) => `${rest.slice(0, start)}...{}${rest.slice(end)}`,
    code,
  );
}

/** In an optional.ts, each line is one export or one stylesheet. */
const withoutFiles = (code: string, files: string[]): string =>
  code.replace(
    /^(?:export \{ (\w+) \} from|import) ".*\/([\w-]+)\.\w+";$/gm,
    (line, name: string | undefined, file: string) => {
      if (!files.includes(file)) return line;
      return name ? `export const ${name} = undefined;` : "";
    },
  );

export function usedCommands(needed: () => CommandFiles): Plugin {
  const folder = playerFile("story/commands");
  const readerOf = (id: string): string =>
    id.split("?")[1] ?? path.basename(id, ".ts");
  return {
    name: "paperstage:used-commands",
    enforce: "pre",
    resolveId: {
      filter: { id: /^\.\/\w+\.ts$/ },
      handler: (source, importer = "") =>
        path.dirname(importer) === folder && readerOf(importer) in READERS
          ? `${path.join(folder, source)}?${readerOf(importer)}`
          : undefined,
    },
    load: {
      filter: { id: /\/story\/commands\/files\.ts\?/ },
      handler(id) {
        const { uses } = READERS[readerOf(id)]!;
        const lines = needed()[readerOf(id) as keyof CommandFiles].map(
          (file) => `import { ${uses} as _${file} } from "./${file}.ts";
            export const ${file} = { ${uses}: _${file} };`,
        );
        return `${lines.join("\n")} export {};`;
      },
    },
    transform: {
      filter: {
        id: /\/src\/(story\/commands\/\w+\.ts\?|(stage|ui(\/\w+)?)\/optional\.ts$)/,
      },
      handler: (code, id) =>
        id.includes("?")
          ? withoutMembers(code, READERS[readerOf(id)]!.without)
          : withoutFiles(code, needed().unused),
    },
  };
}
