/** The language with its script and region, as far as they can be told: `zh-TW` is `zh`, `Hant` and `TW`. */
function partsOf(tag: string): string[] {
  try {
    const { language, script, region } = new Intl.Locale(tag).maximize();
    return [`${language}-${script}`, `${language}-${script}-${region}`];
  } catch {
    return [];
  }
}

/** For the first preferred language that is offered: the same tag, or else the same region, or else the same language and script. */
export function matchLanguage(
  preferred: readonly string[],
  offered: readonly string[],
): string | undefined {
  for (const tag of preferred) {
    if (offered.includes(tag)) return tag;
    for (const part of partsOf(tag).reverse()) {
      const found = offered.find((code) => partsOf(code).includes(part));
      if (found) return found;
    }
  }
  return undefined;
}
