// Lines that are valid as they stand, but are laid out as if the writer meant something else.
import type { List, ListItem, Nodes, Paragraph, Parents } from "mdast";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { indentOf } from "./layout.ts";
import { endOf, isContainer, startOf } from "./nodes.ts";
import { countLineEnds, type Source } from "./source.ts";

const textOf = ({ text }: Source, node: Nodes): string =>
  text.slice(startOf(node), endOf(node)).trimEnd();

export function findSlips(source: Source, parent: Parents): void {
  const { children } = parent;
  /** One warning is enough for a wrapped paragraph, and for a list. */
  let [wrapped, listed] = [-1, false];
  children.forEach((node, at) => {
    const next = children[at + 1];
    if (isContainer(node)) findSlips(source, node);
    if (node.type === "list") findSplitChoice(source, children, at);
    if (node.type === "heading") listed = false;
    if (node.type !== "paragraph") return;

    if (isFalseOption(source, node, next)) {
      if (!listed) source.warn(falseOption(), startOf(node));
      listed = true;
    } else if (
      next?.type === "paragraph" &&
      isWrapped(source, node, next, parent)
    ) {
      if (wrapped !== at) source.warn(hardWrap(), startOf(next));
      wrapped = at + 1;
    }
  });
}

/** A number or a letter, a word processor's bullet, or a dash with no space after it. */
const FALSE_BULLET =
  /^(?:(?:\d{1,2}|[A-Za-z])[.)]\s|[•●◦▪・]|[-+](?=[\p{L}[`]))/u;

function isFalseOption(source: Source, node: Paragraph, next?: Nodes): boolean {
  const [first, second] = node.children;
  if (first?.type !== "text" || !FALSE_BULLET.test(first.value)) return false;
  if (second?.type === "link" && !second.url.includes(":")) return true;
  return !!next && indentOf(source.text, next) > indentOf(source.text, node);
}

/** In characters. Editors wrap at 72 to 120, less the word that did not fit. */
const [WRAPPED_FROM, WRAPPED_BY] = [55, 120];
const SPEAKER = /^[^\s:：,.]+(?: [^\s:：,.]+)?(?: *[(（].*?[)）])? *[:：「]/;

function isWrapped(
  source: Source,
  node: Paragraph,
  next: Paragraph,
  parent: Parents,
): boolean {
  if (countLineEnds(source.text.slice(endOf(node), startOf(next))) > 1)
    return false;
  const [above, below] = [textOf(source, node), textOf(source, next)];
  if (/^(?:`|!?\[)/.test(below) || SPEAKER.test(below)) return false;
  // An option's text ends without a full stop.
  if (parent.type === "listItem" && parent.children[0] === node)
    return above.length >= WRAPPED_FROM && /^\p{Ll}/u.test(below);
  if (/[「『“][^」』”]*$/.test(above) && /^[^「『“]*[」』”]/.test(below))
    return true;
  if (!/[\p{L}\p{N},;、，][*_]*$/u.test(above)) return false;
  const isFull = above.length >= WRAPPED_FROM && above.length <= WRAPPED_BY;
  // Short lines on a page are verse.
  if (!isFull && parent.type === "blockquote") return false;
  if (/^\p{Ll}/u.test(below))
    return isFull || /^\P{Ll}\S*(?: \S+){2}/u.test(above);
  // A capital may start a name, or a new message after a title or a missing full stop.
  return (
    /[、，]$/.test(above) ||
    (isFull &&
      /\p{Ll}/u.test(above) &&
      (below.length >= WRAPPED_FROM || /\p{P}$/u.test(below)))
  );
}

const MOST_STRAY_LINES = 8;
/** These show that the lines between two lists were meant to stand there. */
const STRUCTURE =
  /^`(?:cycle|sequence|random|timeout|if|else|end|once|for|while)\b[^`]*`$/;

const hasBody = ({ children }: ListItem): boolean => children.length > 1;

/** A few lines between two lists, one of which makes no sense as a choice by itself. */
function findSplitChoice(source: Source, siblings: Nodes[], at: number): void {
  const following = siblings.slice(at + 1, at + 2 + MOST_STRAY_LINES);
  const count = following.findIndex(
    (node) => node.type !== "paragraph" || STRUCTURE.test(textOf(source, node)),
  );
  const [first, second] = [siblings[at] as List, following[count]];
  if (count < 1 || second?.type !== "list") return;
  const header = siblings[at - 1];
  if (header && /^`(cycle|sequence|random)`$/.test(textOf(source, header)))
    return;

  const options = [...first.children, ...second.children];
  const bare = options.filter((option) => !hasBody(option));
  const isSplit =
    first.children.length === 1 || second.children.length === 1
      ? bare.length < options.length
      : bare.length === 1 && bare[0] === first.children.at(-1) && count <= 2;
  if (isSplit) source.warn(splitChoice(), startOf(following[0]!));
}

function falseOption(): Mistake {
  return new Mistake(
    "not-a-choice",
    "This is laid out like an option, but only a bullet makes one. Every line here plays, one after another.",
    "Start each option with `- `. If these are plain lines, remove the indents.",
  );
}

function hardWrap(): Mistake {
  return new Mistake(
    "hard-wrap",
    "This line seems to go on from the one above, but each line is a message of its own, and this one is narration.",
    "Join the two, or end the line above with a backslash. If they are two messages, put a blank line between them.",
  );
}

function splitChoice(): Mistake {
  return new Mistake(
    "split-choice",
    "This line is not indented, so it ends the choice above, and the options below are a second choice.",
    "Indent it to make it part of the option above. If there are two choices, put `---` between them.",
  );
}
