import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playRandomly } from "../../plugins/compiler/tables/random-player.ts";
import { Board, shuffled, standIn } from "../../src/table/board.ts";
import { TRIGGERS } from "../../src/table/data.ts";
import { legalIntents, variantsOf } from "../../src/table/legal.ts";
import { chooseIntent, dice } from "../../src/table/opponent.ts";
import { pendingQuestion } from "../../src/table/questions.ts";
import { gameWith, sampleManifest, sitAt, tableOf } from "./sitting.ts";

const duel = gameWith(sampleManifest("duel"));
const reading = gameWith(sampleManifest("reading"));
const everyLegal = (board) =>
  legalIntents(board).flatMap((intent) => variantsOf(board, intent));

/** Calls `visit` at every position of a game that the numbers steer. */
function forPositions(project, numRuns, visit) {
  const choices = fc.array(fc.nat(), { minLength: 30, maxLength: 30 });
  return fc.assert(
    fc.property(fc.nat(), choices, (seed, picks) => {
      const sitting = sitAt(project, { seed });
      for (const choice of picks) {
        if (!sitting.state) break;
        visit(sitting, choice);
        const legal = everyLegal(sitting.board);
        expect(sitting.act(legal[choice % legal.length])).toBeUndefined();
      }
    }),
    { seed: 8, numRuns },
  );
}

/** Everything that could be asked of a table, made from its manifest alone. */
function* conceivable({ data }, state) {
  yield* [{ type: "pass" }, { type: "leave" }];
  const parts = Object.keys(data.parts);
  for (const value of [true, false, "pinch", "scavenge", ...parts])
    yield { type: "answer", value };
  for (const ability in data.abilities) {
    yield { type: "activate", ability };
    for (const part of parts) yield { type: "activate", ability, part };
  }
  for (const part of parts) {
    for (const facing in data.facings) yield { type: "face", part, facing };
    for (const path in data.paths) {
      yield { type: "move", part, path };
      // The index of the top is left out: it is another spelling of no index.
      const top = state.paths[path].filter((it) => it !== part).length;
      for (const index of new Set([-1, top + 1, ...Array(top).keys()]))
        yield { type: "move", part, path, index };
    }
  }
}

describe.each([
  ["duel", duel],
  ["reading", reading],
])("%s", (_, project) => {
  test("parts are conserved, each with a facing of its own", async () => {
    await forPositions(project, 30, ({ state, table: { data } }) => {
      const parts = Object.keys(data.parts);
      expect(Object.values(state.paths).flat().sort()).toEqual(parts.sort());
      const strays = parts.filter(
        (part) =>
          !data.kinds[data.parts[part].kind].facings.includes(
            state.facings[part],
          ),
      );
      expect(strays).toEqual([]);
    });
  });

  test("the listed intents are exactly the accepted ones", async () => {
    const { rules } = tableOf(project);
    await forPositions(project, 6, ({ state, table, board }) => {
      const story = standIn(state, (low) => low);
      const accepted = [...conceivable(table, state)].filter(
        (intent) => "table" in rules.step(state, intent, story),
      );
      const spell = (intents) => intents.map((it) => JSON.stringify(it)).sort();
      expect(spell(everyLegal(board))).toEqual(spell(accepted));
    });
  });

  test("an illegal intent changes nothing, and says why", async () => {
    const odd = fc.oneof(
      fc.constantFrom("constructor", "__proto__", "", "deck", "you.hand"),
      fc.jsonValue({ maxDepth: 1 }),
    );
    const junk = await fc.sample(
      fc.oneof(
        fc.jsonValue({ maxDepth: 2 }),
        fc.record({
          type: fc.constantFrom("move", "face", "activate", "answer"),
          part: fc.oneof(odd, fc.constantFrom("moon", "you.crab")),
          ...{ path: odd, facing: odd, ability: odd, index: fc.string() },
        }),
      ),
      { seed: 8, numRuns: 300 },
    );
    await forPositions(project, 6, (sitting, choice) => {
      const before = sitting.player.state;
      const copy = structuredClone(before);
      const legal = new Set(
        everyLegal(sitting.board).map((it) => JSON.stringify(it)),
      );
      const illegal = [...conceivable(sitting.table, sitting.state), ...junk]
        .filter((_, at) => at % 40 === choice % 40)
        .filter((intent) => !legal.has(JSON.stringify(intent)));
      for (const intent of illegal)
        expect(sitting.act(intent)).toMatch(/\w\.$/);
      expect(sitting.player.state).toBe(before);
      expect(before).toEqual(copy);
    });
  });
});

