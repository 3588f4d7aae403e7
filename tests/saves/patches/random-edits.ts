// The patches that a save must survive. None changes what the story's logic does to its variables.
import type { Random } from "../../support/seeded.ts";
import { reorganisings } from "./random-reorganising.ts";
import {
  bodiesOf,
  declare,
  newLine,
  sentence,
  type Block,
  type Choice,
  type Line,
  type Model,
} from "./random-story.ts";

/** A typo fixed, a word added or a word changed; now and then, nothing of the old text is left. */
function reword(text: string, random: Random) {
  if (random.chance(0.15)) return sentence(random);
  const words = text.split(" ");
  const at = random.int(text.startsWith("Mio:") ? 1 : 0, words.length - 1);
  if (words[at] === "{@0}") words.push("left");
  else words[at] = random.pick([`${words[at]}s`, `so ${words[at]}`, "quay"]);
  return words.join(" ");
}

/** Makes one edit, half the time at the saved line or beside it, and returns its name. */
export function randomEdit(model: Model, random: Random, saved: number) {
  const bodies = bodiesOf(model);
  const home = bodies.find((body) =>
    body.some((it) => "uid" in it && it.uid === saved),
  );
  const close = home !== undefined && random.chance(0.5);
  const body = close ? home : random.pick(bodies);
  const middle = body.findIndex((it) => "uid" in it && it.uid === saved);
  const at = close
    ? Math.max(middle + random.int(-1, 1), 0)
    : random.int(0, body.length);
  const line = body[at]?.kind === "line" ? (body[at] as Line) : undefined;
  const choices = bodies
    .flat()
    .filter((it): it is Choice => it.kind === "choice");
  const owner = choices.find(({ items }) =>
    items.some((it) => it.body === home),
  );
  const choice =
    (close && (choices.find(({ uid }) => uid === saved) ?? owner)) ||
    random.pick(choices);
  // Never after a section's last block, which leaves it.
  const insert = (into: Block[], index: number, ...blocks: Block[]) =>
    into.splice(Math.max(Math.min(index, into.length - 1), 0), 0, ...blocks);

  const reorganising = reorganisings(model, random, home);
  const edits: Record<string, () => unknown> = {
    insert: () =>
      insert(
        body,
        at,
        ...Array.from({ length: random.pick([1, 1, 2, 30]) }, () =>
          newLine(model, random),
        ),
      ),
    reword: () => line && (line.text = reword(line.text, random)),
    delete: () => line && body.splice(at, 1),
    move() {
      if (!line) return;
      body.splice(at, 1);
      insert(body, random.int(0, body.length), line);
    },
    addOption: () =>
      choice?.items.splice(random.int(0, choice.items.length), 0, {
        text: sentence(random, 2, 5),
        body: [newLine(model, random), { kind: "code", code: "@0 += 100" }],
      }),
    reorderOptions: () => choice?.items.reverse(),
    rewordOption() {
      const item = choice && random.pick(choice.items);
      if (item) item.text = reword(item.text, random);
    },
    addLookAlikeOption() {
      const item = choice && random.pick(choice.items);
      if (!item) return;
      const alike = {
        text: reword(item.text, random),
        body: [{ kind: "code" as const, code: "@0 += 100" }],
      };
      item.text = random.chance(0.5)
        ? sentence(random, 2, 5)
        : reword(item.text, random);
      choice.items.splice(random.int(0, choice.items.length), 0, alike);
    },
    addChoice: () =>
      insert(body, at, {
        kind: "choice",
        uid: model.uids++,
        items: ["Yes", "No"].map((text) => ({
          text,
          body: [newLine(model, random)],
        })),
      }),
    ...reorganising,
    /** With a range of its own: in the place of a deleted one that drew the same, it would be a rename to any reader. */
    addVariable() {
      const code = `${declare(model, { name: `extra${model.uids++}` })} += random(1, ${100 + model.uids})`;
      insert(body, at, { kind: "code", code });
    },
  };
  const name = random.pick([
    ...Object.keys(edits),
    "insert",
    "insert",
    "reword",
    "reword",
    "reword",
    "delete",
    "delete",
    "move",
  ]);
  const declared = model.renames.length;
  edits[name]();
  model.hasUndeclared ||=
    name in reorganising && model.renames.length === declared;
  return name;
}
