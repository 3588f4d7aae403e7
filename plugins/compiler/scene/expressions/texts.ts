// The functions of text.
import { evaluate } from "../../../../src/story/expression.ts";
import type { Builtins } from "./calls.ts";
import { call } from "./types.ts";

/** The languages for which Unicode itself has other capitals, so that every browser knows them. */
const OWN_CAPITALS = /^(tr|az|lt)\b/i;

const change = (name: string): Builtins[string] => ({
  usage: `${name}(word)`,
  takes: ["text", 1, 1],
  compile([{ expression, values }], { language = "" }) {
    const more = OWN_CAPITALS.test(language) ? [language] : [];
    const changed = values?.map((value) =>
      String(evaluate(call(`text.${name}`, value, ...more), {} as never)),
    );
    return {
      type: "string",
      values: changed && [...new Set(changed)],
      expression: call(`text.${name}`, expression, ...more),
    };
  },
});

export const TEXT_FUNCTIONS: Builtins = {
  lower: change("lower"),
  upper: change("upper"),
  capitalize: change("capitalize"),
  trim: change("trim"),
};
