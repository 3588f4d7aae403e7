import { expect, test } from "vitest";
import { chooseIntent } from "../../src/table/opponent.ts";
import { counter } from "../../src/table/reading.ts";
import { button, sitAt } from "./sitting.ts";

const answers = (table) => table.legal.map(({ value }) => value);

test("a look shows its parts to the asker only, and sinks the rest", () => {
  const table = sitAt(
    button(
      "{ look: Keep, from: deck, count: 3, keep: 2, to: row, rest: deck }",
    ),
  );
  table.use("go");
  expect(answers(table)).toEqual(["d", "c", "b"]);
  expect([table.board.sees("you", "b"), table.board.sees("you", "a")]).toEqual([
    true,
    false,
  ]);
  expect(table.board.sees("other", "b")).toBe(false);
  expect(table.move("a", "row")).toMatch(/Answer/);
  table.answer("c");
  table.answer("b");
  expect(table.state.paths).toMatchObject({
    deck: ["d", "a"],
    row: ["c", "b"],
  });
  expect(table.board.sees("you", "d")).toBe(false);
});

test("they nest, and the script goes on after them", () => {
  const table = sitAt(
    button(`{ choose: Which, modes: {
          shut: { text: Shut, if: key, do: n = 9 },
          open: { text: Open, do: {
            target: What, from: deck, where: 'it.kind != "a"', do: {
              may: Pay, cost: { coins: 3 }, do: move target to row, else: n += 1 } } } } },
        { say: "After {n}" }`),
  );
  for (const said of ["After 0", "After 1"]) {
    table.use("go");
    expect(answers(table)).toEqual(["open"]);
    table.answer("open");
    expect(table.answer("a")).toBeDefined();
    table.answer(answers(table)[0]);
    // The second time there are no coins left, so it does not ask.
    if (said === "After 0") table.answer(true);
    expect(table.said).toEqual([said]);
  }
  expect(table.state.paths.row).toEqual(["b"]);
});

test("one may be put to the other player", () => {
  const table = sitAt(
    button(
      "{ as: them, do: { may: Take, do: gold += 5 } }",
      "players: { you: {}, cat: { computer: true, prefers: gold } }\ncounters: { gold: { each: true, max: 3 } }",
    ),
  );
  table.use("go");
  expect(table.state.computer).toBe(true);
  table.act(chooseIntent(table.table, table.state));
  expect(counter(table.board, "you", "their.gold")).toBe(3);
  expect(table.state.computer).toBe(false);
});
