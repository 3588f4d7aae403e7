// The compiler's one shortcut. Most of a story is lines whose marks can be read in only one way, and remark takes
// twenty times as long over them. A property test holds the two to the same tree.
import type { Paragraph, PhrasingContent } from "mdast";
import { between } from "./nodes.ts";

const WORDS = String.raw`[^*_\x60[\]{<\\\n\0]`;
const END = "[A-Za-z0-9]";
const MARKED = new RegExp(
  [
    String.raw`(?<text>${WORDS}+)`,
    String.raw`\x60(?<inlineCode>[^\x60\s][^\x60\n\0]*)\x60(?!\x60)`,
    String.raw`\{(?<braces>[^{}"'\n\0]*)\}`,
    String.raw`(?<=^|[ ("])(?<marks>\*\*?|_)(?=${END})(?<inner>${WORDS}+)(?<=${END})\k<marks>(?=$|[ .,:;?!…)"'])`,
  ].join("|"),
  "y",
);
/** It opens no list, quote, heading or rule. */
const LINE = /^(?![\s#>+-])([^\n]{0,1999}\S)\n*$/;

/** Undefined unless the piece is one such line. */
export function simpleLine(piece: string): Paragraph | undefined {
  const line = LINE.exec(piece)?.[1];
  if (line === undefined) return undefined;
  const children: PhrasingContent[] = [];
  for (let at = (MARKED.lastIndex = 0); at < line.length;) {
    const match = MARKED.exec(line);
    if (!match) return undefined;
    children.push(nodeOf(match.groups!, at, (at = MARKED.lastIndex)));
  }
  return { type: "paragraph", children, position: between(0, line.length) };
}

function nodeOf(
  { text, inlineCode, braces, marks, inner }: Record<string, string>,
  start: number,
  end: number,
): PhrasingContent {
  const position = between(start, end);
  if (text) return { type: "text", value: text, position };
  if (inlineCode) return { type: "inlineCode", value: inlineCode, position };
  if (!marks) return { type: "braces", value: braces!, position };
  const children = [
    nodeOf({ text: inner! }, start + marks.length, end - marks.length),
  ];
  return { type: marks === "**" ? "strong" : "emphasis", children, position };
}
