// Reads a screen for what a player can do on it.
import { tolerating, Unconvertible } from "../../story/report.ts";
import { keyOf } from "../game/shown-screens.ts";
import { bind, fork, runBody } from "../python/blocks.ts";
import { bindParameters, readArguments } from "../python/calls.ts";
import { sourceOf } from "../python/engine.ts";
import { condition, evaluate } from "../python/expressions.ts";
import { logical, not } from "../python/operators.ts";
import { contains, iterate } from "../python/questions.ts";
import { lookUp, sequence } from "../python/reading.ts";
import { spend, type Scope } from "../python/scope.ts";
import {
  ANY,
  constant,
  OBJECT,
  refuse,
  type Term,
  type Value,
} from "../python/terms.ts";
import { write } from "../python/writing.ts";
import type { Statement } from "../read/lexer.ts";
import { snippetsIn } from "../read/outline.ts";
import { parsePython, partsOf } from "../read/python.ts";
import { screenVariable } from "./actions.ts";
import { guessButtons, sourceBehind, STEERING } from "./guess.ts";
import { BOX, byCondition, readWidget, WIDGET } from "./read-widget.ts";
import { type Setting, type Widget } from "./widget.ts";

export interface Screen {
  name: string;
  /** Its name and its arguments. */
  key: string;
  widgets: Widget[];
  /** The globals that stand for its own variables, each with the Python that it starts as. */
  variables: [name: string, start: string][];
  isModal: boolean;
  /** Why a part that steers the story is only guessed at. */
  gap?: string;

  /** A variable in that part which holds one of a few texts, such as the room. */
  dependsOn?: Value;
}

export function readScreen(
  name: string,
  list: string | undefined,
  outer: Scope,
): Screen {
  const screen: Screen = {
    name,
    key: keyOf({ name, list }),
    widgets: [],
    variables: [],
    isModal: false,
  };
  const scope = { ...outer, locals: new Map() };
  use(screen, name, list, { scope, test: constant(true), isLaidOut: false });
  return screen;
}

function use(
  screen: Screen,
  name: string,
  list: string | undefined,
  setting: Setting,
): void {
  const from = setting.scope;
  const { statement, params } =
    from.world.outline.screens.get(name) ??
    refuse(`the screen ${name}, which the game does not define`);
  if (from.depth > 12) refuse("a screen that uses itself");
  const given = readArguments(partsOf(list), from);
  for (const key of given.named.keys())
    if (key.startsWith("_")) given.named.delete(key);
  const locals = params[0]
    ? bindParameters(params, given, from)
    : new Map([...from.locals, ...given.named]);
  screen.isModal ||= /\bmodal True/.test(statement.source());
  const scope: Scope = {
    ...from,
    locals,
    owner: name,
    globals: new Set(),
    steps: undefined,
    depth: from.depth + 1,
  };
  walk(screen, statement.block, { ...setting, scope });
}

function walk(screen: Screen, block: Statement[], setting: Setting): void {
  const { scope } = setting;
  for (let at = 0; at < block.length; at++) {
    const group = [block[at]!];
    while (/^(elif\b|else$)/.test(block[at + 1]?.code ?? ""))
      group.push(block[++at]!);
    const count = screen.widgets.length;
    try {
      read(screen, group, setting);
    } catch (error) {
      if (!(error instanceof Unconvertible)) throw error;
      screen.widgets.length = count;
      screen.dependsOn ??= fewTextsIn(group[0]!.code, scope);
      const name = /^(?:\$|default) *(\w+)/.exec(group[0]!.code)?.[1];
      if (name) scope.locals.set(name, { kind: "outside", name });
      for (const statement of group) {
        const source = sourceBehind(statement, scope);
        screen.widgets.push(...guessButtons(source, statement, setting));
        if (STEERING.test(source)) screen.gap ??= error.message;
      }
    }
  }
}

const MOST_CASES = 100;

function fewTextsIn(code: string, scope: Scope): Value | undefined {
  return (code.match(/[\p{L}_][\p{L}\p{N}_.]*/gu) ?? [])
    .map((name) => tolerating(() => evaluate(parsePython(name), scope)))
    .filter((it) => it?.kind === "value")
    .find(
      ({ path, texts }) =>
        path &&
        texts?.size &&
        texts.size <= MOST_CASES &&
        ![...texts].some((it) => it.includes(ANY)),
    );
}

