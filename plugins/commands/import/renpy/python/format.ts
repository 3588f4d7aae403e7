// Python's three ways to put values into a text.
import { tolerating } from "../../story/report.ts";
import { parsePython, stringOf, type Python } from "../read/python.ts";
import { evaluate } from "./expressions.ts";
import { asNumber, asText, called, concatenate } from "./operators.ts";
import { item } from "./reading.ts";
import type { Scope } from "./scope.ts";
import {
  constant,
  describe,
  itemsIn,
  refuse,
  textOf,
  valueOf,
  type Term,
  type Value,
} from "./terms.ts";

/** `spec` is what follows the colon, as in `.2f`. */
export function formatted(term: Term, spec: string, scope: Scope): Value {
  if (term.kind === "none") return constant("None");
  if (term.kind !== "value") refuse(`${describe(term)}, shown as text`);
  const [, places] = /^\.(\d)f$/.exec(spec) ?? [];
  if (places)
    return called("string", "fixed", asNumber(term), constant(+places));
  const [, width] = /^0(\d)d?$/.exec(spec) ?? [];
  if (width && term.known !== undefined)
    return constant(String(term.known).padStart(+width, "0"));
  if (/^[di]$/.test(spec) && term.type === "decimal")
    return asText(called("integer", "whole_part", term));
  if (!/^[sdir]?$/.test(spec))
    scope.note("A value is shown without its format");
  return asText(term);
}

const joined = (pieces: Value[]): Value =>
  pieces.reduce(concatenate, constant(""));

export function formatString(
  { text, from, parts }: Python,
  scope: Scope,
): Value {
  const [opening, prefix, quote] = /^(\w+)("""|'''|"|')/.exec(text)!;
  const plain = (start: number, end: number): Value => {
    const inner = text.slice(start, end).replace(/([{}])\1/g, "$1");
    const literal = `${/r/i.test(prefix!) ? "r" : ""}${quote}${inner}${quote}`;
    return constant(stringOf(literal));
  };
  let at = opening.length;
  const pieces = parts.flatMap((part) => {
    const before = plain(at, part.from - from);
    at = part.from - from + part.text.length;
    const spec = part.parts
      .find(({ type }) => type === "FormatSpec")
      ?.text.slice(1);
    return [
      before,
      formatted(evaluate(part.parts[0]!, scope), spec ?? "", scope),
    ];
  });
  return joined([...pieces, plain(at, -quote!.length)]);
}

function fill(
  template: Value,
  pattern: RegExp,
  put: (match: RegExpExecArray) => Value,
): Value {
  const text = textOf(template) ?? refuse("a format that varies");
  let at = 0;
  const pieces = [...text.matchAll(pattern)].flatMap((match) => {
    const before = constant(text.slice(at, match.index));
    at = match.index + match[0].length;
    return [before, put(match)];
  });
  return joined([...pieces, constant(text.slice(at))]);
}

/** Ren'Py fills in `[name]` when it shows a text. A variable's text is shown as it is, so it is filled in when it is given. */
export function filledIn(term: Term, scope: Scope): Term {
  const pattern = /(?<!\[)\[([\p{L}_][\p{L}\p{N}_.]*)\]/gu;
  if (scope.isStartUp || !textOf(term)?.match(pattern)) return term;
  return fill(valueOf(term), pattern, ([whole, name]) => {
    const value = tolerating(() =>
      formatted(evaluate(parsePython(name!), scope), "", scope),
    );
    if (value)
      scope.note("A value in a text is filled in when a variable is given it");
    return value ?? constant(whole);
  });
}

export function percentFormat(
  template: Value,
  given: Term,
  scope: Scope,
): Value {
  const values = [...itemsIn(given)];
  return fill(template, /%(?:\((\w+)\))?([-\d.]*[a-z%])/g, ([, name, spec]) => {
    if (spec === "%") return constant("%");
    const term = name ? item(scope, given, constant(name)) : values.shift();
    return formatted(
      term ?? refuse("a format with too few values"),
      spec!,
      scope,
    );
  });
}

export function braceFormat(
  template: Value,
  args: Term[],
  named: Map<string, Term>,
  scope: Scope,
): Value {
  let next = 0;
  return fill(
    template,
    /\{\{|\}\}|\{([^{}:!]*)(?:!\w)?(?::([^{}]*))?\}/g,
    ([whole, name, spec = ""]) => {
      if (name === undefined) return constant(whole[0]!);
      const term = named.get(name) ?? args[name ? +name : next++];
      return formatted(
        term ?? refuse("a format with too few values"),
        spec,
        scope,
      );
    },
  );
}
