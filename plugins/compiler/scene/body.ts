// A run of Markdown blocks: a whole file, or what is indented under an option.
import type { Heading, RootContent } from "mdast";
import { toString } from "mdast-util-to-string";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { Blocks } from "./flow/blocks.ts";
import { unknownNode, type Compilation } from "./compilation.ts";
import { compileStep, readImports } from "./components.ts";
import { compileLine } from "./line.ts";
import { endEvent } from "./flow/events.ts";
import { compileList } from "./flow/list.ts";
import { spanning, splitLine, type Span } from "./spans.ts";

export class Body {
  readonly compilation: Compilation;
  readonly blocks: Blocks;
  readonly depth: number;
  /** Inside a quote. */
  page: boolean;
  /** The `cycle`, `sequence`, `random` or `timeout` that waits for its list. */
  private headers: Span[] = [];

  constructor(compilation: Compilation, outer?: Body) {
    this.compilation = compilation;
    this.blocks = new Blocks(compilation);
    this.depth = outer ? outer.depth + 1 : 0;
    this.page = outer?.page ?? false;
  }

  read(nodes: RootContent[]): void {
    for (const node of nodes)
      this.compilation.at(node, () => this.readNode(node));
  }

  finish(where: string): void {
    this.blocks.closeAll(where);
    this.dropHeaders(true);
  }

  expectList(span: Span): void {
    this.headers.push(span);
  }

  private readNode(node: RootContent): void {
    const { compilation } = this;
    if (node.type === "list")
      return compileList(this, node, this.headers.splice(0));
    this.dropHeaders(false);
    compilation.enter(node);

    switch (node.type) {
      case "paragraph":
        return compileLine(this, splitLine(node.children));
      case "heading":
        this.finish("the next heading");
        return compileHeading(compilation, node);
      case "thematicBreak":
        return void compilation.emit({ op: "clear" });
      case "blockquote": {
        const outer = this.page;
        this.page = true;
        this.read(node.children);
        this.page = outer;
        return;
      }
      case "mdxjsEsm":
        return readImports(compilation, node);
      case "mdxJsxFlowElement":
        return compileStep(compilation, node);
      default:
        throw unknownNode(node);
    }
  }

  /** A prompt may stand between a `timeout` and its list. */
  private dropHeaders(timeoutsToo: boolean): void {
    if (this.headers.length === 0) return;
    this.headers = this.headers.filter(({ verb, node }) => {
      if (verb === "timeout" && !timeoutsToo) return true;
      const mistake = new Mistake(
        "missing-list",
        `No bullet list follows this \`${verb}\`.`,
        "Put the list after it, each item starting with `- `.",
      );
      this.compilation.report(mistake, node.position);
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
  // As on GitHub, a title that has come before gets a number.
  const name = compilation.slugger.slug(compilation.asWritten("title", title));
  const { position } = spanning(heading.children);
  compilation.define("section", `${compilation.file}#${name}`, position);
  endEvent(compilation);
  compilation.labels.set(name, compilation.next);
  compilation.ids.section = name;
  compilation.emit({ op: "section", name, title });
}
