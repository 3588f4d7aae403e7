// The Markdown of one scene, and which statement each of its lines came from.
import { countLineEnds } from "../../../../compiler/remark/source.ts";
import type { Statement } from "../read/lexer.ts";

export interface Paragraph {
  kind: "text" | "stage" | "logic" | "comment" | "option" | "other";
  text: string;
  /** How many options it is under. */
  depth: number;
  statement: Statement;
  /** Its text in each language, by Ren'Py's name for the language. */
  translations?: Map<string, string>;
}

export class Page {
  depth = 0;
  private paragraphs: Paragraph[] = [];

  add(
    kind: Paragraph["kind"],
    text: string,
    statement: Statement,
    translations?: Paragraph["translations"],
  ): void {
    this.paragraphs.push({
      kind,
      text,
      depth: this.depth,
      statement,
      translations,
    });
  }

  /** Stage commands in a row share a line, and a transition joins the one command that it applies to. */
  addCommands(
    kind: "stage" | "logic",
    commands: string[],
    statement: Statement,
  ): void {
    for (const command of commands) {
      const last = this.paragraphs.at(-1);
      const isOpen =
        last?.kind === kind && last.depth === this.depth && !last.translations;
      const isTransition = command.startsWith("with ");
      if (
        isOpen &&
        isTransition &&
        /^`(bg|show|hide) [^`]*`$/.test(last.text) &&
        !last.text.includes(" with ")
      )
        last.text = `${last.text.slice(0, -1)} ${command}\``;
      else if (
        isOpen &&
        (isTransition ||
          (last.text.length < 60 &&
            !/[` ]with |`music |`pause/.test(last.text)))
      )
        last.text += ` \`${command}\``;
      else this.add(kind, `\`${command}\``, statement);
    }
  }

  addComment(text: string, statement: Statement): void {
    const safe = text.replaceAll("-->", "-- >").replace(/[ \t]+$/gm, "");
    this.add(
      "comment",
      safe.includes("\n") ? `<!--\n${safe}\n-->` : `<!-- ${safe} -->`,
      statement,
    );
  }

  /** Two lists with only comments between them would be one. */
  startList(statement: Statement): void {
    const last = this.paragraphs.findLast(({ kind }) => kind !== "comment");
    if (
      last &&
      (last.depth > this.depth ||
        (last.kind === "option" && last.depth === this.depth))
    )
      this.add("other", "---", statement);
  }

  get isEmpty(): boolean {
    return this.paragraphs.every(({ kind }) => kind === "comment");
  }

  /** `lines` has each paragraph by the number of its first line. */
  render(before: string): { text: string; lines: Map<number, Paragraph> } {
    const lines = new Map<number, Paragraph>();
    const parts = [before];
    let line = countLineEnds(before) + 1;
    this.paragraphs.forEach((paragraph, at) => {
      const { text, depth } = paragraph;
      const next = this.paragraphs[at + 1];
      const indent = "  ".repeat(depth);
      const staysQuoted =
        text.startsWith(">") &&
        next?.text.startsWith(">") &&
        next.depth === depth;
      const gap = staysQuoted ? `${indent}>\n` : next ? "\n" : "";
      const part = `${text.replace(/^(?=.)/gm, indent)}\n${gap}`;
      lines.set(line, paragraph);
      parts.push(part);
      line += countLineEnds(part);
    });
    return { text: parts.join(""), lines };
  }
}
