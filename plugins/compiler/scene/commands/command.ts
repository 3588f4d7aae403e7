// Reads a stage command, or one of the game's own, by its definition.
import type { Command, Parameter } from "../../../../src/story/command.ts";
import {
  builtInCommands,
  findCommand,
} from "../../../../src/story/commands/index.ts";
import type { Arguments } from "../../../../src/story/program.ts";
import { own } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { nearest, suggest } from "../../diagnostics/suggest.ts";
import type { Context } from "../../project/context.ts";
import type { Compilation } from "../compilation.ts";
import type { Request } from "../references.ts";
import { compileLook, isLookWord, mostWords } from "./looks.ts";
import { EXAMPLES, readArgument, type Reading } from "./parameters.ts";
import { splitWords, type Code, type Word } from "../words.ts";

/** The verbs that the compiler reads itself. */
export const LANGUAGE_VERBS = [
  ...["if", "else", "end", "once", "needs", "timeout", "join"],
  ...["cycle", "sequence", "random", "call", "interject", "queue", "return"],
  ...["add", "remove", "reset", "input", "play", "ending", "speed", "style"],
];

/** A game may define a command in place of any other built-in one, so that a new one breaks no game. */
export const RESERVED_COMMANDS = [
  ...["bg", "show", "hide", "move", "with", "motion", "camera", "video"],
  ...["music", "ambience", "sound", "voice", "stop", "audio-filter"],
  ...["filter", "frame", "weather", "toast", "modal", "pause", "wait"],
  ...["autosave", "window", "skip"],
];

/** More of them, which a game's own command may replace. */
export const REPLACEABLE_VERBS = [
  "for",
  "while",
  "shuffle",
  "event",
  "draw",
  "pick",
  "spot",
  "page",
];

export interface CompiledCommand {
  command: Command;
  args: Arguments;
  /** The quoted arguments, as written. */
  quoted: Map<string, string>;
}

export function compileCommand(
  compilation: Compilation,
  code: Code,
): CompiledCommand {
  const command = findCommand(code.verb, compilation.context.commands);
  if (!command) throw unknownCommand(compilation, code);
  const compiled = readArguments(compilation, command, splitWords(code.rest));
  const { args } = compiled;
  // A game's own check may depend on anything, so its verdict must not be cached with the scene.
  if (builtInCommands.get(command.name) === command) runCheck(command, args);
  else if (command.check)
    compilation.refer({ type: "check", name: command.name, args });
  return compiled;
}

function readArguments(
  compilation: Compilation,
  command: Command,
  words: Word[],
): CompiledCommand {
  const params = command.params ?? {};
  const isKeyword = ({ kind, text }: Word): boolean =>
    kind === "bare" && isNamed(own(params, text));
  const takesMotion = /^(show|hide|with)$/.test(command.name);
  const reading: Reading = { compilation, words, isKeyword, takesMotion };
  const compiled: CompiledCommand = { command, args: {}, quoted: new Map() };
  const take = (name: string): boolean => {
    if (isLook(name)) return takeLook(name);
    const first = words[0];
    const argument = readArgument(params[name]!, reading);
    if (argument) compiled.args[name] = argument;
    if (argument && "text" in argument) compiled.quoted.set(name, first!.text);
    return argument !== undefined;
  };
  const lacks = (name: string): Mistake =>
    misused(
      command,
      `\`${command.name}\` needs ${example(params[name]!)}${words[0] ? `, not \`${words[0].text}\`` : ""}.`,
    );

  const inOrder = Object.keys(params).filter((name) => !isNamed(params[name]));
  while (words.length > 0 || inOrder.length > 0) {
    const word = words[0];
    const waiting = inOrder[0];
    const isRequired = waiting !== undefined && !isOptional(params[waiting]!);
    if (
      waiting &&
      !isLeadingFlag(waiting) &&
      (isRequired || !word || !isKeyword(word) || isLook(waiting))
    ) {
      if (!take(inOrder.shift()!) && isRequired) throw lacks(waiting);
    } else if (word && isKeyword(word) && !own(compiled.args, word.text)) {
      words.shift();
      const { type } = params[word.text]!;
      const isOff = type === "switch" && words[0]?.text === "off";
      if (isOff) words.shift();
      if (type === "flag" || type === "switch")
        compiled.args[word.text] = { constant: !isOff };
      else if (!take(word.text)) throw lacks(word.text);
    } else {
      const meant = nearest(word!.text, Object.keys(params));
      const guess = meant && meant !== word!.text ? ` Is it \`${meant}\`?` : "";
      throw misused(command, `\`${word!.text}\` is not expected here.${guess}`);
    }
  }
  return compiled;

  /** `music next theme` is `music theme next`, unless there is a track called `next`. */
  function isLeadingFlag(waiting: string): boolean {
    const [word, name] = words;
    return (
      params[waiting]!.folder === "music" &&
      !!name &&
      isKeyword(word!) &&
      params[word!.text]!.type === "flag" &&
      !compilation.context.wordlikeMusic.includes(word!.text)
    );
  }

  // A look belongs to the figure just before it, and is read even when it has no words.
  function isLook(name: string): boolean {
    return params[name]!.type === "look";
  }

  function takeLook(name: string): boolean {
    const who = reading.character;
    if (who === undefined) return false;
    const isShow = command.name === "show";
    // A face may be called `flip`. Only `show` knows what to do with a variable.
    const ends = (word: Word): boolean =>
      isKeyword(word)
        ? !isShow ||
          /^(at|behind|with)$/.test(word.text) ||
          !isLookWord(compilation, who, word.text)
        : !isShow && (word.kind === "braces" || word.text.includes("{"));
    const count = [...words, undefined].findIndex(
      (word, at) => !word || ends(word) || at === mostWords(compilation, who),
    );
    const { look, ...more } = compileLook(
      compilation,
      who,
      words.splice(0, count),
      true,
    );
    Object.assign(compiled.args, look && { [name]: look }, more);
    return true;
  }
}

