// The interface's words: ours, in the languages that we ship, and those of the game's own screens.
import { matchLanguage } from "../../../src/locale/match-language.ts";
import { SHIPPED, type WordLists } from "../../../src/locale/words.ts";
import { own } from "../../../src/story/values.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";
import { BUILT_IN_SCREENS, screensOf } from "../screens/built-in.ts";
import { featuresOf } from "../screens/features.ts";
import type { Catalog } from "./catalog.ts";
import { builtInWords } from "./interface-words.ts";
import { sourceLanguage } from "./languages.ts";
import { useTranslations, type Outcome } from "./outcome.ts";
import type { Part, Text } from "./part.ts";

interface InterfaceText extends Text {
  key: string;
}

export const placeholdersOf = (text: string): string[] =>
  [...new Set(text.match(/\{[^{}]*\}/g))].sort();

function labelsOf({ config }: Project): [key: string, label: string][] {
  const labels = Object.entries(config.strings ?? {});
  for (const [name, setting] of Object.entries(config.settings ?? {})) {
    labels.push([`setting.${name}`, setting.label]);
    if ("options" in setting)
      for (const [value, label] of Object.entries(setting.options))
        labels.push([`setting.${name}.${value}`, label]);
  }
  for (const [name, { title }] of Object.entries(config.modes ?? {}))
    if (title) labels.push([`mode.${name}`, title]);
  return labels;
}

export function interfacePart(
  project: Project,
  language: string,
): Part<InterfaceText> {
  const shipped = matchLanguage([language], ["en", ...SHIPPED]);
  const ours = shipped ? builtInWords(shipped as keyof WordLists) : {};
  const screens = screensOf(project);
  const features = featuresOf(project);
  const isUsed = (name: string): boolean =>
    name === "table"
      ? project.tables.size > 0
      : name in screens || (own(features, name) ?? !(name in BUILT_IN_SCREENS));
  const isSource = language === sourceLanguage(project);
  const texts = new Map<string, InterfaceText>();
  function add(
    key: string,
    source: string,
    note: string,
    builtIn?: string,
  ): void {
    const context = `interface ${key}`;
    texts.set(key, { key, context, source, builtIn, notes: [note] });
  }
  for (const [key, source] of Object.entries(builtInWords("en")))
    if (isUsed(key.split(".")[0]!))
      add(key, source, "The interface", ours[key]);
  const origin = "From paperstage.config.ts";
  for (const [key, source] of labelsOf(project))
    add(key, source, origin, isSource ? source : undefined);
  return { name: "interface", texts: [...texts.values()] };
}

export function translateInterface(
  project: Project,
  catalog: Catalog,
): Outcome & { strings: Record<string, string> } {
  const part = interfacePart(project, catalog.locale.code);
  const words = new Map(part.texts.map((text) => [text, text.builtIn]));
  const outcome = useTranslations(catalog, part, (text, { translation }) => {
    const [found, expected] = [translation, text.source].map((it) =>
      placeholdersOf(it).join(" "),
    );
    if (found !== expected)
      throw new Mistake(
        "bad-placeholder",
        `This translation has ${found || "no placeholder"}, and its source has ${expected || "none"}.`,
        "Keep the source's names in braces as they are, in any order.",
      );
    words.set(text, translation.trim());
  });
  const present = [...words.values()].filter(Boolean);
  const strings = [...words].map(
    ([{ key, source }, translation]) => [key, translation ?? source] as const,
  );
  return {
    ...outcome,
    translated: present.length,
    strings: Object.fromEntries(strings),
  };
}
