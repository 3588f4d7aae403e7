// The `translate` blocks of a game, wherever they are.
import { append } from "../../../../../src/story/maps.ts";
import { scriptString, type Statement } from "./lexer.ts";
import type { Report } from "../../story/report.ts";
import { parseSay } from "./say.ts";

export interface Translated {
  text: string;
  statement: Statement;
}

type Table = Map<string, Map<string, Translated>>;

export class Translations {
  /** Ren'Py's names for them. */
  readonly languages = new Set<string>();
  private byId: Table = new Map();
  private bySource: Table = new Map();
  private strings: Table = new Map();
  private lines: Translated[] = [];
  private used = new Set<Translated>();
  private others: Statement[] = [];

  /** False for a statement that is not a translation. */
  read(statement: Statement): boolean {
    const [, language, id] =
      /^translate +(\w+) +(.+)$/.exec(statement.code) ?? [];
    if (!language || !id) return false;
    if (id === "strings" && language !== "None")
      this.readStrings(language, statement.block);
    else if (/^(python|style\b|strings$)/.test(id) || language === "None")
      this.others.push(statement);
    else this.readLine(language, id, statement);
    return true;
  }

  /** By language. A line whose id has changed is known by the comment that quotes its source. */
  ofLine(id: string, source: string): Map<string, Translated> {
    const found = new Map([
      ...this.ofString(source),
      ...(this.bySource.get(source) ?? []),
      ...(this.byId.get(id) ?? []),
    ]);
    for (const translated of found.values()) this.used.add(translated);
    return found;
  }

  ofString(source: string): Map<string, Translated> {
    const found = this.strings.get(source) ?? new Map();
    for (const translated of found.values()) this.used.add(translated);
    return found;
  }

  reportUnused(report: Report): void {
    for (const statement of this.others)
      report.add(
        "outside",
        statement,
        "A part of a translation that is not text",
      );
    for (const { statement } of this.lines.filter(
      (line) => !this.used.has(line),
    ))
      report.add(
        "outside",
        statement,
        "A translation of a line that is not in the converted story",
      );

    const strings = [...this.strings.values()].flatMap((found) => [
      ...found.values(),
    ]);
    const spare = new Map<string, Statement[]>();
    for (const { statement } of strings.filter((it) => !this.used.has(it)))
      append(spare, statement.file, statement);
    for (const all of spare.values())
      report.add(
        "outside",
        { ...all[0]!, head: "" },
        `Translated strings of screens and menus, from here on: ${all.length}`,
      );
  }

  private put(
    table: Table,
    key: string,
    language: string,
    translated: Translated,
  ): void {
    if (translated.text.trim() === "") return;
    this.languages.add(language);
    table.set(key, (table.get(key) ?? new Map()).set(language, translated));
  }

  private readStrings(language: string, block: Statement[]): void {
    block.forEach((statement, at) => {
      const old = /^old +(.*)$/s.exec(block[at - 1]?.code ?? "")?.[1];
      const text = /^new +(.*)$/s.exec(statement.code)?.[1];
      if (old && text)
        this.put(this.strings, scriptString(old), language, {
          text: scriptString(text),
          statement,
        });
    });
  }

  /** A translator may split one line into several, which become one message with breaks. */
  private readLine(language: string, id: string, { block }: Statement): void {
    const says = block.filter(({ code }) => parseSay(code));
    this.others.push(
      ...block.filter(
        (inner) =>
          !says.includes(inner) &&
          !/^(pass|nvl clear|voice\b.*)$/.test(inner.code),
      ),
    );
    const text = says.flatMap(({ code }) => parseSay(code)!.texts).join("\n");
    if (text.trim() === "") return;
    const translated = { text, statement: says[0]! };
    this.lines.push(translated);
    this.put(this.byId, id, language, translated);
    const source = block[0]!.comments.map(parseSay).findLast(Boolean)?.texts[0];
    if (source) this.put(this.bySource, source, language, translated);
  }
}
