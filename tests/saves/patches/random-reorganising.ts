// Patches that change names and files, and leave what is played as it was.
import type { Random } from "../../support/seeded.ts";
import {
  addressOf,
  addScore,
  bodiesIn,
  bodiesOf,
  fullName,
  newLine,
  type Block,
  type Model,
  type Section,
  type Variable,
} from "./random-story.ts";

/** `home` is the body that holds the saved line. */
export function reorganisings(model: Model, random: Random, home?: Block[]) {
  const own = model.sections.find(({ body }) => bodiesIn(body).includes(home!));
  const section = (random.chance(0.5) && own) || random.pick(model.sections);
  const variable = random.pick(model.vars.filter(({ deleted }) => !deleted));
  const fresh = (stem: string) => stem + model.uids++;
  /** Now and then the writer declares a rename, as `paperstage rename` would. */
  const declared =
    (kind: string, nameOf: () => string, change: () => unknown) => () => {
      const old = nameOf();
      change();
      if (random.chance(0.3) && !model.hasUndeclared)
        model.renames.push({ [kind]: old, to: nameOf() });
    };
  const renameFile = (old: string, name: string) =>
    model.sections
      .filter(({ file }) => file === old)
      .forEach((each) => (each.file = name));

  /** A new chapter is played before `next`, and takes its file's name. Later files move up, as in a renumbering, or else it shares the file. */
  function insertChapter(next: Section, body: Block[], title: string) {
    const at = model.sections.indexOf(next);
    if (next.file === "aside.md" || next === model.sections.at(-1)) return;
    const files = [
      ...new Set(model.sections.slice(at, -1).map(({ file }) => file)),
    ];
    const names = [...files, `${fresh("part-")}.md`];
    if (random.chance(0.25)) names.unshift(files[0]);
    for (const each of model.sections)
      if (files.includes(each.file))
        each.file = names[files.indexOf(each.file) + 1];
    const chapter: Section = { title, file: files[0], body };
    body.push({ kind: "link", code: "", to: next });
    const link = model.sections[at - 1]?.body.at(-1);
    if (link?.kind === "link") link.to = chapter;
    model.sections.splice(at, 0, chapter);
    addScore(model, chapter, random);
  }
  const newLines = () =>
    Array.from({ length: random.int(2, 6) }, () => newLine(model, random));
  const background = random.int(0, 1);

  return {
    renameHeading: declared(
      "section",
      () => addressOf(section),
      () => (section.title = fresh("Chapter ")),
    ),
    renameFile: declared(
      "file",
      () => section.file,
      () => renameFile(section.file, `${fresh("act-")}.md`),
    ),
    moveSection: () => (section.file = `${fresh("scene-")}.md`),
    renumber: () => insertChapter(section, newLines(), fresh("Chapter ")),
    /** It opens as the next one does, and takes its heading too. */
    addLookAlikeDay() {
      const opening = section.body
        .slice(0, random.int(1, 4))
        .filter((block) => block.kind === "line");
      // Without its `once`: the same words under the same file name and heading have the same id, and so are that line.
      const copies = opening.map((line) => ({
        ...line,
        uid: model.uids++,
        guard: undefined,
      }));
      const { title } = section;
      section.title = fresh("Chapter ");
      insertChapter(section, [...copies, ...newLines()], title);
    },
    renameVariable: declared(
      "variable",
      () => fullName(model, variable),
      () => (variable.name = fresh("count")),
    ),
    renameCharacter: declared(
      "character",
      () => model.character,
      () => (model.character = fresh("mia")),
    ),
    renameBackground: declared(
      "asset",
      () => `backgrounds/${model.backgrounds[background]}`,
      () => (model.backgrounds[background] = fresh("view")),
    ),
    moveDeclaration() {
      const users = model.sections.filter(({ body }) =>
        uses(body, model, variable),
      );
      if (model.vars.some((it) => it !== variable && it.name === variable.name))
        variable.name = fresh("count");
      if (typeof variable.owner === "object") variable.owner = undefined;
      else if (/^lap/.test(variable.name) && users.length === 1)
        variable.owner = users[0];
    },
    deleteVariable() {
      if (!/^(score|extra)/.test(variable.name)) return;
      variable.deleted = true;
      for (const body of bodiesOf(model)) {
        const at = body.findIndex(
          (block) => block.kind === "code" && uses([block], model, variable),
        );
        if (at >= 0) body.splice(at, 1);
      }
    },
  };
}

const uses = (body: Block[], model: Model, variable: Variable) =>
  bodiesIn(body)
    .flat()
    .some(
      (block) =>
        "code" in block &&
        block.code.includes(`@${model.vars.indexOf(variable)} `),
    );
