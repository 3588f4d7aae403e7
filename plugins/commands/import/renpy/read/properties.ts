// Lines such as `xpos 0.5 ypos top + 10`, as ATL, screens and layered images have them.
import { STRING } from "./lexer.ts";

const TOKEN = new RegExp(`${STRING}|\\s+|.`, "gs");
const OPERATOR = /^([-+*/%,]|[=!<>]=|[<>]|\/\/|and|or|if|else)$/;

/** Splits at the spaces that are outside brackets, strings and sums. */
export function wordsIn(code: string): string[] {
  const words = [""];
  let depth = 0;
  for (const [token] of code.matchAll(TOKEN)) {
    depth += Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));
    if (depth === 0 && /^\s/.test(token)) words.push("");
    else words[words.length - 1] += token;
  }
  const joined: string[] = [];
  let isOpen = false;
  for (const word of words.filter(Boolean)) {
    if (joined[0] && (isOpen || OPERATOR.test(word)))
      joined[joined.length - 1] += ` ${word}`;
    else joined.push(word);
    isOpen = OPERATOR.test(word) || word.endsWith(",");
  }
  return joined;
}

/** Each name with its value. Those that `flags` matches have none. */
export function propertiesIn(
  words: string[],
  flags?: RegExp,
): Map<string, string> {
  const found = new Map<string, string>();
  for (let at = 0; at < words.length; at++) {
    const [, name = "", attached] = /^(\w*)(.*)$/s.exec(words[at]!)!;
    let value = attached || (flags?.test(name) ? "" : (words[++at] ?? ""));
    if (words[at + 1]?.startsWith("(") && value) value += words[++at];
    found.set(name, value);
  }
  return found;
}
