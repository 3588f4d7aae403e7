// A run of Markdown blocks: a whole file, or what is indented under an option.
import type { Heading, List, RootContent } from "mdast";
import { toString } from "mdast-util-to-string";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { findHazards } from "../remark/hazards.ts";
import { blocksOf, parseBlocks, type Block } from "../remark/parse.ts";
import type { Piece } from "../remark/piece.ts";
import { MAX_NESTING, tooDeep } from "../remark/prepare.ts";
import type { Spot } from "../remark/spot.ts";
import { Blocks } from "./flow/blocks.ts";
import type { Compilation } from "./compilation.ts";
import { compileStep, readImports } from "./components.ts";
import { checkLayout } from "./flow/layout.ts";
import { compileLine } from "./line.ts";
import { OpenList } from "./flow/list.ts";
import { splitLine, type Span } from "./spans.ts";

/** A whole file, or a part of one that ends before a heading. */
export function compileBody(
  compilation: Compilation,
  text: string,
  linesBefore = 0,
  isLast = true,
): void {
  const { isMdx, report } = compilation;
  findHazards(text, (mistake, { line, column }, severity) =>
    report(mistake, { line: linesBefore + line, column }, severity),
  );
  const body = new Body(compilation);
  body.read(parseBlocks(text, isMdx, report, linesBefore));
  body.finish(isLast ? "the end of the file" : "the next heading");
}

export class Body {
  readonly compilation: Compilation;
  readonly blocks: Blocks;
  readonly depth: number;
  /** Inside a quote. */
  page: boolean;
  /** A long list comes in several nodes, so it stays open until something else follows. */
  private list: OpenList | undefined;
  /** The `cycle`, `sequence`, `random` or `timeout` that waits for its list. */
  private heralds: { span: Span; spot: Spot }[] = [];

  constructor(compilation: Compilation, outer?: Body) {
    this.compilation = compilation;
    this.blocks = new Blocks(compilation);
    this.depth = outer ? outer.depth + 1 : 0;
    this.page = outer?.page ?? false;
  }

  read(blocks: Iterable<Block>): void {
    const { compilation } = this;
    let previous: Block | undefined;
    for (const block of blocks) {
      compilation.piece = block.piece;
      compilation.at(block.node, () => {
        if (previous) checkLayout(compilation, previous, block);
        this.readNode(block.node, block.piece);
      });
      previous = block;
    }
    this.closeList();
  }

  readChildren(nodes: RootContent[], piece: Piece): void {
    this.read(blocksOf(nodes, piece));
  }

  finish(where: string): void {
    this.blocks.closeAll(where);
    this.dropHeralds(true);
  }

  expectList(span: Span): void {
    this.heralds.push({ span, spot: this.compilation.spot });
  }

  private readNode(node: RootContent, piece: Piece): void {
    const { compilation } = this;
    if (node.type === "list") return this.readList(node, piece);
    this.closeList();
    this.dropHeralds(false);

    switch (node.type) {
      case "paragraph":
        return compileLine(this, splitLine(compilation, node.children));
      case "heading":
        this.finish("the next heading");
        return compileHeading(compilation, node);
      case "thematicBreak":
        return void compilation.emit({ op: "clear" });
      case "blockquote": {
        const outer = this.page;
        this.page = true;
        this.readChildren(node.children, piece);
        this.page = outer;
        return;
      }
      case "mdxjsEsm":
        return readImports(compilation, node);
      case "mdxJsxFlowElement":
        return compileStep(compilation, node);
    }
  }

  private readList(node: List, piece: Piece): void {
    if (this.depth >= MAX_NESTING) throw tooDeep();
    this.list ??= new OpenList(this, this.heralds.splice(0));
    for (const item of node.children) this.list.add(item, piece);
  }

  private closeList(): void {
    this.list?.close();
    this.list = undefined;
  }

  /** A prompt may stand between a `timeout` and its list. */
  private dropHeralds(timeoutsToo: boolean): void {
    if (this.heralds.length === 0) return;
    this.heralds = this.heralds.filter(({ span, spot }) => {
      if (span.verb === "timeout" && !timeoutsToo) return true;
      const mistake = new Mistake(
        "missing-list",
        `No bullet list follows this \`${span.verb}\`.`,
        "Put the list after it, each item starting with `- `.",
      );
      this.compilation.report(mistake, spot);
      return false;
    });
  }
}

function compileHeading(compilation: Compilation, heading: Heading): void {
  const title = toString(heading).replaceAll("\u00a0", " ").trim();
  if (title === "") {
    throw new Mistake(
      "empty-message",
      "This heading has no name.",
      "Name the section, or write `\\#` to show the sign.",
    );
  }
  const name = compilation.sections.add(title, compilation.next);
  compilation.ids.section = name;
  compilation.emit({ op: "section", name, title });
}
