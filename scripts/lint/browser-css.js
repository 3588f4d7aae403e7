// Refuses CSS that the oldest supported browsers lack. The build adds prefixes and undoes nesting, and no more is relied on.
import { ADVICE, data, featuresOf, isSupported } from "./browser-data.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** Where these are ignored, the page only looks a little plainer. */
const NICETIES = new Set([
  "accent-color",
  "overscroll-behavior",
  "scrollbar-color",
  "scrollbar-width",
  "text-wrap",
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
]);

const deep = (group) =>
  featuresOf(group).flatMap(([name, it]) => [...deep(it), [name, it]]);
const functions = new Map(deep(types));

export const browserCss = {
  meta: { messages: { missing: `{{name}}: ${ADVICE}` } },
  create(context) {
    const { sourceCode } = context;
    function check(node, name, feature) {
      const isAsked = sourceCode
        .getAncestors(node)
        .some((it) => it.name === "supports");
      if (!feature?.__compat || isAsked || NICETIES.has(name)) return;
      if (!isSupported(feature, { prefixed: true, whole: true }))
        context.report({ loc: node.loc, messageId: "missing", data: { name } });
    }
    return {
      Declaration: (node) =>
        check(node, node.property, properties[node.property]),
      "Declaration > Value > Identifier"(node) {
        const { property } = sourceCode.getAncestors(node).at(-2);
        if (!NICETIES.has(property))
          check(
            node,
            `${property}: ${node.name}`,
            properties[property]?.[node.name],
          );
      },
      Function(node) {
        const feature = functions.get(node.name);
        if (node.children[0]?.name === "from")
          check(node, `${node.name}(from …)`, feature?.relative_syntax);
        else check(node, `${node.name}()`, feature);
      },
      Dimension: (node) => check(node, node.unit, types.length[node.unit]),
      Atrule: (node) => check(node, `@${node.name}`, atRules[node.name]),
      Feature: (node) => check(node, node.name, atRules.media[node.name]),
      "PseudoClassSelector, PseudoElementSelector": (node) =>
        check(node, `:${node.name}`, selectors[node.name]),
    };
  },
};
