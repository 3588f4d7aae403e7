// Writes what the player reads, with its translations.
import type { Commands } from "./assignments.ts";
import { scriptString, type Statement } from "../read/lexer.ts";
import { digestOf, messageOf, openingOf, speakerOf, type Say } from "./say.ts";
import type { Script } from "./script.ts";
import {
  convertPlain,
  convertText,
  escapeStart,
  type TextScope,
} from "./text.ts";
import { convertTransition } from "./transitions.ts";

function convertAll(
  script: Script,
  found: Map<string, { text: string; statement: Statement }>,
  convert: (text: string, scope: TextScope) => string,
): Map<string, string> {
  const entries = [...found].map(
    ([language, { text, statement }]): [string, string] => [
      language,
      convert(text, script.game.scope(statement, script.label)),
    ],
  );
  return new Map(entries);
}

export class Dialogue {
  /** The `voice` and `nvl clear` statements since the last line, which Ren'Py translates together with the next. */
  before: string[] = [];
  private script: Script;
  private wasPage = false;
  private seen = new Map<string, number>();

  constructor(script: Script) {
    this.script = script;
  }

  say(say: Say, statement: Statement, interacts = true): void {
    const { script } = this;
    const { game, page } = script;
    const scope = script.scope(statement);
    const joins = say.who === "extend";
    const speaker = joins
      ? { page: this.wasPage }
      : speakerOf(game, say.who, scope);
    const { opening, show } = openingOf(game, speaker, say, scope);
    const transition =
      say.transition && convertTransition(game, say.transition, scope);
    if (say.rest.trim().startsWith("("))
      scope.note("The arguments of the line are left out");
    script.showWindow(statement);
    page.addCommands(
      "stage",
      [show, transition].filter((command) => typeof command === "string"),
      statement,
    );
    this.wasPage = speaker.page ?? false;

    const convert = (text: string, scope: TextScope): string =>
      convertText(
        (speaker.prefix ?? "") + text + (speaker.suffix ?? ""),
        scope,
      );
    for (const source of say.texts) {
      const found =
        game.translations.languages.size > 0
          ? game.translations.ofLine(
              say.id ?? this.idOf(say, source, interacts),
              source,
            )
          : undefined;
      const text = convert(source, scope);
      if (text.replace(/`[^`]*`/g, "").trim() === "") {
        page.addCommands("stage", ["pause"], statement);
        continue;
      }
      const message = (joins ? "`join` " : "") + messageOf(game, opening, text);
      page.add(
        "text",
        this.wasPage ? message.replace(/^/gm, "> ") : message,
        statement,
        found && convertAll(script, found, convert),
      );
    }
  }

  option(
    literal: string,
    marks: string,
    link: string | undefined,
    statement: Statement,
  ): void {
    const { script } = this;
    const source = scriptString(literal);
    const convert = (text: string, scope: TextScope): string =>
      convertText(text, scope, true).replaceAll("\n", " ");
    const text = convert(source, script.scope(statement)) || "…";
    const isLink = link && !/(?<!\\)\]\(/.test(text);
    const line = isLink
      ? `[${text}](${link})`
      : marks
        ? text
        : escapeStart(text);
    const translations = convertAll(
      script,
      script.game.translations.ofString(source),
      convert,
    );
    script.page.add(
      "option",
      `- ${marks}${line}${link && !isLink ? `\n\n  [On](${link})` : ""}`,
      statement,
      translations,
    );
  }

  commands({ commands, quoted }: Commands, statement: Statement): void {
    const { script } = this;
    if (quoted === undefined)
      return script.page.addCommands("logic", commands, statement);
    const translations = convertAll(
      script,
      script.game.translations.ofString(quoted),
      convertPlain,
    );
    script.page.add(
      "logic",
      commands.map((command) => `\`${command}\``).join(" "),
      statement,
      translations,
    );
  }

  private idOf(say: Say, text: string, interacts: boolean): string {
    const digest = digestOf(say, text, this.before.splice(0), interacts);
    const id = [this.script.idLabel?.replaceAll(".", "_"), digest]
      .filter(Boolean)
      .join("_");
    const count = this.seen.get(id) ?? 0;
    this.seen.set(id, count + 1);
    return count === 0 ? id : `${id}_${count}`;
  }
}
