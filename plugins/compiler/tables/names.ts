// What a manifest declares, and the scope that its expressions are compiled in.
import type { Expression } from "../../../src/story/expression.ts";
import type { Variable } from "../../../src/story/values.ts";
import type { TableType } from "../../../src/table/config.ts";
import { OWN } from "../../../src/table/data.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import type { Project } from "../project/project.ts";
import { readFor } from "../scene/expressions/collections.ts";
import { compileExpression } from "../scene/expressions/expression.ts";
import {
  gameScope,
  variablesOf,
  type Scope,
} from "../scene/expressions/scope.ts";
import { itemOf, requireFit, type Type } from "../scene/expressions/types.ts";
import { declaredIn, type Declared } from "./declared.ts";
import type { Manifest } from "./schema.ts";

/** What an expression may use where it stands. */
export interface Allowed {
  /** Which of `self`, `it` and `target` stand for a part here. */
  parts?: string[];
  /** Only an effect may draw: a condition is asked again and again, and must give the same answer. */
  luck?: boolean;
  /** Worked-out counters that it must not read, because they could read it. */
  barred?: string[];
}

const PART_NAMES = ["self", "it", "target"];
const INTEGER: Type = { type: "integer" };
const STRING: Type = { type: "string" };
const oneOf = (values: string[]): Type => ({ type: "string", values });
const orNone = (values: string[]): Type => oneOf([...values, ""]);

type Signature = { params: Type[]; returns: Type };

export class Names {
  readonly declared: Declared;
  readonly scope: Scope;
  readonly types: Record<TableType, Type>;
  /** The story variables used so far. */
  readonly reads = new Set<string>();
  private variables: Map<string, { name: string; variable: Variable }>;
  /** From a full name to the spelling that it shares with something else. */
  private ambiguous = new Map<string, string>();

  constructor(project: Project, table: string, manifest: Manifest) {
    const declared = (this.declared = declaredIn(manifest));
    this.types = {
      integer: INTEGER,
      boolean: { type: "boolean" },
      string: STRING,
      part: STRING,
      path: oneOf(declared.path),
      player: orNone(declared.player),
    };
    this.variables = variablesOf(project.game.vars);
    this.declareVariables(manifest);

    const functions = new Map<string, Signature>();
    const own = Object.entries(project.config.tableFunctions ?? {});
    for (const [name, { params, returns }] of own)
      if (returns)
        functions.set(name, {
          params: params.map((type) => this.types[type]),
          returns: this.types[returns],
        });
    for (const [name, [returns, ...params]] of this.builtIns(manifest))
      functions.set(name, { params, returns });
    this.scope = {
      ...gameScope(project.context),
      variables: this.variables,
      functions,
      nextStream: () => `table:${table}`,
    };
  }

  require(what: keyof Declared, name: string): string {
    const all = this.declared[what];
    if (all.includes(name)) return name;
    throw new Mistake(
      "unknown-table-name",
      `This table has no ${what} \`${name}\`.`,
      suggest(name, all),
    );
  }

  compile(
    source: string,
    expected: Type,
    what: string,
    allows: Allowed,
  ): Expression {
    const typed = compileExpression(source, this.scope);
    requireFit(typed, expected, what);
    return this.validate(typed.expression, allows);
  }

  compileShown(source: string, allows: Allowed, language: string): Expression {
    const { type, expression } = compileExpression(source, {
      ...this.scope,
      language,
      inText: true,
    });
    if (type !== "set") return this.validate(expression, allows);
    throw new Mistake(
      "wrong-type",
      "A table cannot show a set or a path in its text.",
      "Show its `.size`.",
    );
  }

  /** Reads `card in deck`, and lets `body` use the item's name. */
  loop<T>(
    code: string,
    allows: Allowed,
    body: (name: string, items: Expression) => T,
  ): T {
    const { name, items } = readFor(code, this.scope);
    if (this.variables.has(name))
      throw new Mistake(
        "ambiguous-name",
        `\`${name}\` already stands for something here.`,
        "Give the loop's item another name.",
      );
    const variable = { default: 0, ...itemOf(items) };
    this.variables.set(name, { name: `${OWN}item:${name}`, variable });
    try {
      return body(name, this.validate(items.expression, allows));
    } finally {
      this.variables.delete(name);
    }
  }

