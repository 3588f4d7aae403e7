// Functions that ask about the game's files and labels.
import path from "node:path/posix";
import { anyOf, equal } from "./operators.ts";
import { constant, listOf, matcher, refuse, valueOf } from "./terms.ts";
import { type BuiltIn, ofOne, known, ofText } from "./built-in.ts";

export const LOOK_UPS: Record<string, BuiltIn> = {
  "os.path.basename": ofText((file) => path.basename(file)),
  "os.path.dirname": ofText((file) => path.dirname(file)),
  "os.path.splitext": ofText((file) => [
    file.slice(0, file.length - path.extname(file).length),
    path.extname(file),
  ]),
  "os.path.join": ({ args }) => constant(args.map(known).join("/")),
  "re.split": ({ args: [marks, whole] }, scope) => {
    const listed =
      /^\[([^\]\\^]+)\]$/.exec(known(marks))?.[1] ??
      refuse("a regular expression");
    const parts = [...listed].reduce(
      (all, mark) => all.flatMap((it) => it.split(mark)),
      [known(whole)],
    );
    return listOf(
      parts.map((it) => constant(it)),
      scope.guards,
    );
  },
  "renpy.list_files": (_, { world, guards }) =>
    listOf(
      world.files.map((it) => constant(it)),
      guards,
    ),
  "renpy.loadable": ofText((file, { world }) =>
    world.files.some((it) => it === file || it === `images/${file}`),
  ),
  "renpy.has_label": ofOne((name, { world }) => {
    const fits = matcher(valueOf(name).texts ?? []);
    return anyOf(
      [...world.outline.labels.keys()]
        .filter(fits)
        .map((it) => equal(valueOf(name), constant(it))),
    );
  }),
  "renpy.variant": ofText((name, scope) => {
    scope.note("The game is taken to run in a desktop's browser");
    return /^(web|pc|large)$/.test(name);
  }),
};
