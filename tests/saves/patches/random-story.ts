// Seeded stories whose every line has a number of its own, so that a test knows where a line went after any edit.
import type { Random } from "../../support/seeded.ts";

export type Line = { kind: "line"; uid: number; text: string; guard?: string };
export type Item = {
  uid?: number;
  text: string;
  prefix?: string;
  body: Block[];
};
export type Choice = { kind: "choice"; uid: number; items: Item[] };
export type Block =
  | Line
  | Choice
  | { kind: "code"; code: string }
  | { kind: "link"; code: string; to: Section }
  | { kind: "random" | "cycle"; items: Item[] }
  | { kind: "if"; test: string; items: Item[] };
export type Section = { title: string; file: string; body: Block[] };
/** A text names it as `@` and its place in `Model.vars`. It belongs to the game, to the character, or to the file of a section. */
export type Variable = {
  name: string;
  owner?: Section | "character";
  deleted?: true;
};
export type Model = {
  sections: Section[];
  vars: Variable[];
  character: string;
  /** A text names one as `&` and its place. */
  backgrounds: string[];
  renames: object[];
  /** This patch has changed names without saying so. A later entry of `renames` could then mean another thing in old saves. */
  hasUndeclared?: boolean;
  uids: number;
};

const WORDS =
  `the a of and to in you it is that was for on are with as they be at
one have this from or had by word but what some we can out other were all there
when up use your how said an each she which do their time if will way about many
then them write would like so these her long make thing see him two has look more
day could go come did number sound no most people my over know water than call
first who may down side been now find harbour ferry lantern tide letter bell`.split(
    /\s+/,
  );
/** A tenth of all lines are one of these, as in real dialogue. */
const STOCK = ["...", "Yes.", "No.", "Mio: Hm.", "I see."];

