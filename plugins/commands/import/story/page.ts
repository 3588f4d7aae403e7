// The Markdown of one scene, and which statement each of its lines came from.
import { countLineEnds } from "../../../compiler/remark/source.ts";
import path from "node:path/posix";
import type { Source } from "./report.ts";

export interface Paragraph {
  kind: "text" | "stage" | "logic" | "comment" | "option" | "other";
  text: string;
  /** How many options it is under. */
  depth: number;
  statement: Source;
  /** Its text in each language, by the engine's name for the language. */
  translations?: Map<string, string>;
}

export interface Scene {
  text: string;
  /** Each paragraph, by the number of its first line. */
  lines: Map<number, Paragraph>;
}

/** The address of a section, as a link in the scene `from` has it. */
export function urlOf(from: string, to: string, slug: string): string {
  const relative =
    from === to ? "" : path.relative(path.dirname(`/${from}`), `/${to}`);
  return `${relative.replace(/[ %#(){<>\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)}#${slug}`;
}

export class Page {
  depth = 0;
  private paragraphs: Paragraph[] = [];

  add(
    kind: Paragraph["kind"],
    text: string,
    statement: Source,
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
    statement: Source,
  ): void {
    for (const command of commands) {
      const last = this.paragraphs.at(-1);
      const isOpen =
        last?.kind === kind &&
        last.depth === this.depth &&
        !last.translations &&
        !last.text.startsWith("`if ");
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

  /** Gives a transition to each figure that has come or gone since the last line or transition. */
  addToFigures(transition: string): void {
    for (let at = this.paragraphs.length - 1; at >= 0; at--) {
      const paragraph = this.paragraphs[at]!;
      const { kind, depth, text } = paragraph;
      if (kind !== "stage" || depth !== this.depth || /[` ]with /.test(text))
        return;
      paragraph.text = text.replace(
        /(`(?:show|hide) [^`]*)`/g,
        `$1 ${transition}\``,
      );
    }
  }

  addComment(text: string, statement: Source): void {
    const safe = text.replaceAll("-->", "-- >").replace(/[ \t]+$/gm, "");
    this.add(
      "comment",
      safe.includes("\n") ? `<!--\n${safe}\n-->` : `<!-- ${safe} -->`,
      statement,
    );
  }

  /** Two lists with only comments between them would be one. */
  startList(statement: Source): void {
    const near = this.paragraphs
      .slice(-20)
      .filter(({ kind }) => kind !== "comment");
    const endsList = (it: Paragraph | undefined): boolean =>
      !!it &&
      (it.depth > this.depth ||
        (it.kind === "option" && it.depth === this.depth));
    if (endsList(near.at(-1))) this.add("other", "---", statement);
  }

  get isEmpty(): boolean {
    return this.paragraphs.every(({ kind }) => kind === "comment");
  }

  /** All but its comments, with their translations. */
  get texts(): string[] {
    return this.paragraphs.flatMap(({ kind, text, translations }) =>
      kind === "comment" ? [] : [text, ...(translations?.values() ?? [])],
    );
  }

  /** Puts what `write` adds before all that is there. */
  addInFront(write: () => void): void {
    const { paragraphs, depth } = this;
    [this.paragraphs, this.depth] = [[], 0];
    try {
      write();
    } finally {
      [this.paragraphs, this.depth] = [
        [...this.paragraphs, ...paragraphs],
        depth,
      ];
    }
  }

  get last(): Paragraph | undefined {
    return this.paragraphs.at(-1);
  }

  /** Something that the writer must settle before the game can be packed. */
  addMarker(what: string, statement: Source): void {
    const text = what.replace(/[`"]/g, "'").replace(/[\s\\{}]+/g, " ");
    this.add("other", `\`todo "${text}"\``, statement);
  }

  render(before: string): Scene {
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
