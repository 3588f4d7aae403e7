// One statement of a screen, as the widgets that it stands for.
import { evaluate } from "../python/expressions.ts";
import { logical } from "../python/operators.ts";
import { truth } from "../python/questions.ts";
import { itemsIn, refuse, type Term } from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { propertiesIn, wordsIn } from "../read/properties.ts";
import { parsePython } from "../read/python.ts";
import { matters, simplified } from "./actions.ts";
import { casesOf, type Setting, type Widget } from "./widget.ts";

export const WIDGET =
  /^(textbutton|imagebutton|button|hotspot|timer|key|input|add|image|text|label|imagemap)\b/;
const TAKES_ONE = /^(textbutton|hotspot|timer|key|add|image|text|label)$/;
export const BOX =
  /^([hv]box|grid|vpgrid|frame|window|viewport|side|button|drag)\b/;
const NOT_A_PROPERTY =
  /^(if|elif|else|for|use|has|fixed|null|bar|vbar|on|showif|transclude|default|python|drag|draggroup)\b|^\$/;

const hasAction = (statement: Statement): boolean =>
  /^\s*(action|clicked)\b|\saction\s/m.test(statement.source());

export function readWidget(
  kind: string,
  statement: Statement,
  setting: Setting,
): Widget[] {
  const { scope } = setting;
  const words = wordsIn(statement.code.slice(kind.length).trim());
  let given = TAKES_ONE.test(kind) ? words.shift() : undefined;
  const lines = statement.block.filter(
    ({ code }) =>
      !WIDGET.test(code) && !BOX.test(code) && !NOT_A_PROPERTY.test(code),
  );
  const properties = new Map(
    [words, ...lines.map(({ code }) => wordsIn(code))].flatMap((it) => [
      ...propertiesIn(it),
    ]),
  );
  if (kind === "button")
    given = /^\s*text +(.+)$/m
      .exec(statement.source())
      ?.slice(1)
      .flatMap(wordsIn)[0]
      ?.replace(/:$/, "");
  const value = (code: string): Term => evaluate(parsePython(code), scope);
  const action = properties.get("action") ?? properties.get("clicked");
  if (!action && kind !== "imagemap" && statement.block.some(hasAction))
    refuse("a button inside a button");

  const sensitive = properties.get("sensitive");
  const test = sensitive
    ? logical("and", setting.test, truth(scope, value(sensitive)))
    : setting.test;
  const widget = {
    ...setting,
    kind,
    statement,
    scope: { ...scope, locals: new Map(scope.locals) },
    given,
    properties,
  };
  if (!action) return [{ ...widget, test, actions: [] }];
  return casesOf(itemsIn(value(action)), test, scope)
    .map(([when, actions]) => ({
      ...widget,
      test: when,
      actions: actions.map((it) => simplified(it, scope)),
    }))
    .filter(
      ({ test, actions }) =>
        test.known !== false && actions.some((it) => matters(it, scope)),
    );
}

/** A button with an `action` under an `if` is a button under each of its branches. Of two actions, the later counts. */
export function byCondition(
  kind: string,
  button: Statement,
): Statement[] | undefined {
  const { block } = button;
  for (let from = 0; from < block.length && kind !== "imagemap"; from++) {
    if (!/^if\b/.test(block[from]!.code)) continue;
    let to = from + 1;
    while (/^(elif\b|else$)/.test(block[to]?.code ?? "")) to++;
    const branches = block.slice(from, to);
    if (!branches.some(hasAction)) continue;
    if (branches.at(-1)!.code !== "else")
      branches.push({ ...button, code: "else", block: [] });
    return branches.map((it) => ({
      ...it,
      block: [
        { ...button, block: block.toSpliced(from, to - from, ...it.block) },
      ],
    }));
  }
  return undefined;
}
