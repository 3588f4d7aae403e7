// MDX: imports, and the components that they bring.
import type { MdxJsxFlowElement, MdxJsxTextElement } from "mdast-util-mdx-jsx";
import type { MdxjsEsm } from "mdast-util-mdxjs-esm";
import type { Expression } from "../../../src/story/expression.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import { addSymbol } from "../project/symbols.ts";
import type { Compilation } from "./compilation.ts";
import { compileExpression } from "./expressions/expression.ts";
import { lookUp } from "./expressions/scope.ts";

type Element = MdxJsxFlowElement | MdxJsxTextElement;

export function readImports(compilation: Compilation, node: MdxjsEsm): void {
  const unsupported = new Mistake(
    "bad-mdx",
    "A scene can import components by name, and can hold no other code.",
    'Move the code to a .tsx file, and write `import Map from "./map.tsx"`.',
  );
  for (const statement of node.data!.estree!.body) {
    if (statement.type !== "ImportDeclaration") throw unsupported;
    if (statement.specifiers.length === 0) throw unsupported;
    const from = String(statement.source.value);
    const position = compilation.find(from);
    compilation.at({ position }, () =>
      compilation.refer({ type: "import", from }),
    );

    for (const specifier of statement.specifiers) {
      if (specifier.type === "ImportNamespaceSpecifier") throw unsupported;
      const imported =
        specifier.type === "ImportSpecifier" ? specifier.imported : undefined;
      const name =
        imported?.type === "Identifier" ? imported.name : imported?.value;
      compilation.components.set(specifier.local.name, {
        from,
        export: String(name ?? "default"),
      });
    }
  }
}

export function readComponent(
  compilation: Compilation,
  { name, attributes, type }: Element,
  isStep = type === "mdxJsxFlowElement",
): { name: string; props: Record<string, Expression>; into?: string } {
  if (!name || !compilation.components.has(name)) {
    throw new Mistake(
      "unknown-component",
      `\`<${name ?? ""}>\` is not a component that this scene has imported. A plain < is \`\\<\`.`,
      suggest(
        name ?? "",
        compilation.components.keys(),
        "Import it at the top of the file, or write `\\<` to show it as text.",
      ),
    );
  }

  const props = new Map<string, Expression>();
  let into: string | undefined;
  for (const attribute of attributes) {
    if (attribute.type !== "mdxJsxAttribute")
      throw badAttribute("Props cannot be spread.");
    const { name: key, value } = attribute;
    if (key === "done" || key === "children")
      throw badAttribute(`The game gives a component its \`${key}\`.`);
    if (key === "into") {
      if (!isStep || typeof value !== "string")
        throw badAttribute("`into` is for a tag that is alone on its line.");
      // The name is in quotes, where those of expressions are not looked for.
      into = lookUp(value, { variables: compilation.scope.variables }).name;
      const name = into;
      compilation.at(attribute, () =>
        addSymbol(
          compilation.symbols.used,
          "variable",
          name,
          compilation.find(value),
        ),
      );
    } else if (typeof value === "object" && value) {
      compilation.code = value.value;
      const { expression } = compileExpression(value.value, compilation.scope);
      props.set(key, expression);
    } else {
      props.set(key, value ?? true);
    }
  }
  return { name, props: Object.fromEntries(props), ...(into && { into }) };
}

/** A tag alone on its line: the story waits until the component is done. */
export function compileStep(compilation: Compilation, node: Element): void {
  if (node.children.length > 0) {
    throw new Mistake(
      "bad-mdx",
      `\`<${node.name}>\` wraps several lines, but markup never spans messages.`,
      `Open and close it on one line, or write \`<${node.name} />\` for a step.`,
    );
  }
  const component = readComponent(compilation, node, true);
  const id = compilation.ids.next("component", component.name);
  compilation.emit({ op: "component", id, ...component });
}

function badAttribute(message: string): Mistake {
  return new Mistake(
    "bad-mdx",
    message,
    'Write it like `<Map at={town} label="Town" into="variable" />`.',
  );
}
