import type { Rename } from "../../story/program.ts";
import type { Variable } from "../../story/values.ts";

/** What stands around a renamed thing in the name of another: `mio.trust`, `ch2.md:score`, `ch2.md#hub`, `characters/mio/smile`. */
const WITHIN: Record<string, [before: string, after: string]> = {
  "character variable": ["", "."],
  "character asset": ["characters/", "/"],
  "file variable": ["", ":"],
  "file section": ["", "#"],
  "asset asset": ["", "/"],
};

/** A name after these renames. */
export function renamed(
  renames: readonly Rename[],
  kind: Rename[0],
  name: string,
): string {
  for (const [of, from, to] of renames) {
    const [before = "", after] = WITHIN[`${of} ${kind}`] ?? [];
    if (of === kind && name === from) name = to;
    else if (after && name.startsWith(before + from + after))
      name = before + to + name.slice((before + from).length);
  }
  return name;
}

/** A value after these renames, where its variable holds the keys of items or characters. */
export function renamedValue<Value>(
  renames: readonly Rename[],
  { keysOf }: Pick<Variable, "keysOf"> = {},
  value: Value,
): Value {
  if (!keysOf) return value;
  const kind = keysOf.replace("glossary", "terms").slice(0, -1) as Rename[0];
  return JSON.parse(JSON.stringify(value), (_, part) =>
    typeof part === "string" ? renamed(renames, kind, part) : part,
  );
}
