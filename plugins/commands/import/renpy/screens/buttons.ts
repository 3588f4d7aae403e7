// Reads a screen for what a player can do on it.
import { Unconvertible } from "../../story/report.ts";
import { bind, fork, runBody } from "../python/blocks.ts";
import { bindParameters, readArguments } from "../python/calls.ts";
import { condition, evaluate } from "../python/expressions.ts";
import { logical, not } from "../python/operators.ts";
import { iterate, truth } from "../python/questions.ts";
import { spend, type Scope } from "../python/scope.ts";
import {
  constant,
  itemsIn,
  refuse,
  type Term,
  type Value,
} from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { snippetsIn } from "../read/outline.ts";
import { propertiesIn, wordsIn } from "../read/properties.ts";
import { parsePython, partsOf } from "../read/python.ts";
import { matters } from "./actions.ts";
import { type Widget, casesOf } from "./widget.ts";

export interface Screen {
  widgets: Widget[];
  isModal: boolean;
  /** Why a part that steers the story is only guessed at. */
  gap?: string;
}

const WIDGET =
  /^(textbutton|imagebutton|button|hotspot|timer|key|input|add|image|text|label|imagemap)\b/;
const TAKES_ONE = /^(textbutton|hotspot|timer|key|add|image|text|label)$/;
const BOX = /^([hv]box|grid|vpgrid|frame|window|viewport|side|button)\b/;
const NOT_A_PROPERTY =
  /^(if|elif|else|for|use|has|fixed|null|bar|vbar|on|showif|transclude|default|python|drag|draggroup)\b|^\$/;
