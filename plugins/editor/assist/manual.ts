// A command's reference is its entry in the manual itself, with the syntax from its definition.
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { findCommand } from "../../../src/story/commands/index.ts";
import type { Context } from "../../compiler/project/context.ts";
import { PACKAGE_ROOT } from "../../compiler/project/package-root.ts";
import { usageOf } from "../../compiler/scene/commands/command.ts";

const PAGE = path.join(PACKAGE_ROOT, "docs/commands.md");

/** By verb. An entry is an item of a list that starts with an example. */
export const ENTRIES = new Map(
  Array.from(
    readFileSync(PAGE, "utf8").matchAll(/^- (`([\w-]+).*)/gm),
    ([, entry, verb]) => [
      verb!,
      entry!.replace(
        /(?<=\]\()[^)]+/g,
        (link) => new URL(link, pathToFileURL(PAGE)).href,
      ),
    ],
  ),
);

/** Markdown. */
export function referenceOf(
  { commands }: Context,
  verb: string,
): string | undefined {
  const command = findCommand(verb, commands);
  const entry = commands.includes(command!)
    ? "A command of this game, from its config."
    : ENTRIES.get(verb.split(" ")[0]!);
  if (!command) return entry;
  return ["```text", usageOf(command), "```", "", entry].join("\n");
}
