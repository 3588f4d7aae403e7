// Reads a screen for what a player can do on it.
import { tolerating, Unconvertible } from "../../story/report.ts";
import { bind, fork, runBody } from "../python/blocks.ts";
import { bindParameters, readArguments } from "../python/calls.ts";
import { condition, evaluate } from "../python/expressions.ts";
import { logical, not } from "../python/operators.ts";
import { contains, iterate, truth } from "../python/questions.ts";
import { sequence } from "../python/reading.ts";
import { spend, type Scope } from "../python/scope.ts";
import {
  ANY,
  constant,
  itemsIn,
  OBJECT,
  refuse,
  type Term,
  type Value,
} from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { snippetsIn } from "../read/outline.ts";
import { propertiesIn, wordsIn } from "../read/properties.ts";
import { parsePython, partsOf } from "../read/python.ts";
import { matters } from "./actions.ts";
import { guessButtons } from "./guess.ts";
import { casesOf, type Setting, type Widget } from "./widget.ts";

export interface Screen {
  widgets: Widget[];
  isModal: boolean;
  /** Why a part that steers the story is only guessed at. */
  gap?: string;
  /** A variable in that part which holds one of a few texts, such as the room. */
  dependsOn?: Value;
}

const WIDGET =
  /^(textbutton|imagebutton|button|hotspot|timer|key|input|add|image|text|label|imagemap)\b/;
const TAKES_ONE = /^(textbutton|hotspot|timer|key|add|image|text|label)$/;
const BOX = /^([hv]box|grid|vpgrid|frame|window|viewport|side|button)\b/;
const NOT_A_PROPERTY =
  /^(if|elif|else|for|use|has|fixed|null|bar|vbar|on|showif|transclude|default|python|drag|draggroup)\b|^\$/;

export function readScreen(
  name: string,
  list: string | undefined,
  outer: Scope,
): Screen {
  const screen: Screen = { widgets: [], isModal: false };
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
        const { buttons, steers } = guessButtons(statement, setting);
        screen.widgets.push(...buttons);
        if (steers) screen.gap ??= error.message;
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
  } else if (verb === "$" || verb === "default")
    runBody([parsePython(rest)], scope);
  else if (verb === "python")
    runBody(
      snippetsIn(block).map(({ source }) => parsePython(source)),
      scope,
    );
  else {
    if (verb === "use")
      use(screen, /^\w*/.exec(rest)![0], /\(.*\)/s.exec(rest)?.[0], setting);
    if (WIDGET.test(code)) addWidget(screen, verb, statement, setting);
    if (!/^(textbutton|imagebutton|button|hotspot)$/.test(verb))
      walk(screen, block, {
        ...setting,
        isLaidOut: setting.isLaidOut || BOX.test(code),
      });
  }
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

function addWidget(
  screen: Screen,
  kind: string,
  statement: Statement,
  setting: Setting,
): void {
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
  const isHidden =
    !action &&
    kind !== "imagemap" &&
    statement.block.some(
      (it) => /\baction\b/.test(it.source()) && !lines.includes(it),
    );
  if (isHidden) return walk(screen, byCondition(statement), setting);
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
  if (!action)
    return void screen.widgets.push({ ...widget, test, actions: [] });
  for (const [when, actions] of casesOf(itemsIn(value(action)), test, scope))
    if (when.known !== false && actions.some((it) => matters(it, scope)))
      screen.widgets.push({ ...widget, test: when, actions });
}

/** A button whose `action` stands under conditions is a button under each. */
function byCondition(button: Statement): Statement[] {
  const branches = button.block.filter(
    (it) => /^(if|elif|else)\b/.test(it.code) && /\baction\b/.test(it.source()),
  );
  const shared = button.block.filter((it) => !branches.includes(it));
  if (!branches[0]) refuse("a button inside a button");
  return branches.map((it) => ({
    ...it,
    block: [{ ...button, block: [...shared, ...it.block] }],
  }));
}
