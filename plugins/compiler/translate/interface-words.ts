// Collects what the page's source declares with `defineWords`.
import { readFileSync } from "node:fs";
import path from "node:path";
import { runInThisContext } from "node:vm";
import { parseExpressionAt } from "acorn";
import type { WordLists } from "../../../src/locale/words.ts";
import { walkFiles } from "../project/list-files.ts";
import { PACKAGE_ROOT } from "../project/package-root.ts";
import { BUILT_IN_SCREENS } from "../screens/built-in.ts";

/** The source text of each call's argument. */
export const wordListsIn = (code: string): string[] =>
  [...code.matchAll(/(?<== defineWords\()\{/g)].map(({ index }) =>
    code.slice(
      index,
      parseExpressionAt(code, index, { ecmaVersion: 2020 }).end,
    ),
  );

let declared: { file: string; lists: WordLists }[] | undefined;

function declaredWords(): NonNullable<typeof declared> {
  const cwd = path.join(PACKAGE_ROOT, "src");
  return (declared ??= walkFiles(cwd)
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) =>
      wordListsIn(readFileSync(path.join(cwd, file), "utf8")).map((text) => ({
        file,
        lists: runInThisContext(`(${text})`),
      })),
    ));
}

export const builtInWords = (
  language: keyof WordLists,
): Record<string, string> =>
  Object.assign({}, ...declaredWords().map(({ lists }) => lists[language]));

/** Whether the first page can do without it. The title may have a button for any screen. */
export const isLaterWord = (key: string): boolean =>
  !Object.hasOwn(BUILT_IN_SCREENS, key) &&
  declaredWords().some(
    ({ file, lists }) =>
      file !== "locale/first-words.ts" && Object.hasOwn(lists.en, key),
  );
