// What is written beside an arrow.
import type { Way } from "./arrows.ts";
import { wrapped } from "./labels.ts";

export interface Line {
  readonly text: string;
  readonly kind: "option" | "condition" | "change";
  readonly way: Way;
}

/** An arrow lists this many ways, or one more. Those that some route takes come first. */
const MAX_WAYS = 6;
const MAX_CHANGES = 4;
const INDENT = "\u00a0\u00a0\u00a0";

export function linesFor(
  ways: readonly Way[],
  isTaken: (way: Way) => boolean,
): Line[] {
  const written = ways.filter((way) => linesOf(way).length > 0);
  if (written.length <= MAX_WAYS + 1) return written.flatMap(linesOf);
  const ranked = written.toSorted(
    (a, b) => Number(isTaken(b)) - Number(isTaken(a)),
  );
  const kept = new Set(ranked.slice(0, MAX_WAYS));
  const more: Line = {
    text: `+${written.length - MAX_WAYS} more`,
    kind: "option",
    way: ranked[MAX_WAYS]!,
  };
  return [...written.filter((way) => kept.has(way)).flatMap(linesOf), more];
}

/** All of it, with nothing cut. */
export function tooltipFor(ways: readonly Way[]): string[] {
  return ways
    .map(({ option, conditions, changes }) =>
      [option ?? [], conditions, changes].flat().join("; "),
    )
    .filter(Boolean);
}

function linesOf(way: Way): Line[] {
  const { option, conditions, changes } = way;
  const indent = option === undefined ? "" : INDENT;
  const listed =
    changes.length > MAX_CHANGES
      ? [...changes.slice(0, MAX_CHANGES), "…"]
      : changes;
  const lines = (kind: Line["kind"], texts: readonly string[]): Line[] =>
    (wrapped(texts.join(", ")).length > 1 ? texts : [texts.join(", ")])
      .flatMap(wrapped)
      .map((text) => ({
        text: indent + text,
        kind,
        way,
      }));
  return [
    ...(option === undefined
      ? []
      : [{ text: option, kind: "option", way } as const]),
    ...lines("condition", conditions),
    ...lines("change", listed),
  ];
}
