// Tells a fix of spelling, punctuation or markup from a change of words. In doubt, the words have changed.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { distance } from "fastest-levenshtein";
import type NSpell from "nspell";
import { plainText } from "../../../src/story/text.ts";
import { memoise } from "../../../src/story/maps.ts";
import { hasSwappedLetters } from "../diagnostics/suggest.ts";
import type { Project } from "./project.ts";

/** What does not change the words: a cue that is no condition, a link's address, a tag, ruby's reading, emphasis. */
const MARKUP =
  /`(?!(?:if|else|end)\b)[^`]*`|(?<=\])\([^)]*\)|<\/?[A-Z][^<>]*>|\{(?=[^{}|]+\|[^{}|]+\})|(?<=\{[^{}|]+)\|[^{}|]+\}|[*_](?![^{}]*\})/g;
/** Logic, a number or a sign, each compared exactly; or else a word. */
const TOKEN =
  /(`[^`]*`|\{[^{}]*\}|(?:(?<![\p{L}\p{N}])-)?\p{N}+(?:[.,:]\p{N}+)*|[\p{Sc}\p{Extended_Pictographic}%])|[\p{L}\p{M}]+(?:'[\p{L}\p{M}]+)*/gu;
/** In other scripts, one sign is often a whole word. */
const SPELT =
  /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}\p{M}']+$/u;
/** Without a dictionary, shorter words are too often one letter away from another. */
const LONG_WORD = 5;

function wordsOf(text: string): string[] {
  const plain = text.normalize().replace(MARKUP, "").replaceAll("’", "'");
  return Array.from(plain.matchAll(TOKEN), ([word, exact]) =>
    exact ? `(${exact.replace(/\s/g, "")})` : word.toLowerCase(),
  );
}

/** `after` stands in the project, which is in the language of both. */
export function saysTheSame(
  project: Project,
  before: string,
  after: string,
): boolean {
  if (before === after) return true;
  const [old, now] = [wordsOf(before), wordsOf(after)];
  const letters = (words: string[]): string =>
    words.join("").replaceAll("'", "");
  return (
    letters(old) === letters(now) ||
    (old.length === now.length &&
      old.every(
        (word, at) => word === now[at] || isFix(project, word, now[at]!),
      ))
  );
}

/** A fix turns what is no word into a word that is close to it. */
function isFix(project: Project, old: string, now: string): boolean {
  if (old.replaceAll("'", "") === now.replaceAll("'", "")) return true;
  const isSlip = isSlipOfTheHand(old, now);
  const edits = isSlip ? 1 : distance(old, now);
  if (!SPELT.test(old + now) || edits > (now.length >= 8 ? 2 : 1)) return false;
  const uses = (word: string): number =>
    vocabularyOf(project.scenes).get(word) ?? 0;
  if (uses(old) > 0) return false;

  const isEnglish = /^en\b/i.test(project.game.language);
  if (isEnglish && isInDictionary(old)) return false;
  if (isEnglish && isInDictionary(now)) return true;
  // The line itself is one use of the new word.
  return edits === 1 && now.length >= LONG_WORD && (isSlip || uses(now) > 1);
}

/** An accent, a doubled letter, or two letters swapped. */
function isSlipOfTheHand(old: string, now: string): boolean {
  const bare = (word: string): string =>
    word
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .replace(/(.)\1+/gu, "$1");
  return bare(old) === bare(now) || hasSwappedLetters(old, now);
}

/** How often the story's messages use each word. */
const vocabularyOf = memoise((scenes: Project["scenes"]) => {
  const counts = new Map<string, number>();
  for (const { scene } of scenes.values())
    for (const op of scene.ops)
      for (const word of op.op === "say" ? wordsOf(plainText(op.text)) : [])
        counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
});

let english: NSpell | undefined;

/** Names are listed with their capital. The dictionary is read on first use, which most builds never reach. */
function isInDictionary(word: string): boolean {
  if (!english) {
    const require = createRequire(import.meta.url);
    const folder = path.dirname(require.resolve("dictionary-en"));
    const read = (name: string): Buffer =>
      readFileSync(path.join(folder, name));
    const open: typeof NSpell = require("nspell");
    english = open(read("index.aff"), read("index.dic"));
  }
  return english.correct(word.toUpperCase());
}