  /** Checks what the type checker knows nothing of, and notes the story variables that are used. */
  validate(expression: Expression, allows: Allowed): Expression {
    if (typeof expression !== "object" || expression[0] === "set")
      return expression;
    const [operator, ...operands] = expression;
    if (operator === "var") this.validateName(expression[1], allows);
    if ((operator === "random" || operator === "roll") && !allows.luck)
      throw new Mistake(
        "bad-table",
        `\`${operator}\` can only be used in an effect.`,
        "Draw into a counter in an effect, and use the counter here.",
      );
    if (operator === "call" && expression[1] === "leader") {
      const [counter] = expression[2];
      const could = typeof counter === "string" ? [counter] : allows.barred;
      for (const name of could ?? [])
        this.validateName(`${OWN}counter:${name}`, allows);
    }
    const inner = operator === "call" ? expression[2] : operands;
    for (const operand of inner) this.validate(operand as Expression, allows);
    return expression;
  }

  private validateName(
    name: string,
    { parts = [], barred = [] }: Allowed,
  ): void {
    const written = this.ambiguous.get(name);
    if (written)
      throw new Mistake(
        "ambiguous-name",
        `\`${written}\` could be the table's ${name.includes(":") ? name.slice(1).split(":")[0] : "own name"}, or a variable, path or counter declared with the same name.`,
        "Rename the one that you declared.",
      );
    if (!name.startsWith(OWN)) return void this.reads.add(name);

    const [head, tail] = name.slice(1).split(":") as [string, string];
    if (PART_NAMES.includes(head) && !parts.includes(head))
      throw new Mistake(
        "unknown-table-name",
        `\`${head}\` stands for no part here.`,
        "`self` is for a part's ability; `it` for a rule, an `each`, a `where` or a trigger about a part; `target` for the `do` of a `target`.",
      );
    if (head === "counter" && barred.includes(tail.split(".").at(-1)!))
      throw new Mistake(
        "bad-table",
        `The value of \`${tail}\` is not worked out yet.`,
        "A counter's `value` may only use worked-out counters above it.",
      );
  }

  private declareVariables({ counters }: Manifest): void {
    const { player, phase, path, kind, facing, tag, stat, counter } =
      this.declared;
    const declare = (written: string, own: string, type: Type): void => {
      const name = OWN + own;
      if (this.variables.has(written)) this.ambiguous.set(name, written);
      this.variables.set(written, { name, variable: { default: 0, ...type } });
    };
    for (const name of ["me", "them", "first"])
      declare(name, name, oneOf(player));
    declare("turn", "turn", INTEGER);
    declare("phase", "phase", oneOf(phase));

    const fields: [string, Type][] = [
      ["kind", orNone(kind)],
      ["facing", orNone(facing)],
      ["owner", oneOf(player)],
      ["path", oneOf(path)],
      ["tags", { type: "set", values: tag }],
      ...stat.map((name): [string, Type] => [name, INTEGER]),
    ];
    for (const part of PART_NAMES) {
      declare(part, part, STRING);
      for (const [field, type] of fields)
        declare(`${part}.${field}`, `${part}:${field}`, type);
    }
    for (const name of path) declare(name, `path:${name}`, { type: "set" });
    for (const name of counter) {
      declare(name, `counter:${name}`, INTEGER);
      this.variables.get(name)!.variable.default =
        counters[name.split(".").at(-1)!]!.default;
    }
  }

  /** Each function's result, then its parameters. */
  private builtIns({ counters }: Manifest): [string, [Type, ...Type[]]][] {
    const { kind, facing, tag, stat } = this.declared;
    const { path, player } = this.types;
    const sort = oneOf([...kind, ...facing, ...tag]);
    const scores = Object.keys(counters).filter((name) => counters[name]!.each);
    return [
      ["top", [STRING, path]],
      ["bottom", [STRING, path]],
      ["find", [STRING, path, sort]],
      ["count", [INTEGER, path, sort]],
      ["total", [INTEGER, path, oneOf(stat)]],
      ["kind", [orNone(kind), STRING]],
      ["facing", [orNone(facing), STRING]],
      ["stat", [INTEGER, STRING, oneOf(stat)]],
      ["leader", [player, oneOf(scores)]],
    ];
  }
}
