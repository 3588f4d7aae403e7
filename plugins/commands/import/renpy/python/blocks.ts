// Python's statements. A loop over known items is unrolled, and where a branch leaves early, what follows goes into the other.
import { tolerating, Unconvertible } from "../../story/report.ts";
import type { Python } from "../read/python.ts";
import { call } from "./calls.ts";
import { condition, evaluate } from "./expressions.ts";
import { isLoop, loopInPlay, withoutExits } from "./loops.ts";
import { conditional, not } from "./operators.ts";
import { iterate } from "./questions.ts";
import { emit, NeedsSteps, spend, type Scope } from "./scope.ts";
import { declaresKey } from "./idioms.ts";
import { runSimple } from "./simple.ts";
import { mistaken, NONE, refuse, type Term, type Value } from "./terms.ts";
import { merge } from "./writing.ts";

/** The laps of a loop that are still to come. */
interface Laps {
  targets: Python[];
  items: Term[];
  at: number;
  body: Python[];
}

/** What is left to do, first to last. */
type Rest = { task: Python | Laps; next: Rest } | undefined;

const before = (tasks: (Python | Laps)[], rest: Rest): Rest =>
  tasks.reduceRight<Rest>((next, task) => ({ task, next }), rest);

const EXITS = /^(Return|Break)/;

export const bodyOf = ({ parts }: Python): Python[] =>
  parts.filter(({ text }) => text !== ":");

/** A `break` or `continue` in an inner loop is that loop's own. */
export const holds = (node: Python, types: RegExp, isInner = false): boolean =>
  isInner && isLoop(node)
    ? types.test("Return") && holds(node, /^Return/)
    : types.test(node.type) ||
      (/Statement|Body/.test(node.type) &&
        node.parts.some((it) => holds(it, types, true)));

/** Gives what it returns. */
export const runBody = (body: Python[], scope: Scope): Term | undefined =>
  run(before(body, undefined), scope);

export function bind(targets: Python[], term: Term, scope: Scope): void {
  const [only] = targets as [Python];
  if (targets.length === 1 && only.type === "VariableName")
    return void scope.locals.set(only.text, term);
  const names = targets.length === 1 ? only.parts : targets;
  const items = iterate(scope, term);
  if (items.length !== names.length)
    refuse("a list of another length than its names");
  names.forEach((name, at) => bind([name], items[at]!, scope));
}

