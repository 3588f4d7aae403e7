// One .rpy file to one scene, a statement at a time.
import { convertPython, pause } from "./assignments.ts";
import { convertAudio } from "./audio.ts";
import {
  convertIf,
  convertMenu,
  convertReturn,
  convertTransfer,
  convertWhile,
} from "./control.ts";
import { Dialogue } from "./dialogue.ts";
import type { Game } from "../game/game.ts";
import type { Statement } from "../read/lexer.ts";
import {
  FOREIGN,
  INIT,
  parseTransfer,
  Sections,
  type Label,
} from "../read/outline.ts";
import { Page } from "../write/page.ts";
import { convertPicture } from "./pictures.ts";
import { parsePython } from "../read/python.ts";
import { tolerating, Unconvertible } from "../report.ts";
import { parseSay } from "./say.ts";
import type { TextScope } from "./text.ts";
import { convertTransition } from "./transitions.ts";

const KINDS: [RegExp, string][] = [
  [/^(init\b.*)?\bpython\b|^\$/, "Python"],
  [/^(init\b.*)?\bscreen\b/, "A screen"],
  [/^(init\b.*)?\b(transform|camera)\b/, "ATL"],
  [/^(init\b.*)?\b(layered)?image\b/, "An image that is not one plain file"],
  [/^(init\b.*)?\b(define|default)\b/, "A definition"],
  [/^(init\b.*)?\bstyle\b/, "A style"],
];

export const kindOf = ({ code }: Statement): string =>
  KINDS.find(([pattern]) => pattern.test(code))?.[1] ??
  "A statement that is not one of Ren'Py's core";

export class Script {
  readonly game: Game;
  readonly file: string;
  readonly page = new Page();
  readonly dialogue = new Dialogue(this);
  /** The label above the statement at hand, and the last that translation ids are made from. */
  label: Label | undefined;
  idLabel: string | undefined;
  private broken: ReadonlySet<Statement>;
  private sections = new Sections();
  private isWindowHidden = false;

  /** `broken` are statements whose conversion did not compile. They are left as comments. */
  constructor(game: Game, file: string, broken: ReadonlySet<Statement>) {
    this.game = game;
    this.file = file;
    this.broken = broken;
    for (const { title } of game.outline.labelsIn.get(file)!)
      this.sections.add(title);
  }

  isBroken(statement: Statement): boolean {
    return this.broken.has(statement);
  }

  scope(statement: Statement): TextScope {
    return this.game.scope(statement, this.label);
  }

  leave(statement: Statement, what: string, source = statement.source()): void {
    this.game.report.leave(statement, what);
    const gap = source.includes("\n") ? "\n" : " ";
    this.page.addComment(
      `Not converted (${statement.file}:${statement.line}):${gap}${source}`,
      statement,
    );
  }

  newSection(name: string): { heading: string; link: string } {
    const { title, slug } = this.sections.add(
      `${this.label?.title ?? ""} ${name}`,
    );
    return { heading: `## ${title}`, link: `[${title}](#${slug})` };
  }

  /** Ren'Py shows the window again by itself, at the next line. */
  showWindow(statement: Statement): void {
    if (this.isWindowHidden)
      this.page.addCommands("stage", ["window show"], statement);
    this.isWindowHidden = false;
  }

  convertBlock(block: Statement[]): void {
    for (let at = 0; at < block.length; at++) {
      const statement = block[at]!;
      const declares = this.game.declares(statement);
      if (statement.comments.length > 0 && !declares)
        this.page.addComment(statement.comments.join("\n"), statement);
      if (declares) continue;
      if (/^if\b/.test(statement.code) && statement.opensBlock) {
        const branches = [statement];
        while (/^(elif\b|else$)/.test(block[at + 1]?.code ?? ""))
          branches.push(block[++at]!);
        convertIf(this, branches);
        continue;
      }
      try {
        this.convert(statement);
      } catch (error) {
        if (!(error instanceof Unconvertible)) throw error;
        this.leave(statement, error.message);
      }
    }
  }

