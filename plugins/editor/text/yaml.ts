// Finds and adds entries in YAML, and leaves the rest of the text as its writer laid it out.
import {
  isCollection,
  isMap,
  isPair,
  isScalar,
  isSeq,
  parseDocument,
  type Node,
} from "yaml";
import type { Place } from "../../compiler/diagnostics/diagnostic.ts";
import { parseYaml } from "../../compiler/project/parse-yaml.ts";

export interface YamlPath {
  /** The keys and indexes that lead to it. A key is the last of its own path. */
  path: string[];
  isKey: boolean;
}

export interface YamlScalar extends YamlPath {
  /** As written, within any quotes. */
  source: string;
  /** Of a part of `source`; by default of all of it. */
  placeOf(start?: number, length?: number): Place;
}

/** Also of YAML that is half typed. */
export function scalarsOf(text: string, file: string): YamlScalar[] {
  const { document, placeAt } = parseYaml(text, file);
  const scalars: YamlScalar[] = [];

  function walk(node: unknown, path: string[], isKey = false): void {
    if (isScalar(node)) {
      const quote = Number(node.type?.startsWith("QUOTE"));
      const from = node.range![0] + quote;
      const source = text.slice(from, node.range![1] - quote);
      const placeOf = (start = 0, length = source.length): Place =>
        placeAt(from + start, from + start + length);
      if (source) scalars.push({ path, isKey, source, placeOf });
    } else if (isPair(node)) {
      const below = [...path, isScalar(node.key) ? `${node.key.value}` : ""];
      walk(node.key, below, true);
      walk(node.value, below);
    } else if (isCollection(node)) {
      node.items.forEach((item, at) =>
        walk(item, isSeq(node) ? [...path, `${at}`] : path),
      );
    }
  }
  walk(document.contents, []);
  return scalars;
}

/** Adds `name: value` to the map at a path of keys, or `- value` to the list there. What is missing of the path is made. */
export function withEntry(text: string, path: string[], entry: string): string {
  let node: unknown = parseDocument(text, { uniqueKeys: false }).contents;
  let key: Node | undefined;
  const missing = [...path];
  while (missing.length > 0 && isMap(node)) {
    const pair = node.items.find((it) => String(it.key) === missing[0]);
    if (!pair) break;
    [key, node] = [pair.key as Node, pair.value];
    missing.shift();
  }

  const splice = (from: number, to: number, added: string): string =>
    text.slice(0, from) + added + text.slice(to);
  const columnOf = ({ range }: Node): number =>
    range![0] - text.lastIndexOf("\n", range![0] - 1) - 1;
  const inFlow = missing.reduceRight(
    (inner, name) => `${name}: { ${inner} }`,
    entry,
  );
  const addLines = (after: number, indent: number): string => {
    const { length } = text.slice(0, after).trimEnd();
    const end = `${text}\n`.indexOf("\n", length);
    const lines = [...missing.map((name) => `${name}:`), entry].map(
      (line, depth) => " ".repeat(indent + 2 * depth) + line,
    );
    return splice(end, end, `\n${lines.join("\n")}`);
  };

  if (isCollection(node)) {
    const [start, end] = node.range!;
    if (!node.flow) return addLines(end, columnOf(node));
    const last = node.items.at(-1);
    const after = (isPair(last) ? (last.value ?? last.key) : last) as Node;
    const item = inFlow.replace(/^- /, "");
    return after
      ? splice(after.range![1], after.range![1], `, ${item}`)
      : splice(start + 1, end - 1, isSeq(node) ? item : ` ${item} `);
  }
  // A character that is only a name.
  if (key && isScalar(node) && node.value !== null) {
    const [start, end] = node.range!;
    const name = JSON.stringify(node.value);
    return splice(start, end, `{ name: ${name}, ${inFlow} }`);
  }
  return key
    ? addLines(key.range![1], columnOf(key) + 2)
    : `${addLines(text.length, 0).trim()}\n`;
}
