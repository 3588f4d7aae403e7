// Writes what the player reads, with its translations.
import type { Speaker } from "../game/cast.ts";
import { digestOf, type Say } from "../read/say.ts";
import type { Statement } from "../read/lexer.ts";
import { messageOf, openingOf, speakerOf } from "./say.ts";
import type { Script } from "./script.ts";
import {
  convertPlain,
  convertText,
  escapeStart,
  type TextScope,
} from "./text.ts";
import { convertTransition, FIGURES_SLIDE } from "./transitions.ts";

function convertAll(
  script: Script,
  found: Map<string, { text: string; statement: Statement }>,
  convert: (text: string, scope: TextScope) => string,
): Map<string, string> {
  const entries = [...found].map(
    ([language, { text, statement }]): [string, string] => [
      language,
      convert(text, { ...script.textScope(statement), mark: undefined }),
    ],
  );
  return new Map(entries);
}

export class Dialogue {
  /** The `voice` and `nvl clear` statements since the last line, which Ren'Py translates together with the next. */
  before: string[] = [];
  private script: Script;
  private speaker: Speaker = {};
  private said = "";
  private seen = new Map<string, number>();

  constructor(script: Script) {
    this.script = script;
  }

  say(say: Say, statement: Statement, interacts = true): void {
    const { script } = this;
    const { game, page } = script;
    const scope = script.textScope(statement);
    const joins = say.who === "extend";
    const speaker: Speaker = joins
      ? { ...this.speaker, member: undefined, prefix: "", suffix: "" }
      : speakerOf(script, statement, say.who);
    const convert = (text: string, scope: TextScope): string =>
      convertText(
        (speaker.prefix ?? "") + text + (speaker.suffix ?? ""),
        scope,
      );
    if (game.isLearning) {
      for (const text of say.texts)
        if (text.includes("[")) convertPlain(text, scope);
      return;
    }
    const { opening, before, after } = openingOf(
      script.stage(statement),
      speaker,
      say,
      scope,
    );
    const transition =
      say.transition &&
      convertTransition(script.stage(statement), say.transition);
    if (say.rest.trim().startsWith("("))
      scope.note("The arguments of the line are left out");
    script.showWindow(statement);
    page.addCommands(
      "stage",
      [before, transition].filter(
        (it): it is string => !!it && it !== FIGURES_SLIDE,
      ),
      statement,
    );

    for (const source of say.texts) {
      if (source === "{clear}") {
        script.convertCode("nvl clear", statement);
        continue;
      }
      const pair = [this.speaker, speaker];
      if (
        !joins &&
        pair.every((it) => it.page) &&
        pair.some((it) => it.isAlone)
      )
        page.add("other", "---", statement);
      this.speaker = speaker;
      const found =
        game.translations.languages.size > 0
          ? game.translations.ofLine(
              say.id ?? this.idOf(say, source, interacts),
              source,
            )
          : undefined;
      script.countLine();
      const text = convert(source, scope);
      const { last } = page;
      // `join` would put a space into the word.
      if (
        joins &&
        !found &&
        last?.kind === "text" &&
        last.depth === page.depth &&
        /\p{L}$/u.test(this.said) &&
        /^\p{Ll}/u.test(source)
      ) {
        last.text += `\`pause\`${text.replaceAll("\n", "\\\n")}`;
        this.said = source;
        continue;
      }
      this.said = source;
      if (text.replace(/`[^`]*`/g, "").trim() === "") {
        page.addCommands("stage", ["pause"], statement);
        continue;
      }
      const message = (joins ? "`join` " : "") + messageOf(game, opening, text);
      page.add(
        "text",
        speaker.page ? message.replace(/^/gm, "> ") : message,
        statement,
        found && convertAll(script, found, convert),
      );
    }
    if (after) page.addCommands("stage", [after], statement);
  }

  option(
    source: string,
    marks: string,
    link: string | undefined,
    statement: Statement,
  ): void {
    const { script } = this;
    script.countLine();
    if (script.game.isLearning)
      return void convertPlain(source, script.textScope(statement));
    const convert = (text: string, scope: TextScope): string =>
      convertText(text, scope, true).replaceAll("\n", " ");
    const text =
      convert(source, { ...script.textScope(statement), mark: undefined }) ||
      "…";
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

  /** A command that ends in a text. */
  quoting(command: string, quoted: string, statement: Statement): void {
    const { script } = this;
    const text = convertPlain(quoted, script.textScope(statement));
    const translations = convertAll(
      script,
      script.game.translations.ofString(quoted),
      convertPlain,
    );
    script.page.add(
      "logic",
      `\`${command} "${text}"\``,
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
