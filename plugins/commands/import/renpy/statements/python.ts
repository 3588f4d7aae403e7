// Python, as the commands and blocks of a scene.
import { Sections } from "../../story/names.ts";
import { urlOf } from "../../story/page.ts";
import { Unconvertible } from "../../story/report.ts";
import { runBody } from "../python/blocks.ts";
import { FUNCTIONS_FILE, type Scope, type Step } from "../python/scope.ts";
import { tidy } from "../python/tidy.ts";
import type { Statement } from "../read/lexer.ts";
import { snippetsIn } from "../read/outline.ts";
import { parsePython } from "../read/python.ts";
import { eventDispatcher } from "./event-dispatcher.ts";
import { guessAfterPython } from "./guesses.ts";
import type { Script } from "./script.ts";

/** Writes the steps that `work` takes. It may give code that reads what they leave. False if it is left as a comment. */
export function convertPython(
  script: Script,
  statement: Statement,
  what: string,
  work: (scope: Scope) => unknown,
): boolean {
  const scope: Scope = { ...script.scope(statement), steps: [] };
  let kept: unknown;
  try {
    script.refuseBroken(statement);
    kept = work(scope);
  } catch (error) {
    if (!(error instanceof Unconvertible)) throw error;
    script.leavePython(
      statement,
      `${what}: ${error.message}`,
      statement.source(),
    );
    return false;
  }
  writeSteps(
    script,
    script.game.isLearning
      ? scope.steps!
      : tidy(scope.steps!, scope, typeof kept === "string" ? kept : ""),
    statement,
  );
  return true;
}

export function convertLine(
  script: Script,
  statement: Statement,
  source: string,
): void {
  const isWhole = convertPython(script, statement, "Python", (scope) => {
    if (/^[\w.]+ *=/.test(source)) script.screensUp.refuseBlindWait(source);
    runBody([parsePython(source)], scope);
  });
  if (isWhole) script.game.doubts.keep(source);
  else guessAfterPython(script, { ...statement, source: () => source });
}

export function convertPythonBlock(script: Script, statement: Statement): void {
  const dispatcher = eventDispatcher(script.game, statement);
  if (dispatcher || /\bhide\b/.test(statement.code)) {
    const isWhole = convertPython(script, statement, "Python", (scope) => {
      const sources =
        dispatcher ?? snippetsIn(statement.block).map(({ source }) => source);
      scope.work.left *= 10;
      runBody(sources.map(parsePython), {
        ...scope,
        owner: dispatcher ? undefined : "local",
      });
    });
    return isWhole ? undefined : guessAfterPython(script, statement);
  }
  for (const { statement: inner, source } of snippetsIn(statement.block))
    convertLine(script, { ...inner, source: () => source }, source);
}

export const sectionOf = (name: string): { title: string; slug: string } =>
  new Sections().add(name);

export function writeSteps(
  script: Script,
  steps: Step[],
  statement: Statement,
): void {
  const { page, dialogue } = script;
  const line = (code: string): void =>
    page.add("other", `\`${code}\``, statement);
  /** A few commands share the line of what guards them. */
  const isShort = (body: Step[]): body is { command: string }[] =>
    body.length < 3 &&
    body.every((it) => "command" in it && it.quoted === undefined);
  const inner = (body: Step[]): boolean => (
    writeSteps(script, body, statement),
    true
  );
  // A variable that changes may change what a figure wears.
  if (steps[0]) script.known.forget("figure outfit ");
  for (const step of steps) {
    if ("command" in step) {
      if (step.quoted === undefined)
        page.addCommands("logic", [step.command], statement);
      else dialogue.quoting(step.command, step.quoted, statement);
    } else if ("script" in step) script.convertCode(step.script, statement);
    else if ("gap" in step) {
      script.leavePython(
        statement,
        `Python inside a function: ${step.gap}`,
        step.source,
      );
      if (script.label)
        guessAfterPython(script, { ...statement, source: () => step.source });
    } else if ("section" in step) {
      const { title, slug } = sectionOf(step.section);
      const call = ["call", step.args.join(", ")].join(" ").trim();
      page.add(
        "other",
        `\`${call}\` [${title}](${urlOf(script.scene, FUNCTIONS_FILE, slug)})`,
        statement,
      );
      script.sectionSources.set(step.section, statement);
    } else {
      const [opening, body] =
        "loop" in step ? [step.loop, step.body] : [`if ${step.test}`, step.yes];
      let rest = "no" in step ? step.no : [];
      if (!rest[0] && !body[0]) continue;
      if (!rest[0] && isShort(body)) {
        line([opening, ...body.map(({ command }) => command)].join("` `"));
        continue;
      }
      line(opening);
      const ways = [() => inner(body)];
      for (
        let [only, more] = rest;
        only && !more && "test" in only;
        [only, more] = rest = only.no
      ) {
        const { test, yes } = only;
        ways.push(() => (line(`else if ${test}`), inner(yes)));
      }
      script.branch([...ways, () => (rest[0] && line("else"), inner(rest))]);
      line("end");
    }
  }
}
