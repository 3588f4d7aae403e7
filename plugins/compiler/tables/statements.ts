// Effects of one line.
import type { Expression } from "../../../src/story/expression.ts";
import { own } from "../../../src/story/values.ts";
import { OWN, type Effect } from "../../../src/table/data.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import {
  compileAssignment,
  compileShuffle,
} from "../scene/expressions/assignment.ts";
import { straighten } from "../scene/expressions/syntax.ts";
import { compileExpression } from "../scene/expressions/expression.ts";
import type { Compilation } from "./compilation.ts";
import type { Allowed } from "./names.ts";

const FORMS: Record<string, [pattern: RegExp, example: string]> = {
  move: [/^(.+?) to (\S+)(?: at (.+))?$/, "move self to deck at bottom"],
  turn: [/^(.+) to (\S+)$/, "turn self to back"],
  deal: [/^(.+) from (\S+) to (\S+)(?: at (.+))?$/, "deal 2 from deck to hand"],
  shuffle: [/^(\S+)$/, "shuffle deck"],
  open: [/^(\S+)$/, "open rules"],
  win: [/^(.+)$/, 'win leader("score")'],
  first: [/^(.+)$/, "first them"],
  finish: [/^(.+)$/, "finish won"],
};

export function compileStatement(
  table: Compilation,
  source: string,
  allows: Allowed,
): Effect {
  const { names } = table;
  const code = straighten(source).trim().replace(/\s+/g, " ");
  const [, shuffled = ""] = /^shuffle (\S+)$/.exec(code) ?? [];
  const assignment =
    names.scope.variables.get(shuffled)?.variable.type === "list"
      ? compileShuffle(shuffled, names.scope)
      : compileAssignment(source, names.scope);
  if (assignment) {
    requireWritable(table, assignment.name, allows);
    names.validate(assignment.value, allows);
    return { op: "set", ...assignment };
  }

  const verb = /^[^\s(]*/.exec(code)![0];
  const form = own(FORMS, verb);
  if (!form) return compileCall(table, verb, code, allows);
  const [, a, b, c, d] = form[0].exec(code.slice(verb.length).trim()) ?? [];
  if (a === undefined)
    throw new Mistake(
      "bad-effect",
      `This \`${verb}\` is not complete, or has something extra.`,
      `Write it like \`${form[1]}\`.`,
    );

  const integer = (text: string): Expression =>
    names.compile(text, { type: "integer" }, `\`${text}\``, allows);
  const position = (text: string | undefined): { at?: Expression } =>
    !text || text === "top"
      ? {}
      : { at: text === "bottom" ? 0 : integer(text) };
  const part = (): Expression => {
    const value = names.compile(a, names.types.part, "a part", allows);
    if (typeof value === "object") return value;
    throw new Mistake(
      "bad-effect",
      `\`${a}\` is a text, not a part.`,
      `Use \`self\`, \`it\` or \`target\`, or look for one: \`find("deck", ${a})\`.`,
    );
  };
  /** A name may go without quotes when it stands alone. */
  const naming = (what: "player" | "outcome"): Expression => {
    if (/^[\p{L}\p{M}\p{N}_-]+$/u.test(a)) {
      const isName = names.declared[what].includes(a);
      if (isName || !names.scope.variables.has(a))
        return names.require(what, a);
    }
    const values = what === "player" ? [""] : [];
    values.push(...names.declared[what]);
    return names.compile(a, { type: "string", values }, `the ${what}`, allows);
  };

  switch (verb) {
    case "move": {
      const to = names.require("path", b!);
      return { op: "move", part: part(), to, ...position(c) };
    }
    case "turn":
      return { op: "face", part: part(), to: names.require("facing", b!) };
    case "deal": {
      const [from, to] = [names.require("path", b!), names.require("path", c!)];
      return { op: "deal", count: integer(a), from, to, ...position(d) };
    }
    case "shuffle":
      return { op: "shuffle", path: names.require("path", a) };
    case "open":
      return { op: "open", dialog: names.require("dialog", a) };
    case "finish":
      table.finishes = true;
      return { op: "finish", value: naming("outcome") };
    default:
      return { op: verb as "win" | "first", value: naming("player") };
  }
}

/** Only stored counters and the story's variables can be assigned, or paid from. */
export function requireWritable(
  table: Compilation,
  name: string,
  allows: Allowed,
): void {
  table.names.validate(["var", name], allows);
  if (!name.startsWith(OWN)) return void table.writes.add(name);
  const [head, tail] = name.slice(1).split(":");
  const counter = table.manifest.counters[tail?.split(".").at(-1) ?? ""];
  if (head === "counter" && counter!.value === undefined) return;
  throw new Mistake(
    "bad-effect",
    `\`${/^(counter|path|item)$/.test(head!) ? tail : name.slice(1).replace(":", ".")}\` cannot be assigned.`,
    "Assign a counter that has no `value`, or a story variable. A part changes by `move`, `turn` and `constant` abilities.",
  );
}

function compileCall(
  { project, names }: Compilation,
  name: string,
  code: string,
  allows: Allowed,
): Effect {
  const effects = Object.entries(project.config.tableFunctions ?? {}).filter(
    ([, { returns }]) => !returns,
  );
  const found = effects.find(([key]) => key === name)?.[1];
  if (found) {
    const params = found.params.map((type) => names.types[type]);
    const functions = new Map(names.scope.functions);
    functions.set(name, { params, returns: { type: "set" } });
    const { expression } = compileExpression(code, {
      ...names.scope,
      functions,
    });
    if (typeof expression === "object" && expression[0] === "call") {
      names.validate(expression, allows);
      return { op: "call", name, args: expression[2] };
    }
  }
  throw new Mistake(
    "bad-effect",
    `\`${code}\` is not an effect.`,
    name === "say"
      ? "Write `say: Your words`, with a colon."
      : suggest(name, [...Object.keys(FORMS), ...effects.map(([key]) => key)]),
  );
}
