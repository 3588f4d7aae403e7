// `jump`, `call` and `return`.
import { slugOf } from "../../story/names.ts";
import { urlOf } from "../../story/page.ts";
import { tolerating } from "../../story/report.ts";
import { labelsSpelledBy, quotedLabels } from "../game/label-guesses.ts";
import { bindParameters, readArguments } from "../python/calls.ts";
import { evaluate } from "../python/expressions.ts";
import { coerce, equal } from "../python/operators.ts";
import { locate, pathOf, sequence } from "../python/reading.ts";
import type { Scope } from "../python/scope.ts";
import {
  ANY,
  constant,
  isScalar,
  matcher,
  referenceTo,
  refuse,
  valueOf,
  type Value,
} from "../python/terms.ts";
import { drawnOnce, write } from "../python/writing.ts";
import type { Statement } from "../read/lexer.ts";
import type { Label } from "../read/outline.ts";
import { parsePython, partsOf } from "../read/python.ts";
import { convertPython } from "./python.ts";
import type { Script } from "./script.ts";

const DIRECT = /^(jump|call) +([.\p{L}\p{N}_]+) *(\(.*\))?(?: +from +\S+)?$/su;
const COMPUTED =
  /^(jump|call) +expression\b *(.+?)(?: +pass *(\(.*\)))?(?: +from +\S+)?$/s;

export function linkTo(script: Script, label: Label, isCall = false): string {
  script.leadTo(label.name, isCall);
  return urlOf(
    script.scene,
    script.game.sceneOf(label.statement.file),
    label.slug,
  );
}

export const jumpTarget = (
  { game, label }: Script,
  code: string,
): Label | undefined =>
  game.outline.find(/^jump +([.\p{L}\p{N}_]+)$/u.exec(code)?.[1] ?? "", label);

/** Calls that never come back would pile up to the limit on their depth, which Ren'Py does not have. */
function actsAsJump(script: Script, label: Label, next: Statement[]): boolean {
  const { lastFlow, answering, isLearning } = script.game;
  if (isLearning || label.params[0]) return false;
  if (!lastFlow.canReturn(label.name)) return true;
  const here = script.label?.name;
  return (
    next[0]?.code === "return" &&
    here !== undefined &&
    !answering.has(here) &&
    lastFlow.leadsTo(label.name, here)
  );
}

export function convertTransfer(
  script: Script,
  statement: Statement,
  next: Statement[],
): void {
  const { game, page } = script;
  const computed = COMPUTED.exec(statement.code);
  const [, verb = statement.code.slice(0, 4), target = "", list] =
    computed ?? DIRECT.exec(statement.code) ?? [];
  let isCall = verb === "call";
  let name: Value | undefined = constant(target);
  if (computed) {
    name = undefined;
    convertPython(
      script,
      statement,
      "A jump or call to a label that is worked out",
      (scope) => {
        name = coerce(
          drawnOnce(scope, evaluate(parsePython(target), scope)),
          "string",
        );
        return name.code;
      },
    );
  }
  const isDoubtful = !!computed && (!name || !!game.doubts.in(target));
  const spelled = isDoubtful ? labelsSpelledBy(game.outline, target) : [];
  const texts = [
    ...(name?.texts ?? [ANY]),
    ...(isDoubtful && !spelled[0] ? [ANY] : []),
  ].filter((it) => it && (it !== ANY || !spelled[0]));
  texts.push(
    ...spelled.map((it) => it.name).filter((it) => !texts.includes(it)),
  );
  if (isDoubtful) name = undefined;
  const fits = matcher(texts.filter((it) => it !== ANY));
  const named = texts.includes(ANY)
    ? quotedLabels(game.outline, statement.file)
    : [];
  const labels = texts.every((it) => !it.includes(ANY))
    ? texts.flatMap((it) => game.outline.find(it, script.label) ?? [])
    : [...game.outline.labels.values()].filter(
        (it) => fits(it.name) || named.includes(it),
      );
  if (isCall && labels[0] && name?.known !== undefined)
    isCall = !actsAsJump(script, labels[0], next);
  const leave = (label: Label): string => {
    const link = `[${label.title}](${linkTo(script, label, isCall)})`;
    return isCall
      ? `\`${["call", argumentsFor(script, statement, label, list)].join(" ").trim()}\` ${link}`
      : link;
  };

  const reader = next.find(({ code }) => /^call\b|\b_return\b/.test(code));
  if (isCall && reader && /\b_return\b/.test(reader.code))
    for (const label of labels) game.flow.askResultOf(label.name);
  if (isCall && labels[0] && next[0]?.code === "return") {
    script.tailReturn = next[0];
    for (const label of labels) game.flow.returnWith(script.node, label.name);
  }
  script.showWindow(statement);
  if (!labels[0]) {
    script.leave(
      statement,
      "A jump or call to a label that the game does not have",
      true,
    );
    if (!isCall) convertReturn(script, { ...statement, code: "return" });
  } else if (name?.known !== undefined)
    page.add("other", leave(labels[0]), statement);
  else if (!name) {
    script.mark(
      statement,
      "A jump or call, guessed at as a choice of where it can lead",
    );
    page.startList(statement);
    for (const label of labels)
      page.add("option", `- ${leave(label)}`, statement);
  } else {
    const line = (text: string): void => page.add("other", text, statement);
    labels.forEach((label, at) => {
      const { code } = equal(
        name!,
        constant(
          texts.find((it) => it[0] === "." && label.name.endsWith(it)) ??
            label.name,
        ),
      );
      // A call may change the name, and then no other must follow.
      if (!isCall) return line(`\`if ${code}\` ${leave(label)}`);
      line(`\`${at > 0 ? "else " : ""}if ${code}\``);
      line(leave(label));
    });
    if (isCall) line("`end`");
    else line("`ending no-such-label`");
  }
  script.known.forget();
  script.hasLeft = !isCall;
}