function read(
  screen: Screen,
  [statement, ...others]: Statement[],
  setting: Setting,
): void {
  if (!statement) return;
  const { scope, test } = setting;
  spend(scope);
  const { code, block } = statement;
  const [, verb = "", rest = ""] = /^(\$|\w*) *(.*)$/s.exec(code)!;
  if (/^(if|elif|showif)$/.test(verb)) {
    const holds = condition(parsePython(rest), scope);
    const when = (it: Value, scope: Scope): Setting => ({
      ...setting,
      scope,
      test: logical("and", test, it),
    });
    const yes = (inner: Scope): undefined =>
      void walk(screen, block, when(holds, inner));
    const no = (inner: Scope): undefined =>
      void read(screen, others, when(not(holds), inner));
    if (holds.known === undefined) fork(scope, holds, yes, no);
    else (holds.known ? yes : no)(scope);
  } else if (verb === "for") {
    const { parts } = parsePython(`${code.replace(/ index \S+/, "")}: pass`);
    const at = parts.findIndex(({ type }) => type === "in");
    for (const [isThere, each] of members(
      scope,
      evaluate(parts[at + 1]!, scope),
    )) {
      bind(parts.slice(1, at), each, scope);
      walk(screen, block, { ...setting, test: logical("and", test, isThere) });
    }
  } else if (verb === "default" && isChanged(rest, scope))
    declare(screen, rest, scope);
  else if (verb === "$" || verb === "default")
    runBody([parsePython(rest)], scope);
  else if (verb === "python")
    runBody(
      snippetsIn(block).map(({ source }) => parsePython(source)),
      scope,
    );
  else {
    if (verb === "use")
      use(screen, /^\w*/.exec(rest)![0], /\(.*\)/s.exec(rest)?.[0], setting);
    const cases = WIDGET.test(code) && byCondition(verb, statement);
    if (cases) return walk(screen, cases, setting);
    if (WIDGET.test(code))
      screen.widgets.push(...readWidget(verb, statement, setting));
    if (!/^(textbutton|imagebutton|button|hotspot)$/.test(verb))
      walk(screen, block, {
        ...setting,
        isLaidOut: setting.isLaidOut || BOX.test(code),
      });
  }
}

/** Whether a click or a field changes the variable of a `default`. One that only hovering changes is taken as it starts. */
function isChanged(definition: string, { world, owner }: Scope): boolean {
  const source = world.outline.screens.get(owner!)!.statement.source();
  const changes = source
    .replace(/\b(un)?hovered +(\[[^\]]*\]|\w+\([^)]*\))/g, "")
    .matchAll(/(?:Screen|Local)Variable(?:InputValue)?\( *["'](\w+)/g);
  return [...changes].some(([, name]) => name === definition.split(/[ =]/)[0]);
}

function declare(screen: Screen, definition: string, scope: Scope): void {
  const [, name = "", start = ""] = /^(\w+) *= *(.*)$/s.exec(definition)!;
  const global = screenVariable(scope, name);
  const term = evaluate(parsePython(start), scope);
  write({ ...scope, steps: [] }, [constant(global)], term);
  screen.variables.push([global, sourceOf(term, scope)]);
  scope.globals.add(global);
  scope.locals.set(name, lookUp(scope, global));
}

/** Of a list that changes, each text or object that it can hold, with the test of whether it does. */
function members(scope: Scope, list: Term): [Value, Term][] {
  const { texts = [] } =
    list.kind === "place" && !list.isRecord ? sequence(scope, list) : {};
  const all = [...texts].filter((it) => it !== OBJECT);
  if (!all[0] || all.length > MOST_CASES || all.some((it) => it.includes(ANY)))
    return iterate(scope, list).map((it) => [constant(true), it]);
  return all.map((text) => [
    contains(scope, list, constant(text)),
    {
      ...constant(text),
      texts: new Set([...texts].filter((it) => it === text || it === OBJECT)),
    },
  ]);
}
