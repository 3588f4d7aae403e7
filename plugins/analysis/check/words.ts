import type { Op } from "../../../src/story/program.ts";
import { plainText, type Template } from "../../../src/story/text.ts";
import type { Project } from "../../compiler/project/project.ts";

export interface WordCounts {
  total: number;
  /** To read all of it. */
  minutes: number;
  /** By path. */
  files: Record<string, number>;
  /** By character key. The rest is narration and options. */
  speakers: Record<string, number>;
}

const WORDS_A_MINUTE = 200;
const CHARACTERS_A_MINUTE = 400;

/** Chinese and Japanese are counted by the character, as their writers do. */
const CHARACTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/gu;
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const WORD = /[\p{L}\p{N}][^\s—–…]*/gu;
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

export function countWords({ scenes }: Project): WordCounts {
  const files = new Map<string, number>();
  const speakers = new Map<string, number>();
  let [total, minutes] = [0, 0];
  for (const { path, scene } of scenes.values()) {
    const before = total;
    for (const op of scene.ops) {
      for (const template of textsOf(op)) {
        const { words, characters } = count(wordsOf(template));
        total += words + characters;
        minutes += words / WORDS_A_MINUTE + characters / CHARACTERS_A_MINUTE;
        if (op.op === "say" && op.who !== undefined)
          speakers.set(
            op.who,
            (speakers.get(op.who) ?? 0) + words + characters,
          );
      }
    }
    files.set(path, total - before);
  }
  return {
    total,
    minutes: Math.ceil(minutes),
    files: Object.fromEntries(files),
    speakers: Object.fromEntries(speakers),
  };
}

function textsOf(op: Op): Template[] {
  if (op.op === "say") return [op.text];
  if (op.op === "input") return [op.prompt];
  if (op.op !== "choice") return [];
  return op.options.filter((option) => !option.else).map(({ text }) => text);
}

/** Both sides of a condition count, and a value counts as one word. */
export function wordsOf(template: Template, value = "0"): string {
  return plainText(template, (span) => {
    if (span.type === "value") return value;
    if (span.type === "if")
      return `${wordsOf(span.then, value)} ${wordsOf(span.else, value)}`;
  });
}

function count(text: string): { words: number; characters: number } {
  const characters = text.match(CHARACTER)?.length ?? 0;
  const rest = characters > 0 ? text.replace(CHARACTER, " ") : text;
  const words = UNSPACED.test(rest)
    ? [...segmenter.segment(rest)].filter(({ isWordLike }) => isWordLike).length
    : (rest.match(WORD)?.length ?? 0);
  return { words, characters };
}
