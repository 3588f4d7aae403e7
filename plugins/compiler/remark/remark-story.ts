// `paperstage/remark`: the plugin that has remark read the story's dialect of Markdown.
import { createRequire } from "node:module";
import type { Root } from "mdast";
import remarkCjkFriendly from "remark-cjk-friendly/parseOnly";
import remarkFrontmatter from "remark-frontmatter";
import remarkParse from "remark-parse";
import { unified, type Data, type Processor } from "unified";
import { clean } from "./clean.ts";
import { findHazards } from "./hazards.ts";
import { checkLayout } from "./layout.ts";
import { hideLiteralMarks, restoreMarks } from "./literal-marks.ts";
import { eachPosition, storyFromMarkdown, storyToMarkdown } from "./nodes.ts";
import { findOtherMarkup } from "./other-markup.ts";
import { parseInPieces } from "./parse.ts";
import { findSlips } from "./slips.ts";
import { Source } from "./source.ts";
import { storySyntax } from "./syntax.ts";

export type { Braces, Escape } from "./nodes.ts";

export interface Options {
  /** Also read imports and tags. */
  mdx?: boolean;
  /** No plugin before this one adds syntax, other than front matter. That makes parsing several times as quick. */
  isFirst?: boolean;
}

/** Without these, MDX is Markdown. */
const MDX_SYNTAX = /<|^(?:import|export)/m;

/** Goes after `remarkParse`. What it finds wrong becomes messages on the file. */
export default function remarkStory(
  this: Processor,
  { mdx = false, isFirst = false }: Options = {},
): undefined {
  const { parser } = this;
  if (!parser) throw new Error("Use remark-parse before paperstage/remark.");
  remarkCjkFriendly.call(this);
  const data: Data & { toMarkdownExtensions?: unknown[] } = this.data();
  const syntax = data.micromarkExtensions!;
  syntax.push(storySyntax);
  (data.fromMarkdownExtensions ??= []).push(storyFromMarkdown);
  (data.toMarkdownExtensions ??= []).push(storyToMarkdown);
  if (mdx) addMdx(data);
  const known = isFirst ? syntax.length : 0;

  this.parser = (text, file): Root => {
    const source = new Source(text, file);
    const body = clean(source, mdx);
    findHazards(source, body);
    const hasHiddenMarks = hideLiteralMarks(source, body);
    const tree = parseInPieces(source, body, {
      parse: (piece) => parser(piece, file) as Root,
      hasOtherSyntax: (piece) =>
        syntax.length > known || (mdx && MDX_SYNTAX.test(piece)),
    });
    if (hasHiddenMarks) restoreMarks(tree);
    checkLayout(source, tree);
    findSlips(source, tree);
    findOtherMarkup(source, tree);
    eachPosition(tree, (position) => source.restore(position));
    return tree;
  };
}

/** MDX's imports and tags. What stands in braces is the story's own expression language, not JavaScript. */
function addMdx(data: Data): void {
  // Loaded here, so that a story with no MDX never pays for a JavaScript parser.
  const load = createRequire(import.meta.url);
  data.micromarkExtensions!.push(
    load("micromark-extension-mdx-jsx").mdxJsx(),
    load("micromark-extension-mdxjs-esm").mdxjsEsm({
      acorn: load("acorn"),
      addResult: true,
    }),
  );
  data.fromMarkdownExtensions!.push(
    load("mdast-util-mdx-jsx").mdxJsxFromMarkdown(),
    load("mdast-util-mdxjs-esm").mdxjsEsmFromMarkdown(),
  );
}

export type StoryProcessor = Processor<
  Root,
  Root | undefined,
  Root | undefined
>;

/** The front of the compiler: from a scene's text to its tree. */
export function storyParser({ mdx }: Options = {}): StoryProcessor {
  return unified()
    .use(remarkParse)
    .use(remarkFrontmatter)
    .use(remarkStory, { mdx, isFirst: true });
}
