// The game in which the forms of stage commands are tried.
import { expect } from "vitest";
import { screenSchema } from "../../src/story/commands/parts.ts";
import { compile, statesOf } from "../support/story.ts";

export const GAME = `
id: test
characters:
  mio:
    name: Mio
    layers:
      outfit: school
      eyes: { default: open, blink: closed }
      mouth: { default: flat, talk: open }
      cheeks: none
    looks: { happy: "eyes:arched mouth:grin" }
  ren: Ren
vars:
  mood: { values: [smile, happy] }
  wear: { values: [coat, school] }
  face: { values: [flip, neutral] }
  player: Sam
positions:
  seated: { x: 35%, y: 70%, scale: 0.9 }
motions:
  sway: { loop: true, steps: [{ rotate: 3, time: 1s }, { rotate: -3, time: 1s }] }
  drop-in: { steps: [{ y: -40%, opacity: 0 }, { y: 0%, opacity: 1, time: 600ms, ease: bounce }] }
`;
export const LAYERS = {
  outfit: ["school", "coat"],
  eyes: ["open", "closed", "arched", "smile"],
  mouth: ["flat", "open", "grin", "smile"],
  cheeks: ["blush", "tears"],
};
export const ART = [
  ...Object.entries(LAYERS).flatMap(([layer, names]) =>
    names.map((name) => `characters/mio/${layer}/${name}`),
  ),
  ...["neutral", "flip", "coat/neutral", "coat/flip"].map(
    (it) => `characters/ren/${it}`,
  ),
  ...[
    "backgrounds/pier",
    "backgrounds/town",
    "props/letter",
    "particles/petals",
  ],
  ...["cgs/kiss", "cgs/kiss/blush", "cgs/duel"],
];
export const gameOf = (lines: string[], yaml = GAME) => ({
  ...Object.fromEntries(ART.map((key) => [`${key}.png`, ""])),
  "game.yaml": yaml,
  "start.md": lines,
});

/** The screen on each line. Every one of them must come back whole from a save. */
export function screens(...commands: string[]) {
  const game = gameOf(
    commands.map((it) =>
      it.includes("`") || it.includes("): ") ? it : `\`${it}\` Line.`,
    ),
  );
  expect(compile(game).diagnostics).toEqual([]);
  return statesOf(game).map(({ screen }) => {
    expect(
      screenSchema.parse(JSON.parse(JSON.stringify(screen))),
    ).toStrictEqual(screen);
    return screen;
  });
}
export const looks = (who: string, ...lines: string[]) =>
  screens(...lines).map(({ looks }) =>
    Object.values(looks[who]).join(" ").trim(),
  );
