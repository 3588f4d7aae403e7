// Numbers and dates in the page's language.
import { pageLanguage } from "../system/page-language.ts";

const formats = new Map<string, Intl.NumberFormat | Intl.DateTimeFormat>();

/** Making a format takes far longer than using one. */
function shared<Format extends Intl.NumberFormat | Intl.DateTimeFormat>(
  kind: string,
  make: (language: string) => Format,
): Format {
  const lang = pageLanguage();
  // The browser's own tag brings the player's order of day and month.
  const language =
    navigator.languages.find((tag) => tag.startsWith(`${lang}-`)) ?? lang;
  const key = `${language} ${kind}`;
  if (!formats.has(key)) formats.set(key, make(language));
  return formats.get(key) as Format;
}

export function formatTime(time: number): string {
  return shared(
    "time",
    (language) =>
      new Intl.DateTimeFormat(language, {
        dateStyle: "medium",
        timeStyle: "short",
      }),
  ).format(time);
}

export function formatUnit(
  value: number,
  unit: "percent" | "millisecond" | "megabyte",
): string {
  return shared(
    unit,
    (language) =>
      new Intl.NumberFormat(language, {
        style: "unit",
        unit,
        maximumFractionDigits: 0,
      }),
  ).format(value);
}
