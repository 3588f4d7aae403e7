// A game's code names scenes and variables in strings. A build runs no type checker, so it looks for stale ones itself.
import { readFileSync } from "node:fs";
import path from "node:path";
import { normalizePath, parseSync, Visitor, type ESTree } from "vite";
import { own } from "../../../../src/story/values.ts";
import {
  Mistake,
  placeAt,
  type Diagnostic,
} from "../../../compiler/diagnostics/diagnostic.ts";
import { suggest } from "../../../compiler/diagnostics/suggest.ts";
import { playerFile } from "../../player-files.ts";
import type { StoryNames } from "../files/game-code.ts";

const SCENE = /^[^#]*\.mdx?(#|$)/i;

type Node = ESTree.Node;
interface Text {
  value: string;
  start: number;
}

/** The strings that an expression may come to, as far as they are written in it. */
function textsOf(node?: Node): Text[] {
  switch (node?.type) {
    case "Literal":
      return typeof node.value === "string" ? [node as Text] : [];
    case "TemplateLiteral":
      return node.expressions.length > 0
        ? []
        : [{ value: node.quasis[0]!.value.cooked!, start: node.start }];
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap(textsOf);
    case "TSAsExpression":
    case "ParenthesizedExpression":
      return textsOf(node.expression);
    default:
      return [];
  }
}

function nameOf(node: Node): string | undefined {
  if (node.type === "MemberExpression") return nameOf(node.property);
  return node.type === "Identifier" ? node.name : textsOf(node)[0]?.value;
}

const isSystemStart = (callee: Node): boolean =>
  callee.type === "MemberExpression" &&
  nameOf(callee) === "start" &&
  nameOf(callee.object) === "system";

const placesIn = (node?: Node): Text[] =>
  node?.type === "ObjectExpression"
    ? node.properties.flatMap((it) =>
        it.type === "Property" && nameOf(it.key) === "at"
          ? textsOf(it.value)
          : [],
      )
    : [];

const isWritersCode = (id: string): boolean =>
  /^[^\0?]+\.m?[jt]sx?$/.test(id) &&
  !id.includes("/node_modules/") &&
  !id.startsWith(`${playerFile("")}/`);

/** `modules` are all that were bundled for the game. */
export const checkNames = (
  modules: Iterable<string>,
  names: StoryNames,
  dir: string,
): Diagnostic[] =>
  [...modules].filter(isWritersCode).flatMap((id) => checkFile(id, names, dir));

const stale = (message: string, hint: string): Mistake =>
  new Mistake("stale-name", message, hint);

function checkFile(file: string, names: StoryNames, dir: string): Diagnostic[] {
  const code = readFileSync(file, "utf8");
  const mistakes = new Map<number, Mistake | undefined>();
  const checkPlace = ({ value, start }: Text): void =>
    void mistakes.set(start, stalePlace(value, names));
  function checkAmong(
    node: Node | undefined,
    known: string[],
    what: string,
  ): void {
    for (const { value, start } of textsOf(node))
      if (!known.includes(value)) {
        const hint = suggest(
          value,
          known,
          "Add it to the game, or take it out here.",
        );
        mistakes.set(start, stale(`\`${value}\` is not among ${what}.`, hint));
      }
  }

  new Visitor({
    CallExpression({ callee, arguments: [first, second] }) {
      if (isSystemStart(callee)) placesIn(first).forEach(checkPlace);
      if (nameOf(callee) === "exposed")
        for (const { value, start } of textsOf(first))
          mistakes.set(start, staleVariable(value, names));
      // Other libraries have functions of these names.
      if (!code.includes("useProgress")) return;
      if (nameOf(callee) === "meta")
        checkAmong(first, names.meta, "the variables under `meta`");
      const kind = nameOf(callee) === "isUnlocked" && textsOf(first)[0]?.value;
      const keys = kind && own(names.unlocks, kind);
      if (keys) checkAmong(second, keys, `the game's ${kind}`);
    },
    // A list of chapters reaches `start` by way of a variable.
    ObjectExpression: (node) =>
      placesIn(node)
        .filter(({ value }) => SCENE.test(value))
        .forEach(checkPlace),
    ArrayExpression: ({ elements }) =>
      elements
        .flatMap((element) => textsOf(element ?? undefined))
        .filter(({ value }) => names.unpublished.includes(value.split("#")[0]!))
        .forEach(checkPlace),
  }).visit(parseSync(file, code).program);

  const name = normalizePath(path.relative(dir, file));
  return [...mistakes].flatMap(
    ([start, mistake]) => mistake?.at(placeAt(name, code, start)) ?? [],
  );
}

function stalePlace(
  at: string,
  { start, sections, unpublished }: StoryNames,
): Mistake | undefined {
  const [written, section] = at.normalize().split("#");
  const file = written || start;
  const labels = sections.get(file);
  if (labels && (section === undefined || labels.includes(section))) return;
  if (unpublished.includes(file))
    return stale(
      `This starts content/${file}, which is not published.`,
      `Add \`entries: [${at}]\` to game.yaml. It must not be a draft.`,
    );
  if (labels)
    return stale(
      `There is no section \`#${section}\` in ${file} to start at.`,
      suggest(section!, labels),
    );
  const hint = suggest(file, [...sections.keys(), ...unpublished]);
  return stale(`There is no scene content/${file} to start.`, hint);
}

function staleVariable(
  name: string,
  { exposed }: StoryNames,
): Mistake | undefined {
  if (exposed.includes(name)) return;
  return stale(
    `\`${name}\` is not listed under \`expose\` in game.yaml, so this would always be undefined.`,
    suggest(name, exposed, "List it there."),
  );
}
