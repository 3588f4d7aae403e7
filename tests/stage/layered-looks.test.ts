import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fitScreen } from "../../src/saves/load/fit-screen.ts";
import { compile } from "../support/story.ts";
import { ART, gameOf, looks, screens } from "./forms-game.ts";

describe("a layered look", () => {
  test("sets every layer that has the picture, and leaves the others", () => {
    expect(
      looks(
        "mio",
        "show mio",
        "show mio coat smile blush",
        "Mio (eyes:closed): Hm.",
        "Mio (happy, tears): Oh.",
        "show mio -blush",
        "show mio -blush -tears",
        "show mio blush -blush open",
        "show mio tears cheeks:none",
      ),
    ).toEqual([
      "school open flat",
      "coat smile smile blush",
      "coat closed smile blush",
      "coat arched grin tears",
      "coat arched grin tears",
      "coat arched grin",
      "coat open open",
      "coat open open",
    ]);
  });

  test("takes words from variables, in the order written", () => {
    expect(
      looks(
        "mio",
        "show mio {mood}",
        '`mood = "happy"` Mio ({wear} {mood} mouth:flat): Yes.',
        '`wear = "school"` So `show mio blush outfit:{wear}` there.',
      ),
    ).toEqual([
      "school smile smile",
      "coat arched flat",
      "school arched flat blush",
    ]);
  });

  test("comes to the same, word by word or all at once", async () => {
    const word = fc.constantFrom(
      "coat",
      "smile",
      "happy",
      "eyes:open",
      "blush",
      "tears",
      "-blush",
      "-tears",
      "cheeks:none",
    );
    const words = fc.array(word, { minLength: 1, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(word, words, async (first, rest) => {
        const last = (...lines: string[]) =>
          looks("mio", ...[first, ...lines].map((it) => `show mio ${it}`)).at(
            -1,
          );
        expect(last(rest.join(" "))).toBe(last(...rest));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("outlives a load into a changed story", async () => {
    const [screen] = screens("show mio coat smile blush");
    const hasAsset = (key: string) => ART.includes(key);
    const lost = [];
    const fitted = await fitScreen(
      screen,
      compile(gameOf(["One."])).game,
      { hasAsset },
      lost,
    );
    expect([fitted, lost]).toEqual([screen, []]);
  });

  test("names the picture of a layer that a patch has taken, and keeps the others", async () => {
    const [screen] = screens("show mio coat blush");
    const name = "characters/mio/outfit/coat";
    const hasAsset = (key: string) => key !== name && ART.includes(key);
    const { game } = compile(gameOf(["One."]));
    const lost = [];
    const { looks } = await fitScreen(screen, game, { hasAsset }, lost);
    expect(lost).toEqual([{ kind: "asset", name }]);
    expect(looks.mio).toEqual({ ...screen.looks.mio, outfit: "school" });
  });

  test("does not bring a speaker on stage", () => {
    expect(screens("Mio ({mood}): Hello.")[0].figures).toEqual([]);
  });

  test("leaves flat characters as they were, also with a face called flip", () => {
    const [first, second, third] = screens(
      "show ren flip",
      "show ren coat {face}",
      "Ren (neutral): Hm.",
    );
    expect(first.figures).toEqual([{ kind: "character", name: "ren", x: 50 }]);
    expect([first, second, third].map(({ looks }) => looks.ren)).toEqual([
      { outfit: "", face: "flip" },
      { outfit: "coat", face: "flip" },
      { outfit: "coat", face: "neutral" },
    ]);
  });
});
