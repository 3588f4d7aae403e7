// Who speaks a line, how they look as they do, and the name that is shown.
import type { Look, OpOf } from "../../../../src/story/program.ts";
import type { Template } from "../../../../src/story/text.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { compileLook, mostWords } from "../commands/looks.ts";
import { splitWords, type Word } from "../words.ts";
import type { Compilation } from "../compilation.ts";
import { straighten } from "../expressions/syntax.ts";
import { compileQuoted } from "../expressions/interpolation.ts";

export type Attribution = Pick<OpOf<"say">, "who" | "also" | "look" | "as">;

export interface Speaker {
  /** The characters that go by the name as it is written. */
  keys: string[];
  name: string;
  /** What is in brackets after it. */
  aside?: string;
}

export function readAttribution(
  compilation: Compilation,
  speakers: Speaker[],
): Attribution {
  const [who, ...also] = speakers.map((it) => keyOf(compilation, it));
  const attribution: Attribution = { who, ...(also.length > 0 && { also }) };
  let shownName: string | undefined;
  speakers.forEach(({ keys: [name], aside }, at) => {
    if (!aside) return;
    const { words, as } = readAside(compilation, name!, aside);
    shownName = as ?? shownName;
    if (words.length === 0) return;
    const args = compileLook(compilation, name!, words);
    // The line itself holds one look, and only a fixed one.
    if (at === 0 && !args.looks)
      attribution.look = (args.look as { constant: Look }).constant;
    else {
      const figure = { constant: { kind: "character", name: name! } };
      compilation.emit({
        op: "command",
        name: "(look)",
        args: { who: figure, ...args },
      });
    }
  });
  if (shownName !== undefined)
    attribution.as = compileName(compilation, shownName);
  return attribution;
}

export function compileName(
  compilation: Compilation,
  written: string,
): Template {
  compilation.note("quoted", ["as"], compilation.asWritten("name", written));
  return compileQuoted(written, compilation.scope);
}

function keyOf(compilation: Compilation, { keys, name }: Speaker): string {
  const [who, other] = keys as [string, string?];
  if (other)
    throw new Mistake(
      "ambiguous-speaker",
      `"${name}" is the name of both ${keys.join(" and ")}.`,
      `Write the key of the one who speaks, as in \`${who}:\`.`,
    );
  compilation.use("character", who, name);
  if (!compilation.speakers.has(who)) {
    compilation.speakers.add(who);
    compilation.refer({ type: "look", who });
  }
  return who;
}

/** `(smile)`, `(coat smile)`, `({mood})`, `(as "???")` or `(smile, as "???")`. */
function readAside(
  compilation: Compilation,
  who: string,
  aside: string,
): { words: Word[]; as?: string } {
  const all = splitWords(straighten(aside.replace(/\\([*_])/g, "$1")));
  const isNamed = all.at(-2)?.text === "as" && all.at(-1)!.kind === "quoted";
  const as = isNamed ? all.splice(-2)[1]!.text : undefined;
  const words = all
    .map((word) => ({ ...word, text: word.text.replace(/[,、，]$/, "") }))
    .filter(({ text }) => text);
  if (
    words.length > mostWords(compilation, who) ||
    words.some(({ text }) => text === "as")
  )
    throw new Mistake(
      "bad-command",
      `\`(${aside})\` is not a face, or a name in quotes after \`as\`.`,
      'Write `(smile)`, `(coat smile)` or `(as "???")`. A stage direction goes after the colon. For narration, write `\\:`.',
    );
  return { words, as };
}
