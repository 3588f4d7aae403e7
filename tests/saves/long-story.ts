import type { Player } from "../../plugins/headless/player.ts";
import { seeded, sentence } from "./patches/random-story.ts";

/** Scenes of 20 to 30 lines, ten to a file. Each ends in a choice whose first option leads to the next. */
export function longStory(lines: number, scenesPerFile = 10) {
  const random = seeded(1);
  const cast = ["Ada", "Ben", "Cleo", "Dev"];
  const last = Math.ceil(lines / 24);
  const fileOf = (scene: number) =>
    scene < scenesPerFile
      ? "start.md"
      : `chapter-${Math.floor(scene / scenesPerFile)}.md`;
  const files: Record<string, string[]> = {
    "game.yaml": [
      "id: long",
      `characters: { ${cast.map((name) => `${name.toLowerCase()}: ${name}`)} }`,
      "vars: { trust: 0, courage: 0, coins: 0 }",
    ],
  };
  const variable = () => random.pick(["trust", "courage", "coins"]);
  // Drawn from many more words than `sentence` has, so that it compresses no better than English.
  const option = () =>
    Array.from({ length: random.int(3, 6) }, () =>
      random.int(36 ** 2, 36 ** 4).toString(36),
    ).join(" ");

  for (let scene = 0; scene <= last; scene++) {
    const file = (files[fileOf(scene)] ??= []);
    file.push(`# s${scene}`, `\`bg ${random.pick(["navy", "teal", "plum"])}\``);
    for (let line = random.int(20, 30); line > 0; line--) {
      const guard = line === 10 ? `\`if ${variable()} >= 3\` ` : "";
      file.push(`${guard}${random.pick(cast)}: ${sentence(random, 6, 18)}`);
    }
    for (
      let ahead = 1, count = random.int(2, 3);
      scene < last && ahead <= count;
      ahead++
    ) {
      const to = Math.min(scene + ahead, last);
      file.push(
        `- ${option()}`,
        `  \`${variable()} += 1\``,
        `  [on](${fileOf(to)}#s${to})`,
      );
    }
    file.push(scene < last ? "" : "`ending last`");
  }
  return files;
}

export function readLines(player: Player, lines: number) {
  while (lines > 0 && player.state.rest.type !== "ending") {
    if (player.canAdvance) player.advance();
    else player.choose("#1");
    if (player.state.rest.type === "line") lines--;
  }
  return player;
}
