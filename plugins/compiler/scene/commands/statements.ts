// A command at the start of a line that needs nothing after it.
import type { Target } from "../../../../src/story/program.ts";
import type { Expression } from "../../../../src/story/expression.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { compileAssignment, malformed } from "../expressions/assignment.ts";
import { compileCommand } from "./command.ts";
import type { Compilation } from "../compilation.ts";
import { compileExpression } from "../expressions/expression.ts";
import { compileQuoted } from "../text/interpolation.ts";
import { lookUp, type Type } from "../expressions/scope.ts";
import type { Span } from "../spans.ts";
import { splitList, splitWords, type Code } from "./words.ts";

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
  if (variable.type === "set" || variable.type === "boolean") {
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

const leave: Statement = (compilation, { rest }) => {
  if (rest) throw malformed("return", "return");
  compilation.emit({ op: "return" });
};

const stageCommand: Statement = (compilation, code) => {
  const { command, args, quoted } = compileCommand(compilation, code);
  for (const [name, source] of quoted)
    compilation.note("quoted", ["args", name, "text"], source);
  compilation.emit({
    op: "command",
    name: command.name,
    args,
    ...(command.holds && { id: compilation.ids.next("hold", code.whole) }),
  });
};

const STATEMENTS = new Map<string, Statement>([
  ["=", assign],
  ["add", assign],
  ["remove", assign],
  ["reset", assign],
  ["ending", ending],
  ["input", input],
  ["play", play],
  ["return", leave],
]);

export function compileStatement(compilation: Compilation, code: Code): void {
  (STATEMENTS.get(code.verb) ?? stageCommand)(compilation, code);
}

export const isCall = ({ verb }: Code): boolean =>
  verb === "call" || verb === "interject" || verb === "queue";

/** A link, or with `code` before it a call. The variables that a call sets are checked in linking. */
export function compileJump(
  compilation: Compilation,
  target: Target,
  code?: Span,
): void {
  if (!code) {
    compilation.refer({ type: "target", target });
    compilation.emit({ op: "jump", target });
    return;
  }

  const args: Record<string, Expression> = {};
  const types: Record<string, Type> = {};
  compilation.code = code.whole;
  for (const item of code.rest ? splitList(code.rest) : []) {
    const [, name, value] = /^\s*([^\s=]+)\s*=(?!=)(.+)$/.exec(item) ?? [];
    const fullName = `${target.file}:${name}`;
    if (!name || fullName in args)
      throw malformed(code.verb, `${code.verb} day = 2, who = "Mio"`);
    compilation.at(code.node, () => {
      compilation.use("variable", fullName, name);
      const { expression, ...type } = compileExpression(
        value!,
        compilation.scope,
      );
      args[fullName] = expression;
      types[fullName] = type;
    });
  }
  compilation.refer({ type: "target", target, args: types });
  compilation.emit({
    op: code.verb as "call",
    id: compilation.ids.next("call", `${target.file}#${target.section ?? ""}`),
    target,
    ...(code.rest && { args }),
  });
}
