// Pools of events: `event` puts a section into one, and `draw` calls one of its sections.
import { hasDraw, partsOf, testsOf } from "../../../../src/story/contents.ts";
import type { Expression } from "../../../../src/story/expression.ts";
import type { PoolEvent } from "../../../../src/story/program.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import type { Code } from "../words.ts";
import type { Compilation } from "../compilation.ts";
import { malformed } from "../expressions/assignment.ts";
import { compileExpression } from "../expressions/expression.ts";
import { lookUp } from "../expressions/scope.ts";
import { requireFit } from "../expressions/types.ts";
import { keptByLoops } from "./loops.ts";

const POOL = /[\p{L}\p{M}\p{N}_-]+/u.source;
const EVENT = new RegExp(`^(${POOL})( .*)?$`, "u");
const DRAW = new RegExp(`^(${POOL})(?: +into +(\\S+))?$`, "u");
const EXAMPLE = "event town if day > 2 once priority 2 weight 3";

export function compileDraw(compilation: Compilation, { rest }: Code): void {
  const [, pool, written] = DRAW.exec(rest) ?? [];
  if (!pool) throw malformed("draw", "draw town into found");
  const into = written ? lookUp(written, compilation.scope) : undefined;
  if (into) requireFit({ type: "boolean" }, into.variable, `\`${written}\``);
  compilation.use("pool", pool);
  compilation.refer({ type: "draw", pool, index: compilation.next });
  compilation.emit({
    op: "draw",
    id: compilation.ids.next("call", pool),
    pool,
    ...(into && { into: into.name }),
    ...(compilation.kept[0] && { args: keptByLoops(compilation) }),
  });
}

export function compileEvent(compilation: Compilation, { rest }: Code): void {
  const { file, ids, scope } = compilation;
  const [, pool, settings = ""] = EVENT.exec(rest) ?? [];
  if (!pool) throw malformed("event", EXAMPLE);
  compilation.define("pool", pool, compilation.find(pool));
  const target = ids.section ? { file, section: ids.section } : { file };
  const event: PoolEvent = { target };
  // It is in the pool whatever its mistakes, so that its file is checked.
  compilation.refer({ type: "event", pool, event });
  beginEvent(compilation);

  const written = readSettings(settings);
  for (const key of ["if", "priority", "weight"] as const) {
    if (written[key] === undefined) continue;
    const typed = compileExpression(written[key], scope);
    const type = key === "if" ? "boolean" : "integer";
    requireFit(typed, { type }, `an event's \`${key}\``);
    if (hasDraw(typed.expression))
      throw new Mistake(
        "bad-command",
        "An event's settings are worked out at every draw, so they cannot draw numbers themselves.",
        "Make the event rarer with `weight`, or draw into a variable before the `draw`.",
      );
    event[key] = typed.expression;
  }
  if (written.once !== undefined) {
    // It only leaves its mark, so a link to the section still plays it.
    const id = ids.next("once", `event ${pool}`);
    compilation.emit({ op: "once", id, else: compilation.next + 1 });
    const fresh: Expression = ["==", ["visits", id], 0];
    event.if = event.if === undefined ? fresh : ["&&", fresh, event.if];
  }
  compilation.eventBody = compilation.next;

  for (const part of testsOf(event).flatMap(partsOf)) {
    if (typeof part !== "object" || part[0] !== "var") continue;
    if (!part[1].includes(":")) continue;
    const { variable } = scope.variables.get(part[1].slice(file.length + 1))!;
    (event.defaults ??= {})[part[1]] = variable.default;
  }
}

/** Nothing runs on into an event from above. */
function beginEvent(compilation: Compilation): void {
  const { ops, positions, labels, next } = compilation;
  if (compilation.eventBody === next) return;
  const heading = ops.at(-1);
  if (heading && heading.op !== "section")
    throw new Mistake(
      "bad-command",
      "`event` must be the first thing in its section.",
      "Put it directly under a heading.",
    );
  compilation.eventBody = next;
  if (!heading || next === 1 || compilation.eventEnd === next - 1) return;
  // What led to the heading's op now leads to the `return`.
  ops.splice(-1, 0, { op: "return" });
  positions.push(positions.at(-1)!);
  labels.set(heading.name, next);
  compilation.eventBody++;
}

/** At a heading. */
export function endEvent(compilation: Compilation): void {
  if (compilation.eventBody === undefined) return;
  compilation.emit({ op: "return" }, compilation.positions.at(-1));
  compilation.eventBody = undefined;
  compilation.eventEnd = compilation.next;
}

const TOKEN = /"(?:\\.|[^"\\])*"|'[^']*'|[\p{L}\p{M}\p{N}_$.]+|\S/gu;
const AWAITS_OPERAND = /(^|[-+*/%=<>!&|?:(,[]|\b(and|or|not))\s*$/;

/** A word that stands where an operand must is a variable, which may be called `weight` or `once`. */
function readSettings(code: string): Record<string, string | undefined> {
  const settings: Record<string, string> = {};
  let key: string | undefined;
  let from = 0;
  for (const { 0: word, index } of code.matchAll(TOKEN)) {
    const takesValue = key !== undefined && key !== "once";
    const isKey =
      /^(if|once|priority|weight)$/.test(word) &&
      !(takesValue && AWAITS_OPERAND.test(settings[key!]!));
    if (isKey ? word in settings : !takesValue)
      throw malformed("event", EXAMPLE);
    if (isKey) [key, from] = [word, index + word.length];
    settings[key!] = code.slice(from, index + word.length);
  }
  return settings;
}
