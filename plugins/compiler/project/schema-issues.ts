// What a schema finds wrong with a YAML file, in a writer's words.
import type { z } from "zod";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { nearest, suggest } from "../diagnostics/suggest.ts";
import { memoise } from "../../../src/story/maps.ts";

type Finding = [path: PropertyKey[], mistake: Mistake];

export function explainIssue(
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
      return inner.flatMap((nested) => explainIssue(nested, path, schema));
  }
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => {
      const message = `${name} has no setting \`${key}\`.`;
      const hint = hintForKey(key, keysAt(schema, path));
      return [[...path, key], new Mistake("unknown-key", message, hint)];
    });
  }
  const cause =
    issue.code === "invalid_key" ? issue.issues[0]!.message : issue.message;
  const message = `${name} is not valid: ${cause.replace(/^Invalid input: /, "")}.`;
  const hint = hintFor(cause, String(path.at(-1)));
  return [[path, new Mistake("bad-setting", message, hint)]];
}

function hintForKey(key: string, known: string[]): string {
  const meant = key === "variables" ? "vars" : key;
  const hint = suggest(meant, known);
  if (known.includes("one"))
    return `${hint} For a map, write \`type: map\` and put its keys under \`default\`.`;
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

type JsonSchema = z.core.JSONSchema.JSONSchema;

const jsonSchemaOf = memoise((schema: z.ZodType) =>
  schema.toJSONSchema({ io: "input", unrepresentable: "any" }),
);

/** The forms that the value at a path of keys may take. */
export function formsAt(
  schema: z.ZodType,
  path: readonly PropertyKey[],
): JsonSchema[] {
  const root = jsonSchemaOf(schema);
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
          (node.items as JsonSchema | undefined) ??
          node.additionalProperties,
      ),
    );
  }
  return nodes;
}

function keysAt(schema: z.ZodType, path: readonly PropertyKey[]): string[] {
  const nodes = formsAt(schema, path);
  return Object.keys(Object.assign({}, ...nodes.map((it) => it.properties)));
}
