import { existsSync } from "node:fs";
import path from "node:path";

/** Other site generators keep their Markdown in a content/ too, so the folder alone is no sign of a game. */
const SIGNS = ["game.yaml", "game.yml", "start.md", "start.mdx"];

/** The game that a file belongs to, and its path under content/. The file need not have been saved. */
export function findGame(
  file: string,
): { dir: string; name: string } | undefined {
  const parts = file.split(path.sep);
  for (let at = parts.length - 2; at > 0; at--) {
    if (parts[at] !== "content") continue;
    const content = parts.slice(0, at + 1).join(path.sep);
    const signs = SIGNS.map((name) => path.join(content, name));
    if (signs.includes(file) || signs.some(existsSync))
      return {
        dir: path.dirname(content),
        name: parts.slice(at + 1).join("/"),
      };
  }
  return undefined;
}
