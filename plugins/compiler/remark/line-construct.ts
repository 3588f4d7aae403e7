// One source line is one paragraph, so no markup can span two messages.
import type {
  Code,
  Construct,
  Effects,
  State,
  Token,
  TokenizeContext,
} from "micromark-util-types";

/** Emphasis and brackets take quadratic time to pair. */
export const MAX_MARKS = 2000;

const BACKSLASH = 92;
const IS_MARK = new Uint8Array(128);
for (const mark of "*_`[{<\\") IS_MARK[mark.charCodeAt(0)] = 1;

// micromark gives line endings the codes below -2, and a tab the codes -2 and -1.
export const isLineEnd = (code: Code): code is null =>
  code === null || code < -2;
const isSpace = (code: Code): boolean =>
  code === 32 || code === -2 || code === -1;

export class TooManyMarks extends Error {
  readonly line: number;

  constructor(line: number) {
    super(`The message has more than ${MAX_MARKS} marks of Markdown.`);
    this.line = line;
  }
}

export const line: Construct = { name: "storyLine", tokenize: tokenizeLine };

function tokenizeLine(
  this: TokenizeContext,
  effects: Effects,
  ok: State,
  nok: State,
): State {
  let marks = 0;
  let escaping = false;
  let spaced = false;
  let chunk: Token | undefined;

  const start: State = (code) => {
    effects.enter("paragraph");
    return open(code);
  };
  const open: State = (code) => {
    const previous = chunk;
    chunk = effects.enter("chunkText", { contentType: "text", previous });
    if (previous) previous.next = chunk;
    escaping = false;
    return inside(code);
  };
  const inside: State = (code) => {
    if (isLineEnd(code)) {
      if (marks > MAX_MARKS) throw new TooManyMarks(chunk!.start.line);
      return escaping && code !== null
        ? effects.check(nextLine, goOn, finish)(code)
        : finish(code);
    }
    if (code < 128 && IS_MARK[code] === 1) marks++;
    if (code === BACKSLASH) {
      escaping = spaced || !escaping;
      spaced = false;
    } else if (escaping) {
      escaping = spaced = isSpace(code);
    }
    effects.consume(code);
    return inside;
  };
  const goOn: State = (code) => {
    effects.consume(code);
    effects.exit("chunkText");
    return open;
  };
  const finish: State = (code) => {
    const token = effects.exit("chunkText");
    // Most lines have no markup, and need no third pass over their characters.
    if (marks === 0) {
      token.type = "data";
      token.contentType = undefined;
    }
    effects.exit("paragraph");
    return ok(code);
  };
  return this.interrupt ? nok : start;
}

/** Whether the line after a backslash is text, and not blank, a heading or a rule. */
const nextLine: Construct = {
  partial: true,
  tokenize(effects, ok, nok) {
    const indent: State = (code) => {
      if (isSpace(code)) {
        effects.consume(code);
        return indent;
      }
      effects.exit("lineEnding");
      if (isLineEnd(code)) return nok(code);
      return effects.interrupt(this.parser.constructs.flow, nok, ok)(code);
    };
    return (code) => {
      effects.enter("lineEnding");
      effects.consume(code);
      return indent;
    };
  },
};

/** As CommonMark's hard break, but spaces may follow the backslash. */
export const hardBreak: Construct = {
  name: "storyBreak",
  tokenize(effects, ok, nok) {
    const after: State = (code) => {
      if (isSpace(code)) {
        effects.consume(code);
        return after;
      }
      if (code === null || code >= -2) return nok(code);
      effects.exit("hardBreakEscape");
      return ok(code);
    };
    return (code) => {
      effects.enter("hardBreakEscape");
      effects.consume(code);
      return after;
    };
  },
};
