// The long story in the languages of other engines.
import type { Files } from "../support/game.ts";
import { CAST, COUNTERS, type Scene } from "../support/long-story.ts";

export function asInk(story: Scene[]) {
  const knots = story.flatMap(({ lines, options }, at) => [
    `=== s${at} ===`,
    "# bg navy",
    ...lines.map(({ who, text, needs }) => {
      const line = `${who ? `${who}: ` : ""}${text}`;
      return needs ? `{${needs}: ${line}}` : line;
    }),
    ...options.map(
      ({ text, adds, to }) => `+ [${text}]\n  ~ ${adds} += 1\n  -> s${to}`,
    ),
    ...(options.length > 0 ? [] : ["-> END"]),
  ]);
  return [...COUNTERS.map((name) => `VAR ${name} = 0`), "-> s0", ...knots].join(
    "\n",
  );
}

export function asRenpy(story: Scene[], perFile = 10): Files {
  const files: Record<string, string[]> = {
    "script.rpy": [
      ...CAST.map(
        (name) => `define ${name.toLowerCase()} = Character("${name}")`,
      ),
      ...COUNTERS.map((name) => `default ${name} = 0`),
      "label start:\n    jump s0",
    ],
  };
  story.forEach(({ lines, options }, at) =>
    (files[`part-${Math.floor(at / perFile)}.rpy`] ??= []).push(
      `label s${at}:`,
      ...lines.map(
        ({ who, text, needs }) =>
          `    ${needs ? `if ${needs}:\n        ` : ""}${who ? `${who.toLowerCase()} ` : ""}"${text}"`,
      ),
      options.length > 0 ? "    menu:" : "    return",
      ...options.map(
        ({ text, adds, to }) =>
          `        "${text}":\n            $ ${adds} += 1\n            jump s${to}`,
      ),
    ),
  );
  return files;
}
