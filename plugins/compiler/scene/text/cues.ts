// A code span inside a line.
import type { TemplateSpan } from "../../../../src/story/text.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { unknownWord } from "../../diagnostics/suggest.ts";
import { malformed } from "../expressions/assignment.ts";
import { compileCommand, LANGUAGE_VERBS } from "../commands/command.ts";
import type { Compilation } from "../compilation.ts";
import { readDuration } from "../commands/units.ts";
import type { Code } from "../words.ts";

export type TextKind = "message" | "option";

export const STYLES = ["whisper", "shout", "thought", "shake"];

export function compileCue(
  compilation: Compilation,
  code: Code,
  kind: TextKind,
): TemplateSpan {
  const { verb, rest } = code;
  if (verb === "style") return style(compilation, rest);
  if (kind === "option") {
    throw new Mistake(
      "bad-cue",
      `\`${code.whole}\` cannot be part of an option's text.`,
      "Put it on an indented line under the option. Only `if`, `needs`, `once`, `spot` and `else` go before the text.",
    );
  }
  if (verb === "pause") {
    const ms = readDuration(rest);
    if (rest && ms === undefined) throw malformed(verb, "pause 400ms");
    return rest ? { type: "pause", ms } : { type: "pause" };
  }
  if (verb === "speed") {
    const rate = Number(rest || 1);
    if (!(rate >= 0.01 && rate <= 1000)) throw malformed(verb, "speed 0.5");
    return { type: "speed", rate };
  }

  if (verb !== "=" && !LANGUAGE_VERBS.includes(verb)) {
    const { command, args } = compileCommand(compilation, code);
    if (!command.holds && !command.writes?.length)
      return { type: "command", name: command.name, args };
  }
  throw new Mistake(
    "bad-cue",
    `\`${code.whole}\` cannot run in the middle of a line.`,
    "Move it to the start of a line. Inside one go `pause`, `speed`, `style`, `if` and stage commands.",
  );
}

function style(compilation: Compilation, name: string): TemplateSpan {
  if (!name) return { type: "style" };
  const styles = [...STYLES, ...compilation.context.styles];
  if (styles.includes(name)) return { type: "style", name };
  const message = `There is no style \`${name}\`. More can be declared under \`styles\` in game.yaml.`;
  throw unknownWord(message, name, styles);
}