  private convert(statement: Statement): void {
    const { game, page, dialogue } = this;
    const { code, block } = statement;
    const verb = /^(\$|[a-z]+\b)?/.exec(code)![0];
    const label = game.outline.labelOf.get(statement);
    if (label) this.startSection(label);
    if (verb === "label" && label) return this.convertBlock(block);
    if (verb === "menu" && statement.opensBlock)
      return convertMenu(this, statement);
    if (verb === "while" && statement.opensBlock && !this.isBroken(statement))
      return convertWhile(this, statement);
    if (this.isBroken(statement))
      throw new Unconvertible("A statement whose conversion would not build");

    const say = !statement.opensBlock && parseSay(code);
    if (say) return dialogue.say(say, statement);
    dialogue.before = /^(voice|nvl clear)\b/.test(code)
      ? [...dialogue.before, code]
      : [];
    const scope = this.scope(statement);
    const stage = (commands: (string | undefined)[]): void =>
      page.addCommands(
        "stage",
        commands.filter((command) => command !== undefined),
        statement,
      );
    const rest = code.slice(verb.length).trim();

    switch (verb) {
      case "pass":
        return;
      case "jump":
      case "call":
        return convertTransfer(this, statement);
      case "return":
        return convertReturn(this, statement);
      case "scene":
      case "show":
      case "hide":
        stage(convertPicture(game, code, scope));
        if (block.length > 0) throw new Unconvertible("ATL");
        return;
      case "with":
        return stage([convertTransition(game, rest, scope)]);
      case "play":
      case "queue":
      case "stop":
      case "voice":
        return stage(convertAudio(game, code, scope));
      case "pause":
        return stage([pause(rest ? parsePython(rest) : undefined)]);
      case "window":
        if (!/^(auto )?hide/.test(rest)) return this.showWindow(statement);
        this.isWindowHidden = true;
        return stage(["window hide"]);
      case "nvl":
        return rest === "clear"
          ? page.add("other", "---", statement)
          : undefined;
      case "$":
        if (parseTransfer(code)) return convertTransfer(this, statement);
        return dialogue.commands(convertPython(game, rest, scope), statement);
      default:
        return this.convertOther(statement);
    }
  }

  private convertOther(statement: Statement): void {
    const { code, block } = statement;
    if (code === "python") {
      const lines = tolerating(() =>
        block.map((inner) =>
          convertPython(this.game, inner.code, this.scope(inner)),
        ),
      );
      if (lines)
        return lines.forEach((commands, at) =>
          this.dialogue.commands(commands, block[at]!),
        );
    } else if (INIT.test(code)) {
      if (code.replace(INIT, "") === "") return this.convertDeclarations(block);
    } else if (!FOREIGN.test(code) && holdsStory(this.game, statement)) {
      this.leave(
        statement,
        "A statement of the game's own, whose block is converted as if it played",
        statement.head,
      );
      return this.convertBlock(block);
    }
    throw new Unconvertible(kindOf(statement));
  }

  private convertDeclarations(block: Statement[]): void {
    for (const statement of block)
      if (!this.game.declares(statement))
        this.leave(statement, kindOf(statement));
  }

  private startSection(label: Label): void {
    const { statement, name, title } = label;
    this.showWindow(statement);
    this.label = label;
    if (!name.startsWith("_") && !/ hide$/.test(statement.code))
      this.idLabel = name;
    const isMinor =
      name.includes(".") ||
      this.page.depth > 0 ||
      statement.code.startsWith("menu");
    this.page.add("other", `${isMinor ? "##" : "#"} ${title}`, statement);
  }
}

function holdsStory(game: Game, { block }: Statement): boolean {
  return block.some((inner) => {
    const say = !inner.opensBlock && parseSay(inner.code);
    if (say)
      return (
        !say.who || /^["']/.test(say.who) || game.cast.speakers.has(say.who)
      );
    return (
      game.outline.labelOf.has(inner) ||
      /^(menu|if|scene|show|hide|play|stop|with|\$)( |$)/.test(inner.code)
    );
  });
}
