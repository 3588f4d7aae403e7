// node tests/bench/big-game.ts [PICTURES]: a game with much art and sound, built from nothing and again after one edit.
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { newFolder } from "../support/game.ts";
import { illustratedGame } from "./illustrated-game.ts";
import { BIN, timed } from "./measure.ts";

const pictures = Number(process.argv[2] ?? 200);
const dir = newFolder();
const inGame = (file: string) => path.join(dir, "content", file);
cpSync(path.join(await illustratedGame(pictures), "content"), inGame(""), {
  recursive: true,
});

const table: Record<string, object> = {};
let cold: number | undefined;
function build(after: string) {
  const { seconds, megabytes } = timed(BIN, "build", dir);
  cold ??= seconds;
  table[after] = {
    s: Number(seconds.toFixed(1)),
    MB: Math.round(megabytes),
    "Times sooner (aim: 10)": Number((cold / seconds).toFixed(1)),
  };
}

build(`${pictures} pictures, cold`);
const scene = readFileSync(inGame("start.md"), "utf8");
writeFileSync(inGame("start.md"), scene.replace("# s1", "$&\n\nA new line."));
build("a scene edited");
// Bytes after its end make it a new file, which has to be encoded.
appendFileSync(inGame("backgrounds/place-1.jpg"), "edited");
build("a picture edited");
console.table(table);
