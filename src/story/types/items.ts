// What lists and maps share: their items are of one other type, under the declaration's limits.
import { extension } from "../extension.ts";
import type { Item, ValueType, Variable } from "../values.ts";

export const itemType = ({ items }: Variable): ValueType<Item> =>
  extension(items!).type as ValueType<Item>;

export function fitItems(
  items: readonly unknown[],
  variable: Variable,
): Item[] | undefined {
  const { fit } = itemType(variable);
  const fitted = [...items];
  for (let at = 0; at < fitted.length; at++)
    if ((fitted[at] = fit(fitted[at], variable)) === undefined)
      return undefined;
  return fitted as Item[];
}

export function printItem(item: Item, language: string, point: string): string {
  return typeof item === "number" && !Number.isInteger(item)
    ? extension("decimal").type!.print!(item, language, point)
    : String(item);
}

/** How tests and the terminal give one. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
