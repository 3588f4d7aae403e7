// A command that has lost its backticks is a line of the story like any other, so it is looked for there.
import { VFile } from "vfile";
import { findCommand } from "../../../../src/story/commands/index.ts";
import { Body } from "./body.ts";
import { LANGUAGE_VERBS, REPLACEABLE_VERBS } from "../commands/command.ts";
import { readCode } from "../words.ts";
import { Compilation } from "../compilation.ts";
import { compileLine } from "./line.ts";

/** Backticks that were escaped, as some editors do on export, or typed with the wrong key. */
const TICKED = /[`´｀]([^`´｀]{1,300})[`´｀]/g;
/** A whole line, perhaps in quotes or after another engine's sign for code, that does not end as a sentence does. */
const BARE =
  /^(?:[$~@] ?|['‘](?=\S+ ))?([^`]{1,300}?)(?<![.,:;?!…。—~])['’`]?$/u;
/** `show me` would show a prop, and `end of the line` would close a block. */
const PROSE =
  /^\S+ (?:me|you|him|her|it|us|them|\w+self|the|an?)(?: |$)|^(?:end|else) (?!if )/;
/** These say that the words have the form of a command, though not one that could stand here. */
const STILL_A_COMMAND = /^(stray-block|unknown-value)$/;

/** `words` are those of a message or an option, without its markup. Only narration can be a command from end to end. */
export function findBareCommand(
  compilation: Compilation,
  words: string,
  isNarration: boolean,
): void {
  const ticked = /[`´｀]/.test(words) ? [...words.matchAll(TICKED)] : [];
  const whole = isNarration && !words.endsWith(".") && BARE.exec(words)?.[1];
  // A word processor capitalises the first word, and a title is capitalised too, but shorter.
  const bare =
    whole &&
    whole.replace(/^\p{Lu}(?=\p{Ll}+(?: \S+){3})/u, (it) => it.toLowerCase());
  const code = [...ticked.map(([, inner]) => inner), bare].find(
    (it) => it && isCommand(compilation, it),
  );
  if (!code) return;
  compilation.warn(
    "bare-command",
    "This reads like a command, but is not between plain backticks, so the player would see it.",
    `Write \`${code}\`, with a backtick at each end and no backslash. If it is prose, reword it or end it with a full stop.`,
  );
}

function isCommand(
  { context, path, scope }: Compilation,
  value: string,
): boolean {
  const code = readCode(value);
  const isKnown =
    /^(=|else if)$/.test(code.verb) ||
    REPLACEABLE_VERBS.includes(code.verb) ||
    LANGUAGE_VERBS.includes(code.verb) ||
    findCommand(code.verb, context.commands);
  const isProse =
    PROSE.test(value) &&
    !Object.hasOwn(context.names, code.rest.split(" ")[0]!);
  if (!isKnown || isProse) return false;

  const file = new VFile({ path });
  const trial = new Compilation(context, file);
  trial.scope.variables = scope.variables;
  const node = { type: "inlineCode", value } as const;
  compileLine(new Body(trial), { spans: [{ ...code, node }], rest: [] });
  return file.messages.every(({ ruleId }) => STILL_A_COMMAND.test(ruleId!));
}
