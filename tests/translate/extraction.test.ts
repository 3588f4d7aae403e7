import { expect, test } from "vitest";
import { GAME_YAML, writeGame } from "../support/game.ts";
import { paperstage } from "../support/site.ts";
import { START, STORY } from "./pier.ts";
import { edit, entries, extract, fill, read } from "./translator.ts";

test("every kind of text is extracted, with its speaker and context", async () => {
  const dir = writeGame({
    "game.yaml": `${GAME_YAML}title: Ferry\ncredits: [Thanks]\ndescriptions: { props/key: A key }`,
    "backgrounds/pier.svg": "<svg/>",
    "start.md": [
      "# The pier",
      "![A pier](backgrounds/pier.svg)",
      'Mio (as "???"): One *two*\\',
      "three.",
      '`input player "Name?"` `modal "Part two"`',
      "",
      '- `needs key "Locked"` Open it',
      "",
      "  It opens.",
      "- [Leave](act/end.md)",
      "",
      "Later.",
    ],
    "act/end.md": ['`ending out "Out"`'],
    "../paperstage.config.ts":
      'export default { strings: { map: "Map" }, settings: { gore: { label: "Gore", default: true } } }',
  });
  await extract(dir);
  const sources = (name: string) =>
    entries(dir, `locales/fr/${name}.po`).map(({ msgid }) => msgid);
  expect(sources("start").sort()).toEqual(
    [
      "The pier",
      "A pier",
      "???",
      "One *two*\nthree.",
      "Name?",
      "Part two",
      "Locked",
      "Open it",
      "It opens.",
      "Leave",
      "Later.",
    ].sort(),
  );
  expect(sources("act/end")).toEqual(["Out"]);
  expect(sources("game")).toEqual(["Ferry", "Mio", "レン", "A key", "Thanks"]);
  expect(sources("interface")).toEqual(
    expect.arrayContaining(["Start", "Map", "Gore"]),
  );

  const notes = Object.fromEntries(
    entries(dir, START).map(({ msgid, comments }) => [
      msgid,
      comments!.extracted,
    ]),
  );
  expect(notes["One *two*\nthree."]).toBe("Speaker: Mio\nSection: The pier");
  expect(notes["It opens."]).toBe(
    "Narration\nSection: The pier\nAfter the option: Open it",
  );
  expect(notes["Later."]).toBe("Narration\nSection: The pier");
});

test("the commands extract, play and report, and leave a broken file alone", async () => {
  const dir = writeGame(STORY);
  await expect(
    paperstage("translate", dir, "--lang", "../x"),
  ).rejects.toMatchObject({ code: 2 });
  await paperstage("translate", dir, "--lang", "pt_br");
  await fill(dir, { "The horn sounds twice.": "Duas vezes." }, "pt-BR");
  const { stdout } = await paperstage("play", dir, "--json", "--lang", "pt-BR");
  expect(stdout).toContain('"text":"The last ferry leaves at ten."');
  expect(stdout).toContain('"text":"Duas vezes."');
  expect((await paperstage("check", dir)).stdout).toContain(
    "Language pt-BR: story 1 of 7 (14%); interface 0 of",
  );

  const name = "locales/pt-BR/start.po";
  edit(dir, name, 'vezes."', "vezes.");
  const broken = read(dir, name);
  await expect(
    paperstage("translate", dir, "--lang", "pt-BR"),
  ).rejects.toMatchObject({ code: 1 });
  expect(read(dir, name)).toBe(broken);
}, 60_000);
