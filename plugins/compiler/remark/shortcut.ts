// The compiler's one shortcut. Most of a story is lines whose marks and indents can be read in only one way, and over
// those remark is too slow for a million words. A property test holds the two to the same tree.
import type { Heading, ListItem, PhrasingContent, RootContent } from "mdast";
import { between } from "./nodes.ts";

const LINE =
  /\n*((?: {2})*)(- |#{1,6} |)(?![\s#>+-])([^\n]{0,1999}[^\s#])(?:\n+|$)/y;
const WORDS = String.raw`[^*_\x60[\]{<\\\0]+`;
const MARKED = new RegExp(
  [
    `(${WORDS})`,
    String.raw`\x60([^\x60\s][^\x60\0]*)\x60(?!\x60)`,
    String.raw`\{([^{}"'\0]*)\}`,
    String.raw`(?<=^|[ ("])(\*\*?|_)(?=\w)(${WORDS})(?<=\w)\4(?=$|[ .,:;?!…)"'])`,
    String.raw`(?<!!)\[(${WORDS})\]\(([\w#./-]+)\)`,
  ].join("|"),
  "y",
);

/** Undefined unless each line of the piece is of that kind. It starts at the offset `base`. */
export function readQuickly(
  piece: string,
  base: number,
): RootContent[] | undefined {
  const root: RootContent[] = [];
  const open: ListItem[] = [];
  for (let at = 0; at < piece.length; at = LINE.lastIndex) {
    LINE.lastIndex = at;
    const [whole, indent = "", marker = "", words = ""] =
      LINE.exec(piece) ?? [];
    const start = base + at + (whole ?? "").search(/\S/);
    const end = start + marker.length + words.length;
    const children = whole && readMarks(words, start + marker.length);
    if (!children || indent.length > 2 * open.length) return undefined;

    open.length = indent.length / 2;
    const siblings = (): RootContent[] => open.at(-1)?.children ?? root;
    if (marker === "- ") open.push(addItem(siblings(), start, end));
    const depth = (marker.length - 1) as Heading["depth"];
    siblings().push(
      marker[0] === "#"
        ? { type: "heading", depth, children, position: between(start, end) }
        : {
            type: "paragraph",
            children,
            position: between(start + marker.length, end),
          },
    );
    let parent = root.at(-1);
    for (const item of open) {
      parent!.position!.end.offset = item.position!.end.offset = end;
      parent = item.children.at(-1);
    }
  }
  return root;
}

function addItem(
  siblings: RootContent[],
  start: number,
  end: number,
): ListItem {
  const item: ListItem = {
    type: "listItem",
    children: [],
    position: between(start, end),
  };
  const last = siblings.at(-1);
  if (last?.type === "list") last.children.push(item);
  else
    siblings.push({
      type: "list",
      ordered: false,
      children: [item],
      position: between(start, end),
    });
  return item;
}

function readMarks(line: string, base: number): PhrasingContent[] | undefined {
  const nodes: PhrasingContent[] = [];
  for (
    let at = (MARKED.lastIndex = 0);
    at < line.length;
    at = MARKED.lastIndex
  ) {
    const match = MARKED.exec(line);
    if (!match) return undefined;
    nodes.push(nodeOf(match, base + at, base + MARKED.lastIndex));
  }
  return nodes;
}

function nodeOf(
  [, text, code, braces, marks = "[", emphasised, label, url]: string[],
  start: number,
  end: number,
): PhrasingContent {
  const position = between(start, end);
  if (text) return { type: "text", value: text, position };
  if (code) return { type: "inlineCode", value: code, position };
  if (braces !== undefined) return { type: "braces", value: braces, position };
  const [value, from] = [(emphasised ?? label)!, start + marks.length];
  const children = [nodeOf(["", value], from, from + value.length)];
  if (url) return { type: "link", title: null, url, children, position };
  return { type: marks === "**" ? "strong" : "emphasis", children, position };
}
