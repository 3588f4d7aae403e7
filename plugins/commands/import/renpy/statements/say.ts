// Who speaks a line, and how the line opens.
import { slugOf } from "../../story/names.ts";
import { tolerating } from "../../story/report.ts";
import type { Speaker } from "../game/cast.ts";
import type { Game } from "../game/game.ts";
import { lookFor } from "../pictures/looks.ts";
import { isOnStage, type Stage } from "../pictures/stage.ts";
import { evaluate } from "../python/expressions.ts";
import { isCharacter, textOf } from "../python/terms.ts";
import { scriptString, type Statement } from "../read/lexer.ts";
import { parsePython } from "../read/python.ts";
import type { Say } from "../read/say.ts";
import type { Script } from "./script.ts";
import { convertPlain, escapeStart, type TextScope } from "./text.ts";

export function speakerOf(
  script: Script,
  statement: Statement,
  who = "narrator",
): Speaker {
  const { cast } = script.game;
  if (/^["'`]/.test(who))
    return scriptString(who).trim()
      ? { member: cast.member(scriptString(who)) }
      : {};
  const speaker = cast.speakers.get(who);
  if (speaker) return speaker;
  const scope = script.scope(statement);
  const held = tolerating(() => evaluate(parsePython(who), scope));
  if (held && isCharacter(held)) {
    const [name, tag, color] = [
      held.args[0],
      held.named?.get("image"),
      held.named?.get("color"),
    ].map(textOf);
    if (name) return { member: cast.member(name, [name], { tag, color }), tag };
  }
  if (script.textScope(statement).value(who, "") !== undefined)
    return { member: cast.member(`[${who}]`, [who]) };
  scope.note(
    `The speaker ${who} is not a plain Character, and goes by that word`,
  );
  return { member: cast.member(who) };
}

/** What opens the line: `Mio: ` or `Mio (smile): `. Attributes change a figure, but never bring one on. */
export function openingOf(
  stage: Stage<Game>,
  { member, tag }: Speaker,
  { attributes: written }: Say,
  scope: TextScope,
): { opening: string; before?: string; after?: string } {
  const { game, known } = stage;
  const attributes = written.filter((word) => word !== "@");
  const figure = slugOf(tag ?? "", "_");
  const dress = (wanted: string[]): string | undefined =>
    tag &&
    tolerating(() => lookFor(stage, tag, wanted, { isSpeech: true }).words);
  // Those before `@` stay when the line is over.
  const at = written.indexOf("@");
  if (at > 0) dress(written.slice(0, at));
  const worn = known.get<string[]>(`figure look ${figure}`);
  const look = dress(attributes) ?? dress(written.slice(at + 1));
  const isShown = isOnStage(stage, figure);
  if (attributes[0] && !look)
    scope.note("The attributes of the line name no picture");
  let after: string | undefined;
  if (look && written.includes("@")) {
    const back =
      isShown &&
      worn &&
      tolerating(() => lookFor(stage, tag!, worn, { isFresh: true }).words);
    if (back) after = `show ${figure} ${back}`;
    else scope.note("A temporary attribute stays");
  }

  const name = member && game.cast.written(member);
  const owner = look && game.cast.withKey(figure);
  if (member && owner) {
    const alias =
      owner === member ? "" : `, as "${convertPlain(member.name, scope)}"`;
    return {
      opening: `${game.cast.written(owner)} (${look}${alias}): `,
      after,
    };
  }
  if (look && isShown === undefined)
    scope.note("The attributes of the line are left out");
  return {
    opening: name ? `${name}: ` : "",
    before: look && isShown ? `show ${figure} ${look}` : undefined,
    after,
  };
}

/** A message's Markdown, from its converted text. */
export function messageOf(game: Game, opening: string, text: string): string {
  const [first = "", ...others] = text.split("\n");
  const line = opening ? opening + first : escapeStart(notSpeech(game, first));
  return [line, ...others.map(escapeStart)].join("\\\n");
}

/** Narration that opens with a short name and a colon would be taken for speech. */
function notSpeech({ cast }: Game, line: string): string {
  const [opening, name, mark] =
    /^(?:`[^`]*` ?)*([^:：(（「`]{1,60})(?:[(（][^)）]*[)）] *)?([:：「])/.exec(
      line,
    ) ?? [];
  if (!opening) return line;
  const isCast = cast.meanings.has(name!.trim().toLowerCase());
  if (
    mark === ":" &&
    (isCast || /^\p{L}+( \p{L}+){0,2} ?$/u.test(name!)) &&
    !line.startsWith("//", opening.length)
  )
    return `${opening.slice(0, -1)}\\${line.slice(opening.length - 1)}`;
  // A backslash escapes only ASCII, so here an invisible word joiner parts the name from the mark.
  return isCast
    ? `${opening.slice(0, -1)}\u2060${line.slice(opening.length - 1)}`
    : line;
}
