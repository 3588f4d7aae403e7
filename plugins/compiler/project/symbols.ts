// How a compiled scene keeps the names that it defines and uses.
import type { Position } from "unist";

/** Each kind of symbol, and for one that is a key in game.yaml, the key above it. */
export const SYMBOL_KINDS = {
  /** `day.md` */
  scene: undefined,
  /** `day.md#morning` */
  section: undefined,
  /** By its full name: `coins`, `mio.trust`, `meta.cleared`, `day.md:tries`. */
  variable: undefined,
  /** By its key: `backgrounds/pier`. */
  asset: undefined,
  character: "characters",
} as const;

export type SymbolKind = keyof typeof SYMBOL_KINDS;

/** From `kind name` to the line, column and length of each occurrence, in one flat list: a long story has very many. */
export type Occurrences = Record<string, number[]>;

export type SceneSymbols = Record<"defined" | "used", Occurrences>;

export function addSymbol(
  occurrences: Occurrences,
  kind: SymbolKind,
  name: string,
  { start, end }: Position,
): void {
  const list = (occurrences[`${kind} ${name}`] ??= []);
  list.push(start.line, start.column, end.column - start.column);
}
