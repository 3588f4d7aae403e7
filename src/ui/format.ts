// Numbers and dates in the page's language.
import { memoise } from "../story/maps.ts";
import { pageLanguage } from "../system/page-language.ts";

/** The browser's own tag brings the player's order of day and month. */
const locale = (): string =>
  navigator.languages.find((tag) => tag.startsWith(`${pageLanguage()}-`)) ??
  pageLanguage();

// Making a format takes far longer than using one.
const timeFormat = memoise(
  (tag: string) =>
    new Intl.DateTimeFormat(tag, { dateStyle: "medium", timeStyle: "short" }),
);
const unitFormat = memoise((key: string) => {
  const [tag, unit] = key.split(" ");
  return new Intl.NumberFormat(tag, {
    style: "unit",
    unit,
    maximumFractionDigits: 0,
  });
});

export const formatTime = (time: number): string =>
  timeFormat(locale()).format(time);

export const formatUnit = (
  value: number,
  unit: "percent" | "millisecond" | "megabyte",
): string => unitFormat(`${locale()} ${unit}`).format(value);
