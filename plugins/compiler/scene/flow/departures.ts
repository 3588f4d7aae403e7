// A link alone on its line, a call, and `return`. What they ask of other files is checked in linking.
import type { Departure, Target } from "../../../../src/story/program.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import type { DepartureForm } from "../references.ts";
import { splitList, type Code } from "../words.ts";
import type { Compilation } from "../compilation.ts";
import { malformed } from "../expressions/assignment.ts";
import { compileExpression } from "../expressions/expression.ts";
import { lookUp } from "../expressions/scope.ts";
import { nounOf, type Type } from "../expressions/types.ts";
import type { Span } from "../spans.ts";
import { compileTarget, targetOf } from "../links.ts";
import { keptByLoops } from "./loops.ts";

export const isCall = ({ verb }: Code): boolean =>
  verb === "call" || verb === "interject" || verb === "queue";

export function compileReturn(compilation: Compilation, { rest }: Code): void {
  if (!rest) return void compilation.emit({ op: "return" });
  const { expression, ...gives } = compileExpression(rest, compilation.scope);
  compilation.refer({ type: "result", index: compilation.next, gives });
  compilation.emit({ op: "return", value: expression });
}

/** A link, or with `code` before it a call. */
export function compileJump(
  compilation: Compilation,
  url: string,
  code?: Span,
): void {
  if (url.includes("{")) return compileSwitch(compilation, url, code);
  const target = compileTarget(compilation, url);
  const place = `${target.file}#${target.section ?? ""}`;
  const form = readForm(compilation, place, code, target.file);
  const { op, args } = departTo(target, form);
  compilation.refer({ type: "target", target, args });
  compilation.emit(op);
}

/** The op, and the types of its arguments. */
export function departTo(
  target: Target,
  { args, kept, op, id, into }: DepartureForm,
): { op: Departure; args: Record<string, Type> } {
  const types: Record<string, Type> = {};
  if (op === "jump") return { op: { op, target }, args: types };
  const values = { ...kept };
  for (const [name, { expression, ...type }] of args) {
    values[`${target.file}:${name}`] = expression;
    types[`${target.file}:${name}`] = type;
  }
  const given = Object.keys(values).length > 0 && { args: values };
  return {
    op: { op, id: id!, target, ...given, ...(into && { into }) },
    args: types,
  };
}

/** Before the arguments, or after them. */
const INTO = /^into +([^\s=,]+)(?![^\s,]| *=) *,?|,? into +([^\s"']+)$/;

function readForm(
  compilation: Compilation,
  place: string,
  code?: Span,
  file?: string,
): DepartureForm {
  if (!code) return { op: "jump", args: [], kept: {} };
  const { verb, rest, node } = code;
  const { scope } = compilation;
  const [taken = "", first, written = first] = INTO.exec(rest) ?? [];
  const list = (
    first ? rest.slice(taken.length) : rest.slice(0, rest.length - taken.length)
  ).trim();
  if (written && verb === "queue") throw notNow("give a value");

  const args: DepartureForm["args"] = [];
  compilation.code = code.whole;
  for (const item of list ? splitList(list) : []) {
    const [, name, value] = /^\s*([^\s=]+)\s*=(?!=)(.+)$/.exec(item) ?? [];
    if (!name || args.some(([other]) => other === name))
      throw malformed(verb, `${verb} day = 2, who = "Mio"`);
    compilation.at(node, () => {
      if (file) compilation.use("variable", `${file}:${name}`, name);
      args.push([name, compileExpression(value!, scope)]);
    });
  }
  return {
    op: verb as "call",
    id: compilation.ids.next("call", place),
    into: written && compilation.at(node, () => lookUp(written, scope).name),
    args,
    kept: verb === "queue" ? {} : keptByLoops(compilation),
  };
}

const MAX_BRACES = 4;
/** In a link's pattern, this stands for each of its values in turn. */
export const GAP = "\ufdd1";

function compileSwitch(
  compilation: Compilation,
  link: string,
  code?: Span,
): void {
  if (code?.verb === "queue") throw notNow("go by a value");
  const sources: string[] = [];
  const url = link.replace(/\{([^{}]*)\}/g, (_, source: string) => {
    sources.push(source);
    return GAP;
  });
  if (url.includes("{") || sources.length > MAX_BRACES)
    throw new Mistake(
      "bad-link",
      `A link may have up to ${MAX_BRACES} values, each between \`{\` and \`}\`.`,
      "Write it like `(day{day}.md#{place})`. A plain brace is `%7B`.",
    );
  const pattern = targetOf(compilation.file, url);
  compilation.code = link;
  const values = sources.map((source) => {
    const typed = compileExpression(source, compilation.scope);
    if (/^(integer|string|boolean)$/.test(typed.type)) return typed;
    throw new Mistake(
      "wrong-type",
      `\`{${source}}\` is ${nounOf(typed.type)}, which cannot name a place.`,
      "Use text or a whole number.",
    );
  });
  const form = readForm(compilation, link, code);
  const gaps = values.map(({ type, values }) => ({ type, values }));
  const index = compilation.next;
  compilation.refer({ type: "switch", index, link, pattern, gaps, form });
  compilation.emit({
    op: "switch",
    id: form.id ?? compilation.ids.next("jump", link),
    link,
    values: values.map(({ expression }) => expression),
    cases: [],
  });
}

function notNow(what: string): Mistake {
  return new Mistake(
    "bad-command",
    `A \`queue\` plays later, so it cannot ${what}.`,
    "Use `call`, or queue a section that does it.",
  );
}
