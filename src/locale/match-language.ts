/** The language with its script and region, as far as they can be told: `zh-TW` is `zh`, `Hant` and `TW`. */
function partsOf(tag: string): string[] {
  try {
    const { language, script, region } = new Intl.Locale(tag).maximize();
    return [`${language}-${script}`, `${language}-${script}-${region}`];
  } catch {
    return [];
  }
}

/** For the first wish that can be met: the same tag, or else the same region, or else the same language and script. */
export function matchLanguage(
  wishes: readonly string[],
  offered: readonly string[],
): string | undefined {
  for (const wish of wishes) {
    if (offered.includes(wish)) return wish;
    for (const part of partsOf(wish).reverse()) {
      const found = offered.find((code) => partsOf(code).includes(part));
      if (found) return found;
    }
  }
  return undefined;
}
