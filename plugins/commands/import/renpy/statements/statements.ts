// A block of a script, a statement at a time.
import { Unconvertible } from "../../story/report.ts";
import type { Game } from "../game/game.ts";
import { MissingFile } from "../pictures/art.ts";
import { duration } from "../pictures/stage.ts";
import { evaluate } from "../python/expressions.ts";
import { numberOf, refuse } from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { FOREIGN } from "../read/outline.ts";
import { parsePython } from "../read/python.ts";
import { parseSay } from "../read/say.ts";
import { convertAudio } from "./audio.ts";
import { convertIf, convertMenu, convertWhile } from "./control.ts";
import { guessOwnStatement, guessTransfers } from "./guesses.ts";
import { startInTheDark } from "./opening.ts";
import { convertPicture } from "./pictures.ts";
import { convertLine, convertPythonBlock, writeSteps } from "./python.ts";
import { convertScreen, convertWait } from "./screens.ts";
import type { Script } from "./script.ts";
import { convertReturn, convertTransfer } from "./transfers.ts";
import { convertTransition, FIGURES_SLIDE } from "./transitions.ts";

/** They declare something, and do nothing where they stand. */
export const DECLARES =
  /^(init|define|default|image|layeredimage|transform|screen|style|testcase|python early)\b(?! *["'])/;

const LOOK_AHEAD = 16;
const ENDLESS_SECONDS = 100;
const LOGIC = /^(\$|(label|jump|call|return|pause|(show|hide) screen)\b)/;

/** `after` is what the story runs on into. */
export function convertBlock(
  script: Script,
  block: Statement[],
  after: Statement[],
): void {
  const { next } = script;
  for (let at = 0; at < block.length; at++) {
    const statement = block[at]!;
    const { code, comments } = statement;
    if (
      statement === script.converted ||
      DECLARES.test(code) ||
      (script.game.followsLogicOnly &&
        !statement.opensBlock &&
        !LOGIC.test(code))
    )
      continue;
    if (comments.length > 0)
      script.page.addComment(comments.join("\n"), statement);
    if (/^if\b/.test(code) && statement.opensBlock) {
      const branches = [statement];
      while (/^(elif\b|else$)/.test(block[at + 1]?.code ?? ""))
        branches.push(block[++at]!);
      script.next = [];
      convertIf(script, branches);
      continue;
    }
    script.next = [...block.slice(at + 1, at + LOOK_AHEAD), ...after].slice(
      0,
      LOOK_AHEAD,
    );
    try {
      convert(script, statement, script.next);
    } catch (error) {
      if (!(error instanceof Unconvertible)) throw error;
      const [kind] = /^(call screen|show screen|\w*)/.exec(code)!;
      const lead = error instanceof MissingFile ? "No such file" : undefined;
      script.leave(
        statement,
        `\`${kind || "say"}\`: ${error.message}`,
        /^(call|jump|menu|show screen)/.test(kind),
        undefined,
        lead,
      );
      // The screen waited for the player.
      if (kind === "call screen")
        script.page.addCommands("stage", ["pause"], statement);
      if (kind.endsWith(" screen"))
        guessTransfers(script, statement, "A screen");
    }
  }
  script.next = next;
}

function convert(
  script: Script,
  statement: Statement,
  next: Statement[],
): void {
  const { game, page, dialogue } = script;
  const { code, block } = statement;
  const verb = /^(\$|[a-z]+\b)?/.exec(code)![0];
  const label = game.outline.labelOf.get(statement);
  if (label) script.startSection(label);
  if (verb === "label" && label) {
    if (label.name === "start") startInTheDark(script, statement);
    return script.convertBlock(block, next);
  }
  if (verb === "menu" && statement.opensBlock)
    return convertMenu(script, statement);
  if (verb === "while" && statement.opensBlock)
    return convertWhile(script, statement);
  const rest = code.slice(verb.length).trim();
  if (verb === "$") return convertLine(script, statement, rest);
  if (verb === "python" && statement.opensBlock)
    return convertPythonBlock(script, statement);
  script.refuseBroken(statement);

  const say = !statement.opensBlock && parseSay(code);
  if (say) return say.who === "alt" ? undefined : dialogue.say(say, statement);
  dialogue.before = /^(voice|nvl clear)\b/.test(code)
    ? [...dialogue.before, code]
    : [];
  const stage = (command: string | undefined): void =>
    page.addCommands("stage", command ? [command] : [], statement);
  switch (verb) {
    case "pass":
      return;
    case "jump":
    case "call":
      return /^screen\b/.test(rest)
        ? convertScreen(script, statement, next)
        : convertTransfer(script, statement, next);
    case "return":
      return convertReturn(script, statement);
    case "scene":
    case "show":
    case "hide":
      return convertPicture(script, statement, next);
    case "with": {
      const transition = convertTransition(script.stage(statement), rest);
      return transition === FIGURES_SLIDE
        ? page.addToFigures(transition)
        : stage(transition);
    }
    case "play":
    case "queue":
    case "stop":
    case "voice":
      for (const step of convertAudio(script.stage(statement), code))
        if ("command" in step) stage(step.command);
        else writeSteps(script, [step], statement);
      return;
    case "pause": {
      const time = evaluate(
        parsePython(rest || "None"),
        script.scope(statement),
      );
      const isEndless =
        time.kind === "none" || numberOf(time)! >= ENDLESS_SECONDS;
      if (isEndless && convertWait(script, statement)) return;
      // The player is to look at the picture, which the last line would cover.
      if (isEndless) script.hideWindow(statement);
      return stage(
        time.kind === "none"
          ? "pause"
          : `pause${duration(numberOf(time) ?? refuse("a length that varies")) || " 1ms"}`,
      );
    }
    case "window":
      return /^(auto )?hide/.test(rest)
        ? script.hideWindow(statement)
        : script.showWindow(statement);
    case "nvl":
      return rest === "clear" ? page.add("other", "---", statement) : undefined;
    default:
      if (FOREIGN.test(code) || !holdsStory(game, statement)) {
        if (!FOREIGN.test(code) && guessOwnStatement(script, statement)) return;
        refuse("a statement with no counterpart");
      }
      script.leave(
        statement,
        "A statement of the game's own, whose block is converted as if it played",
        true,
        statement.head,
      );
      return script.convertBlock(block);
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
