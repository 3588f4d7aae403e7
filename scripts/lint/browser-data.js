// What MDN's compatibility data says of the oldest supported browsers.
import { createRequire } from "node:module";
import { BROWSER_NAMES, OLDEST_BROWSERS } from "../../src/delivery/browsers.ts";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const ADVICE = `It is missing from one of ${BROWSER_NAMES}. If the game does without it there, say how in a comment that disables this rule.`;

/** With `prefixed`, a form such as `-webkit-mask` counts; with `whole`, a partial implementation does not. */
export function isSupported(
  { __compat },
  { prefixed, whole, browsers = OLDEST_BROWSERS } = {},
) {
  const counts = (support, version) =>
    parseFloat(String(support.version_added).replace("≤", "")) <= version &&
    !(parseFloat(support.version_removed) <= version) &&
    !support.flags &&
    !(whole && support.partial_implementation) &&
    (prefixed || !(support.prefix ?? support.alternative_name));
  return Object.entries(browsers).every(([browser, version]) =>
    [__compat.support[browser]].flat().some((it) => counts(it, version)),
  );
}

export const featuresOf = (group) =>
  Object.entries(group).filter(([, feature]) => feature.__compat);
