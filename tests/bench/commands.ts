// node tests/bench/commands.ts [--cpu] [SHAPE or FOLDER...]: seconds for each command in turn. The first has no cache.
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { parse } from "yaml";
import { newFolder, writeFiles } from "../support/game.ts";
import { BIN, timed } from "./measure.ts";
import { gameOf, SHAPES } from "./shapes.ts";

const USUAL = ["10k", "1M", "30-days", "300-days"];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cpu: { type: "boolean" } },
});

const table: Record<string, Record<string, number>> = {};
for (const shape of positionals.length > 0 ? positionals : USUAL) {
  const dir = gameOf(shape);
  const note = (row: string, value: number) =>
    ((table[row] ??= {})[path.basename(shape)] = value);
  let most = 0;
  function time(row: string, ...args: string[]) {
    const { seconds, cpu, megabytes, stdout } = timed(BIN, ...args);
    note(row, Number((values.cpu ? cpu : seconds).toFixed(1)));
    most = Math.max(most, megabytes);
    return stdout;
  }

  const yaml = readFileSync(path.join(dir, "content/game.yaml"), "utf8");
  const [character] = Object.keys(parse(yaml).characters);
  time("build", "build", dir);
  time("build again", "build", dir);
  time("check", "check", dir);
  time("play", "play", dir, "--json", ...Array(6000).fill("--choose=#1"));
  time("map", "map", dir, "--out", path.join(dir, "map.html"));
  time("ids", "ids", dir);
  time("translate", "translate", dir, "--lang=pt");
  time("voice", "voice", dir);
  time("confirm", "confirm", dir);
  time("record", "record", dir);
  time("rename", "rename", character, "renamed", dir, "--kind=character");
  time("check, with saves", "check", dir);
  const renpy = SHAPES[shape]?.renpy?.();
  if (renpy) {
    const source = path.join(writeFiles(newFolder(), renpy), "content");
    time("import", "import", "renpy", source, newFolder());
  }
  if (!SHAPES[shape]?.tooLargeToPack) time("pack", "pack", dir);
  note("Most memory, MB", Math.round(most));
  rmSync(dir, { recursive: true });
}
console.table(table);
