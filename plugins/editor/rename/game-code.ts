// The game's components, config and tests, which the compiler does not read.
import { existsSync } from "node:fs";
import path from "node:path";
import { bareName } from "../../../src/saves/places/fingerprints.ts";
import { walkFiles } from "../../compiler/project/list-files.ts";
import type { Project } from "../../compiler/project/project.ts";
import { textOf } from "../names/everywhere.ts";
import { nameAfter, type Plan, type Renaming } from "./renaming.ts";

const CODE = /\.[cm]?[jt]sx?$/;
const QUOTED = /(["'`])([^"'`\n]+)\1/g;
/** The calls whose argument can be nothing but a name of the story. */
const CALL = /(?<=\b(exposed|pictureUrl)\(\s*["'`])[^"'`\n]+/g;

function codeFiles({ dir, files, configPath }: Project): string[] {
  const tests = path.join(dir, "tests");
  return [
    ...(configPath ? [path.basename(configPath)] : []),
    ...files.map((name) => `content/${name}`),
    ...(existsSync(tests) ? walkFiles(tests) : []).map((it) => `tests/${it}`),
  ].filter((file) => CODE.test(file));
}

/** Rewrites what is sure, and notes every other text in quotes that reads like an old name. */
export function followInCode(
  project: Project,
  renaming: Renaming,
  { texts, notes }: Plan,
): void {
  const isOld = (quoted: string): boolean =>
    renaming.renames.some(([kind, from]) => {
      const short = kind === "asset" ? from.replace(/^\w+\//, "") : from;
      const [start] = quoted.split(kind === "file" ? /[#:]/ : /(?<=\.mdx?):/);
      return (
        [from, bareName(short)].includes(start!) ||
        (kind === "character" && quoted.startsWith(`${from}.`))
      );
    });
  for (const file of codeFiles(project)) {
    const text = textOf(project, file).replace(CALL, (name, call) =>
      nameAfter(renaming, {
        kind: call === "exposed" ? "variable" : "asset",
        name,
      }),
    );
    texts.set(file, text);
    text.split("\n").forEach((line, at) => {
      for (const [quoted, , inner] of line.matchAll(QUOTED))
        if (isOld(inner!))
          notes.push(
            `${file}:${at + 1} still has ${quoted}. See if it should.`,
          );
    });
  }
}
