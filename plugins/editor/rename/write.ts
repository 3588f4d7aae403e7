import path from "node:path";
import {
  replaceFiles,
  removeEmptyFolders,
  type Content,
} from "../../compiler/project/own-files.ts";
import { fileWith } from "../text/edits.ts";
import type { Plan } from "./renaming.ts";

/** All of it, or none. */
export async function writePlan(
  dir: string,
  { texts, moves }: Plan,
): Promise<void> {
  const inGame = (file: string): string => path.join(dir, file);
  const files = new Map<string, Content>();
  for (const [from, to] of moves) files.set(inGame(to), { from: inGame(from) });
  for (const [file, text] of texts)
    files.set(inGame(moves.get(file) ?? file), fileWith(inGame(file), text));

  const left = [...moves.keys()].map(inGame);
  const planned = new Set([...left, ...[...texts.keys()].map(inGame)]);
  await replaceFiles(files, (file) => planned.has(file), left);
  for (const file of left) removeEmptyFolders(path.dirname(file));
}
