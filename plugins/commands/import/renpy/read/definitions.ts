// `define`, `default`, and the assignments that do their work.
import { tolerating } from "../../story/report.ts";
import type { Statement } from "./lexer.ts";
import { asCall, asString, parsePython, type Python } from "./python.ts";

export const NAME = "[\\p{L}_][\\p{L}\\p{N}_]*";
export const INIT = /^init( +-?\d+)?\b */;
const DEFINITION = new RegExp(
  `^(define|default)(?: +-?\\d+)? +(${NAME}(?:\\.${NAME})*) *=(?!=)(.+)$`,
  "su",
);
const ASSIGNMENT = new RegExp(
  `^\\$? *(${NAME}(?:\\.${NAME})*) *=(?!=)(.+)$`,
  "su",
);

export interface Definition {
  statement: Statement;
  name: string;
  value: Python;
}

/** The name in `Character("Kit")`, unless it has values in it. */
export function plainNameOf(value: Python): Python | undefined {
  const call = asCall(value);
  const isFixed = call?.name === "Character" && !call.named.has("dynamic");
  const name = isFixed ? call.args[0] : undefined;
  return /^[^[{]+$/.test(asString(name) ?? "") ? name : undefined;
}

export function definitionIn(
  statement: Statement,
  isInit: boolean,
): Definition | undefined {
  const code = statement.code.replace(INIT, "");
  // Old games make their characters with `$`, under a label.
  const assigns = isInit || /^\$.*= *\w*Character *\(/s.test(code);
  const [name, source] =
    DEFINITION.exec(code)?.slice(2) ??
    (assigns ? ASSIGNMENT.exec(code)?.slice(1) : []) ??
    [];
  const value = source && tolerating(() => parsePython(source));
  return value
    ? { statement, name: name!.replace(/^(store|character)\./, ""), value }
    : undefined;
}
