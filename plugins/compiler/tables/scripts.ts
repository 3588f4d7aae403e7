// Lists of effects, and the effects that hold others or ask a question.
import { hash } from "../../../src/story/hash.ts";
import { mapValues } from "../../../src/story/values.ts";
import type { Cost, Effect, ScriptKey } from "../../../src/table/data.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { lookUp } from "../scene/expressions/scope.ts";
import { requireFit } from "../scene/expressions/types.ts";
import type { At, Compilation } from "./compilation.ts";
import type { Allowed } from "./names.ts";
import type { Block, Script } from "./schema.ts";
import { compileStatement, requireWritable } from "./statements.ts";

/** For each kind of block, the settings that it must have, and those that it may. */
const BLOCKS = {
  say: [[], []],
  if: [[], ["do", "else"]],
  each: [["do"], ["where"]],
  for: [["do"], []],
  while: [["do"], []],
  as: [["do"], []],
  choose: [["modes"], []],
  target: [["from", "do"], ["where"]],
  look: [
    ["from", "count"],
    ["keep", "to", "rest"],
  ],
  may: [["do"], ["cost", "else"]],
} satisfies Record<string, [(keyof Block)[], (keyof Block)[]]>;
type Verb = keyof typeof BLOCKS;

export function doesNothing(what: string, hint: string): Mistake {
  return new Mistake("empty-ability", `${what} does nothing.`, hint);
}

export function compileScript(
  table: Compilation,
  at: At,
  script: Script | undefined,
  { parts }: Allowed = {},
): ScriptKey | undefined {
  if (!script) return undefined;
  if (script.length === 0)
    table.report(at, doesNothing("An empty list", "Add an effect to it."));
  const effects = script.map((written, index) =>
    table.attempt([...at, index], () => {
      const effect =
        typeof written === "string"
          ? compileStatement(table, written, { parts, luck: true })
          : compileBlock(table, at, index, written, { parts });
      if (isIdle(effect))
        throw doesNothing("This effect", "Correct it, or remove it.");
      return effect;
    }),
  );
  const key = hash(JSON.stringify(effects)).toString(36);
  table.scripts[key] = effects as Effect[];
  return key;
}

function isIdle(effect: Effect): boolean {
  switch (effect.op) {
    case "deal":
      return typeof effect.count === "number" && effect.count < 1;
    case "if":
      return !(effect.test !== false && effect.then) && !effect.else;
    case "choose":
      return !Object.values(effect.modes).some((mode) => mode.do);
    case "set": {
      const { name, value } = effect;
      const same = [["var", name]] as unknown[];
      same.push(["+", same[0], 0], ["-", same[0], 0], ["*", same[0], 1]);
      return same.some((it) => JSON.stringify(it) === JSON.stringify(value));
    }
    default:
      return false;
  }
}

export function compileCost(
  table: Compilation,
  at: At,
  cost: Record<string, string> = {},
  allows: Allowed,
): Cost {
  return Object.entries(cost).flatMap(
    ([written, source]) =>
      table.attempt([...at, written], () => {
        const { name, variable } = lookUp(written, table.names.scope);
        requireFit(variable, { type: "integer" }, "what a cost is paid from");
        requireWritable(table, name, allows);
        const key = written.split(".").at(-1)!;
        const here = [...at, written];
        return {
          name,
          amount: table.expression(here, "integer", source, allows)!,
          label: table.label(
            ["counters", key, "label"],
            table.manifest.counters[key]?.label,
            key,
          ),
        };
      }) ?? [],
  );
}

function verbOf(block: Block): Verb {
  const keys = Object.keys(block) as (keyof Block)[];
  const verbs = keys.filter((key) => key in BLOCKS) as Verb[];
  const [verb] = verbs;
  if (!verb || verbs.length > 1)
    throw new Mistake(
      "bad-effect",
      verb
        ? `One effect cannot be both \`${verbs.join("` and `")}\`.`
        : "This effect does not say what it is.",
      `Each item of the list starts with a dash, and has one of: ${Object.keys(BLOCKS).join(", ")}.`,
    );
  const [required, optional]: (keyof Block)[][] = BLOCKS[verb];
  const allowed = [...required!, ...optional!];
  const missing = required!.find((key) => !keys.includes(key));
  const extra = keys.find((key) => key !== verb && !allowed.includes(key));
  if (missing ?? extra)
    throw new Mistake(
      "bad-effect",
      `\`${verb}\` ${missing ? "needs" : "has no"} \`${missing ?? extra}\`.`,
      `It takes: ${allowed.join(", ") || "nothing else"}.`,
    );
  return verb;
}

function compileBlock(
  table: Compilation,
  list: At,
  index: number,
  block: Block,
  allows: Allowed,
): Effect {
  const at = (...keys: string[]): At => [...list, index, ...keys];
  const having = (part?: string): Allowed => ({
    parts: [...(allows.parts ?? []), ...(part ? [part] : [])],
  });
  const body = (key: "do" | "else", part?: string): ScriptKey =>
    compileScript(table, at(key), block[key], having(part))!;
  const path = <T extends "each" | "from" | "to" | "rest">(
    key: T,
  ): Block[T] & {} => table.known(at(key), "path", block[key])!;
  const where = table.expression(
    at("where"),
    "boolean",
    block.where,
    having("it"),
  );
  const op = verbOf(block);
  const lucky = { ...allows, luck: true };
  const words = (): string => table.text(at(op), block[op] as string, allows);

  switch (op) {
    case "say":
      return { op, text: words() };
    case "if": {
      const test = table.expression(at(op), "boolean", block.if, lucky)!;
      return { op, test, then: body("do"), else: body("else") };
    }
    case "while": {
      const test = table.expression(at(op), "boolean", block.while, lucky)!;
      return { op, test, do: body("do") };
    }
    case "for":
      return table.names.loop(block.for!, lucky, (name, items) => ({
        op,
        name,
        items,
        do: body("do"),
      }));
    case "each":
      return { op, from: path(op), where, do: body("do", "it") };
    case "as": {
      if (block.as === "each") return { op, do: body("do") };
      const named = compileStatement(table, `first ${block.as}`, allows);
      const player = (named as Effect & { op: "first" }).value;
      return { op, player, do: body("do") };
    }
    case "choose": {
      const modes = mapValues(block.modes!, (mode, name) => ({
        text: table.text(at("modes", name, "text"), mode.text, allows),
        if: table.expression(at("modes", name), "boolean", mode.if, allows),
        do: compileScript(table, at("modes", name, "do"), mode.do, allows),
      }));
      return { op, prompt: words(), modes };
    }
    case "target": {
      const from = path("from");
      return { op, prompt: words(), from, where, do: body("do", "target") };
    }
    case "look": {
      const { count = 1, keep = block.to ? 1 : 0 } = block;
      if (block.from!.length !== 1 || keep > count || keep > 0 !== !!block.to)
        throw new Mistake(
          "bad-effect",
          "`look` takes one path in `from`, keeps no more than it counts, and needs `to` for what it keeps.",
          "For example: `from: deck`, `count: 3`, `keep: 1`, `to: hand`.",
        );
      const [from, to, rest] = [path("from")[0]!, path("to"), path("rest")];
      return { op, prompt: words(), count, keep, from, to, rest };
    }
    case "may": {
      const cost = compileCost(table, at("cost"), block.cost, allows);
      return { op, prompt: words(), cost, do: body("do"), else: body("else") };
    }
  }
}