export const LEADS =
  /\b(Jump|Call|Return|Start|Show|SetVariable|renpy\.jump|renpy\.call) *\(/;

export function readScreen(
  name: string,
  list: string | undefined,
  outer: Scope,
): Screen {
  const screen: Screen = { widgets: [], isModal: false };

  const use = (
    name: string,
    list: string | undefined,
    from: Scope,
    test: Value,
    isLaidOut: boolean,
  ): void => {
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
    walk(
      statement.block,
      {
        ...from,
        locals,
        owner: name,
        globals: new Set(),
        steps: undefined,
        depth: from.depth + 1,
      },
      test,
      isLaidOut,
    );
  };

  const walk = (
    block: Statement[],
    scope: Scope,
    test: Value,
    isLaidOut: boolean,
  ): void => {
    for (let at = 0; at < block.length; at++) {
      const group = [block[at]!];
      while (/^(elif\b|else$)/.test(block[at + 1]?.code ?? ""))
        group.push(block[++at]!);
      const count = screen.widgets.length;
      try {
        read(group, scope, test, isLaidOut);
      } catch (error) {
        if (!(error instanceof Unconvertible)) throw error;
        screen.widgets.length = count;
        const name = /^(?:\$|default) *(\w+)/.exec(group[0]!.code)?.[1];
        if (name) scope.locals.set(name, { kind: "outside", name });
        for (const statement of group)
          if (guess(statement, scope, test)) screen.gap ??= error.message;
      }
    }
  };

  /** The places that a part can lead to, whatever its conditions. */
  const guess = (
    statement: Statement,
    scope: Scope,
    test: Value,
    seen = new Set<Statement>(),
  ): boolean => {
    const source = statement.source();
    const { screens } = scope.world.outline;
    for (const [, verb, code] of source.matchAll(
      /\b(?:renpy\.)?([Jj]ump|[Cc]all|Return) *\( *("[^"]*"|'[^']*'|True|False|\d*) *[,)]/g,
    )) {
      const name = verb![0]!.toUpperCase() + verb!.slice(1);
      const actions = [evaluate(parsePython(`${name}(${code})`), scope)];
      screen.widgets.push({
        kind: "button",
        statement,
        scope,
        test,
        settings: new Map(),
        actions,
        isLaidOut: true,
      });
    }
    const inner = [...source.matchAll(/\buse +(\w+)/g)].flatMap(
      ([, name]) => screens.get(name!)?.statement ?? [],
    );
    return (
      inner
        .filter((it) => seen.size < seen.add(it).size)
        .map((it) => guess(it, scope, test, seen))
        .includes(true) ||
      LEADS.test(source) ||
      /\b(Set\w+|Function) *\(/.test(source)
    );
  };

  const read = (
    [statement, ...others]: Statement[],
    scope: Scope,
    test: Value,
    isLaidOut: boolean,
  ): void => {
    if (!statement) return;
    spend(scope);
    const { code, block } = statement;
    const [, verb = "", rest = ""] = /^(\$|\w*) *(.*)$/s.exec(code)!;
    if (/^(if|elif|showif)$/.test(verb)) {
      const holds = condition(parsePython(rest), scope);
      const yes = (inner: Scope): undefined =>
        void walk(block, inner, logical("and", test, holds), isLaidOut);
      const no = (inner: Scope): undefined =>
        void read(others, inner, logical("and", test, not(holds)), isLaidOut);
      return void (holds.known === undefined
        ? fork(scope, holds, yes, no)
        : (holds.known ? yes : no)(scope));
    }
    if (verb === "for") {
      const { parts } = parsePython(`${code.replace(/ index \S+/, "")}: pass`);
      const at = parts.findIndex(({ type }) => type === "in");
      for (const each of iterate(scope, evaluate(parts[at + 1]!, scope))) {
        bind(parts.slice(1, at), each, scope);
        walk(block, scope, test, isLaidOut);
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
        use(
          /^\w*/.exec(rest)![0],
          /\(.*\)/s.exec(rest)?.[0],
          scope,
          test,
          isLaidOut,
        );
      if (WIDGET.test(code))
        addWidget(verb, rest, statement, scope, test, isLaidOut);
      if (!/^(textbutton|imagebutton|button|hotspot)$/.test(verb))
        walk(block, scope, test, isLaidOut || BOX.test(code));
    }
  };

  const addWidget = (
    kind: string,
    rest: string,
    statement: Statement,
    scope: Scope,
    test: Value,
    isLaidOut: boolean,
  ): void => {
    const words = wordsIn(rest);
    let given = TAKES_ONE.test(kind) ? words.shift() : undefined;
    const lines = statement.block.filter(
      ({ code }) =>
        !WIDGET.test(code) && !BOX.test(code) && !NOT_A_PROPERTY.test(code),
    );
    const settings = new Map(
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
    const action = settings.get("action") ?? settings.get("clicked");
    const isHidden =
      !action &&
      kind !== "imagemap" &&
      statement.block.some(
        (it) => /\baction\b/.test(it.source()) && !lines.includes(it),
      );
    if (isHidden)
      return actionsByCase(kind, rest, statement, scope, test, isLaidOut);
    if (settings.has("sensitive"))
      test = logical(
        "and",
        test,
        truth(scope, value(settings.get("sensitive")!)),
      );
    const widget = {
      kind,
      statement,
      scope: { ...scope, locals: new Map(scope.locals) },
      given,
      settings,
      isLaidOut,
    };
    if (!action)
      return void screen.widgets.push({ ...widget, test, actions: [] });
    for (const [when, actions] of casesOf(itemsIn(value(action)), test, scope))
      if (when.known !== false && actions.some((it) => matters(it, scope)))
        screen.widgets.push({ ...widget, test: when, actions });
  };

  /** A button whose `action` stands under conditions is a button for each. */
  const actionsByCase = (
    kind: string,
    rest: string,
    statement: Statement,
    scope: Scope,
    test: Value,
    isLaidOut: boolean,
  ): void => {
    const branches = statement.block.filter(
      (it) =>
        /^(if|elif|else)\b/.test(it.code) && /\baction\b/.test(it.source()),
    );
    const shared = statement.block.filter((it) => !branches.includes(it));
    if (!branches[0]) refuse("a button inside a button");
    const buttons = branches.map((it) => ({
      ...it,
      block: [
        {
          ...statement,
          code: `${kind} ${rest}`,
          block: [...shared, ...it.block],
        },
      ],
    }));
    walk(buttons, scope, test, isLaidOut);
  };

  use(name, list, { ...outer, locals: new Map() }, constant(true), false);
  return screen;
}
