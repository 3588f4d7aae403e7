// Say statements.
import { createHash } from "node:crypto";
import { memoise } from "../../../../../src/story/maps.ts";
import { monologue, STRING } from "./lexer.ts";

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
  `^(?:([\\p{L}_][\\p{L}\\p{N}_.]*|${STRING}) *((?:[-@] *|[\\p{L}\\p{N}_]+ +)*?(?:[\\p{L}\\p{N}_]+)?) *)??r?(${STRING})((?: *\\(.*\\)| +nointeract| +id +\\w+| *with +.*)*)$`,
  "su",
);
const NOT_SPEAKERS =
  /^(play|queue|stop|voice|show|scene|hide|jump|call|if|elif|while|return|pause|with|image|define|default|label)$/;

export const parseSay = memoise((code: string): Say | undefined => {
  const [, who, attributes = "", literal, rest] = SAY.exec(code) ?? [];
  if (literal === undefined || NOT_SPEAKERS.test(who ?? "")) return undefined;
  return {
    who,
    attributes: attributes.replaceAll("@", " @ ").split(/\s+/).filter(Boolean),
    texts: monologue(literal),
    transition: /(?:^| )with +(.*?)(?: +id +\w+)?$/s.exec(rest!)?.[1],
    id: / id +(\w+)/.exec(rest!)?.[1],
    rest: rest!,
  };
});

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
