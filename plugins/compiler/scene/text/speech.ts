// Tells speech from narration.
import type { PhrasingContent } from "mdast";
import type { OpOf } from "../../../../src/story/program.ts";
import type { Template } from "../../../../src/story/text.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import type { Compilation } from "../compilation.ts";
import { straighten } from "../expressions/syntax.ts";
import { fold, lookOf, speakerTable } from "../commands/figures.ts";
import { textFrom } from "../spans.ts";
import { compileQuoted } from "./interpolation.ts";
import { noteStranger } from "./strangers.ts";
import { splitWords } from "../commands/words.ts";

type Voice = Pick<OpOf<"say">, "who" | "look" | "as">;

export interface Speech {
  voice: Voice;
  /** The line without its speaker. */
  nodes: PhrasingContent[];
}

const OPENING =
  /^([^:：(（「\n]{1,60})(?:[(（]((?:"[^"\n]*"|[^)）"\n]){0,200})[)）]\s*)?(?:[:：][^\S\n]*|(?=「.*」\s*$))/s;
/** Someone with a line or two, who needs no entry in game.yaml. */
const WALK_ON =
  /^[(（]\s*as\s*["“]([^"”\n]+)["”]\s*[)）]\s*(?:[:：][^\S\n]*|(?=「))/;
/** The colon of a time or of a web address. */
const NO_NAME = /^[^:：]*(?:\d[:：]\d\d|:\/\/)/;

export function opensWithSpeaker(
  compilation: Compilation,
  written: string,
): boolean {
  const name = OPENING.exec(written.trim())?.[1];
  return name
    ? speakerTable(compilation.context).has(fold(name))
    : WALK_ON.test(written.trim());
}

export function readSpeech(
  compilation: Compilation,
  nodes: PhrasingContent[],
): Speech | undefined {
  const written = compilation.source(nodes);
  const walkOn = WALK_ON.exec(written);
  if (walkOn) {
    const voice = {
      as: compileName(compilation, walkOn[1]!.replace(/\\([*_])/g, "$1")),
    };
    return { voice, nodes: skip(compilation, nodes, walkOn[0].length) ?? [] };
  }
  const match = OPENING.exec(written);
  if (!match) return undefined;
  const [opening, name, aside] = match as unknown as string[];
  const table = speakerTable(compilation.context);
  // The brackets may be part of the name, as in "Guard (north)".
  const whole = aside && table.get(fold(opening!.replace(/[:：]\s*$/, "")));
  const keys = whole || table.get(fold(name!));
  if (!keys) {
    if (!NO_NAME.test(written))
      noteStranger(compilation, name!.trim(), written.slice(opening!.length));
    return undefined;
  }
  if (keys.length > 1) {
    throw new Mistake(
      "ambiguous-speaker",
      `"${name!.trim()}" is the name of both ${keys.join(" and ")}.`,
      `Write the key of the one who speaks, as in \`${keys[0]}:\`.`,
    );
  }

  const rest = skip(compilation, nodes, opening!.length);
  if (!rest) return undefined;
  const voice: Voice = { who: keys[0]! };
  compilation.use("character", voice.who!, name!.trim());
  if (!compilation.speakers.has(voice.who!)) {
    compilation.speakers.add(voice.who!);
    compilation.refer({ type: "look", who: voice.who! });
  }
  if (aside && !whole) readAside(compilation, aside, voice);
  return { voice, nodes: rest };
}

/** The nodes after the first `length` characters of their source. Undefined when that would cut markup in two. */
function skip(
  compilation: Compilation,
  nodes: PhrasingContent[],
  length: number,
): PhrasingContent[] | undefined {
  for (const [at, node] of nodes.entries()) {
    if (length === 0) return nodes.slice(at);
    const own = compilation.source([node]).length;
    if (own > length)
      return node.type === "text"
        ? [textFrom(node, length), ...nodes.slice(at + 1)]
        : undefined;
    length -= own;
  }
  return [];
}

function compileName(compilation: Compilation, written: string): Template {
  compilation.note("quoted", ["as"], compilation.asWritten("name", written));
  return compileQuoted(written, compilation.scope);
}

/** `(smile)`, `(coat smile)`, `(as "???")` or `(smile, as "???")`. */
function readAside(
  compilation: Compilation,
  aside: string,
  voice: Voice,
): void {
  const words = splitWords(straighten(aside.replace(/\\([*_])/g, "$1")));
  if (words.at(-2)?.text === "as" && words.at(-1)!.kind === "quoted") {
    const { text } = words.splice(-2)[1]!;
    voice.as = compileName(compilation, text);
  }
  const names = words
    .map(({ text }) => text.replace(/[,、，]$/, ""))
    .filter(Boolean);
  if (names.length > 2 || names.includes("as")) {
    throw new Mistake(
      "bad-command",
      `\`(${aside})\` is not a face, or a name in quotes after \`as\`.`,
      'Write `(smile)`, `(coat smile)` or `(as "???")`. A stage direction goes after the colon. For narration, write `\\:`.',
    );
  }
  if (names.length === 0) return;
  voice.look = lookOf(compilation.context, voice.who!, names);
  compilation.refer({ type: "look", who: voice.who!, ...voice.look });
}
