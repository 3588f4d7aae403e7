// The labels that code which is not converted can lead to.
import type { Outline, Label } from "../read/outline.ts";
import { ANY, matcher } from "../python/terms.ts";

const QUOTED = /"([^"]*)"|'([^']*)'/g;
const SHORTEST_CLUE = 3;

/** What a text that could be anything is taken to name: the labels that its own script has in quotes, or else that any has. */
export function quotedLabels(outline: Outline, file: string): Label[] {
  const { labels, quoted, targets } = outline;
  const all = [...labels.values()].filter(({ name }) => quoted.has(name));
  const isNear = ({ name }: Label): boolean => quoted.get(name)!.includes(file);
  // One that no jump or call names can only be there for a computed one.
  const isOrphan = ({ name }: Label): boolean =>
    !targets.has(name) && name !== "start";
  return all.some(isNear)
    ? all.filter((it) => isNear(it) || isOrphan(it))
    : all;
}

/** The labels that some code has in quotes. */
export const labelsIn = ({ labels }: Outline, code: string): Label[] =>
  [...code.matchAll(QUOTED)].flatMap(
    ([, one, other]) => labels.get(one ?? other!) ?? [],
  );

/** `who + "_day_" + str(day)` is anything, `_day_`, and anything. */
function shapeOf(python: string): string {
  const [outer = ""] = python
    .replace(/(?<=[\w\])])(\[[^\]]*\]|\([^()]*(\([^()]*\)[^()]*)*\))/g, "")
    .split(/(?<=["']) *(?:%(?= *[\w(]+(?!.*["']))|\.format)/);
  return outer
    .split(/("[^"]*"|'[^']*')/)
    .map((part, at) =>
      at % 2
        ? part.slice(1, -1).replace(/%\w|\{[^}]*\}/g, ANY)
        : /\w/.test(part.replace(/\bf$/, ""))
          ? ANY
          : "",
    )
    .join("");
}

/** The labels that an expression can spell, or what the story gives to the variable that it is. */
export function labelsSpelledBy(outline: Outline, python: string): Label[] {
  const given = outline.story.flatMap(([{ code }]) => {
    const [, name, value] = /^\$ *([\w.]+) *=(?!=)(.*)/s.exec(code) ?? [];
    return name === python.trim() ? value! : [];
  });
  const sources = [python, ...given];
  const fits = matcher(
    sources
      .map(shapeOf)
      .filter((it) => it.replaceAll(ANY, "").length >= SHORTEST_CLUE),
  );
  const named = labelsIn(outline, sources.join("\n"));
  return [...outline.labels.values()].filter(
    (it) => fits(it.name) || named.includes(it),
  );
}

/** The jumps and calls, as statements, that `lines` can make. They are the lines behind `source`. */
export function transfersIn(
  outline: Outline,
  source: string,
  lines: string[],
  file: string,
): [verb: string, label: Label][] {
  const code = lines.join("\n");
  const found = code.matchAll(
    /\b(?:renpy\.(jump|call)(?:_out_of_context|_in_new_context)?|ui\.(jump)s|(Jump|Call)) *\( *(?=([^\n]*))/g,
  );
  const all = [...found].flatMap(([, one, two, three, rest]) => {
    const verb = (one ?? two ?? three!).toLowerCase();
    const literal = /^["']([^"']*)["'] *[,)]/.exec(rest!)?.[1];
    const target = /^(?:[^(),]|\([^()]*\))*/.exec(rest!)![0];
    const labels =
      literal !== undefined
        ? labelsIn(outline, `"${literal}"`)
        : ([
            labelsSpelledBy(outline, target),
            // A field or an item comes from a table, which may be anywhere.
            ...(/^\w+$/.test(target) ? [source, code] : []).map((it) =>
              labelsIn(outline, it),
            ),
          ].find((it) => it[0]) ?? quotedLabels(outline, file));
    return labels.map((label): [string, Label] => [verb, label]);
  });
  return [...new Map(all.map((it) => [`${it[0]} ${it[1].name}`, it])).values()];
}
