// Words that name an entry of game.yaml. In a text they are a component that the page itself draws, with the entry's `key`.
import { spansIn, type RichText, type Template } from "./text.ts";

export const ITEM = "(item)";
export const TERM = "(term)";

export function termsIn(text: Template | RichText): string[] {
  return spansIn(text as Template).flatMap((span) =>
    span.type === "component" && span.name === TERM
      ? (span.props.key as string)
      : [],
  );
}
