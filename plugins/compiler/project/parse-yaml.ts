// A YAML text, and where each thing in it was written.
import {
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Document,
  type Pair,
} from "yaml";
import type { Place } from "../diagnostics/diagnostic.ts";

export interface ParsedYaml {
  document: Document.Parsed;
  /** The keys that repeat an earlier one. */
  repeats: Place[];
  placeAt(start: number, end?: number, ...rest: number[]): Place;
  /** Where the entry at this path of keys was written, or else the nearest entry above it. */
  placeOf(path: readonly PropertyKey[]): Place;
  /** Whether a number at or under this path is written with a point, which its value may not show. */
  hasPoint(path: readonly PropertyKey[]): boolean;
}

/** `lineOffset` is the number of lines before the text. */
export function parseYaml(
  text: string,
  file: string,
  lineOffset = 0,
): ParsedYaml {
  const lineCounter = new LineCounter();
  // The library compares each key with all before it, which a long list of variables makes slow.
  const options = { lineCounter, prettyErrors: false, uniqueKeys: false };
  const document = parseDocument(text, options);
  const pointAt = (offset: number): Pick<Place, "line" | "column"> => {
    const { line, col } = lineCounter.linePos(offset);
    return { line: Math.max(line, 1) + lineOffset, column: Math.max(col, 1) };
  };
  const placeAt: ParsedYaml["placeAt"] = (start, end) => ({
    file,
    ...pointAt(start),
    ...(end !== undefined && { end: pointAt(end) }),
  });

  const maps = new Map<unknown, Map<string, Pair>>();
  const repeats: Place[] = [];
  visit(document, {
    Map(_, map) {
      const pairs = new Map<string, Pair>();
      maps.set(map, pairs);
      for (const pair of map.items) {
        if (!isScalar(pair.key)) continue;
        const key = String(pair.key.value);
        if (pairs.has(key)) repeats.push(placeAt(...pair.key.range!));
        else pairs.set(key, pair);
      }
    },
  });

  function placeOf(path: readonly PropertyKey[]): Place {
    let node: unknown = document.contents;
    let offsets: Parameters<typeof placeAt> = [0];
    for (const key of path) {
      const pair = maps.get(node)?.get(String(key));
      const marker: unknown = isSeq(node) ? node.items[Number(key)] : pair?.key;
      if (!isNode(marker)) break;
      offsets = marker.range ?? offsets;
      node = pair ? pair.value : marker;
    }
    return placeAt(...offsets);
  }

  function hasPoint(path: readonly PropertyKey[]): boolean {
    const node = path.reduce<unknown>(
      (above, key) => maps.get(above)?.get(String(key))?.value,
      document.contents,
    );
    let found = false;
    visit(isNode(node) ? node : null, {
      Scalar(role, { value, source = "" }) {
        found ||=
          role !== "key" && typeof value === "number" && source.includes(".");
      },
    });
    return found;
  }

  return { document, repeats, placeAt, placeOf, hasPoint };
}