export function isNamed(parameter: Parameter | undefined): boolean {
  return (
    parameter?.named === true || /^(flag|switch)$/.test(parameter?.type ?? "")
  );
}

function isOptional(parameter: Parameter): boolean {
  return (
    isNamed(parameter) || !!parameter.optional || parameter.type === "look"
  );
}

/** For a use that a scene has referred to. */
export function checkCommand(
  { commands }: Context,
  { name, args }: Request & { type: "check" },
): void {
  runCheck(findCommand(name, commands)!, args);
}

function runCheck(command: Command, args: Arguments): void {
  if (!command.check) return;
  const known = Object.entries(args).map(([name, argument]) => {
    if ("constant" in argument) return [name, argument.constant];
    const isFixed = "text" in argument && typeof argument.text === "string";
    return [name, isFixed ? argument.text : undefined];
  });
  let problem: string | undefined;
  try {
    problem = command.check(Object.fromEntries(known));
  } catch (error) {
    problem = `The \`check\` of \`${command.name}\` failed: ${String(error)}`;
  }
  if (problem) throw misused(command, problem);
}

function example({ type, values }: Parameter): string {
  return type === "word" && values ? values.join("|") : EXAMPLES[type];
}

export function usageOf({ name, params = {} }: Command): string {
  const usage = Object.entries(params).map(([key, parameter]) => {
    const form = `${isNamed(parameter) ? key : ""} ${example(parameter)}`;
    return isOptional(parameter) ? `[${form.trim()}]` : form.trim();
  });
  return [name, ...usage].join(" ");
}

function misused(command: Command, message: string): Mistake {
  const hint = `Write it like \`${usageOf(command)}\`.`;
  return new Mistake("bad-command", message, hint);
}

/** Every word that a writer can start a command with. */
export const verbsOf = ({ commands }: Pick<Context, "commands">): string[] => [
  ...new Set([
    ...LANGUAGE_VERBS,
    ...REPLACEABLE_VERBS,
    ...[...builtInCommands.keys()].filter((name) => !name.startsWith("(")),
    "caption",
    "todo",
    ...commands.map(({ name }) => name),
  ]),
];

/** What other engines call the same things. */
const HABITS: Record<string, string> = {
  elif: "Write `else if`.",
  elseif: "Write `else if`.",
  endif: "Write `end`.",
  endfor: "Write `end`.",
  endwhile: "Write `end`.",
  break: "A link leaves a loop: [text](#section).",
  continue: "Put the rest of the loop under an `if`.",
  jump: "A link alone on a line jumps: [text](file.md#section).",
  goto: "A link alone on a line jumps: [text](file.md#section).",
  scene: "Write `bg`.",
  caption: "A caption cannot be inside a line. Put it on a line of its own.",
  page: "A `page` cannot be inside a line. Put it on the line before its quote.",
  spot: "A spot is an option. Put it after a bullet, before the option's text.",
  pick: "A `pick` cannot be inside a line. Put it on a line of its own.",
  set: "Write the assignment alone, as in `coins = 2`.",
};

function unknownCommand(compilation: Compilation, code: Code): Mistake {
  const { verb, whole } = code;
  const hint = compilation.scope.variables.has(verb)
    ? `To change it write \`${verb} = …\` or \`${verb} += 1\`; to show it, {${verb}}.`
    : suggest(
        verb,
        verbsOf(compilation.context),
        "A code span is a command. To show a backtick, put a backslash before it.",
      );
  return new Mistake(
    "unknown-command",
    `There is no command \`${verb || whole}\`.`,
    own(HABITS, verb) ?? hint,
  );
}
