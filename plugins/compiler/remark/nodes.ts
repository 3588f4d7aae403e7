// The nodes that the story's dialect adds to mdast.
import type { Literal, Nodes, Parents } from "mdast";
import type { Extension } from "mdast-util-from-markdown";
import type { Node, Position } from "unist";

/** `{…}`: an expression, or ruby. The value is without the braces. */
export interface Braces extends Literal {
  type: "braces";
}

/** A character after a backslash. It has a node of its own, so that every `text` node reads exactly as it was typed. */
export interface Escape extends Literal {
  type: "escape";
}

declare module "mdast" {
  interface PhrasingContentMap {
    braces: Braces;
    escape: Escape;
  }
  interface RootContentMap {
    braces: Braces;
    escape: Escape;
  }
}

export const storyFromMarkdown: Extension = {
  enter: {
    braces(token) {
      const value = this.sliceSerialize(token).slice(1, -1);
      this.enter({ type: "braces", value }, token);
    },
    characterEscape(token) {
      const value = this.sliceSerialize(token).slice(1);
      this.enter({ type: "escape", value }, token);
    },
  },
  exit: {
    braces(token) {
      this.exit(token);
    },
    characterEscapeValue() {},
    characterEscape(token) {
      this.exit(token);
    },
  },
};

/** For remark-stringify. */
export const storyToMarkdown = {
  handlers: {
    braces: ({ value }: Braces): string => `{${value}}`,
    escape: ({ value }: Escape): string => `\\${value}`,
  },
};

export const isContainer = (node: Nodes): node is Parents =>
  node.type === "list" ||
  node.type === "listItem" ||
  node.type === "blockquote";

export const startOf = ({ position }: Node): number => position!.start.offset!;
export const endOf = ({ position }: Node): number => position!.end.offset!;

export function eachPosition(
  node: Nodes,
  visit: (position: Position) => void,
): void {
  if (node.position) visit(node.position);
  if ("attributes" in node)
    for (const { position } of node.attributes) visit(position!);
  if ("children" in node)
    for (const child of node.children) eachPosition(child, visit);
}

/** A position of which only the offsets hold so far. */
export const between = (start: number, end: number): Position => ({
  start: { line: 0, column: 0, offset: start },
  end: { line: 0, column: 0, offset: end },
});
