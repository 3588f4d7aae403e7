// The shape of a scene: its sections, and what to colour.
import {
  SemanticTokensBuilder,
  SymbolKind,
  type DocumentSymbol,
  type SemanticTokens,
} from "vscode-languageserver";
import { countWords } from "../../analysis/check/words.ts";
import { byPlace } from "../../compiler/diagnostics/diagnostic.ts";
import { placeOf } from "../../compiler/project/project.ts";
import { isWritten, type Name } from "../names/occurrence.ts";
import { verbsIn, type View } from "./view.ts";

/** A section's count includes those of the lesser headings under it. */
export function outline(view: View): DocumentSymbol[] {
  const { compiled, project, text, lines } = view;
  if (!compiled) return [];
  const { scene } = compiled;
  const written = text.split("\n");
  const sections = scene.ops.flatMap((op, index) => {
    if (op.op !== "section") return [];
    const place = placeOf(compiled, index);
    const depth = /#+|$/.exec(written[place.line - 1]!)![0].length;
    return { title: op.title, index, place, depth };
  });

  const top: DocumentSymbol[] = [];
  const open: { depth: number; children: DocumentSymbol[] }[] = [];
  sections.forEach(({ title, index, place, depth }, at) => {
    let after = at + 1;
    while ((sections[after]?.depth ?? -1) > depth) after++;
    const next = sections[after];
    const ops = scene.ops.slice(index, next?.index);
    const part = { ...compiled, scene: { ...scene, ops } };
    const { total } = countWords({ ...project, scenes: new Map([["", part]]) });
    const last = Math.max(
      next ? next.place.line - 1 : Infinity,
      place.end!.line,
    );
    const children: DocumentSymbol[] = [];
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    (open.at(-1)?.children ?? top).push({
      name: title,
      detail: `${total} ${total === 1 ? "word" : "words"}`,
      kind: SymbolKind.Namespace,
      range: lines.rangeOf({ ...place, end: { line: last, column: Infinity } }),
      selectionRange: lines.rangeOf(place),
      children,
    });
    open.push({ depth, children });
  });
  return top;
}

/** The protocol's own types, which themes know. */
export const TOKEN_TYPES = [
  "class",
  "keyword",
  "variable",
  "string",
  "enumMember",
];
const TYPES: Partial<Record<Name["kind"] | "verb", string>> = {
  character: "class",
  verb: "keyword",
  variable: "variable",
  asset: "string",
  item: "enumMember",
  achievement: "enumMember",
  pool: "enumMember",
};

export function colours(view: View): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  if (!view.compiled) return builder.build();
  const tokens = [
    ...verbsIn(view).map(([, place]) => ({ kind: "verb" as const, place })),
    ...view.occurrences().filter((it) => TYPES[it.kind] && isWritten(it)),
  ].sort((a, b) => byPlace(a.place, b.place));
  let reached = { line: -1, character: 0 };
  for (const { kind, place } of tokens) {
    const { start, end } = view.lines.rangeOf(place);
    if (start.line === reached.line && start.character < reached.character)
      continue;
    const type = TOKEN_TYPES.indexOf(TYPES[kind]!);
    const length = end.character - start.character;
    builder.push(start.line, start.character, length, type, 0);
    reached = end;
  }
  return builder.build();
}
