// How the story's dialect differs from CommonMark.
import type { Construct, Extension } from "micromark-util-types";
import { braces } from "./braces-construct.ts";
import { line } from "./line-construct.ts";

/**
 * CommonMark has one construct for both kinds of list, so numbered ones cannot be switched off by name.
 * Tried just before it, this tells it that the list is of bullets, which a digit then cannot start.
 */
const notNumbered: Construct = {
  tokenize(_effects, _ok, nok) {
    Object.assign(this.containerState!, { type: "listUnordered", marker: 45 });
    return nok;
  },
};

export const storySyntax: Extension = {
  document: Object.fromEntries(
    [..."0123456789"].map((digit) => [digit.charCodeAt(0), notNumbered]),
  ),
  flow: { null: line },
  text: { 123: braces },
  // Each of these would swallow or alter prose.
  disable: {
    null: [
      "autolink",
      "characterReference",
      "codeFenced",
      "codeIndented",
      "definition",
      "htmlFlow",
      "htmlText",
      "setextUnderline",
    ],
  },
};
