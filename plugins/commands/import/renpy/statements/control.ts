// Menus, conditions and loops.
import { Unconvertible } from "../../story/report.ts";
import { logical, not } from "../python/operators.ts";
import type { Value } from "../python/terms.ts";
import { scriptString, STRING, type Statement } from "../read/lexer.ts";
import { FOREIGN } from "../read/outline.ts";
import { parseSay } from "../read/say.ts";
import { askAbout, convertGuarded, guardOf, onlyStages } from "./guards.ts";
import { writeSteps } from "./python.ts";
import { writeActions } from "./screen-actions.ts";
import { timeOf } from "./screen-choice.ts";
import type { Script } from "./script.ts";
import { jumpTarget, linkTo } from "./transfers.ts";

const OPTION = new RegExp(`^(${STRING}) *(\\(.*?\\))? *(?:if\\b(.*))?$`, "s");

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
  const mayAsk = !branches.every(onlyStages);
  const guards = branches.map((it) =>
    guardOf(script, it, it.code.replace(/^((el)?if|else)/, ""), { mayAsk }),
  );
  // The player is asked only where no earlier branch is taken.
  const firstOpen = guards.findIndex(({ doubt }) => doubt);
  if (firstOpen > 0) {
    const rest = branches.slice(firstOpen);
    const block = rest.with(0, { ...rest[0]!, code: rest[0]!.code.slice(2) });
    const otherwise = { ...rest[0]!, code: "else", block };
    return convertIf(script, [...branches.slice(0, firstOpen), otherwise]);
  }
  for (const [guard, test] of askAbout(script, guards)) guard.test = test;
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
    convertGuarded(script, guards[at]!);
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
  const test = (): Value => askAbout(script, [guard]).get(guard) ?? guard.test;
  const line = (text: string): void =>
    script.page.add("other", text, statement);
  const body = (): void =>
    script.branch([() => convertGuarded(script, guard), () => {}]);
  script.known.forget();
  if (!guard.steps[0] && !hasHeading(script, statement)) {
    line(`\`while ${test().code}\``);
    body();
    test();
    return line("`end`");
  }
  const [loop, after] = [
    script.newSection("loop"),
    script.newSection("after the loop"),
  ];
  line(loop.heading);
  writeSteps(script, guard.steps, statement);
  const goesOn = test();
  if (!goesOn.known) line(`\`if ${not(goesOn).code}\` ${after.link}`);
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
  const others = menu.block.filter((inner) => !options.includes(inner));
  const setClause = others.find(
    ({ code }) => /^set\b/.test(code) && !parseSay(code),
  );
  const set = setClause?.code.slice("set".length).trim();
  // The set holds the options that were picked. Where only this menu and a `default` name it, `once` says the same.
  const { outline, store } = script.game;
  const isOnce =
    !!set && outline.mentions(set) === (store.initial.has(set) ? 2 : 1);
  const once = isOnce ? "`once` " : "";

  const literalOf = ({ code }: Statement): string =>
    scriptString(OPTION.exec(code)![1]!);
  const memberOf = (option: Statement): string | undefined =>
    set && !isOnce ? JSON.stringify(literalOf(option)) : undefined;
  const guards = options.map((option) => {
    const [written, member] = [OPTION.exec(option.code)![3], memberOf(option)];
    const test = member
      ? `${member} not in ${set} and (${written ?? "True"})`
      : written;
    return guardOf(script, option, test, { takesSteps: false });
  });
  const picks = askAbout(
    script,
    guards,
    ({ statement }) =>
      `Offer: ${literalOf(statement).replace(/\{[^{}]*\}/g, "")}`,
  );
  for (const [guard, test] of picks)
    guard.test = logical("or", guard.test, test);

  for (const statement of others.filter((it) => it !== setClause)) {
    const say = parseSay(statement.code);
    if (say) dialogue.say(say, statement, false);
    else script.leave(statement, "A clause of a menu");
  }
  script.showWindow(menu);
  script.timer = undefined;
  if (timer) page.add("other", `\`timeout${timeOf(timer)}\``, menu);
  page.startList(menu);
  const ways = guards.map((guard) => () => {
    const option = guard.statement;
    if (OPTION.exec(option.code)![2])
      script.scope(option).note("The arguments of the option are left out");
    const member = memberOf(option);
    const [only, second] = option.block;
    const isPlain =
      only &&
      !member &&
      !second &&
      only.comments.length === 0 &&
      !guard.gap &&
      !guard.doubt &&
      !script.isBroken(option);
    const target = isPlain ? jumpTarget(script, only.code) : undefined;
    const marks = once + (guard.test.known ? "" : `\`if ${guard.test.code}\` `);
    dialogue.option(
      literalOf(option),
      marks,
      target && linkTo(script, target),
      option,
    );
    page.depth++;
    if (option.comments.length > 0)
      page.addComment(option.comments.join("\n"), option);
    if (member) script.convertCode(`$ ${set}.add(${member})`, option);
    if (target) script.hasLeft = true;
    else convertGuarded(script, guard);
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
