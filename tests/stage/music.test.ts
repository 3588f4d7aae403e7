import { expect, test } from "vitest";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { projectFromSources } from "../../plugins/compiler/load/from-sources.ts";

const compile = (line: string, track: string) =>
  projectFromSources({ "start.md": `${line} Hi.`, [`music/${track}.mp3`]: "" });

test.each([
  ["`music next theme`", { name: "theme" }],
  ["`music next after`", { name: "after" }],
  ["`music next after`", { name: "next" }],
  ["`music next fade 2s`", { name: "next" }],
  ["`music once`", { name: "once" }],
  ["`music sting once`", { name: "sting", once: true }],
  [
    "`music a loop from 2.5s` `music a volume 50%`",
    { name: "a", loopFrom: 2500, volume: 0.5 },
  ],
  ["`music a loop from 2.5s` `music a loop`", { name: "a" }],
])("%s leaves %j playing", (line, music) => {
  const project = compile(line, music.name);
  expect(project.diagnostics).toEqual([]);
  expect(new Player(project).advance().screen.music).toEqual({
    volume: 1,
    ...music,
  });
});

test.each([
  "`music a from 2s`",
  "`music a loop once`",
  "`sound a from 2s to 1s`",
])("%s is refused", (line) =>
  expect(compile(line, "a").diagnostics).toContainEqual(
    expect.objectContaining({ code: "bad-command", line: 1 }),
  ),
);
