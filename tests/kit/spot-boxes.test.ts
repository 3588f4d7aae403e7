import { expect, test } from "vitest";
import {
  areaOf,
  covered,
  outlineOf,
  placeSpots,
  THUMB,
} from "../../src/ui/game/spots/boxes.ts";
import { seeded } from "../support/seeded.ts";

const ROOM = { x: 10, y: 20, width: 300, height: 170 };

test("whatever is placed takes a thumb, lies in the room, and is not hidden by those in front", () => {
  const counts = { placed: 0, listed: 0 };
  for (let seed = 0; seed < 200; seed++) {
    const { int } = seeded(seed);
    const wanted = Array.from({ length: 12 }, () => ({
      box: {
        x: int(0, 330),
        y: int(0, 200),
        width: int(1, 90),
        height: int(1, 90),
      },
    }));
    const boxes = placeSpots(wanted, ROOM).map(({ box }) => box);
    for (const [at, box] of boxes.entries()) {
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(THUMB);
      expect(covered(box, [ROOM])).toBeCloseTo(areaOf(box));
      expect(areaOf(box) - covered(box, boxes.slice(0, at))).toBeGreaterThan(
        (THUMB * THUMB) / 2,
      );
    }
    counts.placed += boxes.length;
    counts.listed += wanted.length - boxes.length;
  }
  expect(counts.placed).toBeGreaterThan(counts.listed);
  expect(counts.listed).toBeGreaterThan(0);
});

test("a small spot lies over a large one, and figures as they stand", () => {
  const square = (size: number) => ({
    x: 20,
    y: 20,
    width: size,
    height: size,
  });
  const order = placeSpots(
    [
      { name: "wall", box: square(170) },
      { name: "back", box: square(100), layer: 0 },
      { name: "front", box: square(140), layer: 1 },
      { name: "pin", box: square(5) },
    ],
    ROOM,
  );
  expect(order.map(({ name }) => name)).toEqual([
    "pin",
    "front",
    "back",
    "wall",
  ]);
});

test("an outline follows each row of a shape", () => {
  expect(outlineOf([false, false, false, true])).toBe(
    "polygon(50% 50%,50% 100%,100% 100%,100% 50%)",
  );
  expect(outlineOf([false])).toBeUndefined();
});
