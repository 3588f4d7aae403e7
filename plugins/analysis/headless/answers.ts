// How an answer written as text becomes the machine's input. Routes, tests and `play` all go by this.
import type { MenuOption, State } from "../../../src/story/state.ts";
import type { Input } from "../../../src/story/story.ts";
import { plainText } from "../../../src/story/text.ts";
import { Mistake } from "../../compiler/diagnostics/diagnostic.ts";
import { suggest } from "../../compiler/diagnostics/suggest.ts";

/** Lets a timed choice run out. */
export const TIMEOUT = "#timeout";

const tidy = (text: string): string =>
  text.normalize("NFC").replace(/\s+/g, " ").trim();

/** An option's shown text, or `#2` for the second listed; the value for an input; the outcome of a table or a component. */
export function inputFor({ rest }: Pick<State, "rest">, answer: string): Input {
  if (rest.type !== "choice") return { type: "answer", value: answer };

  // A number means a place in the list, even where another option has it as its text.
  const numbered = /^#\d+$/.test(answer)
    ? rest.options[Number(answer.slice(1)) - 1]
    : undefined;
  if (numbered?.enabled) return { type: "choose", id: numbered.id };

  const texts = rest.options.map(({ text }) => tidy(plainText(text)));
  const named = rest.options.filter((_, at) => texts[at] === tidy(answer));
  const option: MenuOption | undefined =
    numbered ?? named.find(({ enabled }) => enabled) ?? named[0];
  if (option?.enabled) return { type: "choose", id: option.id };
  if (answer === TIMEOUT && rest.timeout !== undefined)
    return { type: "timeout" };

  const open = texts.filter((_, at) => rest.options[at]!.enabled);
  throw badAnswer(
    option
      ? `"${answer}" cannot be picked now${option.reason ? `: ${option.reason}` : "."}`
      : `"${answer}" is not an option here.`,
    suggest(answer, open),
  );
}

export function badAnswer(message: string, hint: string): Mistake {
  return new Mistake("bad-answer", message, hint);
}
