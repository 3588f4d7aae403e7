// Takes out of converted steps what a person would not have written: copies, and variables that are read once or never.
import { allSteps, type Scope, type Step } from "./scope.ts";

type Command = Extract<Step, { command: string }>;

const WORD = /[\p{L}\p{N}_.]+/gu;
const QUOTED = /"(?:\\.|[^"\\])*"/g;

function codeOf(step: Step): string {
  if ("command" in step) return `${step.command} ${step.quoted ?? ""}`;
  if ("test" in step) return step.test;
  if ("loop" in step) return step.loop;
  if ("section" in step) return step.args.join();
  return "script" in step ? step.script : "";
}

const namesIn = (code: string): string[] =>
  (code.match(WORD) ?? []).map((it) => it.replace(/\.(size|has)$/, ""));

const mentions = (steps: Step[], name: string): number =>
  allSteps(steps).flatMap((it) =>
    namesIn(codeOf(it)).filter((word) => word === name),
  ).length;

/** It gives a whole variable a value. */
const isAssignment = (step: Step | undefined): step is Command =>
  !!step && "value" in step && step.value !== undefined;

/** What these do is not in their code. */
const isOpaque = (step: Step): boolean =>
  "script" in step || "section" in step || "gap" in step;

/** `alone` is the code without the brackets that it may need as an operand. */
function replaced(step: Step, name: string, code: string, alone = code): Step {
  const put = (text: string): string =>
    text.replace(WORD, (word, at: number) => {
      if (namesIn(word)[0] !== name) return word;
      const isAlone =
        /(^|^\S+ [-+*/]?= |[([]|, )$/.test(text.slice(0, at)) &&
        /^($|[,)\]])/.test(text.slice(at + name.length));
      return (isAlone ? alone : code) + word.slice(name.length);
    });
  const inner = (steps: Step[]): Step[] =>
    steps.map((it) => replaced(it, name, code));
  if ("loop" in step) return { loop: put(step.loop), body: inner(step.body) };
  if ("test" in step)
    return {
      test: put(step.test),
      opposite: step.opposite && put(step.opposite),
      yes: inner(step.yes),
      no: inner(step.no),
    };
  if (!("command" in step)) return step;
  const value = step.value === name ? code : step.value && put(step.value);
  const sets = step.sets && put(step.sets);
  return { ...step, command: put(step.command), sets, value };
}

/** How often each temporary is mentioned, in all the steps. */
type Counts = Map<string, number>;

/** Each gives the block with the step at `at` made shorter, if it can. */
type Rule = (block: Step[], at: number, counts: Counts) => Step[] | undefined;

