// Language tags, and which of them a game has.
import type { Language } from "../../../src/delivery/site-data.ts";
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";

const RIGHT_TO_LEFT =
  /^(Adlm|Arab|Aran|Hebr|Mand|Nkoo|Rohg|Samr|Syrc|Thaa|Yezi)$/;
const PO_FILE = /^locales\/([^/]+)\/(.+)\.po$/is;

/** One language's folder under content/locales/. */
export interface Locale {
  code: string;
  /** Under content/, as spelt on disk. */
  folder: string;
  /** From a name such as `act-1/pier` to its .po file under content/. */
  files: Map<string, string>;
}

/** gettext and Weblate write `pt_BR` for `pt-BR`. Undefined for what is no language tag. */
export function languageTag(written: string): string | undefined {
  if (!/^[a-z]{2,3}([-_]|$)/i.test(written)) return undefined;
  try {
    return Intl.getCanonicalLocales(written.replaceAll("_", "-"))[0];
  } catch {
    return undefined;
  }
}

export const sourceLanguage = ({ gameFile }: Project): string =>
  Intl.getCanonicalLocales(gameFile.language)[0]!;

export function badLanguage(written: string): Mistake {
  return new Mistake(
    "bad-language",
    `\`${written}\` is not a language tag.`,
    "Use one such as ja, pt-BR or zh-Hant.",
  );
}

export function directionOf(code: string): Language["dir"] {
  const { script = "" } = new Intl.Locale(code).maximize();
  return RIGHT_TO_LEFT.test(script) ? "rtl" : "ltr";
}

export function describeLanguage(code: string): Language {
  const names = new Intl.DisplayNames([code, "en"], { type: "language" });
  const name = names.of(new Intl.Locale(code).baseName)!;
  return {
    code,
    name: name.replace(/^./u, (first) => first.toLocaleUpperCase(code)),
    dir: directionOf(code),
  };
}

export function emptyLocale(code: string): Locale {
  return { code, folder: `locales/${code}`, files: new Map() };
}

/** By language tag. The source language is first, whether or not it has files. */
export function findLocales(project: Project): {
  locales: Map<string, Locale>;
  diagnostics: Diagnostic[];
} {
  const source = sourceLanguage(project);
  const locales = new Map([[source, emptyLocale(source)]]);
  const refused = new Map<string, Diagnostic>();
  for (const file of project.files) {
    const [, written, name] = PO_FILE.exec(file) ?? [];
    if (!written || !name || refused.has(written)) continue;
    const code = languageTag(written);
    const locale = code && (locales.get(code) ?? emptyLocale(code));
    const folder = file.slice(0, "locales/".length) + written;
    if (!locale || (locale.files.size > 0 && locale.folder !== folder)) {
      const mistake = locale
        ? twoFolders(locale.folder, folder)
        : badLanguage(written);
      refused.set(written, mistake.at({ file: `content/${file}` }));
      continue;
    }
    locale.folder = folder;
    locale.files.set(name.normalize("NFC"), file);
    locales.set(locale.code, locale);
  }
  return { locales, diagnostics: [...refused.values()] };
}

function twoFolders(first: string, second: string): Mistake {
  return new Mistake(
    "bad-language",
    `content/${first} and content/${second} name the same language.`,
    "Move the files into one of them.",
  );
}
