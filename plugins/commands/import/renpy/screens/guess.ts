// Where a screen, or a part that cannot be converted, can lead.
import { tolerating } from "../../story/report.ts";
import { evaluate } from "../python/expressions.ts";
import type { Statement } from "../read/lexer.ts";
import { parsePython } from "../read/python.ts";
import type { Setting, Widget } from "./widget.ts";

const LITERAL = `"[^"]*"|'[^']*'|True|False|\\d+`;
const LEAVING = new RegExp(
  `\\b(?:renpy\\.)?([Jj]ump|[Cc]all|Return) *\\( *(${LITERAL})? *[,)]`,
  "g",
);
const STEERING =
  /\b(Jump|Call|Return|Start|Show|Set\w+|Function|renpy\.jump|renpy\.call) *\(/;

function buttonFor(
  action: string,
  statement: Statement,
  setting: Setting,
): Widget[] {
  const term = tolerating(() => evaluate(parsePython(action), setting.scope));
  const button = { ...setting, kind: "button", statement, isLaidOut: true };
  return term ? [{ ...button, properties: new Map(), actions: [term] }] : [];
}

/** Its own source, with that of the screens, functions and classes that it names. */
function sourcesOf(statement: Statement, { scope }: Setting): string[] {
  const { screens, routines } = scope.world.outline;
  const found = new Set([statement]);
  for (const it of found)
    for (const [, use, name] of it.source().matchAll(/\b(use +)?(\w+)/g)) {
      const inner = use ? screens.get(name!)?.statement : routines.get(name!);
      if (inner) found.add(inner);
    }
  return [...found].map((it) => it.source());
}

/** A button for each place that it names, whatever its conditions. */
export function guessButtons(
  statement: Statement,
  setting: Setting,
): { buttons: Widget[]; steers: boolean } {
  const source = sourcesOf(statement, setting).join("\n");
  const buttons = [...source.matchAll(LEAVING)].flatMap(([, verb, code = ""]) =>
    buttonFor(
      `${verb![0]!.toUpperCase()}${verb!.slice(1)}(${code})`,
      statement,
      setting,
    ),
  );
  return { buttons, steers: STEERING.test(source) };
}

/** The literals that `code` compares a name with, and one for all other results. */
export function resultsAskedOf(name: string, code: string): string[] {
  const compared = code.matchAll(
    new RegExp(`\\b${name} *[=!]= *(${LITERAL})`, "g"),
  );
  const results = new Set([...compared].map(([, literal]) => literal!));
  const [first] = results;
  if (first && !/^(True|False)$/.test(first))
    return [...results, /^\d/.test(first) ? "-1" : '"something else"'];
  const isFlag =
    first || new RegExp(`^(el)?if (not )?${name}$`, "m").test(code);
  return isFlag ? ["True", "False"] : [];
}

/** A button for each result that the statements after a screen ask about. */
export function guessResults(
  statement: Statement,
  next: Statement[],
  setting: Setting,
): Widget[] {
  const code = next.map((it) => it.code).join("\n");
  const taker = /^\$ *(\w+) *= *_return$/m.exec(code)?.[1] ?? "_return";
  return resultsAskedOf(`(?:_return|${taker})`, code).flatMap((it) =>
    buttonFor(`Return(${it})`, statement, setting),
  );
}
