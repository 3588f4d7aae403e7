// `plural(n)` names a number's plural category, and `plural(n, "coin", "coins")` picks a form by it.
import { hasDraw } from "../../../../src/story/contents.ts";
import type { Expression } from "../../../../src/story/expression.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { memoise } from "../../../../src/story/maps.ts";
import { printed } from "./expression.ts";
import { requireNumber } from "./numbers.ts";
import type { Scope } from "./scope.ts";
import type { Typed } from "./types.ts";

const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];
/** Some languages have one more form for millions or fractions. Those take the last form, as in gettext. */
const EVERYDAY_NUMBERS = Array.from({ length: 200 }, (_, number) => number);

const formsOf = memoise((language: string) => {
  const rules = new Intl.PluralRules([language, "en"]);
  const found = EVERYDAY_NUMBERS.map((number) => rules.select(number));
  return CATEGORIES.flatMap(
    (category): [category: string, example: number][] => {
      const positive = found.indexOf(category as never, 1);
      const example = positive < 0 && found[0] === category ? 0 : positive;
      return example < 0 ? [] : [[category, example]];
    },
  );
});

/** Such as `one (1), other (2)`. */
export function describeForms(language: string): string {
  return formsOf(language)
    .map(([category, example]) => `${category} (${example})`)
    .join(", ");
}

export function compilePlural(
  number: Typed,
  forms: string[],
  scope: Scope,
): Typed {
  const { language, inText } = scope;
  const count = number.expression;
  requireNumber(number, "an argument of `plural`");
  if (!language || !inText)
    throw new Mistake(
      "bad-plural",
      "`plural` chooses words, so it can only be used inside a text.",
      "Compare the number itself.",
    );
  const categories = formsOf(language).map(([category]) => category);
  const category: Expression = ["plural", count, language];
  if (forms.length === 0) {
    const rules = new Intl.PluralRules([language, "en"]);
    // Fractions have forms of their own in some languages.
    const more =
      number.type === "decimal" ? rules.resolvedOptions().pluralCategories : [];
    const values = [...new Set([...categories, ...more, "other"])];
    return { type: "string", values, expression: category };
  }

  if (forms.length !== categories.length)
    throw new Mistake(
      "bad-plural",
      `\`plural\` was given ${forms.length} forms, and the language ${language} has ${categories.length}.`,
      `Give them in this order: ${describeForms(language)}.`,
    );
  if (hasDraw(count))
    throw new Mistake(
      "bad-plural",
      "`plural` reads its number more than once, so it cannot be a draw.",
      "Put the draw in a variable first.",
    );
  const withNumber = (form: string): Expression =>
    (form.split("#") as Expression[]).reduce((before, after) => [
      "+",
      ["+", before, printed(number, scope).expression],
      after,
    ]);
  const expression = forms
    .map(withNumber)
    .reduceRight((otherwise, form, at) => [
      "?",
      ["==", category, categories[at]!],
      form,
      otherwise,
    ]);
  return { type: "string", expression };
}
