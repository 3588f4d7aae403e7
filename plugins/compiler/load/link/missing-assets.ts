// Why a picture or a sound was not found, and what the writer may have meant.
import path from "node:path/posix";
import { own } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { nearest, suggest } from "../../diagnostics/suggest.ts";
import { relativeLink } from "../../scene/links.ts";
import {
  formatsOf,
  isPicture,
  splitExtension,
} from "../../project/asset-index.ts";
import type { Project } from "../../project/project.ts";

export function missingAsset(
  project: Project,
  key: string,
  name = key.slice(key.indexOf("/") + 1),
  choices = namesBeside(project, key),
): Mistake {
  const formats = formatsOf(key);
  const real = project.files.find(
    (file) => splitExtension(file)[0].toLowerCase() === key.toLowerCase(),
  );
  if (!real) {
    return new Mistake(
      "missing-asset",
      `There is no file content/${key}.${formats[0]}, in that or any other format.`,
      suggest(
        splitExtension(name)[0],
        choices,
        "Add the file, or correct the name.",
      ),
    );
  }
  const isCase = splitExtension(real)[0] !== key;
  return new Mistake(
    "missing-asset",
    `The file is content/${real}, and ${isCase ? `its letter case differs from \`${key}\`` : "browsers cannot use its format"}.`,
    isCase
      ? "Spell them alike, since most hosts tell the cases apart."
      : `Save it as one of ${formats.join(", ")}.`,
  );
}

function namesBeside(project: Project, key: string): string[] {
  const folder = key.slice(0, key.indexOf("/") + 1);
  const names = [...project.assets.keys()]
    .filter((other) => other.startsWith(folder))
    .map((other) => other.slice(folder.length));
  // A name after `show` is taken for a prop only because it is no character's.
  if (folder === "props/")
    names.push(...Object.keys(project.context.names), "all");
  if (folder === "particles/") names.push("rain", "snow", "off");
  return names;
}

/** In a screenplay, the brackets after a speaker hold a direction such as `(to Ren)`, and name no picture. */
export function refuseDirection(
  { art, layered, names }: Project["context"],
  who: string,
  words: string[],
): void {
  if (words.length === 0) return;
  const known = [
    ...(own(art, who) ?? []).flatMap((name) => name.split("/")),
    ...Object.keys(own(layered, who)?.looks ?? {}),
  ];
  const isLook = (word: string): boolean =>
    known.includes(word) || /^-|:/.test(word) || !!nearest(word, known);
  if (words.every(isLook)) return;
  const aside = `(${words.join(" ")})`;
  throw new Mistake(
    "missing-asset",
    `Before the colon, \`${aside}\` is read as a look, and ${who} has no such picture.`,
    `Put a stage direction after the colon: \`${own(names, who)}: ${aside} …\`. For a look, add its picture under content/characters/${who}/.`,
  );
}

/** For a Markdown image in `scene`. */
export function missingImage(
  files: string[],
  file: string,
  scene: string,
): Mistake {
  const stem = (name: string): string => path.parse(name).name.toLowerCase();
  const pictures = files.filter(isPicture);
  const namesake = pictures.find((name) => stem(name) === stem(file));
  const relative = (name: string): string => relativeLink(scene, name);
  return new Mistake(
    "missing-asset",
    `There is no picture content/${file}.`,
    namesake
      ? `Did you mean \`${relative(namesake)}\`? Paths are relative to the scene, and their letter case counts.`
      : suggest(
          relative(file),
          pictures.map(relative),
          "Paths are relative to the scene.",
        ),
  );
}
