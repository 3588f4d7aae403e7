// Time and memory for a long story in many languages:
// node tests/bench/translate.ts [WORDS] [FILES] [LANGUAGES]
import { writeGame } from "../support/game.ts";
import { BIN, timed } from "./measure.ts";
import { addTranslations } from "./translations.ts";

const [words = 1e6, files = 500, languages = 10] = process.argv
  .slice(2)
  .map(Number);
const WORDS_A_LINE = 12;

function line(number: number) {
  const filler = `the tide went out past marker ${number} and nobody saw`;
  return number % 5 === 0
    ? `Mio: *Look*, {player}, ${filler}.`
    : `That night ${filler}.`;
}

const lines = Math.round(words / WORDS_A_LINE / files);
const nameOf = (file: number) => (file === 0 ? "start.md" : `scene-${file}.md`);
const scenes = Array.from({ length: files }, (_, file) => [
  nameOf(file),
  [
    ...Array.from({ length: lines }, (_, at) => line(file * lines + at)),
    file + 1 < files ? `[On](${nameOf(file + 1)})` : "`ending done`",
  ],
]);
const dir = writeGame(Object.fromEntries(scenes));

function measure(title: string, ...args: string[]) {
  const { seconds, megabytes } = timed(BIN, ...args, dir);
  console.log(`${title}: ${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`);
}

measure("build, source alone", "build");
measure("translate, first run", "translate", "--lang", "ja");
addTranslations(dir, languages);
measure("translate, nothing changed", "translate", "--lang", "ja");
measure(`build, ${languages} translations`, "build");
