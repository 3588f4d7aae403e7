import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Document,
} from "yaml";
import type { z } from "zod";
import {
  Mistake,
  type Diagnostic,
  type Place,
} from "../diagnostics/diagnostic.ts";
import { nearest, suggest } from "../diagnostics/suggest.ts";
import { depthExceeds } from "../remark/expressions/syntax.ts";

const MAX_DEPTH = 100;

export interface YamlFile<T> {
  /** Undefined when there are errors. */
  data?: T;
  diagnostics: Diagnostic[];
  /** Where the entry at this path of keys was written, or else the nearest entry above it. */
  placeOf(path: readonly PropertyKey[]): Place;
}

/** Parses and validates YAML, with every mistake at its line. `lineOffset` is the number of lines before the text. */
export function readYaml<T>(
  text: string,
  file: string,
  schema: z.ZodType<T>,
  lineOffset = 0,
): YamlFile<T> {
  const lineCounter = new LineCounter();
  // A no-break space looks like a space, but YAML would make it part of a key.
  const spaced = text.replace(/^[ \u00a0]+(-\u00a0)?|:\u00a0/gm, (spaces) =>
    spaces.replaceAll("\u00a0", " "),
  );
  const document = parseDocument(spaced, { lineCounter, prettyErrors: false });
  const placeAt = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return {
      file,
      line: Math.max(line, 1) + lineOffset,
      column: Math.max(col, 1),
    };
  };
  const placeOf = (path: readonly PropertyKey[]): Place =>
    placeAt(offsetOf(document, path));
  const failed = (diagnostics: Diagnostic[]): YamlFile<T> => ({
    diagnostics,
    placeOf,
  });

  if (document.errors.length > 0) {
    return failed(
      document.errors.map(({ code, message, pos }) =>
        syntaxMistake(code, message).at(placeAt(pos[0])),
      ),
    );
  }
  const curly = findCurlyQuotes(spaced);
  if (curly >= 0) {
    const hint = `Use straight quotes. To keep curly ones as part of the text, put straight ones around them.`;
    return failed([
      new Mistake(
        "curly-quotes",
        "YAML does not read curly quotes as quotes.",
        hint,
      ).at(placeAt(curly)),
    ]);
  }

  let raw: unknown;
  try {
    raw = document.toJS();
  } catch (error) {
    return failed([
      syntaxMistake("BAD_ALIAS", (error as Error).message).at(placeAt(0)),
    ]);
  }
  if (depthExceeds(raw, MAX_DEPTH)) {
    const message = `The YAML is nested more than ${MAX_DEPTH} levels deep.`;
    const hint =
      "Flatten it, and see that no alias stands inside its own anchor.";
    return failed([new Mistake("too-deep", message, hint).at(placeAt(0))]);
  }
  const result = schema.safeParse(withoutEmptyEntries(raw));
  if (result.success) return { data: result.data, diagnostics: [], placeOf };
  return failed(
    result.error.issues
      .flatMap((issue) => explain(issue, [], schema))
      .map(([path, mistake]) => mistake.at(placeOf(path))),
  );
}

/** A value that starts and ends with a curly quote, where straight ones would have been syntax. */
function findCurlyQuotes(text: string): number {
  return text.search(
    /(?<=^[^#"'\n]*(?:: +|[[,] *|^ *- +))(?:“[^“”\n]*”|‘[^‘’\n]*’) *(?=[,\]}]|$)/m,
  );
}

/** `vars:` with nothing under it is the same as no `vars:`. */
function withoutEmptyEntries(raw: unknown): unknown {
  if (typeof raw !== "object" || Array.isArray(raw)) return raw;
  return Object.fromEntries(
    Object.entries(raw ?? {}).filter(([, value]) => value !== null),
  );
}

function syntaxMistake(code: string, message: string): Mistake {
  const hint =
    code === "TAB_AS_INDENT"
      ? "Indent YAML with spaces, never tabs."
      : "Check the indentation, and put quotes around a value that holds a colon, a # or braces.";
  return new Mistake("bad-yaml", `${message}.`, hint);
}

type Finding = [path: PropertyKey[], mistake: Mistake];

function explain(
  issue: z.core.$ZodIssue,
  parent: PropertyKey[],
  schema: z.ZodType,
): Finding[] {
  const path = [...parent, ...issue.path];
  const name = path.length > 0 ? `\`${path.join(".")}\`` : "The file";

  if (issue.code === "invalid_union") {
    // The branch that got past the type of the value is the one that the writer meant.
    const isWrongType = ({ code, path }: z.core.$ZodIssue): boolean =>
      path.length === 0 && /^invalid_(type|union)$/.test(code);
    const meant = issue.errors
      .filter((issues) => !issues.some(isWrongType))
      .sort((a, b) => a.length - b.length)[0];
    const inner =
      meant ??
      issue.errors
        .flat()
        .filter(({ code }) => code === "invalid_union")
        .slice(0, 1);
    if (inner.length > 0)
      return inner.flatMap((nested) => explain(nested, path, schema));
  }
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => [
      [...path, key],
      new Mistake(
        "unknown-key",
        `${name} has no setting \`${key}\`.`,
        hintForKey(key, keysAt(schema, path)),
      ),
    ]);
  }
  const cause =
    issue.code === "invalid_key" ? issue.issues[0]!.message : issue.message;
  return [
    [
      path,
      new Mistake(
        "bad-setting",
        `${name} is not valid: ${cause.replace(/^Invalid input: /, "")}.`,
        hintFor(cause, String(path.at(-1))),
      ),
    ],
  ];
}

function hintForKey(key: string, known: string[]): string {
  const meant = key === "variables" ? "vars" : key;
  const hint = suggest(meant, known);
  return nearest(meant, known)
    ? hint
    : `${hint} If it belongs to the entry above, indent it.`;
}

function hintFor(cause: string, key: string): string {
  if (/received (null|object)|^expected text/.test(cause))
    return "Put quotes around a value that starts with # or {.";
  if (/(record|object), received string/.test(cause) || key.includes(":"))
    return "Write each entry as `name: value`, with a space after the colon.";
  return "Correct the value; the JSON schema gives an editor the allowed ones.";
}

interface JsonSchema {
  properties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema | boolean;
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  $ref?: string;
  $defs?: Record<string, JsonSchema>;
}

function keysAt(schema: z.ZodType, path: readonly PropertyKey[]): string[] {
  const root = schema.toJSONSchema({
    io: "input",
    unrepresentable: "any",
  }) as JsonSchema;
  const forms = (node: JsonSchema | boolean | undefined): JsonSchema[] => {
    if (typeof node !== "object") return [];
    if (node.$ref)
      return forms(root.$defs?.[node.$ref.split("/").at(-1)!] ?? root);
    return (node.anyOf ?? node.oneOf)?.flatMap(forms) ?? [node];
  };
  let nodes = forms(root);
  for (const key of path) {
    nodes = nodes.flatMap((node) =>
      forms(
        node.properties?.[String(key)] ??
          node.items ??
          node.additionalProperties,
      ),
    );
  }
  return [
    ...new Set(nodes.flatMap((node) => Object.keys(node.properties ?? {}))),
  ];
}

function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find(
          (item) =>
            isScalar(item.key) && String(item.key.value) === String(key),
        )
      : undefined;
    const marker: unknown = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return offset;
}
