import { hasDraw } from "../../../../src/story/contents.ts";
import type { Expression } from "../../../../src/story/expression.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { compileItem, requireKey } from "./collections.ts";
import { compileExpression } from "./expression.ts";
import { binary } from "./operators.ts";
import { lookUp, type Scope } from "./scope.ts";
import { ASSIGNMENT, straighten } from "./syntax.ts";
import {
  call,
  isCollection,
  isNumber,
  itemOf,
  literalOf,
  nounOf,
  requireFit,
  wrongType,
  type Type,
  type Typed,
} from "./types.ts";

export interface Assignment {
  /** The variable's full name. */
  name: string;
  value: Expression;
}

/** A variable that is changed. */
interface Receiver extends Typed {
  name: string;
  written: string;
}

function receiverOf(written: string, scope: Scope): Receiver {
  const { name, variable } = lookUp(written, scope);
  return { ...variable, name, written, expression: ["var", name] };
}

/** Compiles `a = b`, `a[i] += b`, `add x to bag`, `remove x from bag` or `reset a`. Undefined for any other command. */
export function compileAssignment(
  source: string,
  scope: Scope,
): Assignment | undefined {
  const code = straighten(source).trim();
  const [, written, index, operator = "", right] = ASSIGNMENT.exec(code) ?? [];
  if (written !== undefined) {
    const owner = written.replace(/\.[^.]*$/, "");
    // Reading it says what is wrong with `love.mio`.
    if (
      scope.variables.get(owner)?.variable.type === "map" &&
      owner !== written
    )
      compileExpression(written, scope);
    const receiver = receiverOf(written, scope);
    const key =
      index === undefined ? undefined : compileExpression(index, scope);
    const operand = compileExpression(right!, scope);
    const value = key
      ? withItem(receiver, key, operator, operand)
      : changed(receiver, receiver, operator, operand, `\`${written}\``);
    return { name: receiver.name, value };
  }

  const [verb, ...words] = code.split(/ +/);
  if (verb === "reset") {
    if (words.length !== 1) throw malformed(verb, "reset coins");
    const { name, variable } = lookUp(words[0]!, scope);
    return { name, value: literalOf(variable.type, variable.default) };
  }
  if (verb !== "add" && verb !== "remove") return undefined;

  const preposition = verb === "add" ? "to" : "from";
  if (words.length < 3 || words.at(-2) !== preposition)
    throw malformed(verb, `${verb} "key" ${preposition} bag`);
  const member = compileExpression(
    code.slice(verb.length, code.lastIndexOf(` ${preposition} `)),
    scope,
  );
  const receiver = receiverOf(words.at(-1)!, scope);
  return { name: receiver.name, value: withMember(receiver, verb, member) };
}

/** `shuffle deck` */
export function compileShuffle(written: string, scope: Scope): Assignment {
  if (!/^\S+$/.test(written)) throw malformed("shuffle", "shuffle deck");
  const { name, type, expression } = receiverOf(written, scope);
  if (type !== "list") throw wrongType("what is shuffled", type, "list");
  return { name, value: call("list.shuffle", expression, scope.nextStream()) };
}

function changed(
  holder: Type,
  old: Typed,
  operator: string,
  operand: Typed,
  what: string,
): Expression {
  if (operator && isCollection(old))
    throw new Mistake(
      "wrong-type",
      `${what} is ${nounOf(old.type)}.`,
      old.type === "map"
        ? `Change one of its items: \`${what.slice(1, -1)}["key"] ${operator}= 1\`.`
        : `Write \`add "key" to ${what.slice(1)} or \`remove "key" from ${what.slice(1)}.`,
    );
  if (
    operator &&
    !isNumber(old) &&
    !(operator === "+" && old.type === "string")
  )
    throw wrongType(what, old.type, "integer");
  const value = operator ? binary(operator, old, operand) : operand;
  requireFit(value, holder, what);
  return value.expression;
}

function withItem(
  receiver: Receiver,
  key: Typed,
  operator: string,
  operand: Typed,
): Expression {
  requireKey(receiver, key);
  if (operator && hasDraw(key.expression)) {
    // The key is read twice, and must be drawn once.
    const drawn = { ...key, expression: call("function.argument", 0) };
    const body = withItem(receiver, drawn, operator, operand);
    return call("function.call", receiver.written, body, key.expression);
  }
  const value = changed(
    itemOf(receiver),
    compileItem(receiver, key),
    operator,
    operand,
    `an item of \`${receiver.written}\``,
  );
  return call(
    `${receiver.type}.put`,
    receiver.expression,
    key.expression,
    value,
  );
}

function withMember(
  receiver: Receiver,
  verb: "add" | "remove",
  member: Typed,
): Expression {
  const { type, written, expression } = receiver;
  if (!isCollection(receiver)) throw wrongType(`\`${written}\``, type, "set");
  if (type === "map" && verb === "add")
    throw new Mistake(
      "wrong-type",
      `\`${written}\` is a map, where each key has a value.`,
      `Write \`${written}["key"] = …\`.`,
    );
  if (type === "map") requireKey(receiver, member);
  else requireFit(member, itemOf(receiver), `a member of \`${written}\``);
  return type === "set"
    ? [verb, expression, member.expression]
    : call(`${type}.${verb}`, expression, member.expression);
}

export function malformed(command: string, example: string): Mistake {
  return new Mistake(
    "bad-command",
    `This \`${command}\` is not complete, or has something extra.`,
    `Write it like \`${example}\`.`,
  );
}
