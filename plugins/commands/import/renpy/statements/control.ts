// Menus, conditions, loops, jumps and calls.
import path from "node:path/posix";
import { assign } from "./assignments.ts";
import { slugOf } from "../game/cast.ts";
import { bare, convertAs, convertCondition } from "./expressions.ts";
import { STRING, type Statement } from "../read/lexer.ts";
import { FOREIGN, parseTransfer, type Label } from "../read/outline.ts";
import { parseArguments, parsePython } from "../read/python.ts";
import { tolerating, Unconvertible } from "../report.ts";
import { parseSay } from "./say.ts";
import type { Script } from "./script.ts";
import { bindArguments } from "../game/variables.ts";

const OPTION = new RegExp(`^(${STRING}) *(\\(.*?\\))? *(?:if\\b(.*))?$`, "s");

function urlOf({ game, file }: Script, { statement, slug }: Label): string {
  const [from, to] = [game.sceneOf(file), game.sceneOf(statement.file)];
  const relative =
    from === to ? "" : path.relative(path.dirname(`/${from}`), `/${to}`);
  return `${relative.replace(/[ %#()<>\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)}#${slug}`;
}

function destination(script: Script, code: string): Label | undefined {
  const name = parseTransfer(code)?.name;
  return name ? script.game.outline.find(name, script.label) : undefined;
}

export function convertTransfer(script: Script, statement: Statement): void {
  const { game, page } = script;
  const { code } = statement;
  const label = destination(script, code);
  if (!label) {
    script.leave(
      statement,
      code.startsWith("call screen")
        ? "A screen"
        : "A jump or call to a label that is computed or missing",
    );
    // A screen waited for the player, and a jump never came back.
    if (code.startsWith("call screen"))
      page.addCommands("stage", ["pause"], statement);
    if (code.startsWith("jump"))
      convertReturn(script, { ...statement, code: "return" });
    return;
  }

  const link = `[${label.title}](${urlOf(script, label)})`;
  script.showWindow(statement);
  const transfer = parseTransfer(code)!;
  if (transfer.verb === "jump") return page.add("other", link, statement);
  const scope = script.scope(statement);
  const args = bindArguments(label, parseArguments(transfer.args)).flatMap(
    ([name, value]) => {
      const param = game.variables.find(name, label);
      const given =
        param?.type &&
        value &&
        tolerating(() => bare(convertAs(param.type!, value, scope)));
      if (param && game.variables.find(name, undefined))
        scope.note(`Labels that ${label.name} calls see the global ${name}`);
      if (!given) script.leave(statement, `The argument ${name}`);
      return given ? `${param.code} = ${given}` : [];
    },
  );
  page.add(
    "other",
    `\`${["call", args.join(", ")].join(" ").trim()}\` ${link}`,
    statement,
  );
}

export function convertReturn(script: Script, statement: Statement): void {
  const { game, page, label } = script;
  const value = statement.code.slice("return".length).trim();
  if (value) {
    const set = tolerating(() =>
      assign("_return", "=", parsePython(value), script.scope(statement)),
    );
    if (set) page.addCommands("logic", set.commands, statement);
    else script.leave(statement, "The value that is returned");
  }
  script.showWindow(statement);
  const isCalled = !label || game.called.has(label);
  page.add(
    "other",
    isCalled ? "`return`" : `\`ending ${slugOf(label.name) || "end"}\``,
    statement,
  );
}

/** What cannot be converted is left as a comment, and `otherwise` stands in for it. */
function condition(
  script: Script,
  statement: Statement,
  code: string,
  otherwise: string,
): string {
  const converted = script.isBroken(statement)
    ? undefined
    : tolerating(() =>
        bare(convertCondition(parsePython(code), script.scope(statement))),
      );
  if (converted === undefined)
    script.leave(
      statement,
      `A condition, taken to be ${otherwise}`,
      statement.head,
    );
  return converted ?? otherwise;
}

