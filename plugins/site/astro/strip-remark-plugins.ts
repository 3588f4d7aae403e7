// The page loads paperstage.config.ts too, and has no use for `remarkPlugins` or for what only they need.
import { parse, type Node, type Program, type Token } from "acorn";
import type { Plugin } from "vite";

export const stripRemarkPlugins: Plugin = {
  name: "paperstage:strip-remark-plugins",
  transform: {
    filter: {
      id: /\/paperstage\.config\.m?[jt]s(\?|$)/,
      code: "remarkPlugins",
    },
    handler: (code) => ({ code: withoutRemarkPlugins(code), map: null }),
  },
};

/** What is taken out leaves spaces, so that all else keeps its place. */
function withoutRemarkPlugins(code: string): string {
  const tokens: Token[] = [];
  const program = parse(code, {
    ecmaVersion: "latest",
    sourceType: "module",
    onToken: tokens,
  });
  const holds = (outer: Node, { start }: Token): boolean =>
    outer.start <= start && start < outer.end;
  const removed = propertiesIn(program);
  const isUsed = (name: string, besides: Node[]): boolean =>
    tokens.some(
      (token, at) =>
        code.slice(token.start, token.end) === name &&
        tokens[at - 1]?.type.label !== "." &&
        !besides.some((node) => holds(node, token)),
    );
  const isOrphan = (statement: Program["body"][0]): boolean => {
    const names = namesOf(statement);
    return (
      !removed.includes(statement) &&
      names.some((name) => isUsed(name, [statement])) &&
      !names.some((name) => isUsed(name, [statement, ...removed]))
    );
  };
  for (let orphan; (orphan = program.body.find(isOrphan));)
    removed.push(orphan);

  return removed.reduce((text, { type, start, end }) => {
    const blank = text.slice(start, end).replace(/./g, " ");
    // A property's comma stays, and needs something before it.
    const stub = type === "Property" ? `...0${blank.slice(4)}` : blank;
    return text.slice(0, start) + stub + text.slice(end);
  }, code);
}

function propertiesIn(node: unknown): Node[] {
  if (typeof node !== "object" || node === null) return [];
  const { type, key } = node as Node & { key?: Record<string, unknown> };
  if (type === "ObjectPattern") return [];
  return type === "Property" && (key!.name ?? key!.value) === "remarkPlugins"
    ? [node as Node]
    : Object.values(node).flatMap(propertiesIn);
}

function namesOf(statement: Program["body"][0]): string[] {
  if (statement.type === "ImportDeclaration")
    return statement.specifiers.map(({ local }) => local.name);
  if (statement.type === "VariableDeclaration")
    return statement.declarations.flatMap(({ id }) => boundBy(id));
  return "id" in statement ? [statement.id.name] : [];
}

function boundBy(pattern: unknown): string[] {
  if (typeof pattern !== "object" || pattern === null) return [];
  return "name" in pattern
    ? [String(pattern.name)]
    : Object.values(pattern).flatMap(boundBy);
}