/** `t = a` `x = t` is `x = a`, also where `t` is set in branches. */
const setDirectly: Rule = (block, at, counts) => {
  const copy = block[at];
  if (!isAssignment(copy) || !counts.has(copy.value!)) return undefined;
  const [name, target] = [copy.value!, copy.sets!];
  const from = block.findIndex((it) => mentions([it], name) > 0);
  const span = block.slice(from, at);
  const isOnlyRead = mentions(span, name) + 1 === counts.get(name);
  const all = allSteps(span);
  // A function may read the variable without naming it.
  const mayRead = (it: Step): boolean =>
    "command" in it && it.sets !== name && /\w\(/.test(it.command);
  const isSafe =
    (counts.has(target) || !all.some(mayRead)) &&
    !all.some((it) => isOpaque(it) || "loop" in it) &&
    mentions(span, target) === 0 &&
    all.some((it) => isAssignment(it) && it.sets === name);
  if (!isOnlyRead || !isSafe) return undefined;
  if (counts.has(target))
    counts.set(target, counts.get(target)! + counts.get(name)! - 2);
  const renamed = span.map((it) => replaced(it, name, target));
  return block.toSpliced(from, span.length + 1, ...renamed);
};

/** `t = a` goes where a variable holds the same and does not change, or where the next step alone reads it. */
const useDirectly: Rule = (block, at, counts) => {
  const [step, next] = [block[at], block[at + 1]];
  if (!isAssignment(step) || !counts.has(step.sets!) || !next) return undefined;
  const [name, value] = [step.sets!, step.value!];
  const isName = /^(?!true$|false$)\p{L}[\p{L}\p{N}_.]*$/u.test(value);
  const rest = block.slice(at + 1);
  const uses = counts.get(name)! - 1;
  const isSteady = (it: Step): boolean =>
    !isOpaque(it) &&
    !("command" in it && (it.sets === name || it.sets === value || it.quoted));
  if (isName && mentions(rest, name) === uses) {
    const span = rest.slice(
      0,
      rest.findLastIndex((it) => mentions([it], name) > 0) + 1,
    );
    if (allSteps(span).every(isSteady)) {
      if (counts.has(value)) counts.set(value, counts.get(value)! + uses - 1);
      const renamed = span.map((it) => replaced(it, name, value));
      return block.toSpliced(at, span.length + 1, ...renamed);
    }
  }
  const isRead =
    ("test" in next || ("command" in next && next.sets !== name)) &&
    namesIn(codeOf(next).replace(QUOTED, "")).includes(name) &&
    !("quoted" in next);
  return uses === 1 && isRead
    ? block.toSpliced(
        at,
        2,
        replaced(next, name, value, step.command.slice(`${name} = `.length)),
      )
    : undefined;
};

/** Branches that end by setting a flag, and then a test of it: each branch does what the test would. */
const actDirectly: Rule = (block, at, counts) => {
  const [before, step] = [block[at - 1], block[at]!];
  if (!before || !("test" in step)) return undefined;
  const [, not, name = ""] = /^(not )?(\S+)$/.exec(step.test) ?? [];
  if (!counts.has(name)) return undefined;
  const taken: Step[][] = [];
  const joined = (steps: Step[]): Step[] | undefined => {
    const last = steps.at(-1);
    if (last && "test" in last) {
      const [yes, no] = [joined(last.yes), joined(last.no)];
      return yes && no && [...steps.slice(0, -1), { ...last, yes, no }];
    }
    const flag = isAssignment(last) && last.sets === name && last.value;
    if (flag !== "true" && flag !== "false") return undefined;
    taken.push((flag === "true") === !not ? step.yes : step.no);
    return [...steps.slice(0, -1), ...taken.at(-1)!];
  };
  const steps = joined([before]);
  const filled = taken.filter((it) => it[0]);
  return steps &&
    counts.get(name) === taken.length + 1 &&
    new Set(filled).size === filled.length
    ? block.toSpliced(at - 1, 2, ...steps)
    : undefined;
};

const RULES = [setDirectly, useDirectly, actDirectly];

/** `kept` is code that comes after the steps, and may read their temporaries. */
export function tidy(steps: Step[], scope: Scope, kept = ""): Step[] {
  const { work } = scope;
  const counts: Counts = new Map();
  const read = new Set<string>();
  const keptNames = namesIn(kept);
  for (const step of work.temporaries.size > 0 ? allSteps(steps) : [])
    namesIn(codeOf(step)).forEach((name, at) => {
      if (!work.temporaries.has(name) || keptNames.includes(name)) return;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      if (at > 0 || !isAssignment(step)) read.add(name);
    });

  let changes = 0;
  const visit = (given: Step[]): Step[] => {
    let block = given.flatMap((step): Step[] => {
      if ("loop" in step) return [{ ...step, body: visit(step.body) }];
      if (!("test" in step)) {
        const isDead =
          isAssignment(step) && counts.has(step.sets!) && !read.has(step.sets!);
        if (isDead) changes++;
        return isDead ? [] : [step];
      }
      const [yes, no] = [visit(step.yes), visit(step.no)];
      if (yes[0] || (no[0] && !step.opposite)) return [{ ...step, yes, no }];
      if (no[0])
        return [{ test: step.opposite!, opposite: step.test, yes: no, no: [] }];
      changes++;
      return [];
    });
    for (const rule of counts.size > 0 ? RULES : [])
      for (let at = 0; at < block.length; at++) {
        const shorter = rule(block, at, counts);
        if (!shorter) continue;
        block = shorter;
        changes++;
      }
    return block;
  };
  const tidied = visit(steps);
  return changes > 0 ? tidy(tidied, scope, kept) : tidied;
}
