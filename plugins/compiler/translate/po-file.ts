// Reads and writes gettext files.
import {
  po,
  type GetTextComment,
  type GetTextTranslation,
  type GetTextTranslationRecord,
  type GetTextTranslations,
} from "gettext-parser";
import {
  Mistake,
  placeAt,
  type Diagnostic,
} from "../diagnostics/diagnostic.ts";

export interface Entry {
  context: string;
  source: string;
  translation: string;
  comments: GetTextComment;
  obsolete: boolean;
  /** Where its `msgstr` is. */
  file: string;
  line: number;
  /** Only in an entry that someone else made. It is kept as it is. */
  plural?: Pick<GetTextTranslation, "msgid_plural" | "msgstr">;
}

export interface PoFile {
  headers: Record<string, string>;
  /** Those above the header. */
  comments?: GetTextComment;
  entries: Entry[];
}

const KEYWORD = /^\s*(?:#~\s*)?(?:(msgid)(?=\s*"|\s*$)|msgstr)/;
const HEADER = /^(?:\s*#.*\n)*\s*msgid\s*""\s*msgstr/;
const QUOTING =
  'Each entry has one msgid and one msgstr, in straight double quotes. Inside them write \\" for a quote and \\n for a line break.';

/**
 * The parser tells no lines, and of two entries with the same key it drops one.
 * So each `msgid` but the header's is given the line of its `msgstr` as a prefix.
 */
function numbered(text: string): string {
  const lines = text.split("\n");
  const first = HEADER.exec(text)?.[0].split("\n").length ?? 0;
  let translationLine: number | undefined;
  for (let at = lines.length - 1; at >= first; at--) {
    const [keyword, isSource] = KEYWORD.exec(lines[at]!) ?? [];
    if (!keyword) continue;
    if (isSource) {
      const prefix = `"${translationLine ?? at + 1}:"`;
      lines[at] = `${keyword} ${prefix}${lines[at]!.slice(keyword.length)}`;
    }
    translationLine = isSource ? undefined : at + 1;
  }
  return lines.join("\n");
}

/** `file` names it in diagnostics. Gives a diagnostic in place of a file that cannot be read whole. */
export function parsePo(text: string, file: string): PoFile | Diagnostic {
  const conflict = /^(<{7}|={7}|>{7})/m.exec(text);
  if (conflict)
    return new Mistake(
      "bad-po",
      "This is the marker of a merge conflict.",
      "Resolve the conflict, keeping whole entries.",
    ).at(placeAt(file, text, conflict.index));

  let parsed: GetTextTranslations;
  try {
    parsed = po.parse(`${numbered(text)}\n`, { validation: true });
  } catch (error) {
    const { message, lineNumber } = error as Error & { lineNumber?: number };
    // A string that is never closed is reported on the line after it.
    const isOpen = message.includes("End-of-line");
    const line = lineNumber
      ? lineNumber - Number(isOpen)
      : Number(/"(\d+):/.exec(message)?.[1] ?? 1);
    const cause = isOpen
      ? "A quote is opened on this line and not closed."
      : "This is not a well-formed gettext entry.";
    return new Mistake("bad-po", cause, QUOTING).at({ file, line });
  }

  const { headers = {}, translations, obsolete = {} } = parsed;
  const entries = [
    ...entriesOf(translations, file, false),
    ...entriesOf(obsolete, file, true),
  ];
  return {
    headers,
    comments: translations[""]?.[""]?.comments,
    // The parser builds strings a character at a time, which takes many times the memory of a copy.
    entries: structuredClone(entries.sort((a, b) => a.line - b.line)),
  };
}

function entriesOf(
  record: GetTextTranslationRecord,
  file: string,
  obsolete: boolean,
): Entry[] {
  return Object.values(record)
    .flatMap((byMsgid) => Object.values(byMsgid))
    .filter(({ msgid }) => !/^(\d+:)?$/.test(msgid))
    .map(
      ({ msgctxt = "", msgid, msgid_plural, msgstr = [], comments = {} }) => ({
        context: msgctxt,
        source: msgid.slice(msgid.indexOf(":") + 1),
        translation: msgstr[0] ?? "",
        comments,
        obsolete,
        file,
        line: parseInt(msgid),
        ...(msgid_plural && { plural: { msgid_plural, msgstr } }),
      }),
    );
}

const ESCAPES: Record<string, string> = { "\t": "t", "\r": "r" };
const escaped = (text: string): string =>
  text.replace(/[\\"\t\r]/g, (sign) => `\\${ESCAPES[sign] ?? sign}`);

function sectionOf(entries: Entry[]): GetTextTranslationRecord {
  const blocks = entries.map(({ plural, ...entry }) => ({
    msgctxt: escaped(entry.context),
    msgid: escaped(entry.source),
    msgid_plural: plural?.msgid_plural && escaped(plural.msgid_plural),
    msgstr: (plural?.msgstr ?? [entry.translation]).map(escaped),
    comments: entry.comments,
  }));
  return { entries: Object.fromEntries(blocks.entries()) };
}

/** Lines are not folded, so that an edit to a text is an edit to one line. */
export function formatPo({ headers, comments, entries }: PoFile): string {
  const table = {
    charset: "utf-8",
    headers: { ...headers, "Content-Type": "text/plain; charset=UTF-8" },
    translations: { "": { "": { msgid: "", msgstr: [], comments } } },
  };
  const head = po.compile(table, { foldLength: 0 }).toString();
  // Where the library does the escaping, it also looks for line breaks that it will not use, which takes most of its time.
  const body = po
    .compile(
      {
        ...table,
        translations: sectionOf(entries.filter(({ obsolete }) => !obsolete)),
        obsolete: sectionOf(entries.filter(({ obsolete }) => obsolete)),
      },
      { foldLength: 0, escapeCharacters: false },
    )
    .toString();
  return head + body.replace(/^.*\n.*\n/, "");
}

const flagsOf = ({ flag = "" }: GetTextComment): string[] =>
  flag.split(/[,\n]/).map((it) => it.trim());

export const isFuzzy = ({ comments }: Entry): boolean =>
  flagsOf(comments).includes("fuzzy");

/** The words that an entry was translated from. One that awaits review keeps them in a `#| msgid` comment. */
export function translatedFrom(entry: Entry): string {
  const { previous } = entry.comments;
  if (!previous || !isFuzzy(entry)) return entry.source;
  try {
    const { translations } = po.parse(`${previous}\nmsgstr ""\n`);
    return Object.keys(Object.values(translations)[0]!)[0]!;
  } catch {
    return previous;
  }
}

/** Without the flag and the comment that ask for a review. */
export function reviewed({
  previous,
  ...comments
}: GetTextComment): GetTextComment {
  const flags = flagsOf(comments).filter((flag) => flag !== "fuzzy");
  return { ...comments, flag: flags.join(", ") || undefined };
}

export const isTranslated = ({ translation }: Entry): boolean =>
  /\S/.test(translation);

/** Whether a person has put anything into it. */
export const hasWork = (entry: Entry): boolean =>
  isTranslated(entry) ||
  !!(
    entry.comments.translator ||
    entry.comments.flag ||
    entry.plural?.msgstr.join("")
  );
