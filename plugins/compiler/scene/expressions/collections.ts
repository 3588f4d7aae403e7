// Sets, lists and maps in an expression: `[a, b]`, `deck[0]`, `.size` and `.has()`. The last two are also for text.
import type jsep from "jsep";
import type { Expression } from "../../../../src/story/expression.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { IDENTIFIER } from "../../project/game-schema.ts";
import { malformed } from "./assignment.ts";
import { compileExpression, lower } from "./expression.ts";
import { requirePossible } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { dottedName, unsupported } from "./syntax.ts";
import {
  call,
  emptyOf,
  isCollection,
  itemOf,
  nounOf,
  requireFit,
  unite,
  wrongType,
  type Type,
  type Typed,
} from "./types.ts";

const TEXT: Type = { type: "string" };

/** Quoted texts that all differ are a set, which a list can also hold. */
export function compileList(node: jsep.ArrayExpression, scope: Scope): Typed {
  const items = node.elements.map((element) => {
    if (!element) throw unsupported("A list with a gap");
    const item = lower(element, scope);
    if (isCollection(item))
      throw unsupported(`A list that holds ${nounOf(item.type)}`);
    return item;
  });
  const expressions = items.map(({ expression }) => expression);
  const texts = [...new Set(expressions)].filter(
    (it) => typeof it === "string",
  );
  if (texts.length === items.length)
    return { type: "set", values: texts, expression: ["set", texts] };

  const { type, values } = items.reduce<Type>(
    (first, item) => unite(first, item, "each item of the list"),
    items[0]!,
  );
  const expression = call("list.of", ...expressions);
  return { type: "list", items: type, values, expression };
}

/** A set that is written out has the order in which it is written. */
export function asList(typed: Typed): Typed {
  const { expression } = typed;
  return typeof expression === "object" && expression[0] === "set"
    ? { ...typed, type: "list", items: "string" }
    : typed;
}

export function requireKey({ type }: Type, key: Typed): void {
  if (type === "map") return requireFit(key, TEXT, "the key of a map");
  if (type !== "list")
    throw new Mistake(
      "wrong-type",
      `Only a list or a map has items in brackets, and this is ${nounOf(type)}.`,
      "Declare it with `type: list` or `type: map`.",
    );
  requireFit(key, { type: "integer" }, "the number of an item");
  if (typeof key.expression === "number" && key.expression < 0)
    throw new Mistake(
      "bad-expression",
      `A list has no item ${key.expression}.`,
      "The first is `deck[0]`, and the last `deck[deck.size - 1]`.",
    );
}

export function compileItem(owner: Typed, key: Typed): Typed {
  const collection = asList(owner);
  requireKey(collection, key);
  const { type, values } = itemOf(collection);
  const args = [collection.expression, key.expression];
  if (collection.type === "list")
    return { type, values, expression: call("list.at", ...args) };
  const missing = emptyOf({ type }) as Expression;
  return {
    type,
    values: values && [...values, ""],
    expression: call("map.at", ...args, missing),
  };
}

/** What follows `for`: `card in deck`. */
export function readFor(
  code: string,
  scope: Scope,
): { name: string; items: Typed } {
  const [, name = "", source] = /^(\S+) +in\b(.+)$/.exec(code.trim()) ?? [];
  if (!IDENTIFIER.test(name)) throw malformed("for", "for card in deck");
  const items = compileExpression(source!, scope);
  return { name, items: sequenceOf(items, "what `for` goes through") };
}

/** A map stands for its keys. */
function sequenceOf(typed: Typed, what: string): Typed {
  if (typed.type === "map")
    return {
      type: "list",
      items: "string",
      expression: call("map.keys", typed.expression),
    };
  if (!isCollection(typed)) throw wrongType(what, typed.type, "list");
  return typed;
}

/** Undefined when the dot is rather part of a variable's name. */
export function compileProperty(
  { object, property }: jsep.MemberExpression,
  scope: Scope,
): Typed | undefined {
  const name = dottedName(property);
  if (name === "size") {
    const owner = lower(object, scope);
    const expression: Expression =
      owner.type === "string"
        ? call("text.size", owner.expression)
        : ["size", sequenceOf(owner, "what has a `size`").expression];
    return { type: "integer", expression };
  }

  const written = dottedName(object) ?? "";
  const owner =
    scope.parameters?.get(written) ?? scope.variables.get(written)?.variable;
  if (!owner || !(isCollection(owner) || name === "length")) return undefined;
  throw new Mistake(
    "bad-expression",
    `\`${written}\` has no \`${name}\`.`,
    owner.type === "map" && name !== "length"
      ? `Write \`${written}["${name}"]\`.`
      : 'Use `.size` or `.has("key")`.',
  );
}

export function compileHas(owner: Typed, item: Typed): Typed {
  const { type } = owner;
  if (type !== "string" && !isCollection(owner))
    throw wrongType("what `has` looks in", type, "set");
  const holdsItems = type === "set" || type === "list";
  const { type: sought } = holdsItems ? itemOf(owner) : TEXT;
  requireFit(item, { type: sought }, "what `has` looks for");
  if (holdsItems) requirePossible(owner, item.expression);
  const args = [owner.expression, item.expression] as const;
  return {
    type: "boolean",
    expression:
      type === "set"
        ? ["has", ...args]
        : call(`${type === "string" ? "text" : type}.has`, ...args),
  };
}
