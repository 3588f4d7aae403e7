// A writer's words, as Graphviz takes them.
const MAX_LENGTH = 34;
/** A label is cut between words if that costs no more letters than this. */
const MAX_WORD = 10;
const MAX_LINES = 3;

export function centred(...lines: string[]): string {
  return lines.filter(Boolean).map(shortened).map(escape).join("\\n");
}

/** Flush left, and clear of the arrow beside it. Browsers would drop ordinary spaces. */
export function listed(lines: readonly string[]): string {
  return lines
    .map((line) => `\u00a0\u00a0${escape(shortened(line))}\\l`)
    .join("");
}

/** In lines that leave room for an indent, and no more than a few. */
export function wrapped(text: string): string[] {
  const lines = text.match(/\S.{0,29}(?= |$)|\S{30}/gu) ?? [];
  return lines.length > MAX_LINES
    ? [...lines.slice(0, MAX_LINES - 1), `${lines[MAX_LINES - 1]}…`]
    : lines;
}

function shortened(line: string): string {
  const letters = [...line];
  if (letters.length <= MAX_LENGTH) return line;
  const space = letters.lastIndexOf(" ", MAX_LENGTH - 1);
  const end = space < MAX_LENGTH - MAX_WORD ? MAX_LENGTH - 1 : space;
  return `${letters
    .slice(0, end)
    .join("")
    .replace(/[.,;:…\s]+$/, "")}…`;
}

/** XML allows no control character. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ");

/** Graphviz reads backslashes and entities in a label. */
export function escape(words: string): string {
  return printable(words).replaceAll("\\", "\\\\").replaceAll("&", "&amp;");
}

export function xml(text: string): string {
  return printable(text).replace(
    /[&<>"]/g,
    (sign) => `&#${sign.charCodeAt(0)};`,
  );
}
