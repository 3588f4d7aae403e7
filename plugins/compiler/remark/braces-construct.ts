// `{…}` is read before emphasis, so `{a * b}` is arithmetic.
import type { Construct, State } from "micromark-util-types";
import { isLineEnd } from "./line-construct.ts";

declare module "micromark-util-types" {
  interface TokenTypeMap {
    braces: "braces";
  }
}

const [OPEN, CLOSE, BACKSLASH] = [123, 125, 92];

/** A brace between two of `quotes` is part of a string. */
function bracesWith(quotes: number[]): Construct {
  return {
    name: "storyBraces",
    tokenize(effects, ok, nok) {
      let quote: number | undefined;
      let escaped = false;
      const inside: State = (code) => {
        if (isLineEnd(code) || (code === OPEN && !quote)) return nok(code);
        effects.consume(code);
        if (code === CLOSE && !quote) {
          effects.exit("braces");
          return ok;
        }
        if (!quote && quotes.includes(code)) quote = code;
        else if (code === quote && !escaped) quote = undefined;
        escaped = code === BACKSLASH && !escaped;
        return inside;
      };
      return (code) => {
        effects.enter("braces");
        effects.consume(code);
        return inside;
      };
    },
  };
}

/** The second is for ruby with an apostrophe, which opens no string. */
export const braces = [bracesWith([34, 39]), bracesWith([])];
