// The variables as game.yaml and front matter declare them.
import { coerce } from "./operators.ts";
import { under, type Slot } from "./store.ts";
import {
  constant,
  EMPTY,
  itemsIn,
  withoutTags,
  type Constant,
  type Term,
} from "./terms.ts";

export function declarationOf(
  slot: Slot,
): Constant | unknown[] | Record<string, unknown> {
  const { shape, starts, isKeyed, type = shape ? "string" : "boolean" } = slot;
  const held = (term: Term): Constant => {
    const known = coerce(term, type).known!;
    return typeof known === "string" ? withoutTags(known) : known;
  };
  const of = type === "string" ? "text" : type;
  if (shape) {
    const items = [...starts].flatMap(([key, start]) =>
      start.kind === "items"
        ? start.items.map((it) => held(isKeyed ? under(constant(key), it) : it))
        : [],
    );
    if (type === "string" && (shape === "set" || isKeyed))
      return [...new Set(items)];
    return { type: "list", of, ...(items.length > 0 && { default: items }) };
  }
  if (isKeyed) {
    const entries = [...starts].map(([key, start]) => [key, held(start)]);
    return {
      type: "map",
      of,
      ...(entries.length > 0 && { default: Object.fromEntries(entries) }),
    };
  }
  const [start] = itemsIn(starts.get(""));
  const value = start ? held(start) : EMPTY[type];
  return type === "decimal" ? { default: value, type } : value;
}
