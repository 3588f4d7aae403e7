import { Document, Scalar, visit } from "yaml";

/** The compiler takes a curly quote outside straight ones for a slip of the writer's. */
export function toYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      if (/[“‘]/.test(String(node.value))) node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return document.toString({ lineWidth: 0 });
}
