import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";
import { SCRATCH } from "./scratch.ts";

export type Files = Record<string, string | string[] | Uint8Array>;

export const GAME_YAML = `
id: test
characters:
  mio: { name: Mio, vars: { trust: 0 } }
  ren: { name: レン }
vars:
  player: Sam
  key: false
  n: 0
  coins: { default: 3, min: 0, max: 9 }
  mood: { default: calm, values: [calm, tense] }
  bag: []
meta:
  cleared: false
`;

export const newFolder = () => mkdtempSync(path.join(SCRATCH, "game-"));

/** Writes files under content/ (`../x` goes beside it). An array is the lines of a file. */
export function writeFiles(dir: string, files: Files) {
  for (const [name, data] of Object.entries(files)) {
    const file = path.join(dir, "content", name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, Array.isArray(data) ? `${data.join("\n")}\n` : data);
  }
  return dir;
}

/** A new game's folder, from the lines of start.md or from several files. */
export function writeGame(story: string[] | Files) {
  const files = Array.isArray(story) ? { "start.md": story } : story;
  return writeFiles(newFolder(), { "game.yaml": GAME_YAML, ...files });
}
