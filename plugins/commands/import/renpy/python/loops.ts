// The loops that go round in play.
import { asCall, parsePython, type Python } from "../read/python.ts";
import { bind, bodyOf, holds, runBody } from "./blocks.ts";
import { condition, evaluate } from "./expressions.ts";
import { arithmetic, asNumber, ordered } from "./operators.ts";
import { isRecord, mapOf } from "./questions.ts";
import { item, read, sequence } from "./reading.ts";
import { aside, emit, stepsOf, type Scope } from "./scope.ts";
import {
  constant,
  describe,
  listOf,
  refuse,
  valueOf,
  type Path,
} from "./terms.ts";
import { keep, settle, temporary, write } from "./writing.ts";

const assignedIn = ({ type, parts }: Python): string[] =>
  /^(Assign|Update)Statement$/.test(type)
    ? [parts[0]!.text]
    : parts.flatMap(assignedIn);

export const isLoop = ({ type }: Python): boolean =>
  /^(For|While)Statement$/.test(type);

/** The same with a flag in the place of `break` and `return`, as the story's loops run to their ends. */
export function withoutExits(loop: Python): Python[] {
  const { type, parts } = loop;
  const body = parts.find((it) => it.type === "Body")!;
  const depth = (node: Python): number =>
    Number(isLoop(node)) + Math.max(0, ...node.parts.map(depth));
  const done = depth(loop) > 1 ? `done_${depth(loop)}` : "done";
  const returns = holds(loop, /^Return/);
  const returned = holds(loop, /^Break/) ? `${done}_for_good` : done;
  const group = (...statements: (string | Python)[]): Python => ({
    ...loop,
    type: "StatementGroup",
    parts: statements.map((it) =>
      typeof it === "string" ? parsePython(it) : it,
    ),
  });
  const rewrite = (node: Python): Python => {
    if (node.type === "BreakStatement")
      return group(`${done} = True`, "continue");
    if (node.type === "ReturnStatement")
      return group(
        `found = ${node.text.slice("return".length).trim() || "None"}`,
        ...new Set([`${returned} = True`, `${done} = True`]),
        "continue",
      );
    if (isLoop(node))
      return holds(node, /^Return/)
        ? rewrite(group(...withoutExits(node)))
        : node;
    return /Statement|Body/.test(node.type)
      ? { ...node, parts: node.parts.map(rewrite) }
      : node;
  };
  const guard = parsePython(`if not ${done}: pass`);
  const inner = rewrite(body);
  const guarded = { ...guard, parts: guard.parts.with(2, inner) };
  const changed =
    type === "WhileStatement"
      ? [parts[0]!, parsePython(`not ${done} and (${parts[1]!.text})`), inner]
      : parts.map((it) => (it === body ? { ...body, parts: [guarded] } : it));
  return group(
    ...new Set([
      `${done} = False`,
      ...(returns ? [`${returned} = False`, "found = None"] : []),
    ]),
    { ...loop, parts: changed },
    ...(returns ? [`if ${returned}: return found`] : []),
  ).parts;
}

export function loopInPlay(node: Python, scope: Scope): void {
  const { type, parts } = node;
  // What one lap leaves in a local, the next must find.
  const carried = new Map<string, Path>();
  for (const name of new Set(assignedIn(node))) {
    const term = scope.locals.get(name);
    if (!term || term.kind === "place") continue;
    carried.set(name, temporary(scope, name));
    write(scope, carried.get(name)!, term);
    scope.locals.set(name, read(scope, carried.get(name)!));
  }
  stepsOf(scope);
  const inner: Scope = {
    ...scope,
    locals: new Map(scope.locals),
    steps: [],
    guards: scope.guards + 1,
  };
  const { loop, next } =
    type === "ForStatement"
      ? openFor(parts, scope, inner)
      : {
          loop: `while ${condition(parts[1]!, aside(scope)).code}`,
          next: undefined,
        };
  runBody(bodyOf(parts.find((it) => it.type === "Body")!), inner);
  for (const [name, path] of carried)
    write(inner, path, inner.locals.get(name)!);
  next?.();
  emit(scope, { loop, body: inner.steps! });
}

function openFor(
  parts: Python[],
  scope: Scope,
  inner: Scope,
): { loop: string; next?: () => void } {
  const at = parts.findIndex(({ type }) => type === "in");
  const [targets, source] = [parts.slice(1, at), parts[at + 1]!];
  const path = temporary(scope, targets[0]!.text);
  const { name = "", args = [] } = asCall(source) ?? {};
  if (name === "range" && args.length < 3) {
    const [end, start = constant(0)] = args
      .map((it) => asNumber(evaluate(it, scope)))
      .reverse();
    const last = settle(scope, "end", end!);
    const count = asNumber(keep(scope, path, start));
    bind(targets, count, inner);
    return {
      loop: `while ${ordered("<", count, last).code}`,
      next: () => write(inner, path, arithmetic("+", count, constant(1))),
    };
  }
  const view = /\.(items|keys|values)$/.exec(name)?.[1];
  const whole = evaluate(view ? source.parts[0]!.parts[0]! : source, scope);
  if (whole.kind !== "place") return refuse(`the items of ${describe(whole)}`);
  const list = isRecord(scope, whole)
    ? mapOf(scope, whole)
    : sequence(scope, whole);
  const each = valueOf(keep({ ...scope, steps: [] }, path, list));
  const value = view && view !== "keys" ? item(scope, whole, each) : each;
  bind(targets, view === "items" ? listOf([each, value]) : value, inner);
  return { loop: `for ${each.code} in ${list.code}` };
}
