// The remark plugins that turn Markdown into the story's dialect of it.
import { createRequire } from "node:module";
import type { Construct, Extension } from "micromark-util-types";
import type {} from "remark-parse";
import type { Processor } from "unified";
import { braces, bracesFromMarkdown } from "./braces-construct.ts";
import { hardBreak, line } from "./line-construct.ts";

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

const storySyntax: Extension = {
  document: Object.fromEntries(
    [..."0123456789"].map((digit) => [digit.charCodeAt(0), notNumbered]),
  ),
  flow: { null: line },
  text: { 92: hardBreak, 123: braces },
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

export function remarkStory(this: Processor): undefined {
  const data = this.data();
  (data.micromarkExtensions ??= []).push(storySyntax);
  (data.fromMarkdownExtensions ??= []).push(bracesFromMarkdown);
}

/** MDX's imports and tags. What stands in braces is the story's own expression language, not JavaScript. */
export function remarkStoryMdx(this: Processor): undefined {
  // Loaded here, so that a story with no MDX never pays for a JavaScript parser.
  const load = createRequire(import.meta.url);
  const data = this.data();
  (data.micromarkExtensions ??= []).push(
    load("micromark-extension-mdx-jsx").mdxJsx(),
    load("micromark-extension-mdxjs-esm").mdxjsEsm({
      acorn: load("acorn"),
      addResult: true,
    }),
  );
  (data.fromMarkdownExtensions ??= []).push(
    load("mdast-util-mdx-jsx").mdxJsxFromMarkdown(),
    load("mdast-util-mdxjs-esm").mdxjsEsmFromMarkdown(),
  );
}
