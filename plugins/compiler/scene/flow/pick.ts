// `pick`, as a choice with an option for each value that the set can hold. So saves and the checker need know nothing of it.
import type { Expression } from "../../../../src/story/expression.ts";
import { ITEM } from "../../../../src/story/mentions.ts";
import type { OpOf } from "../../../../src/story/program.ts";
import type { Template } from "../../../../src/story/text.ts";
import type { Variable } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { splitWords, type Code } from "../words.ts";
import type { Compilation } from "../compilation.ts";
import { malformed } from "../expressions/assignment.ts";
import { compileHas } from "../expressions/collections.ts";
import { lookUp } from "../expressions/scope.ts";
import { itemOf, requireFit, wrongType } from "../expressions/types.ts";
import { compileQuoted } from "../expressions/interpolation.ts";

export const itemText = (key: string, name: string): Template => [
  { type: "component", name: ITEM, props: { key }, children: [name] },
];

export function compilePick(compilation: Compilation, { rest }: Code): void {
  const { scope, ids } = compilation;
  const [into, word, from, prompt, extra] = splitWords(rest);
  const isWhole =
    into?.kind === "bare" && word?.text === "from" && from?.kind === "bare";
  if (!isWhole || extra || (prompt && prompt.kind !== "quoted"))
    throw malformed("pick", 'pick shown from bag "Present what?"');
  const receiver = lookUp(into.text, scope);
  const { name, variable } = lookUp(from.text, scope);
  const members = membersOf(from.text, variable);
  requireFit(itemOf(variable), receiver.variable, `\`${into.text}\``);
  const text = prompt?.text.trim() && compileQuoted(prompt.text, scope);
  compilation.features.add("pick");

  const set: Expression = ["var", name];
  const test: Expression = [">", ["size", set], 0];
  const guard = compilation.emit<OpOf<"if">>({ op: "if", test, else: 0 });
  if (text) {
    compilation.note("quoted", ["text"], prompt!.text);
    compilation.emit({ op: "say", id: ids.next("say ", prompt!.text), text });
  }

  const index = compilation.next;
  const id = ids.next("pick", from.text);
  const choice = compilation.emit<OpOf<"choice">>({
    op: "choice",
    id,
    options: [],
    end: index + 1 + 3 * members.length,
    from: name,
  });
  for (const [at, member] of members.entries()) {
    const held = compileHas(
      { ...variable, expression: set },
      { type: "string", expression: member },
    );
    choice.options.push({
      id: ids.next("member", `${id} ${member}`),
      to: compilation.next,
      if: held.expression,
      text: nameOf(compilation, variable, member, [index, at]),
      member,
    });
    compilation.emit({ op: "branch" });
    compilation.emit({ op: "set", name: receiver.name, value: member });
    compilation.emit({ op: "goto", to: choice.end });
  }
  guard.else = choice.end;
}

function membersOf(written: string, { type, values }: Variable): string[] {
  if (type !== "set" && type !== "list")
    throw wrongType("what `pick` chooses from", type, "set");
  if (values) return [...new Set(values)];
  throw new Mistake(
    "wrong-type",
    `\`pick\` offers things by their names, so all that \`${written}\` can hold must be known.`,
    "Declare it with `of: items`, `of: characters` or `values`.",
  );
}

/** The names of items and characters are translated once, in game.po. A bare value is its own name. */
function nameOf(
  compilation: Compilation,
  { keysOf }: Variable,
  member: string,
  [index, option]: [number, number],
): Template {
  const { context, scope } = compilation;
  if (keysOf === "items") return itemText(member, context.itemNames[member]!);
  if (keysOf === "characters")
    return compileQuoted(context.names[member]!, {
      ...scope,
      use: undefined,
      nextStream: () => "#name",
    });
  const quoted = member.replace(/[\\{]/g, "\\$&");
  compilation.note("quoted", ["options", option, "text"], quoted, index);
  return member;
}