function run(rest: Rest, scope: Scope): Term | undefined {
  while (rest) {
    spend(scope);
    const { task } = rest;
    rest = rest.next;
    if ("items" in task) {
      if (task.at === task.items.length) continue;
      if (task.targets[0]) bind(task.targets, task.items[task.at]!, scope);
      rest = before([...task.body, { ...task, at: task.at + 1 }], rest);
      continue;
    }
    const { type, parts } = task;
    switch (type) {
      case "ReturnStatement": {
        const values = {
          ...task,
          type: "TupleExpression",
          parts: parts.slice(1),
        };
        return parts[1] ? evaluate(parts[2] ? values : parts[1], scope) : NONE;
      }
      case "BreakStatement":
      case "ContinueStatement":
        while (rest && !("items" in rest.task)) rest = rest.next;
        if (type === "BreakStatement") rest = rest?.next;
        break;
      case "StatementGroup":
        rest = before(
          parts.filter(({ text }) => text !== ";"),
          rest,
        );
        break;
      case "TryStatement":
        scope.note("Of `try`, only the first block is kept");
        rest = before(bodyOf(parts[1]!), rest);
        break;
      case "ForStatement": {
        const at = parts.findIndex((it) => it.type === "in");
        if (parts.length > at + 3) refuse("`for` with `else`");
        const [targets, body] = [parts.slice(1, at), bodyOf(parts[at + 2]!)];
        const items = tolerating(() =>
          iterate(scope, evaluate(parts[at + 1]!, scope)),
        );
        // With both, each lap would double what follows it.
        const isTangled = !items || holds(task, /^Continue/);
        if (isTangled && holds(task, EXITS))
          rest = before(withoutExits(task), rest);
        else if (items) rest = before([{ targets, items, at: 0, body }], rest);
        else loopInPlay(task, scope);
        break;
      }
      case "WhileStatement":
        if (holds(task, EXITS)) rest = before(withoutExits(task), rest);
        else if (!scope.isStartUp) loopInPlay(task, scope);
        else if (condition(parts[1]!, scope).known)
          rest = before(
            [
              { targets: [], items: [NONE], at: 0, body: bodyOf(parts[2]!) },
              task,
            ],
            rest,
          );
        break;
      case "IfStatement": {
        if (declaresKey(task, scope)) break;
        const test = condition(parts[1]!, scope);
        const yes = bodyOf(parts[2]!);
        const no = !parts[3]
          ? []
          : parts[3].text === "else"
            ? bodyOf(parts[4]!)
            : [{ ...task, parts: parts.slice(3) }];
        if (test.known !== undefined)
          rest = before(test.known ? yes : no, rest);
        else if (holds(task, EXITS))
          return fork(
            scope,
            test,
            (it) => run(before(yes, rest), it) ?? NONE,
            (it) => run(before(no, rest), it) ?? NONE,
          );
        else {
          const lap: (Python | Laps)[] = [];
          for (
            ;
            rest && !("items" in rest.task) && holds(task, /^Continue/);
            rest = rest.next
          )
            lap.push(rest.task);
          const branch = (body: Python[]) => (it: Scope) =>
            void run(before([...body, ...lap], undefined), it);
          fork(scope, test, branch(yes), branch(no));
        }
        break;
      }
      case "RaiseStatement":
        return scope.guards > 0
          ? refuse("the statement `raise`")
          : mistaken("an error that its own code raises");
      case "BinaryExpression":
      case "VariableName":
      case "MemberExpression":
        if (task.text.includes("(")) evaluate(task, scope);
        else scope.note("Python that has no effect is left out");
        break;
      case "ExpressionStatement":
      case "CallExpression":
        runCall(type === "CallExpression" ? task : parts[0]!, scope);
        break;
      default:
        runSimple(task, scope);
    }
  }
  return undefined;
}

/** Inside a function, a call that cannot be converted is left out by itself. */
function runCall(node: Python, scope: Scope): void {
  if (node.type !== "CallExpression") return;
  const count = scope.steps?.length;
  try {
    const result = call(node.parts[0]!, node.parts[1]!.parts, scope, true);
    if (result.kind === "outside" && !scope.isStartUp)
      refuse(`the function ${result.name}`);
  } catch (error) {
    const isPart =
      error instanceof Unconvertible &&
      !(error instanceof NeedsSteps) &&
      scope.depth > 0;
    if (!isPart || count === undefined || scope.work.left < 0) throw error;
    scope.steps!.length = count;
    emit(scope, { gap: error.message, source: node.text });
  }
}

type Branch = (scope: Scope) => Term | undefined;

/** Takes both ways of a condition that only play decides, and joins the locals and the results that they leave. */
export function fork(
  scope: Scope,
  test: Value,
  first: Branch,
  second: Branch,
): Term | undefined {
  if (scope.isStartUp) refuse("a condition that only play decides");
  const [yes, no] = [0, 1].map((): Scope => ({
    ...scope,
    locals: new Map(scope.locals),
    steps: scope.steps && [],
    guards: scope.guards + 1,
  })) as [Scope, Scope];
  const join = (name: string, one: Term, other: Term): Term =>
    scope.steps
      ? merge(scope, name, [
          [yes, one],
          [no, other],
        ])
      : conditional(test, one, other);
  const [one, other] = [first(yes), second(no)];
  let result: Term | undefined;
  if (one && other) result = join("result", one, other);
  else
    for (const name of new Set([...yes.locals.keys(), ...no.locals.keys()])) {
      const [left, right] = [yes.locals.get(name), no.locals.get(name)];
      if (!scope.owner && left !== right) scope.locals.delete(name);
      else
        scope.locals.set(
          name,
          tolerating(() => join(name, left ?? NONE, right ?? NONE)) ?? {
            kind: "outside",
            name,
          },
        );
    }
  if (yes.steps?.length || no.steps?.length)
    emit(scope, {
      test: test.code,
      opposite: not(test).code,
      yes: yes.steps!,
      no: no.steps!,
    });
  return result;
}
