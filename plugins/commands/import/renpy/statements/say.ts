// Say statements.
import { createHash } from "node:crypto";
import { slugOf, type Speaker } from "../game/cast.ts";
import type { Game } from "../game/game.ts";
import { monologue, scriptString, STRING } from "../read/lexer.ts";
import { figureOf, lookOf, usePortraits } from "./pictures.ts";
import { tolerating } from "../report.ts";
import { escapeStart, type TextScope } from "./text.ts";

export interface Say {
  /** A variable, or a name in its quotes. */
  who?: string;
  attributes: string[];
  /** In Ren'Py's markup; several for a monologue. */
  texts: string[];
  transition?: string;
  id?: string;
  /** What else follows the text. */
  rest: string;
}

const SAY = new RegExp(
  `^(?:([\\p{L}_][\\p{L}\\p{N}_.]*|${STRING}) *((?:[-@] *|[\\p{L}\\p{N}_]+ +)*?(?:[\\p{L}\\p{N}_]+)?) *)??r?(${STRING})((?: *\\(.*\\)| +nointeract| +id +\\w+| +with +.*)*)$`,
  "su",
);
const NOT_SPEAKERS =
  /^(play|queue|stop|voice|show|scene|hide|jump|call|if|elif|while|return|pause|with|image|define|default|old|new|label)$/;

export function parseSay(code: string): Say | undefined {
  const [, who, attributes = "", literal, rest] = SAY.exec(code) ?? [];
  if (literal === undefined || NOT_SPEAKERS.test(who ?? "")) return undefined;
  return {
    who,
    attributes: attributes.replaceAll("@", " @ ").split(/\s+/).filter(Boolean),
    texts: monologue(literal),
    transition: / with +(.*?)(?: +id +\w+)?$/s.exec(rest!)?.[1],
    id: / id +(\w+)/.exec(rest!)?.[1],
    rest: rest!,
  };
}

/** The end of the id under which Ren'Py files a line's translations. `before` are the statements translated with it. */
export function digestOf(
  { who, attributes, transition }: Say,
  text: string,
  before: string[],
  interacts: boolean,
): string {
  const quoted = text
    .replace(/[\\"]/g, "\\$&")
    .replaceAll("\n", "\\n")
    .replace(/(?<= ) /g, "\\ ");
  const words = [
    who,
    ...attributes,
    `"${quoted}"`,
    !interacts && "nointeract",
    transition && `with ${transition}`,
  ];
  const codes = [...before, words.filter(Boolean).join(" ")];
  return createHash("md5")
    .update(codes.map((code) => `${code}\r\n`).join(""))
    .digest("hex")
    .slice(0, 8);
}

export function speakerOf(
  { cast }: Game,
  who = "narrator",
  { note, variable }: TextScope,
): Speaker {
  if (/^["'`]/.test(who))
    return scriptString(who).trim()
      ? { member: cast.member(scriptString(who)) }
      : {};
  const speaker = cast.speakers.get(who);
  if (speaker) return speaker;
  if (variable(who)?.type === "string")
    return { member: cast.member(`[${who}]`, [who]) };
  note(`The speaker ${who} is not a plain Character, and goes by that word`);
  return { member: cast.member(who) };
}

/** What opens the line: `Mio: ` or `Mio (smile): `. A look that cannot go there is a `show`. */
export function openingOf(
  game: Game,
  { member, tag }: Speaker,
  say: Say,
  { note }: TextScope,
): { opening: string; show?: string } {
  const attributes = say.attributes.filter((word) => word !== "@");
  const isOwn = member && tag && member.key === slugOf(tag, "_");
  const hasPortraits = isOwn && usePortraits(game, tag, member.key);
  let look: string[] | undefined;
  if (tag && attributes.length > 0) {
    look = tolerating(
      () => (figureOf(game, tag) && lookOf(game, tag, attributes)) || undefined,
    );
    if (!look && hasPortraits)
      look = tolerating(() =>
        lookOf(game, "side", [tag, ...attributes]),
      )?.slice(-1);
  }
  if (attributes.length > 0 && !look)
    note("The attributes of the line name no picture");
  else if (attributes.length < say.attributes.length)
    note("A temporary attribute stays");

  const name = member && game.cast.written(member);
  if (look && !isOwn)
    return {
      opening: name ? `${name}: ` : "",
      show: `show ${slugOf(tag!, "_")} ${look.join(" ")}`,
    };
  return {
    opening: name ? `${name}${look ? ` (${look.join(" ")})` : ""}: ` : "",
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
    (isCast || /^\p{L}+$/u.test(name!)) &&
    !line.startsWith("//", opening.length)
  )
    return `${opening.slice(0, -1)}\\${line.slice(opening.length - 1)}`;
  // A backslash escapes only ASCII, so here an invisible word joiner parts the name from the mark.
  return isCast
    ? `${opening.slice(0, -1)}\u2060${line.slice(opening.length - 1)}`
    : line;
}
