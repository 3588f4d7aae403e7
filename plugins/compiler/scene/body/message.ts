import type { PhrasingContent } from "mdast";
import type { OpOf } from "../../../../src/story/program.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import type { Compilation } from "../compilation.ts";
import { findBareCommand } from "./bare-commands.ts";
import type { TextKind } from "../text/cues.ts";
import { compileInline } from "../text/inline.ts";
import { wordsOf, type Span } from "../spans.ts";
import { isSentBy, type PageSetting } from "../text/pages.ts";
import { opensWithSpeaker, readSpeech } from "../text/speech.ts";

export interface MessageOptions {
  join: boolean;
  quote?: PageSetting;
  /** Cues that were written at the start of the line, before any speaker. */
  cues: Span[];
}

export function compileMessage(
  compilation: Compilation,
  line: PhrasingContent[],
  { join, quote, cues }: MessageOptions,
): void {
  refuseOpenCommand(line[0]!);
  if (cues.some(({ verb }) => verb === "if")) refuseSpeakers(compilation, line);
  const speech = readSpeech(compilation, line);
  const nodes = speech?.nodes ?? line;
  if (nodes.length === 0) {
    throw new Mistake(
      "empty-message",
      "This speaker says nothing.",
      "Put the words on the same line. For narration, write `\\:`.",
    );
  }

  const words = wordsOf(nodes).trim();
  findBareCommand(compilation, words, !speech);
  const all =
    cues.length > 0 ? [...cues.map(({ node }) => node), ...nodes] : nodes;
  const op: OpOf<"say"> = {
    op: "say",
    id: compilation.ids.next(
      `say ${speech?.attribution.who ?? ""}`,
      compilation.asWritten("say", words),
    ),
    text: compileInline(compilation, all, "message"),
    ...speech?.attribution,
  };
  if (join) op.join = true;
  if (quote) op.page = quote.page;
  if (quote && isSentBy(compilation.context, quote, op.who)) op.sent = true;
  if (compilation.texts)
    compilation.note(
      "message",
      ["text"],
      sourceOf(compilation, all, "message"),
    );
  compilation.emit(op);
}

/** The Markdown of a text, without the indents and quote marks of its further lines. */
export function sourceOf(
  compilation: Compilation,
  nodes: PhrasingContent[],
  kind: TextKind,
): string {
  const written = compilation.source(nodes).replace(/\n[ \t>]*/g, "\n");
  return compilation.asWritten(`${kind} source`, written.trimEnd());
}

export function refuseOpenCommand(first: PhrasingContent): void {
  if (first.type !== "text" || !/^``?\p{L}/u.test(first.value)) return;
  throw new Mistake(
    "bad-command",
    "A backtick opens a command here, and none closes it.",
    "Close it. To show a backtick, put a backslash before it.",
  );
}

/** A message has one speaker, so a condition inside it cannot choose between two. */
function refuseSpeakers(
  compilation: Compilation,
  line: PhrasingContent[],
): void {
  const switches = line.some(
    (node, at) =>
      node.type === "text" &&
      line[at - 1]?.type === "inlineCode" &&
      opensWithSpeaker(compilation, node.value),
  );
  if (!switches) return;
  throw new Mistake(
    "bad-cue",
    "A condition inside a line changes its words, and cannot change who speaks.",
    "Put `if`, `else` and `end` each alone on a line, or name the speaker once, before the `if`.",
  );
}
