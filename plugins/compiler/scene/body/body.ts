// A run of Markdown blocks: a whole file, or what is indented under an option.
import type { Heading, RootContent } from "mdast";
import { toString } from "mdast-util-to-string";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { Blocks } from "../flow/blocks.ts";
import { unknownNode, type Compilation } from "../compilation.ts";
import { compileStep, readImports } from "../components.ts";
import { compileLine } from "./line.ts";
import { endEvent } from "../flow/events.ts";
import { compileList } from "./list.ts";
import { spanning, splitLine, type Span } from "../spans.ts";
import { needsQuote, readPage, type PageSetting } from "../text/pages.ts";

export class Body {
  readonly compilation: Compilation;
  readonly blocks: Blocks;
  readonly depth: number;
  /** Set inside a quote. */
  quote: PageSetting | undefined;
  /** The chat that has just ended. A choice after it is its replies, and a quote under one of those goes on with it. */
  private chat: PageSetting | undefined;
  private readonly repliesTo: PageSetting | undefined;
  /** The `page` that waits for its quote. */
  private announced: { setting: PageSetting; span: Span } | undefined;
  /** The `cycle`, `sequence`, `random` or `timeout` that waits for its list. */
  private headers: Span[] = [];

  constructor(compilation: Compilation, outer?: Body) {
    this.compilation = compilation;
    this.blocks = new Blocks(compilation);
    this.depth = outer ? outer.depth + 1 : 0;
    this.quote = outer?.quote;
    this.repliesTo = outer?.chat;
  }

  read(nodes: RootContent[]): void {
    for (const node of nodes)
      this.compilation.at(node, () => this.readNode(node));
  }

  finish(where: string): void {
    this.blocks.closeAll(where);
    this.dropHeaders(true);
    this.dropPage();
  }

  expectQuote(span: Span): void {
    this.dropPage();
    this.announced = { setting: readPage(this.compilation, span.rest), span };
  }

  expectList(span: Span): void {
    this.headers.push(span);
  }

  private readNode(node: RootContent): void {
    const { compilation } = this;
    if (node.type !== "blockquote") this.dropPage();
    if (node.type === "list")
      return compileList(this, node, this.headers.splice(0));
    this.dropHeaders(false);
    compilation.enter(node);

    switch (node.type) {
      case "paragraph": {
        const line = splitLine(node.children);
        if (line.rest.length > 0) this.chat = undefined;
        return compileLine(this, line);
      }
      case "heading":
        this.chat = undefined;
        this.finish("the next heading");
        return compileHeading(compilation, node);
      case "thematicBreak":
        return void compilation.emit({ op: "clear" });
      case "blockquote":
        return this.readQuote(node.children);
      case "mdxjsEsm":
        return readImports(compilation, node);
      case "mdxJsxFlowElement":
        return compileStep(compilation, node);
      default:
        throw unknownNode(node);
    }
  }

  private readQuote(nodes: RootContent[]): void {
    const { quote: outer, announced } = this;
    const quote = announced?.setting ??
      outer ??
      this.repliesTo ?? { page: true };
    // Each letter has a sheet of its own, but a chat goes on.
    if (announced?.setting.page === "letter")
      this.compilation.emit({ op: "clear" });
    this.announced = undefined;
    this.quote = quote;
    this.read(nodes);
    this.quote = outer;
    this.chat = quote.page === "phone" ? quote : undefined;
  }

  private dropPage(): void {
    if (this.announced)
      this.compilation.report(needsQuote(), this.announced.span.node.position);
    this.announced = undefined;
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