function argumentsFor(
  script: Script,
  statement: Statement,
  label: Label,
  list: string | undefined,
): string {
  if (!label.params[0]) return "";
  const scope = script.scope(statement);
  const inner: Scope = { ...scope, under: label, steps: [] };
  const bound = tolerating(() =>
    bindParameters(label.params, readArguments(partsOf(list), scope), scope),
  );
  if (!bound) script.leave(statement, "The arguments of a call", true);
  const args = [...(bound ?? [])].flatMap(([name, given]) => {
    if (script.game.store.has(name))
      scope.note(`Labels that ${label.name} calls see the global ${name}`);
    const code = tolerating(() => {
      const path = pathOf(inner, name);
      const term = referenceTo(given) ?? given;
      if (term.kind === "fields" || term.kind === "outside")
        refuse("an object");
      write(inner, path, term);
      const { slot } = locate(inner, path);
      const value =
        term.kind === "items" || term.kind === "place"
          ? sequence(scope, term)
          : slot.type && coerce(term, slot.type);
      return value ? `${script.game.store.codeOf(slot)} = ${value.code}` : "";
    });
    if (code === undefined)
      script.leave(statement, `The argument ${name}`, true);
    return code || [];
  });
  return args.join(", ");
}

/** A label that is jumped to, or run into, has its parameters' defaults. */
export function declareParams(script: Script, label: Label): void {
  const scope = script.scope(label.statement);
  label.params.forEach(({ type }, at, all) => {
    const term =
      type === "AssignOp" && tolerating(() => evaluate(all[at + 1]!, scope));
    if (
      !term ||
      !isScalar(term) ||
      (term.kind === "value" && valueOf(term).known === undefined)
    )
      return;
    const { slot } = locate(scope, pathOf(scope, all[at - 1]!.text));
    script.game.store.widen(slot, term);
    slot.starts.set("", term);
  });
}

export function convertReturn(script: Script, statement: Statement): void {
  const { game, page, label } = script;
  const value = statement.code.slice("return".length).trim();
  if (value || game.answering.has(label?.name ?? ""))
    script.convertCode(`$ _return = ${value || "None"}`, statement);
  script.showWindow(statement);
  if (!script.hasLeft && statement !== script.tailReturn)
    game.flow.addReturn(script.node);
  const isCalled = !label || game.called.has(label.name);
  page.add(
    "other",
    isCalled ? "`return`" : `\`ending ${slugOf(label.name) || "end"}\``,
    statement,
  );
  script.hasLeft = true;
}