test("1,000 random duels all finish, and between them use everything", () => {
  const { table, rules } = tableOf(duel);
  const [outcomes, fired, asked] = [new Set(), new Set(), new Set()];
  const watched = {
    ...rules,
    step(...args) {
      const result = rules.step(...args);
      for (const { ability } of result.table.log) fired.add(ability);
      asked.add(pendingQuestion(new Board(table, result.table))?.effect.op);
      return result;
    },
  };
  for (let seed = 0; seed < 1000; seed++) {
    const options = { seed, variables: {}, maxIntents: 200 };
    const game = playRandomly(table, watched, {
      ...options,
      opponents: seed % 4 === 0,
    });
    expect(game.end, `seed ${seed}`).toBe("finished");
    outcomes.add(game.detail);
  }
  expect([...outcomes].sort()).toEqual(["drawn", "lost", "won"]);
  expect([...asked].filter(Boolean).sort()).toEqual([
    "choose",
    "look",
    "may",
    "target",
  ]);

  const ofCards = Object.entries(table.data.abilities).filter(
    ([, it]) => it.kind,
  );
  expect(new Set(ofCards.map(([, { on }]) => on))).toEqual(new Set(TRIGGERS));
  const silent = ofCards.filter(([key]) => !fired.has(key));
  expect(silent.map(([, { on }]) => on)).toEqual(["constant"]);
});

test("the computer's choice is legal, and owes nothing to hidden faces", async () => {
  // This one would gain by cheating: it cares about every hidden pile.
  const nosy = sampleManifest("duel").replace(
    /prefers: .*/,
    'prefers: total("hand", "worth") * total("their.hand", "cost") + total("their.hat", "worth") * haul.size + stat(top("deck"), "worth")',
  );
  let compared = 0;
  await forPositions(gameWith(nosy), 25, ({ state, table, board }, seed) => {
    if (!state.computer) return;
    const swaps = {};
    for (const owner of table.players) {
      const hidden = Object.keys(table.data.parts).filter(
        (part) => part.startsWith(owner) && !board.sees("heron", part),
      );
      shuffled(hidden, dice(seed, owner)).forEach(
        (part, at) => (swaps[hidden[at]] = part),
      );
    }
    const swap = (json) =>
      JSON.parse(
        JSON.stringify(json).replace(
          /(you|heron)\.\w+/g,
          (id) => swaps[id] ?? id,
        ),
      );
    const intent = chooseIntent(table, state);
    expect(everyLegal(board)).toContainEqual(intent);
    expect(chooseIntent(table, swap(state))).toEqual(swap(intent));
    compared++;
  });
  expect(compared).toBeGreaterThan(100);
});

test("the winner of a round goes first in the next", async () => {
  const winners = new Set();
  let round;
  await forPositions(duel, 20, ({ state, said }) => {
    if (state.steps === 0) round = undefined;
    const line = said.find((text) => text.includes("the round,"));
    if (line) round = [state.turn, line.startsWith("You") ? "you" : "heron"];
    if (round?.[0] !== state.turn - 1) return;
    expect(state.first).toBe(round[1]);
    winners.add(state.first);
  });
  expect(winners.size).toBe(2);
});
