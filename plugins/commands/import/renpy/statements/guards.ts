// The conditions of `if`, `while` and options. One that the story cannot decide is put to the player, as a marked choice.
import { Unconvertible } from "../../story/report.ts";
import { condition } from "../python/expressions.ts";
import { locate } from "../python/reading.ts";
import type { Step } from "../python/scope.ts";
import { constant, isMistake, type Value } from "../python/terms.ts";
import { tidy } from "../python/tidy.ts";
import { write } from "../python/writing.ts";
import type { Statement } from "../read/lexer.ts";
import { parsePython } from "../read/python.ts";
import type { Script } from "./script.ts";

export interface Guard {
  statement: Statement;
  python: string;
  test: Value;
  /** What must be done before it is asked. */
  steps: Step[];
  /** Why it is not converted. Its test then never holds. */
  gap?: string;
  /** Why the player must decide it. */
  doubt?: string;
}

/** Holds the number of the way that the player picked. */
const PICKED = "guessed_way";
const LONGEST_WORDS = 80;
const STAGING =
  /^(?!show screen\b)(show|hide|scene|with|play|stop|queue|voice|window|pause|pass)\b/;

/** Whether nothing of the story is lost if its block never plays. */
export const onlyStages = ({ block }: Statement): boolean =>
  block.every(({ code }) => STAGING.test(code));

export function guardOf(
  script: Script,
  statement: Statement,
  code = "",
  { takesSteps = true, mayAsk = true } = {},
): Guard {
  const python = code.trim();
  const always = { statement, python, test: constant(true), steps: [] };
  if (!python) return always;
  const scope = {
    ...script.scope(statement),
    steps: takesSteps ? [] : undefined,
  };
  try {
    script.refuseBroken(statement);
    script.screensUp.refuseBlindWait(python);
    const test = condition(parsePython(python), scope);
    const name = mayAsk && script.game.doubts.in(python);
    return {
      ...always,
      test,
      steps: tidy(scope.steps ?? [], scope, test.code),
      doubt: name ? `${name} is changed by what is not converted` : undefined,
    };
  } catch (error) {
    if (!(error instanceof Unconvertible)) throw error;
    const gap = error.message;
    const doubt = mayAsk && !isMistake(gap) ? gap : undefined;
    return { ...always, test: constant(false), gap, doubt };
  }
}

/** Converts the block that it guards. */
export function convertGuarded(
  script: Script,
  { statement, gap, doubt }: Guard,
): void {
  const work = (): void => script.convertBlock(statement.block);
  if (!gap && !doubt) return work();
  if (!doubt)
    script.leave(
      statement,
      `A condition, taken to be false: ${gap}`,
      true,
      statement.head,
    );
  script.behindGap(statement, work);
}

/** Offers each doubtful guard, and none. Gives the test, for each, of whether the player picked it. */
export function askAbout(
  script: Script,
  guards: Guard[],
  wordsOf = ({ python }: Guard): string => `If ${python}`,
): Map<Guard, Value> {
  const open = guards.filter(({ doubt }) => doubt);
  if (!open[0]) return new Map();
  const { page, dialogue, game } = script;
  const { statement } = open[0];
  const scope = { ...script.scope(statement), steps: [] };
  const path = [constant(PICKED)];
  write(scope, path, constant(1));
  const picked = game.store.codeOf(locate(scope, path).slot);

  script.showWindow(statement);
  for (const { statement, doubt, gap, test } of open) {
    const converted = gap ? "" : `\nOnce that is settled: if ${test.code}`;
    script.leave(
      statement,
      `A condition, put to the player as a choice: ${doubt}`,
      true,
      statement.head + converted,
    );
  }
  page.startList(statement);
  const offer = (words: string, way: number): void => {
    const short =
      words.length > LONGEST_WORDS
        ? `${[...words].slice(0, LONGEST_WORDS).join("")}…`
        : words;
    dialogue.option(short.replace(/[[{%]/g, "$&$&"), "", undefined, statement);
    page.depth++;
    page.add("other", `\`${picked} = ${way}\``, statement);
    page.depth--;
  };
  open.forEach((guard, at) => offer(wordsOf(guard), at + 1));
  offer("Otherwise", 0);
  return new Map(
    open.map((guard, at) => [
      guard,
      condition(parsePython(`${PICKED} == ${at + 1}`), scope),
    ]),
  );
}
