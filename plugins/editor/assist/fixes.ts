// Does what a diagnostic's hint says, where that takes no thought.
import { distance } from "fastest-levenshtein";
import { slug } from "github-slugger";
import { stringify } from "yaml";
import { own } from "../../../src/story/values.ts";
import type { Diagnostic } from "../../compiler/diagnostics/diagnostic.ts";
import { IDENTIFIER } from "../../compiler/project/game-schema.ts";
import { gameFileOf } from "../names/everywhere.ts";
import { withEntry } from "../text/yaml.ts";
import type { View } from "./view.ts";

export interface Fix {
  title: string;
  /** From the game's folder. It may have to be made. */
  file: string;
  change(text: string): string;
}

type Fixer = (view: View, diagnostic: Diagnostic) => Fix | undefined;

const WORD = /#?[\p{L}\p{M}\p{N}_$./%-]+/u.source;
const WORD_START = /(?<![\p{L}\p{N}_./%-](?!#))/u.source;

const changeLine =
  (line: number, change: (written: string) => string) =>
  (text: string): string => {
    const lines = text.split("\n");
    return lines.with(line - 1, change(lines[line - 1]!)).join("\n");
  };

const lineOf = ({ text }: View, { line }: Diagnostic): string =>
  text.split("\n")[line - 1] ?? "";

/** The misspelling is the word there that is closest to the hint's, among those that the message names. */
const nearestName: Fixer = (view, diagnostic) => {
  const { code, line, column, message, hint } = diagnostic;
  const [, suggested] =
    /(?:Did you mean|Is it) `(.+?)`\?/.exec(`${hint} ${message}`) ?? [];
  if (!suggested) return undefined;
  const more = suggested.split(" ").length - 1;
  const words = `${WORD_START}(?=(${WORD}(?: ${WORD}){${more}}))`;
  const [wrong] = [
    ...lineOf(view, diagnostic).matchAll(new RegExp(words, "gu")),
  ]
    .filter(({ 1: word, index }) => index >= column - 1 && word !== suggested)
    .map(({ 1: word, index }) => ({
      word: word!,
      index,
      cost:
        distance(word!.toLowerCase(), suggested.toLowerCase()) +
        (message.includes(word!) ? 0 : suggested.length),
    }))
    .sort((a, b) => a.cost - b.cost);
  if (!wrong) return undefined;
  const { word, index } = wrong;
  const meant =
    code === "unknown-speaker" && /^\p{Lu}/u.test(word)
      ? suggested.replace(/^./u, (first) => first.toUpperCase())
      : suggested;
  return {
    title: `Change to ${meant}`,
    file: view.file,
    change: changeLine(
      line,
      (text) => text.slice(0, index) + meant + text.slice(index + word.length),
    ),
  };
};

const declareCharacter: Fixer = ({ project }, { code, message }) => {
  const [, name = ""] = /^"(.+)" is not a declared/.exec(message) ?? [];
  const key = slug(name).replaceAll("-", "_");
  if (code !== "unknown-speaker" || !IDENTIFIER.test(key)) return undefined;
  const entry = stringify({ name }, { collectionStyle: "flow" }).trim();
  return {
    title: `Declare the character ${name}`,
    file: gameFileOf(project),
    change: (text) => withEntry(text, ["characters"], `${key}: ${entry}`),
  };
};

/** By how it is used, from what stands before and after it. */
function firstValue(before: string, after: string): string {
  if (/^\.(has|size)\b/.test(after) || /\b(to|from) +$/.test(before))
    return "[]";
  if (/^ *[!=]?= *["“']/.test(after) || /\binput +$/.test(before)) return '""';
  if (/^ *[!=]?= *(true|false)\b/.test(after)) return "false";
  if (/^ *[-+*/!=<>]+ *\d+\.\d/.test(after)) return "0.0";
  const isTested =
    /(\b(if|needs|not|and|or|while) +|!)$/.test(before) &&
    /^ *(`|"|\)|\?|&&|\|\||and\b|or\b)/.test(after);
  return isTested ? "false" : "0";
}

const declareVariable: Fixer = (view, diagnostic) => {
  const { project } = view;
  const [, written] =
    /There is no variable `(.+?)`\./.exec(diagnostic.message) ?? [];
  if (!written) return undefined;
  const name = written.replace(/\.(size|has)$/, "");
  const [key, owner, ...rest] = name.split(".").reverse();
  const isOwned =
    owner === "meta" || own(project.gameFile.characters, owner ?? "");
  if (rest.length > 0 || (owner && !isOwned)) return undefined;
  const line = lineOf(view, diagnostic);
  const at = line.indexOf(name, diagnostic.column - 1);
  const value = firstValue(line.slice(0, at), line.slice(at + name.length));
  const path =
    owner && owner !== "meta"
      ? ["characters", owner, "vars"]
      : [owner ?? "vars"];
  return {
    title: `Declare the variable ${name}`,
    file: gameFileOf(project),
    change: (text) => withEntry(text, path, `${key}: ${value}`),
  };
};

const addBlankLine: Fixer = ({ file }, { line, column, hint }) => {
  if (!/put a blank line (before it|between them)/i.test(hint))
    return undefined;
  return {
    title: "Add a blank line before it",
    file,
    // What stands before the line keeps the blank one inside a quote.
    change: changeLine(
      line,
      (text) =>
        `${/^[\s>]*/.exec(text.slice(0, column - 1))![0].trimEnd()}\n${text}`,
    ),
  };
};

const createSection: Fixer = (view, { code, line, column }) => {
  if (code !== "unknown-target") return undefined;
  const { scenes } = view.project;
  const [file, section] =
    view
      .occurrences()
      .filter(({ place }) => place.line === line && place.column >= column)
      .filter(({ kind }) => kind === "section" || kind === "scene")
      .sort((a, b) => b.name.length - a.name.length)
      .map(({ name }) => name.split("#") as [string, string?])
      .find(([file, section]) => {
        const labels = scenes.get(file)?.scene.labels;
        return !labels || (section && own(labels, section) === undefined);
      }) ?? [];
  if (!file || file.startsWith("..") || (section && slug(section) !== section))
    return undefined;
  const title = (section ?? file.replace(/^.*\/|\.\w+$/g, ""))
    .replace(/(?<=[^-])-(?=[^-])/g, " ")
    .replace(/^[a-z]/, (first) => first.toUpperCase());
  return {
    title: section
      ? `Create the section #${section} in ${file}`
      : `Create ${file}`,
    file: scenes.get(file)?.path ?? `content/${file}`,
    change: (text) => `${text.trim() && `${text.trimEnd()}\n\n`}# ${title}\n`,
  };
};

const FIXERS = [
  nearestName,
  declareCharacter,
  declareVariable,
  addBlankLine,
  createSection,
];

export const fixesFor = (view: View, diagnostic: Diagnostic): Fix[] =>
  FIXERS.flatMap((fixer) => fixer(view, diagnostic) ?? []);
