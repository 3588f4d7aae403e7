// A game's own functions.
import { expect, test } from "vitest";
import { defineTableFunction } from "../../src/table/config.ts";
import { button, sitAt } from "./sitting.ts";

const config = {
  tableFunctions: {
    reverse: defineTableFunction({
      params: ["path"],
      run(table, path) {
        for (const part of table.parts(path)) table.move(part, path, 0);
      },
    }),
    half: defineTableFunction({
      params: ["integer"],
      returns: "integer",
      run: (_, number) => number / 2,
    }),
    peek: defineTableFunction({
      params: [],
      run: (table) => table.parts("nowhere"),
    }),
  },
};

test("they work as effects and in expressions", () => {
  const table = sitAt(button(`'reverse("deck")', n = half(deck.size)`), {
    config,
  });
  table.use("go");
  expect(table.state.paths.deck).toEqual(["d", "c", "b", "a"]);
  expect(table.player.state.vars.n).toBe(2);
});

test.each([
  ["n = half(3)", /half\(\) gave 1.5/],
  ["peek()", /peek\(\) failed \(there is no "nowhere"\)/],
])("%s is a fault", (effect, message) => {
  expect(sitAt(button(effect), { config }).use("go")).toMatch(message);
});
