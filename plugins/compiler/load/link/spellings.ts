// Every place that a link with braces can mean.
import { slug } from "github-slugger";
import type { Scene, Target } from "../../../../src/story/program.ts";
import type { Item } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import type { Type } from "../../scene/expressions/types.ts";
import { GAP } from "../../scene/flow/departures.ts";
import type { Reference } from "../../scene/references.ts";

const MAX_PLACES = 10_000;

export interface Spelling {
  when: Item[];
  target: Target;
}

/** A gap whose values are known must find a place for each. Any other takes what there is. */
export function spellingsOf(
  { link, pattern, gaps }: Reference & { type: "switch" },
  scenes: ReadonlyMap<string, Scene>,
  isNamed: (text: string) => boolean,
): Spelling[] {
  const known = gaps.map(({ type, values }): (Item | undefined)[] =>
    type === "boolean" ? [true, false] : (values ?? [undefined]),
  );
  if (known.reduce((count, { length }) => count * length, 1) > MAX_PLACES)
    throw tooMany(link);
  const open = gaps.filter((_, at) => known[at]![0] === undefined);
  // Any text could spell any file, and notes would be published.
  const isBare = new RegExp(`^[./]*\\{[^{}]*\\}\\.mdx?\\b`, "i").test(link);
  const allows = (first: Item): boolean =>
    !isBare || typeof first !== "string" || isNamed(first);

  const found = combinations(known).flatMap((values) => {
    const target = fill(pattern, values);
    // A map of texts gives "" for a missing key.
    if (target.section === "") return [];
    if (open.length === 0) return { when: values as Item[], target };
    const matches = match(target, open, scenes)
      .map(({ when, target }) => ({
        when: values.map((value) => value ?? when.shift()!),
        target,
      }))
      .filter(({ when }) => values[0] !== undefined || allows(when[0]!));
    if (matches.length === 0) throw nowhere(link, values);
    return matches;
  });
  // Of `day7` and `day07`, the first is meant.
  found.sort((a, b) => lengthOf(b.target) - lengthOf(a.target));
  const distinct = new Map(found.map((it) => [JSON.stringify(it.when), it]));
  if (distinct.size > MAX_PLACES) throw tooMany(link);
  return [...distinct.values()].reverse();
}

const lengthOf = ({ file, section = "" }: Target): number =>
  file.length + section.length;

function combinations<T>(lists: T[][]): T[][] {
  return lists.reduce<T[][]>(
    (rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])),
    [[]],
  );
}

function fill({ file, section }: Target, values: (Item | undefined)[]): Target {
  const left = [...values];
  const put = (name: string, spell: (text: string) => string): string =>
    name.replaceAll(GAP, () => {
      const value = left.shift();
      return value === undefined ? GAP : spell(String(value).normalize());
    });
  return {
    file: put(file, String),
    ...(section !== undefined && { section: put(section, slug) }),
  };
}

function match(
  pattern: Target,
  gaps: Type[],
  scenes: ReadonlyMap<string, Scene>,
): Spelling[] {
  const files = pattern.file.includes(GAP) ? scenes.keys() : [pattern.file];
  return [...files].flatMap((file) =>
    readings(pattern.file, file, gaps).flatMap((first): Spelling[] => {
      if (pattern.section === undefined)
        return [{ when: first, target: { file } }];
      const rest = gaps.slice(first.length);
      const { ops = [], labels = {} } = scenes.get(file) ?? {};
      return Object.entries(labels).flatMap(([section, index]) => {
        const op = ops[index]!;
        const found = readings(pattern.section!, section, rest);
        // A text may also be the heading as it is written.
        if (
          pattern.section === GAP &&
          rest[0]!.type === "string" &&
          "title" in op
        )
          found.push([op.title as string]);
        return found.map((last) => ({
          when: [...first, ...last],
          target: { file, section },
        }));
      });
    }),
  );
}

/** Each list of values that makes `name` of the pattern. */
function readings(pattern: string, name: string, gaps: Type[]): Item[][] {
  const at = pattern.indexOf(GAP);
  if (at < 0) return pattern === name ? [[]] : [];
  if (!name.startsWith(pattern.slice(0, at))) return [];
  const isNumber = gaps[0]!.type === "integer";
  const [longest] = (isNumber ? /^\d{0,15}/ : /^[^/]*/).exec(name.slice(at))!;
  return Array.from({ length: longest.length }, (_, last) => {
    const text = longest.slice(0, last + 1);
    return readings(
      pattern.slice(at + 1),
      name.slice(at + text.length),
      gaps.slice(1),
    ).map((others) => [isNumber ? Number(text) : text, ...others]);
  }).flat();
}

function nowhere(link: string, values: (Item | undefined)[]): Mistake {
  const left = [...values];
  const meant = link.replace(
    /\{[^{}]*\}/g,
    (braces) => `${left.shift() ?? braces}`,
  );
  return new Mistake(
    "unknown-target",
    `No scene or section has a name like \`${meant}\`.`,
    "Paths are relative to the file, and a space in a heading is `-` in a link. If the text names a whole file, declare its `values`.",
  );
}

function tooMany(link: string): Mistake {
  return new Mistake(
    "too-deep",
    `\`${link}\` could mean more than ${MAX_PLACES} places.`,
    "Go in two steps, each by one value.",
  );
}
