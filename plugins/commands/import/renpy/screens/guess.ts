// Where a screen, or a part that cannot be converted, can lead.
import { titleOf } from "../../story/names.ts";
import { transfersIn } from "../game/label-guesses.ts";
import { tolerating } from "../../story/report.ts";
import { evaluate } from "../python/expressions.ts";
import type { Scope } from "../python/scope.ts";
import { constant, itemsIn, knownOf, type Term } from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { parsePython } from "../read/python.ts";
import { isAction } from "./actions.ts";
import type { Screen } from "./buttons.ts";
import { endsScreen, type Setting, type Widget } from "./widget.ts";

const LITERAL = `"[^"]*"|'[^']*'|True|False|\\d+`;
const LEAVING = new RegExp(
  `\\b(?:renpy\\.)?([Jj]ump|[Cc]all|Return) *\\( *(${LITERAL})? *[,)]`,
  "g",
);
export const STEERING =
  /\b(Jump|Call|Return|Start|Show|Set\w+|Toggle\w+|AddToSet|Function|renpy\.jump|renpy\.call) *\(/;

/** Python of the game's own can end the screen, with any result. */
const PLAYS = /\b(dragged|dropped|end_interaction)\b|Displayable\)/;

const RETURNS = /\b(Return|end_interaction) *\(/;

function buttonFor(
  actions: string,
  statement: Statement,
  setting: Setting,
): Widget[] {
  const term = tolerating(() => evaluate(parsePython(actions), setting.scope));
  const button = { ...setting, kind: "button", statement, isLaidOut: true };
  return term
    ? [{ ...button, properties: new Map(), actions: itemsIn(term) }]
    : [];
}

/** Its own source, with that of the screens, functions and classes that it names. */
export function sourceBehind(statement: Statement, scope: Scope): string {
  const { screens, routines } = scope.world.outline;
  const found = new Set([statement]);
  for (const it of found)
    for (const [, use, name] of it.source().matchAll(/\b(use +)?(\w+)/g)) {
      const inner = use ? screens.get(name!)?.statement : routines.get(name!);
      if (inner) found.add(inner);
    }
  return [...found].map((it) => it.source()).join("\n");
}

/** A button for each place that it names, whatever its conditions. */
export function guessButtons(
  source: string,
  statement: Statement,
  setting: Setting,
): Widget[] {
  const { outline } = setting.scope.world;
  const named = [...source.matchAll(LEAVING)].map(
    ([, verb, code = ""]) => `${titleOf(verb!)}(${code})`,
  );
  const computed = transfersIn(outline, source, [source], statement.file).map(
    ([verb, { name }]) => `${titleOf(verb)}("${name}")`,
  );
  const all = [...named, ...computed].map((it) =>
    it.replace(/'(\w+)'/, '"$1"'),
  );
  return [...new Set(all)].flatMap((it) => buttonFor(it, statement, setting));
}

/** The literals that `code` compares a name with, and one for all other results. */
export function resultsAskedOf(name: string, code: string): string[] {
  const compared = code.matchAll(
    new RegExp(`\\b${name} *([=!<>]=|[<>]) *(${LITERAL})`, "g"),
  );
  const results = new Set(
    [...compared].map(([, sign, literal]) =>
      /^(>|<=)$/.test(sign!) && /^\d/.test(literal!)
        ? String(Number(literal) + 1)
        : literal!,
    ),
  );
  const [first] = results;
  if (first && !/^(True|False)$/.test(first))
    return [...results, /^\d/.test(first) ? "-1" : '"something else"'];
  const isFlag =
    first || new RegExp(`^(el)?if (not )?${name}$`, "m").test(code);
  return isFlag ? ["True", "False"] : [];
}

/** The variable that is given the result of a called screen. */
export const takerOf = ({ head }: Statement, next: Statement[]): string =>
  /^\$? *(\w+) *= *(_return$|renpy\.call_screen)/m.exec(
    [head, ...next.map(({ code }) => code)].join("\n"),
  )?.[1] ?? "_return";

/** The actions for each outcome that the statements after a screen ask about: what it returns, or a variable that `source` sets. */
function outcomesAskedOf(
  source: string,
  statement: Statement,
  next: Statement[],
  { world }: Scope,
): string[] {
  const lines = [statement.head, ...next.map((it) => it.code)].join("\n");
  const taker = takerOf(statement, next);
  const results = resultsAskedOf(`(?:_return|${taker})`, lines);
  if (results[0]) return results.map((it) => `Return(${it})`);
  const asked = /^if (?:not )?(\w+)/m.exec(lines)?.[1] ?? "";
  const isSet =
    world.store.has(asked) &&
    new RegExp(`\\b${asked}(["'],| *[-+]?=(?!=))`).test(source);
  return isSet
    ? resultsAskedOf(asked, lines).map(
        (it) => `[Return(${it}), SetVariable("${asked}", ${it})]`,
      )
    : [];
}

const purposeOf = (action: Term): string =>
  action.kind === "outside"
    ? `${action.name} ${knownOf(action.args?.[0])}`
    : "";

/** A minigame leaves by its own Python, or has an outcome that the story then asks about. */
export function guessWaysOut(
  screen: Screen,
  statement: Statement,
  next: Statement[],
  scope: Scope,
): Screen {
  const { widgets, name } = screen;
  const declared = scope.world.outline.screens.get(name)!.statement;
  const setting = { scope, test: constant(true), isLaidOut: true };
  const whole = sourceBehind(declared, scope);
  const isPlayed = !widgets.some(endsScreen) || PLAYS.test(whole);
  if (!isPlayed && !screen.gap) return screen;

  const offered = new Set(
    widgets.flatMap(({ actions }) => actions.map(purposeOf)),
  );
  const buttons = [
    ...guessButtons(whole, declared, setting),
    ...outcomesAskedOf(whole, statement, next, scope).flatMap((it) =>
      buttonFor(it, statement, setting),
    ),
  ].filter(({ actions }) => !actions.every((it) => offered.has(purposeOf(it))));
  const returns = [...widgets, ...buttons].some(({ actions }) =>
    actions.some((it) => isAction(it, /^Return$/)),
  );
  // A result that is worked out is not known, but the story does go on.
  const isStuck = ![...widgets, ...buttons].some(endsScreen);
  if (screen.gap && (isStuck || (!returns && RETURNS.test(whole))))
    buttons.push(...buttonFor("Return()", statement, setting));
  if (!buttons[0]) return screen;
  const gap = screen.gap ?? "it is left by the game's own Python";
  return { ...screen, widgets: [...widgets, ...buttons], gap };
}
