// Menus, conditions and loops.
import { Unconvertible } from "../../story/report.ts";
import { condition } from "../python/expressions.ts";
import { not } from "../python/operators.ts";
import type { Step } from "../python/scope.ts";
import { constant, type Value } from "../python/terms.ts";
import { tidy } from "../python/tidy.ts";
import { scriptString, STRING, type Statement } from "../read/lexer.ts";
import { FOREIGN } from "../read/outline.ts";
import { parsePython } from "../read/python.ts";
import { parseSay } from "../read/say.ts";
import { writeSteps } from "./python.ts";
import { writeActions } from "./screen-actions.ts";
import { timeOf } from "./screen-choice.ts";
import type { Script } from "./script.ts";
import { jumpTarget, linkTo } from "./transfers.ts";

const OPTION = new RegExp(`^(${STRING}) *(\\(.*?\\))? *(?:if\\b(.*))?$`, "s");

interface Guard {
  test: Value;
  /** What must be done before it is asked. */
  steps: Step[];
  /** Why it is not converted. It then never holds, and is marked. */
  gap?: string;
}

function guardOf(
  script: Script,
  statement: Statement,
  code: string | undefined,
  takesSteps = true,
): Guard {
  if (!code?.trim()) return { test: constant(true), steps: [] };
  const scope = {
    ...script.scope(statement),
    steps: takesSteps ? [] : undefined,
  };
  try {
    script.refuseBroken(statement);
    const test = condition(parsePython(code), scope);
    return { test, steps: tidy(scope.steps ?? [], scope, test.code) };
  } catch (error) {
    if (!(error instanceof Unconvertible)) throw error;
    return { test: constant(false), steps: [], gap: error.message };
  }
}

function convertGuarded(
  script: Script,
  statement: Statement,
  { gap }: Guard,
  work = () => script.convertBlock(statement.block),
): void {
  if (gap === undefined) return work();
  script.behindGap(statement, `A condition, taken to be false: ${gap}`, work);
}

/** An `if` must close in the section that opened it. */
function hasHeading(script: Script, { block, code }: Statement): boolean {
  if (FOREIGN.test(code) || /^menu\b/.test(code)) return false;
  return block.some(
    (inner) =>
      script.game.outline.labelOf.has(inner) || hasHeading(script, inner),
  );
}

/** `branches` are an `if` with its `elif` and `else`. */
export function convertIf(script: Script, branches: Statement[]): void {
  const { page } = script;
  const guards = branches.map((it) =>
    guardOf(script, it, it.code.replace(/^((el)?if|else)/, "")),
  );
  const line = (text: string, at: number): void =>
    page.add("other", text, branches[at]!);
  const hasElse = branches.at(-1)!.code === "else";
  script.showWindow(branches[0]!);
  const isPlain =
    !branches.some((it) => hasHeading(script, it)) &&
    guards.slice(1).every(({ steps }) => !steps[0]);
  const end = isPlain ? undefined : script.newSection("either way");
  const ways = branches.map((branch, at) => () => {
    const { test, steps } = guards[at]!;
    writeSteps(script, steps, branch);
    const next =
      end &&
      (branch === branches.at(-1) ? end : script.newSection("otherwise"));
    if (branch.code === "else") void (next ?? line("`else`", at));
    else
      line(
        next
          ? `\`if ${not(test).code}\` ${next.link}`
          : `\`${at > 0 ? "else " : ""}if ${test.code}\``,
        at,
      );
    convertGuarded(script, branch, guards[at]!);
    if (next && next !== end) line(end.link, at);
    if (next) line(next.heading, at);
  });
  script.branch(hasElse ? ways : [...ways, () => {}]);
  if (!end) line("`end`", 0);
}

export function convertWhile(script: Script, statement: Statement): void {
  const guard = guardOf(
    script,
    statement,
    statement.code.slice("while".length),
  );
  const line = (text: string): void =>
    script.page.add("other", text, statement);
  const body = (): void =>
    script.branch([() => convertGuarded(script, statement, guard), () => {}]);
  script.known.forget();
  if (!guard.steps[0] && !hasHeading(script, statement)) {
    line(`\`while ${guard.test.code}\``);
    body();
    return line("`end`");
  }
  const [loop, after] = [
    script.newSection("loop"),
    script.newSection("after the loop"),
  ];
  line(loop.heading);
  writeSteps(script, guard.steps, statement);
  if (!guard.test.known) line(`\`if ${not(guard.test).code}\` ${after.link}`);
  body();
  line(loop.link);
  line(after.heading);
}

export function convertMenu(script: Script, menu: Statement): void {
  const { page, dialogue, timer } = script;
  const options = menu.block.filter(
    ({ opensBlock, code }) => opensBlock && OPTION.test(code),
  );
  if (options.length === 0) throw new Unconvertible("a menu with no options");
  let set: string | undefined;
  for (const statement of menu.block.filter(
    (inner) => !options.includes(inner),
  )) {
    const say = parseSay(statement.code);
    if (say) dialogue.say(say, statement, false);
    else if (/^set\b/.test(statement.code))
      set = statement.code.slice(3).trim();
    else script.leave(statement, "A clause of a menu");
  }
  // The set holds the options that were picked. Where only this menu and a `default` name it, `once` says the same.
  const { outline, store } = script.game;
  const isOnce =
    !!set && outline.mentions(set) === (store.initial.has(set) ? 2 : 1);
  const once = isOnce ? "`once` " : "";

  script.showWindow(menu);
  script.timer = undefined;
  if (timer) page.add("other", `\`timeout${timeOf(timer)}\``, menu);
  page.startList(menu);
  const ways = options.map((option) => () => {
    const [, literal, args, written] = OPTION.exec(option.code)!;
    if (args)
      script.scope(option).note("The arguments of the option are left out");
    const member = set && !isOnce && JSON.stringify(scriptString(literal!));
    const test = member
      ? `${member} not in ${set} and (${written ?? "True"})`
      : written;
    const guard = guardOf(script, option, test, false);
    const [only, second] = option.block;
    const isPlain =
      only &&
      !member &&
      !second &&
      only.comments.length === 0 &&
      !guard.gap &&
      !script.isBroken(option);
    const target = isPlain ? jumpTarget(script, only.code) : undefined;
    const marks = once + (guard.test.known ? "" : `\`if ${guard.test.code}\` `);
    dialogue.option(
      scriptString(literal!),
      marks,
      target && linkTo(script, target),
      option,
    );
    page.depth++;
    if (option.comments.length > 0)
      page.addComment(option.comments.join("\n"), option);
    if (member) script.convertCode(`$ ${set}.add(${member})`, option);
    if (target) script.hasLeft = true;
    else convertGuarded(script, option, guard);
    page.depth--;
  });
  if (timer)
    ways.push(() => {
      page.add("option", "- `else`", menu);
      page.depth++;
      writeActions(script, timer, menu);
      page.depth--;
    });
  // With nothing to pick, the story goes on.
  const isSkippable = set || options.every(({ code }) => OPTION.exec(code)![3]);
  script.branch(isSkippable ? [...ways, () => {}] : ways);
}
