// A game of so many days. All that it has grows with them: chapters, items, terms, meters, events and layered characters.
import type { Files } from "../support/game.ts";
import { storyOf } from "../support/long-story.ts";

const EVENTS_A_DAY = 5;
const DAYS_A_CHAPTER = 3;
const DAYS_A_PICK = 30;
const DAYS_A_CHARACTER = 5;
const LAYERS = {
  outfit: ["coat", "apron"],
  eyes: ["open", "closed", "wide", "sad"],
  mouth: ["flat", "talk", "smile", "frown"],
};

const range = (length: number) => Array.from({ length }, (_, at) => at);
const picture = (width: number, height: number, name: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><text y="40">${name}</text></svg>`;

export function dailyGame(days: number): Files {
  const prose = storyOf(days * 1500).flatMap(({ lines }) => lines);
  const say = (count: number, lead = "") =>
    prose.splice(-count).map(({ text }) => lead + text);
  const cast = range(days / DAYS_A_CHARACTER).map((at) => `friend${at}`);
  const fileOf = (day: number) => (day === 0 ? "start.md" : `day${day}.md`);
  const each = (line: (day: number) => string) =>
    range(days).map((day) => `  ${line(day)}`);

  const files: Files = {
    "game.yaml": [
      "id: daily",
      "characters:",
      ...cast.map(
        (who) =>
          `  ${who}: { name: ${who}, layers: { outfit: coat, eyes: { default: open, blink: closed }, mouth: { default: flat, talk: talk } } }`,
      ),
      "vars:",
      "  day: 0",
      "  coins: 0",
      "  rate: 1.5",
      "  bag: { of: items }",
      "  shown: { one: items }",
      "  rolls: { type: list, of: integer }",
      "  love: { type: map, min: 0, max: 10 }",
      ...each((day) => `skill${day}: { default: 0, min: 0, max: 9 }`),
      "functions:",
      `  tier(points): 'points > 2 ? "close" : "cold"'`,
      "items:",
      ...each((day) => `item${day}: Item ${day}`),
      "meters:",
      ...each((day) => `skill${day}: Skill ${day}`),
      "glossary:",
      ...each((day) => `term${day}: { name: Term ${day}, text: A meaning. }`),
      "achievements:",
      ...each((day) => `feat${day}: { name: Feat ${day}, text: Well done. }`),
      "chapters:",
      ...each((day) => `- { title: Day ${day}, at: ${fileOf(day)} }`).filter(
        (_, day) => day % DAYS_A_CHAPTER === 0,
      ),
    ],
    "town.md": ["`draw town`", "`return`"],
    "shop.md": [
      ...["---", "vars: { offer: 0 }", "---", "# Haggle"],
      ...["`if offer > 3` `return 2`", "For that?", "`return 7`"],
    ],
  };
  for (const who of cast)
    for (const [layer, names] of Object.entries(LAYERS))
      for (const name of names)
        files[`characters/${who}/${layer}/${name}.svg`] = picture(
          600,
          1000,
          who + name,
        );

  for (const day of range(days)) {
    const who = cast[day % cast.length];
    files[`backgrounds/place${day}.svg`] = picture(1920, 1080, `${day}`);
    files[`events/day${day}.md`] = range(EVENTS_A_DAY).flatMap((at) => [
      `# Event ${at}`,
      `\`event town if day >= ${day} and love["${who}"] < 9 once weight ${at + 1}\``,
      ...say(5),
      "",
    ]);
    files[fileOf(day)] = [
      `# Morning`,
      `\`day = ${day}\` \`hide all\` \`bg place${day}\` \`show ${who} apron\``,
      ...say(15, `${who} (wide smile): `),
      `It is about [this](term:term${day}), and we are {tier(love["${who}"])}.`,
      `- \`spot 10% 20% 15% 20%\` Take it`,
      `  \`add "item${day}" to bag\` \`skill${day} += 1\``,
      `- \`spot 50% 20% 15% 20%\` Talk`,
      `  \`love["${who}"] += 1\` \`rate *= 1.001\``,
      "",
      day % DAYS_A_PICK === 0 ? '`pick shown from bag "Show what?"`' : "",
      `\`if shown == "item${day}" and skill${day} > 0\` \`achieve feat${day}\` \`remove shown from bag\``,
      "",
      "# Evening",
      '`rolls = [roll("d6"), 2]` `for pips in rolls` `coins += pips`',
      "`call offer = rolls[0] into coins` [Haggle](shop.md#haggle)",
      "`call` [Town](town.md)",
      ...say(15, `${who} (sad frown): `),
      "`page phone`",
      ...say(5, `> ${who}: `),
      "",
      "That leaves {coins}, at {fixed(rate, 2)}.",
      day + 1 < days
        ? `[On](${fileOf(day + 1)})`
        : '`if love["friend0"] > 2` `ending close`\n`ending apart`',
    ];
  }
  return files;
}
