// The words after a character's name: an outfit and a face, or pictures of its layers.
import type { Arguments, Look } from "../../../../src/story/program.ts";
import { own, type Json } from "../../../../src/story/values.ts";
import { layerChange, type Layered } from "../../project/layers.ts";
import type { Compilation } from "../compilation.ts";
import type { Word } from "../words.ts";
import { compileEnum } from "./names.ts";

/** `{mood}`, `eyes:{mood}` or `-{mood}`. */
const VARIABLE = /^([^{}]*)\{([^{}]+)\}$/;

/** How many words a look of this character can have. */
export const mostWords = ({ context }: Compilation, who: string): number =>
  own(context.layered, who) ? Infinity : 2;

/** Whether the word names one of the character's pictures or looks. */
export function isLookWord(
  { context }: Compilation,
  who: string,
  word: string,
): boolean {
  return (
    own(own(context.layered, who)?.looks, word) !== undefined ||
    !!own(context.art, who)?.some((name) => name.split("/").includes(word))
  );
}

/** Gives `look`, and with variables the further arguments that `show` reads. `shown` if it brings the character on. */
export function compileLook(
  compilation: Compilation,
  who: string,
  words: readonly Word[],
  shown?: true,
): Arguments {
  const args: Arguments = {};
  const tables: Record<string, Look>[] = [];
  // The words up to the first variable, and then each variable with the words that follow it.
  const runs: {
    values?: string[];
    prefix: string;
    start: number;
    names: string[];
  }[] = [{ prefix: "", start: 0, names: [] }];
  words.forEach(({ kind, text }, start) => {
    const [, prefix = "", code] =
      VARIABLE.exec(kind === "braces" ? `{${text}}` : text) ?? [];
    if (!code) return void runs.at(-1)!.names.push(text);
    const { values, expression } = compileEnum(compilation, code);
    args[runs.length - 1] = { value: expression };
    runs.push({ values, prefix, start, names: [] });
  });

  for (const { values, prefix, start, names } of runs) {
    const resolve = (names: string[]): Look =>
      lookOf(compilation, who, names, { start, count: words.length, shown });
    if (values)
      tables.push(
        Object.fromEntries(
          values.map((value) => [value, resolve([prefix + value, ...names])]),
        ),
      );
    else if (names.length > 0) args.look = { constant: resolve(names) as Json };
    else resolve([]);
  }
  if (tables.length > 0) args.looks = { constant: tables as Json };
  return args;
}

/** `names` begin at `start` among the `count` words of the look. */
function lookOf(
  compilation: Compilation,
  who: string,
  names: string[],
  { start, count, shown }: { start: number; count: number; shown?: true },
): Look {
  const { context } = compilation;
  const layered = own(context.layered, who);
  if (layered) {
    compilation.refer({ type: "look", who, words: names, shown });
    for (const name of names)
      if (own(layered.looks, name) === undefined)
        noteUses(compilation, layered, name);
    return layerChange(layered, names);
  }

  // Two words are an outfit and a face. One is a face, unless only a folder has that name.
  const art = own(context.art, who) ?? [];
  const isFile = art.includes(names[0]!);
  const isOutfit =
    !isFile && art.some((name) => name.startsWith(`${names[0]}/`));
  const keys = count > 1 || isOutfit ? ["outfit", "face"] : ["face"];
  const look: Look = Object.fromEntries(
    names.map((name, at) => [keys[start + at], name]),
  );
  compilation.refer({ type: "look", who, ...look, shown });
  for (const name of names) {
    const key = pictureCalled(context, who, name, look.outfit);
    if (key) compilation.use("asset", key, name);
  }
  // `show mio smile` is mio/smile.png where that file exists, so it takes an outfit off.
  return shown && count === 1 && isFile ? { ...look, outfit: "" } : look;
}

/** The key of the character's picture, or folder of pictures, that a word of a look names. */
export function pictureCalled(
  context: Compilation["context"],
  who: string,
  word: string,
  outfit?: string,
): string | undefined {
  const art = own(context.art, who) ?? [];
  const name =
    [`${outfit}/${word}`, word].find((it) => art.includes(it)) ??
    art.find((it) => it.split("/").includes(word));
  const parts = name?.split("/");
  const upTo = parts?.slice(0, parts.lastIndexOf(word) + 1);
  return upTo && ["characters", who, ...upTo].join("/");
}

/** For an editor, which leads from the word to each picture that it sets. */
function noteUses(
  compilation: Compilation,
  layered: Layered,
  word: string,
): void {
  const name = word.replace(/^-/, "");
  for (const [layer, picture] of Object.entries(layerChange(layered, [name])))
    if (picture)
      compilation.use(
        "asset",
        `characters/${layered.who}/${layer}/${picture}`,
        picture,
      );
}
