import { InvalidArgumentError, type Command } from "commander";
import type { Value } from "../../../src/story/values.ts";
import {
  printable,
  printDiagnostics,
} from "../../compiler/diagnostics/report.ts";
import {
  describeEvent,
  eventOf,
  lineEvent,
  type PlayEvent,
} from "../../analysis/headless/events.ts";
import { followUnlocks } from "../../analysis/headless/asides.ts";
import { Player, StoryError } from "../../analysis/headless/player.ts";
import { converse } from "../../analysis/headless/terminal.ts";
import { loadProject } from "../../compiler/load/load-project.ts";
import type { Project } from "../../compiler/project/project.ts";
import { collect, languageOption } from "./options.ts";

interface Options {
  json?: boolean;
  choose?: string[];
  seed?: number;
  meta?: Record<string, Value>;
  lang?: string;
  save?: string;
  load?: string;
  lines?: number;
}

const BUFFER_LENGTH = 1 << 16;

export function register(program: Command): void {
  program
    .command("play")
    .description("play the story in the terminal")
    .argument("[dir]", "the folder that holds content/", ".")
    .option("--json", "print one JSON object a line, and ask nothing")
    .option(
      "--choose <text>",
      "an answer, repeated in order: an option's text, #2, #timeout or a value",
      collect,
    )
    .option("--seed <n>", "fix the luck", wholeNumber(-Infinity))
    .option(
      "--meta <json>",
      'what earlier playthroughs left: {"cleared":true}',
      jsonObject,
    )
    .addOption(languageOption("play a translation"))
    .option("--save <file>", "write a save where the run stops")
    .option("--load <file>", "start from a save")
    .option("--lines <n>", "stop on this message", wholeNumber(1))
    .action(async (dir: string, options: Options) => {
      let project = await loadProject(dir);
      if (options.lang) {
        const { inLanguage } =
          await import("../../compiler/translate/in-language.ts");
        project = inLanguage(project, options.lang);
      }
      try {
        await play(project, options);
      } catch (error) {
        if (!(error instanceof StoryError)) throw error;
        printDiagnostics(error.diagnostics, project.dir);
        process.exitCode = 1;
      }
    });
}

async function play(project: Project, options: Options): Promise<void> {
  const { seed, meta } = options;
  const player = new Player(project, { seed, meta });

  const { playthrough } = player;
  const saves =
    (options.save ?? options.load)
      ? await import("../../analysis/saves/save-file.ts")
      : undefined;
  if (options.save) saves!.follow(playthrough);
  const loaded = options.load
    ? await saves!.readSaveFile(options.load, project, playthrough)
    : undefined;

  let output = "";
  let lines = 0;
  const flush = (): void => {
    process.stdout.write(output);
    output = "";
  };
  const print = (event: PlayEvent | undefined): void => {
    if (!event) return;
    if (event.type === "line") lines++;
    const text = options.json ? JSON.stringify(event) : describeEvent(event);
    if (text) output += `${options.json ? text : printable(text)}\n`;
    if (output.length > BUFFER_LENGTH) flush();
  };
  const isDone = (): boolean => lines === options.lines;

  print(loaded);
  if (player.state.rest.type !== "line") print(lineEvent(player.state));
  if (!isDone()) print(eventOf(player.state));
  const unlocksOf = followUnlocks(project);
  player.subscribe((commit) => {
    print(eventOf(commit.state));
    if (options.json) return;
    for (const line of unlocksOf(commit)) output += `${printable(line)}\n`;
  });
  try {
    const stopsAtQuestion = (): boolean => {
      if (!player.read(isDone))
        console.error(
          "Stopped: the story keeps showing messages, and neither asks nor ends.",
        );
      return (
        !isDone() && !player.canAdvance && player.state.rest.type !== "ending"
      );
    };
    const answers = options.choose?.toReversed() ?? [];
    const asks = !options.json && answers.length === 0;
    if (asks) await converse(player, isDone, flush);
    else
      while (stopsAtQuestion() && answers.length > 0)
        player.choose(answers.pop()!);
    if (answers.length > 0 && player.state.rest.type === "ending")
      console.error(`The story ended before it asked for "${answers.at(-1)}".`);
  } finally {
    flush();
  }
  if (options.save) await saves!.writeSaveFile(options.save, playthrough);
}

function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^-?\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(
      `Give a whole number${least > 0 ? " above zero" : ""}.`,
    );
  };
}

function jsonObject(text: string): Record<string, Value> {
  try {
    const value = JSON.parse(text);
    if (value?.constructor === Object) return value;
  } catch {
    // The message below covers it.
  }
  throw new InvalidArgumentError(
    'Give a JSON object, such as {"cleared":true}.',
  );
}
