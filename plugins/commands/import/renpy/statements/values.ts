// `[python!u:.2f]` in a text.
import { evaluate } from "../python/expressions.ts";
import { formatted } from "../python/format.ts";
import { asText, called } from "../python/operators.ts";
import { sequence } from "../python/reading.ts";
import type { Scope } from "../python/scope.ts";
import { isCharacter, refuse, spelled, withoutTags } from "../python/terms.ts";
import { parsePython } from "../read/python.ts";

const CASES = { u: "upper", l: "lower", c: "capitalize" };

export function valueIn(
  python: string,
  format: string,
  scope: Scope,
): { code: string } | { text: string } {
  const [, flags = "", spec = ""] = /^([^:]*):?(.*)$/s.exec(format)!;
  const given = evaluate(parsePython(python), scope);
  const term = (isCharacter(given) && given.args[0]) || given;
  if (term.kind === "place" || term.kind === "items")
    return sequence(scope, term);
  let value =
    term.kind === "value" && !spec ? term : formatted(term, spec, scope);
  for (const [flag, name] of Object.entries(CASES))
    if (flags.includes(flag)) value = called("string", name, asText(value));
  if (value.known !== undefined && !value.path)
    return { text: withoutTags(spelled(value)) };
  if (value.type === "boolean") value = asText(value);
  return /[{|]/.test(value.code) ? refuse("a value with braces in it") : value;
}