export function sentence(random: Random, low = 3, high = 12) {
  const length = random.int(low, high);
  const text = Array.from({ length }, () => random.pick(WORDS)).join(" ");
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

export function newLine(model: Model, random: Random): Line {
  const speaker = random.chance(0.4) ? "Mio: " : "";
  const text = random.chance(0.1)
    ? random.pick(STOCK)
    : speaker + sentence(random) + (random.chance(0.1) ? " {@0}" : "");
  return { kind: "line", uid: model.uids++, text };
}

function newChoice(model: Model, random: Random, depth = 2): Choice {
  const texts = random.chance(0.2)
    ? ["Yes", "No"]
    : Array.from({ length: random.int(2, 3) }, () => sentence(random, 2, 5));
  const items = texts.map((text, at) => ({
    uid: model.uids++,
    text,
    prefix: at > 0 && random.chance(0.2) ? "`once` " : "",
    body: newBlocks(model, random, random.int(0, 3), depth + 1),
  }));
  return { kind: "choice", uid: model.uids++, items };
}

function newBlocks(model: Model, random: Random, count: number, depth: number) {
  const items = (length: number) =>
    Array.from({ length }, () => ({
      text: "",
      body: [newLine(model, random), ...newBlocks(model, random, 1, 3)],
    }));
  return Array.from({ length: count }, (): Block => {
    const roll = random.int(depth < 2 ? 0 : 22, 99);
    if (roll < 12) return newChoice(model, random, depth);
    if (roll < 16) return { kind: "random", items: items(3) };
    if (roll < 18) return { kind: "cycle", items: items(2) };
    if (roll < 22)
      return {
        kind: "if",
        test: "@0 % 2 == 0",
        items: items(random.int(1, 2)),
      };
    if (roll < 30) return { kind: "code", code: `@0 += ${random.int(1, 5)}` };
    if (roll < 35) return { kind: "code", code: "@1 += random(1, 100)" };
    if (roll < 38) return { kind: "code", code: "@2 += 1" };
    if (roll < 40) return { kind: "code", code: `bg &${random.int(0, 1)}` };
    const guard = roll < 47 ? random.pick(["once", "if @0 > 2"]) : undefined;
    return { ...newLine(model, random), guard };
  });
}

export const declare = (model: Model, variable: Variable) =>
  `@${model.vars.push(variable) - 1}`;

/** Gives a section a variable of its file, which many files call `score`. */
export function addScore(model: Model, section: Section, random: Random) {
  const isTaken = model.vars.some(
    ({ name, owner }) =>
      name === "score" && (!owner || (owner as Section).file === section.file),
  );
  const name = declare(model, {
    name: isTaken ? `score${model.uids++}` : "score",
    owner: section,
  });
  const code = `${name} += ${random.int(1, 3)}`;
  section.body.splice(random.int(0, section.body.length - 1), 0, {
    kind: "code",
    code,
  });
}

/** A chain of sections over several files, some of them loops, with calls to a shared one. */
export function randomStory(random: Random): Model {
  const model: Model = {
    sections: [],
    vars: [
      { name: "n" },
      { name: "luck" },
      { name: "trust", owner: "character" },
    ],
    character: "mio",
    backgrounds: ["pier", "hall"],
    renames: [],
    uids: 0,
  };
  const section = (title: string, file: string): Section => ({
    title,
    file,
    body: [
      newLine(model, random),
      ...newBlocks(model, random, random.int(2, 14), 0),
    ],
  });
  const shared = section("Aside", "aside.md");
  shared.body.push({ kind: "code", code: "return" });

  let file = "start.md";
  for (let count = random.int(1, 5), at = 0; at < count; at++) {
    if (at > 0 && random.chance(0.4)) file = `part-${at}.md`;
    const part = section(`Part ${at}`, file);
    const { body } = part;
    if (random.chance(0.5)) addScore(model, part, random);
    while (random.chance(0.3)) {
      const call: Block = { kind: "link", code: "`call` ", to: shared };
      body.splice(random.int(0, body.length), 0, call);
    }
    if (random.chance(0.4)) {
      const laps = random.chance(0.15) ? 40 : random.int(2, 4);
      const lap = declare(model, { name: `lap${at}` });
      body.push(
        { kind: "code", code: `${lap} += 1` },
        { kind: "link", code: `\`if ${lap} < ${laps}\` `, to: part },
      );
    }
    model.sections.at(-1)?.body.push({ kind: "link", code: "", to: part });
    model.sections.push(part);
  }
  model.sections.at(-1)!.body.push({ kind: "code", code: "ending done" });
  model.sections.push(shared);
  return model;
}

export const addressOf = ({ file, title }: Section) =>
  `${file}#${title.toLowerCase().replaceAll(" ", "-")}`;

export function fullName(model: Model, { name, owner }: Variable) {
  if (owner === "character") return `${model.character}.${name}`;
  return owner ? `${owner.file}:${name}` : name;
}

/** The files, and the number of the line or choice at each `file:line`. `options` has the same for options. */
export function render(model: Model) {
  const files: Record<string, string[]> = {};
  const uids = new Map<string, number>();
  const options = new Map<string, number>();
  const declared = (isOwner: (owner: Variable["owner"]) => boolean) =>
    Object.fromEntries(
      model.vars
        .filter((it) => !it.deleted && isOwner(it.owner))
        .map(({ name }) => [name, 0]),
    );
  const named = (text: string) =>
    text
      .replace(/@(\d+)/g, (_, at) =>
        fullName(model, model.vars[at]).replace(/.*:/, ""),
      )
      .replace(/&(\d+)/g, (_, at) => model.backgrounds[at]);
  for (const { title, file, body } of model.sections) {
    const vars = declared((owner) => (owner as Section)?.file === file);
    const lines = (files[file] ??= ["---", JSON.stringify({ vars }), "---"]);
    const write = (text: string, uid?: number) => {
      if (uid !== undefined) uids.set(`${file}:${lines.length + 1}`, uid);
      lines.push(named(text), "");
    };
    const writeAll = (blocks: Block[], indent: string) => {
      for (const block of blocks) writeBlock(block, indent);
    };
    const writeBlock = (block: Block, indent: string) => {
      const code = (text: string) => write(`${indent}\`${text}\``);
      if (block.kind === "line") {
        const guard = block.guard ? `\`${block.guard}\` ` : "";
        write(indent + guard + block.text, block.uid);
      } else if (block.kind === "code") {
        code(block.code);
      } else if (block.kind === "link") {
        write(`${indent}${block.code}[On](${addressOf(block.to)})`);
      } else if (block.kind === "if") {
        block.items.forEach(({ body }, at) => {
          code(at === 0 ? `if ${block.test}` : "else");
          writeAll(body, indent);
        });
        code("end");
      } else {
        if (block.kind !== "choice") code(block.kind);
        block.items.forEach(({ prefix = "", text, body, uid: own }, at) => {
          if (own !== undefined)
            options.set(`${file}:${lines.length + 1}`, own);
          const uid = at === 0 && "uid" in block ? block.uid : undefined;
          write(`${indent}- ${prefix}${text || "`if true`"}`, uid);
          writeAll(body, `${indent}  `);
        });
        write(`${indent}---`);
      }
    };
    write(`# ${title}`);
    writeAll(body, "");
  }

  const sources = Object.fromEntries(
    Object.entries(files).map(([file, lines]) => [file, lines.join("\n")]),
  );
  // Only the sections that something asks about are counted.
  sources["visits.md"] = model.sections
    .map((section) => `{visits("${addressOf(section)}")}`)
    .join("\n");
  sources["game.yaml"] = JSON.stringify({
    id: "random",
    start: model.sections[0].file,
    entries: ["visits.md"],
    characters: {
      [model.character]: {
        name: "Mio",
        vars: declared((owner) => owner === "character"),
      },
    },
    vars: declared((owner) => !owner),
    renames: model.renames.length > 0 ? model.renames : undefined,
  });
  for (const name of model.backgrounds) sources[`backgrounds/${name}.png`] = "";
  return { sources, uids, options };
}

export const bodiesIn = (body: Block[]): Block[][] => [
  body,
  ...body.flatMap((block) =>
    "items" in block ? block.items.flatMap((item) => bodiesIn(item.body)) : [],
  ),
];
export const bodiesOf = (model: Model) =>
  model.sections.flatMap(({ body }) => bodiesIn(body));
