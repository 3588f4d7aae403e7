// One source line is one paragraph, so no markup can span two messages. A backslash at its end takes in the next.
import type { Code, Construct, State, Token } from "micromark-util-types";

const BACKSLASH = 92;

// micromark gives line endings the codes below -2, and a tab the codes -2 and -1.
export const isLineEnd = (code: Code): code is null =>
  code === null || code < -2;
const isSpace = (code: Code): boolean =>
  code === 32 || code === -2 || code === -1;

export const line: Construct = {
  name: "storyLine",
  tokenize(effects, ok, nok) {
    let escaping = false;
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
      if (isLineEnd(code))
        return escaping && code !== null
          ? effects.check(nextLine, goOn, finish)(code)
          : finish(code);
      escaping = code === BACKSLASH && !escaping;
      effects.consume(code);
      return inside;
    };
    const goOn: State = (code) => {
      effects.consume(code);
      effects.exit("chunkText");
      return open;
    };
    const finish: State = (code) => {
      effects.exit("chunkText");
      effects.exit("paragraph");
      return ok(code);
    };
    return this.interrupt ? nok : start;
  },
};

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