/** An `if` must close in the section that opened it. */
function hasHeading(script: Script, { block, code }: Statement): boolean {
  if (FOREIGN.test(code) || /^menu\b/.test(code)) return false;
  return block.some(
    (inner) =>
      script.game.outline.labelOf.has(inner) ||
      /^while\b/.test(inner.code) ||
      hasHeading(script, inner),
  );
}

const negated = (test: string): string =>
  /^not [\w.]+$/.test(test)
    ? test.slice(4)
    : /^[\w.]+$/.test(test)
      ? `not ${test}`
      : `not (${test})`;

/** `branches` are an `if` with its `elif` and `else`. */
export function convertIf(script: Script, branches: Statement[]): void {
  const { page } = script;
  const testOf = (branch: Statement): string | undefined =>
    branch.code === "else"
      ? undefined
      : condition(script, branch, branch.code.replace(/^(el)?if/, ""), "false");
  script.showWindow(branches[0]!);
  if (!branches.some((branch) => hasHeading(script, branch))) {
    branches.forEach((branch, at) => {
      const test = testOf(branch);
      page.add(
        "other",
        test ? `\`${at > 0 ? "else " : ""}if ${test}\`` : "`else`",
        branch,
      );
      script.convertBlock(branch.block);
    });
    return page.add("other", "`end`", branches[0]!);
  }

  const end = script.newSection("either way");
  for (const branch of branches) {
    const test = testOf(branch);
    const next =
      branch === branches.at(-1) ? end : script.newSection("otherwise");
    if (test) page.add("other", `\`if ${negated(test)}\` ${next.link}`, branch);
    script.convertBlock(branch.block);
    if (next !== end) page.add("other", end.link, branch);
    page.add("other", next.heading, branch);
  }
}

export function convertWhile(script: Script, statement: Statement): void {
  const { page } = script;
  const [loop, after] = [
    script.newSection("loop"),
    script.newSection("after the loop"),
  ];
  page.add("other", loop.heading, statement);
  const test = condition(
    script,
    statement,
    statement.code.slice("while".length),
    "false",
  );
  if (test !== "true")
    page.add("other", `\`if ${negated(test)}\` ${after.link}`, statement);
  script.convertBlock(statement.block);
  page.add("other", loop.link, statement);
  page.add("other", after.heading, statement);
}

export function convertMenu(script: Script, menu: Statement): void {
  const { page, dialogue } = script;
  const options = menu.block.filter(
    ({ opensBlock, code }) => opensBlock && OPTION.test(code),
  );
  if (options.length === 0) throw new Unconvertible("A menu with no options");
  let once = "";
  for (const statement of menu.block.filter(
    (inner) => !options.includes(inner),
  )) {
    const say = parseSay(statement.code);
    if (say) dialogue.say(say, statement, false);
    else if (/^set\b/.test(statement.code)) once = "`once` ";
    else script.leave(statement, "A clause of a menu");
    if (once && !say)
      script
        .scope(statement)
        .note("Each option is offered once, and the set stays empty");
  }

  script.showWindow(menu);
  page.startList(menu);
  for (const option of options) {
    const [, literal, args, written] = OPTION.exec(option.code)!;
    const scope = script.scope(option);
    if (args) scope.note("The arguments of the option are left out");
    const test =
      written &&
      !script.isBroken(option) &&
      tolerating(() => bare(convertCondition(parsePython(written), scope)));
    const [only, second] = option.block;
    const isJump =
      only?.code.startsWith("jump ") &&
      !second &&
      only.comments.length === 0 &&
      !script.isBroken(option);
    const target = isJump ? destination(script, only!.code) : undefined;
    dialogue.option(
      literal!,
      once + (test ? `\`if ${test}\` ` : ""),
      target && urlOf(script, target),
      option,
    );

    page.depth++;
    if (written && !test)
      script.leave(option, "A condition, taken to be true", option.head);
    if (option.comments.length > 0)
      page.addComment(option.comments.join("\n"), option);
    if (!target) script.convertBlock(option.block);
    page.depth--;
  }
}
