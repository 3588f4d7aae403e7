import { expect, test } from "vitest";
import { storyOf } from "../../plugins/compiler/project/project.ts";
import { capture } from "../../src/saves/trace/capture.ts";
import { encode } from "../../src/saves/codec.ts";
import { loadText } from "../../src/saves/load/load.ts";
import { chooseIntent } from "../../src/table/opponent.ts";
import { pendingQuestion } from "../../src/table/questions.ts";
import { gameWith, sampleManifest, sitAt } from "./sitting.ts";

const DUEL = sampleManifest("duel");
const duel = gameWith(DUEL);
const playOn = (sitting) =>
  sitting.act(chooseIntent(sitting.table, sitting.state));

/** A duel that waits for an answer of this kind. */
function askedTo(op) {
  for (let seed = 0; ; seed++) {
    const sitting = sitAt(duel, { seed });
    while (sitting.state) {
      if (pendingQuestion(sitting.board)?.effect.op === op) return sitting;
      playOn(sitting);
    }
  }
}

async function reload({ player }, project) {
  const save = encode(capture(player.playthrough));
  const loaded = await loadText(save, storyOf(project));
  const sitting = sitAt(project, { seed: 999 });
  sitting.player.restore(loaded.history);
  return Object.assign(sitting, { by: loaded.by, lost: loaded.lost });
}

function finish(sitting) {
  while (sitting.state) expect(playOn(sitting)).toBeUndefined();
  return sitting.player.state.vars.player;
}

const position = ({ state: { paths, facings, counters, stack, queue } }) => ({
  ...{ paths, facings, counters, stack, queue },
});

test.each(["choose", "target", "look", "may"])(
  "a pending %s survives a load, a patch and a rewind",
  async (op) => {
    const saved = askedTo(op);
    const before = position(saved);
    const same = await reload(saved, duel);
    const reworded = DUEL.replace("Heavy, and worth it.", "Very heavy.");
    const story =
      "A new line.\n\n`play cards into player`\n\nOver.\n\n`ending over`";
    const patched = await reload(saved, gameWith(reworded, {}, story));
    expect([same.by, patched.by]).toEqual(["snapshot", "replay"]);

    const outcome = finish(saved);
    for (const sitting of [same, patched]) {
      expect(position(sitting)).toEqual(before);
      const { steps } = sitting.player.state;
      expect(finish(sitting)).toBe(outcome);
      sitting.player.rewind(steps);
      expect(position(sitting)).toEqual(before);
    }
  },
);

const SMALL = `
paths: { hand: {}, field: {} }
counters: { gold: {} }
parts: { a: {}, b: {}, c: {} }
rules:
  - move: hand
    to: field
    do: [gold += 1, { may: More, do: gold += 10 }]
`;
function midway() {
  const sitting = sitAt(SMALL);
  sitting.move("a", "field");
  return sitting;
}

test("a fix to an effect reaches a save, by replay", async () => {
  const fixed = await reload(
    midway(),
    gameWith(SMALL.replace("+= 1,", "+= 2,")),
  );
  fixed.answer(true);
  expect(fixed.state.counters.gold).toBe(12);
});

test("when a move is no longer legal, the position is kept and its parts are mended", async () => {
  const patch = SMALL.replace("c: {}", "d: {}").replace(
    "to: field",
    "to: hand",
  );
  const mended = await reload(midway(), gameWith(patch));
  expect(mended.state.paths).toEqual({ hand: ["d", "b"], field: ["a"] });
  mended.answer(true);
  expect(mended.state.counters.gold).toBe(11);
});

test("when the pending effect is gone too, the table starts again and says so", async () => {
  const patch = SMALL.replace(/to: field.*/s, "to: hand");
  const restarted = await reload(midway(), gameWith(patch));
  expect(restarted.state.paths.field).toEqual([]);
  expect(restarted.state.log).toContainEqual({ type: "restart" });
});

test.each([
  ["on the way there", "`coins += 1`\n\n`play cards into player`\n\nOver."],
  [
    "behind a new choice",
    "- Wave\n  Hi.\n- Nod\n\n`coins += 1`\n\n`play cards into player`\n\nOver.",
  ],
])(
  "a table that starts again takes back what it paid, %s",
  async (_, story) => {
    const paying = `${SMALL.replace("gold += 1,", "coins += 2,")}setup: [coins += 1]\n`;
    const sitting = sitAt(
      gameWith(paying, {}, "`coins += 1`\n\n`play cards into player`\n\nOver."),
    );
    const seated = sitting.player.state.vars.coins;
    sitting.move("a", "field");
    expect(sitting.player.state.vars.coins).toBe(seated + 2);

    const patch = `${paying.replace("{ may: More, do: gold += 10 }", "gold += 1").replace("move: hand", "move: hand\n    needs: { that: coins > 8, reason: Too poor. }")}`;
    const restarted = await reload(sitting, gameWith(patch, {}, story));
    expect(restarted.lost).toContainEqual({ kind: "table", name: "cards" });
    expect(restarted.player.state.vars.coins).toBe(seated);
  },
);

test("a damaged state starts the table again", () => {
  const { player, state } = midway();
  const damaged = Object.keys(state).map((key) => ({ ...state, [key]: [0.5] }));
  const twice = { ...state, paths: { hand: ["a"], field: ["a"] } };
  for (const table of [null, "x", twice, ...damaged]) {
    const rest = { ...player.state.rest, table };
    player.restore([{ state: { ...player.state, rest } }]);
    const resumed = player.send({ type: "resume" }).rest.table;
    expect(resumed.paths.hand).toEqual(["a", "b", "c"]);
  }
});
