// A command at the start of a line that needs nothing after it.
import { Mistake } from "../../diagnostics/diagnostic.ts";
import {
  compileAssignment,
  compileShuffle,
  malformed,
} from "../expressions/assignment.ts";
import { compileCommand } from "../commands/command.ts";
import { own } from "../../../../src/story/values.ts";
import type { Compilation } from "../compilation.ts";
import { compileReturn } from "../flow/departures.ts";
import { compileDraw, compileEvent } from "../flow/events.ts";
import { compilePick } from "../flow/pick.ts";
import { compileQuoted } from "../expressions/interpolation.ts";
import { lookUp } from "../expressions/scope.ts";
import { isCollection } from "../expressions/types.ts";
import { splitWords, type Code } from "../words.ts";

type Statement = (compilation: Compilation, code: Code) => void;

const assign: Statement = (compilation, { whole }) => {
  compilation.emit({
    op: "set",
    ...compileAssignment(whole, compilation.scope)!,
  });
};

const ending: Statement = (compilation, { rest }) => {
  const [id, title, extra] = splitWords(rest);
  const isId = id?.kind === "bare" && /^[\p{L}\p{M}\p{N}_.-]+$/u.test(id.text);
  if (!isId || extra || (title && title.kind !== "quoted"))
    throw malformed("ending", 'ending happy "A title"');
  const text = title && compileQuoted(title.text, compilation.scope);
  if (text) compilation.note("quoted", ["title"], title.text);
  compilation.emit({
    op: "ending",
    ending: id.text,
    ...(text && { title: text }),
  });
};

const input: Statement = (compilation, { rest }) => {
  const [into, prompt, extra] = splitWords(rest);
  if (into?.kind !== "bare" || extra || (prompt && prompt.kind !== "quoted"))
    throw malformed("input", 'input player "Your name?"');
  const { name, variable } = lookUp(into.text, compilation.scope);
  if (isCollection(variable) || variable.type === "boolean") {
    throw new Mistake(
      "wrong-type",
      `A player types text or a number, and \`${into.text}\` holds neither.`,
      "Ask with a choice instead.",
    );
  }
  const text = compileQuoted(prompt?.text ?? "", compilation.scope);
  if (text) compilation.note("quoted", ["prompt"], prompt!.text);
  const id = compilation.ids.next("input", name);
  compilation.emit({ op: "input", id, into: name, prompt: text });
};

const play: Statement = (compilation, { rest }) => {
  const [, name, written] = /^(\S+)(?: +into +(\S+))?$/.exec(rest) ?? [];
  if (!name) throw malformed("play", "play duel into result");
  const into = written ? lookUp(written, compilation.scope) : undefined;
  compilation.refer({
    type: "table",
    name,
    into: into && { ...into.variable, name: written! },
  });
  const id = compilation.ids.next("table", name);
  compilation.emit({ op: "table", id, name, ...(into && { into: into.name }) });
};

const shuffle: Statement = (compilation, { rest }) => {
  compilation.emit({ op: "set", ...compileShuffle(rest, compilation.scope) });
};

const caption: Statement = (compilation, code) => {
  const [words, extra] = splitWords(code.rest);
  if (words?.kind !== "quoted" || !words.text.trim() || extra)
    throw malformed("caption", 'caption "Three days later"');
  const text = compileQuoted(words.text, compilation.scope);
  compilation.note("quoted", ["text"], words.text);
  const id = compilation.ids.next("caption", words.text);
  compilation.emit({ op: "say", id, text, caption: true });
};

const todo: Statement = (compilation, { rest }) => {
  const [words, extra] = splitWords(rest);
  if (words?.kind !== "quoted" || extra)
    throw malformed("todo", 'todo "What is left to do"');
  compilation.warn(
    "todo",
    `Not settled yet: ${words.text}`,
    "Settle it and remove the `todo`. Until then, `paperstage pack` refuses the game.",
  );
};

const stageCommand: Statement = (compilation, code) => {
  const { command, args, quoted } = compileCommand(compilation, code);
  if (command.name === "credits" && !compilation.hasCommand("credits"))
    compilation.features.add("roll");
  for (const [name, source] of quoted)
    compilation.note("quoted", ["args", name, "text"], source);
  compilation.emit({
    op: "command",
    name: command.name,
    args,
    ...(command.holds && { id: compilation.ids.next("hold", code.whole) }),
  });
};

const STATEMENTS: Record<string, Statement> = {
  "=": assign,
  add: assign,
  remove: assign,
  reset: assign,
  caption,
  todo,
  ending,
  input,
  play,
  shuffle,
  return: compileReturn,
  event: compileEvent,
  draw: compileDraw,
  pick: compilePick,
};

export function compileStatement(compilation: Compilation, code: Code): void {
  const { verb } = code;
  const statement = !compilation.hasCommand(verb) && own(STATEMENTS, verb);
  (statement || stageCommand)(compilation, code);
}
