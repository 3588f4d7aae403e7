import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "../..");

export const filesUnder = (folder: string, pattern: RegExp) =>
  readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .map((name) => path.join(folder, name));

export const read = (file: string) =>
  readFileSync(path.join(ROOT, file), "utf8");

/** A page's `##` sections. An example is a fenced block whose info string names a file under content/. */
export function sectionsOf(page: string) {
  const sections: { title: string; files: Record<string, string> }[] = [];
  const parts = /^(`{3,})\w*(?: (\S+))?\n([^]*?)^\1$|^## (.*)/gm;
  for (const [, , name, text, title] of read(page).matchAll(parts)) {
    if (title) sections.push({ title, files: {} });
    else if (name) sections.at(-1)!.files[name] = text!;
  }
  return sections;
}
