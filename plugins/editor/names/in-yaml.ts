// The names in a value of game.yaml, a table or a scenario. The compiler places those only at their entry.
import { attempt } from "../../compiler/diagnostics/diagnostic.ts";
import {
  namedPicture,
  splitExtension,
} from "../../compiler/project/asset-index.ts";
import type { Project } from "../../compiler/project/project.ts";
import {
  KIND_OF_KEYS,
  type SymbolKind,
} from "../../compiler/project/symbols.ts";
import { pictureCalled } from "../../compiler/scene/commands/looks.ts";
import { withoutQuoted } from "../../compiler/scene/find-name.ts";
import { targetOf } from "../../compiler/scene/links.ts";
import { own } from "../../../src/story/values.ts";
import type { YamlScalar } from "../text/yaml.ts";
import type { Occurrence } from "./occurrence.ts";

/** What a key or a value is. */
export type Meaning =
  /** A name, less the start that goes without saying. */
  | { is: SymbolKind; prefix?: string; defines?: boolean }
  /** `file.md#section`; a picture by its name or its path; text with braces. */
  | { is: "place" | "picture" | "text" }
  | { is: "code"; parameters?: string[] }
  | { is: "look"; who: string };

/** That of a value of the variable. */
export function keysOf(
  { game }: Project,
  variable: string,
): Meaning | undefined {
  const is = own(KIND_OF_KEYS, own(game.vars, variable)?.keysOf ?? "");
  return is && { is };
}

/** A dotted name that is not called. */
const NAME = /[\p{L}_$][\p{L}\p{M}\p{N}_$.]*(?![\p{L}\p{M}\p{N}_$.])/gu;
const KEY = /(?<=(["']))[^"'\\]+(?=\\?\1)/g;
const VISITS = /(?<=visits\(\s*\\?["'])[^"'\\]+/g;

export function namesIn(
  project: Project,
  { source, placeOf }: Pick<YamlScalar, "source" | "placeOf">,
  meaning: Meaning,
): Occurrence[] {
  const found: Occurrence[] = [];
  function add(kind: SymbolKind, name: string, at = 0, written = source): void {
    found.push({ kind, name, place: placeOf(at, written.length) });
  }

  function readPlace(link: string, at: number): void {
    const target = attempt([], placeOf(), () => targetOf(".", link));
    if (!target) return;
    const [file = "", section] = link.split("#");
    if (file) add("scene", target.file, at, file);
    if (section) {
      const name = `${target.file}#${target.section}`;
      add("section", name, at + file.length + 1, section);
    }
  }

  function readCode(code: string, from: number, hidden: string[] = []): void {
    const tables = new Set<string | undefined>();
    for (const { 0: word, index } of withoutQuoted(code).matchAll(NAME)) {
      const isCalled = code[index + word.length] === "(";
      const name = [isCalled ? "" : word, word.replace(/\.\w*$/, "")].find(
        (it) =>
          own(project.game.vars, it) &&
          !(isCalled && it === word) &&
          !hidden.includes(it),
      );
      if (!name) continue;
      add("variable", name, from + index, name);
      tables.add(project.game.vars[name]!.keysOf);
    }
    for (const { 0: key, index } of code.matchAll(KEY))
      for (const table of tables)
        if (own(project.context.keys, table ?? "")?.includes(key))
          add(KIND_OF_KEYS[table!]!, key, from + index, key);
    for (const { 0: link, index } of code.matchAll(VISITS))
      readPlace(link, from + index);
  }

  switch (meaning.is) {
    case "place":
      readPlace(source, 0);
      break;
    case "code":
      readCode(source, 0, meaning.parameters);
      break;
    case "text":
      for (const { 1: code, index } of source.matchAll(/\\.|\{([^{}]*)\}/g))
        if (code && !/^[^|"']+[|｜][^|]+$/.test(code))
          readCode(code, index + 1);
      break;
    case "picture": {
      const { file } = namedPicture(project.files, source) ?? {};
      if (file) add("asset", splitExtension(file)[0]);
      break;
    }
    case "look":
      for (const { 0: word, index } of source.matchAll(
        /[^\s,:-][^\s,:]*(?![^\s,])/g,
      )) {
        const key = pictureCalled(project.context, meaning.who, word);
        if (key) add("asset", key, index, word);
      }
      break;
    default:
      add(meaning.is, (meaning.prefix ?? "") + source);
      found[0]!.defines = meaning.defines;
  }
  return found;
}
