import { InvalidArgumentError, Option } from "commander";
import {
  badLanguage,
  languageTag,
} from "../../compiler/translate/languages.ts";

/** `--lang`, whose value is a canonical language tag. */
export function languageOption(description: string): Option {
  return new Option("--lang <code>", description).argParser((written) => {
    const tag = languageTag(written);
    if (tag) return tag;
    throw new InvalidArgumentError(badLanguage(written).hint);
  });
}

/** For an option that may be repeated. It does not copy, since a route can have many thousands of answers. */
export function collect(value: string, earlier: string[] = []): string[] {
  earlier.push(value);
  return earlier;
}
