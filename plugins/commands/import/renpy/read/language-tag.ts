// Ren'Py's names for languages.
import { memoise } from "../../../../../src/story/maps.ts";

const ODD_NAMES: Record<string, string> = {
  schinese: "zh-Hans",
  simplifiedchinese: "zh-Hans",
  chinesesimplified: "zh-Hans",
  tchinese: "zh-Hant",
  traditionalchinese: "zh-Hant",
  chinesetraditional: "zh-Hant",
  brazilian: "pt-BR",
  brazilianportuguese: "pt-BR",
  ptbr: "pt-BR",
  latam: "es-419",
};

/** A language tag for one of Ren'Py's names, which is usually the language's name in English or in itself. */
export const tagOf = memoise((name: string): string | undefined => {
  const simple = (text = ""): string =>
    text
      .normalize("NFD")
      .toLowerCase()
      .replace(/[^a-z]/g, "");
  const wanted = simple(name);
  if (Object.hasOwn(ODD_NAMES, wanted)) return ODD_NAMES[wanted];
  const english = new Intl.DisplayNames("en", {
    type: "language",
    fallback: "none",
  });
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((code) => english.of(code));
  const code =
    codes.find(
      (code) => code === wanted || simple(english.of(code)) === wanted,
    ) ??
    codes.find(
      (code) =>
        simple(new Intl.DisplayNames(code, { type: "language" }).of(code)) ===
        wanted,
    );
  return code && Intl.getCanonicalLocales(code)[0];
});
