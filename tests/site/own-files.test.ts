// No command removes or overwrites a file that Paperstage did not write, and a site is always whole.
import fs from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { walkFiles } from "../../plugins/compiler/project/list-files.ts";
import { publish } from "../../plugins/site/astro/build/destination.ts";
import { newFolder, writeFiles, writeGame } from "../support/game.ts";
import { paperstage } from "../support/site.ts";

const folderOf = (files: Record<string, string>) =>
  path.join(writeFiles(newFolder(), files), "content");
const contentsOf = (folder: string) =>
  Object.fromEntries(
    walkFiles(folder, /^\.paperstage-files$/).map((name) => [
      name,
      fs.readFileSync(path.join(folder, name), "utf8"),
    ]),
  );

const site = (n: number) => ({
  "index.html": `<meta name="paperstage-version" content="${n}">\n`,
  "sw.js": `[{url:\`_astro/${n}.js\`,revision:null}]`,
  [`_astro/${n}.js`]: "code",
  [`story/${String(n).repeat(16)}.json`]: "story",
  _headers: `edition ${n}`,
  ".nojekyll": "",
});
const deploy = (files: Record<string, string>, out: string) =>
  publish(folderOf(files), out, "");

afterEach(() => void vi.restoreAllMocks());

describe("a site's destination", () => {
  test("keeps the files of others, and loses those of the last build", async () => {
    const others = {
      CNAME: "mine",
      "story/notes.json": "mine",
      ".git/HEAD": "x",
    };
    const out = folderOf(others);
    await deploy({ ...site(1), CNAME: "mine", "old/a": "1", edited: "1" }, out);
    fs.writeFileSync(path.join(out, "edited"), "by hand");
    await deploy(site(2), out);
    expect(contentsOf(out)).toEqual({
      ...site(2),
      ...others,
      edited: "by hand",
    });
    expect(fs.existsSync(path.join(out, "old"))).toBe(false);
  });

  test("is left as it was if a file in the way is another's, or was edited", async () => {
    const blog = { "index.html": "My blog", "_astro/a.css": "b {}" };
    const [theirs, ours] = [folderOf(blog), newFolder()];
    await deploy(site(1), ours);
    fs.writeFileSync(path.join(ours, "_headers"), "by hand");
    await expect(deploy(site(2), theirs)).rejects.toThrow(/index\.html is in/);
    await expect(deploy(site(2), ours)).rejects.toThrow(/_headers is in/);
    expect(contentsOf(theirs)).toEqual(blog);
    expect(contentsOf(ours)).toEqual({ ...site(1), _headers: "by hand" });
  });

  test("is still ours after git has changed its line ends", async () => {
    const out = newFolder();
    await deploy(site(1), out);
    for (const name of ["index.html", ".paperstage-files"]) {
      const file = path.join(out, name);
      fs.writeFileSync(
        file,
        fs.readFileSync(file, "utf8").replaceAll("\n", "\r\n"),
      );
    }
    await deploy(site(2), out);
    expect(contentsOf(out)).toEqual(site(2));
  });

  test("may hold a game that has no list of its files", async () => {
    const { "sw.js": worker, ...rest } = site(1);
    const out = folderOf({ ...rest, CNAME: "mine", "sw.js": worker });
    await deploy(site(2), out);
    expect(contentsOf(out)).toEqual({ ...site(2), CNAME: "mine" });
  });

  test("holds the old site whole, whichever rename fails", async () => {
    const { renameSync } = fs;
    for (let allowed = 0; allowed < 5; allowed++) {
      const out = newFolder();
      await deploy(site(1), out);
      let count = 0;
      const spy = vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
        // A build that was killed now would leave a page with all its files.
        const now = contentsOf(out);
        const edition = now["index.html"] === site(1)["index.html"] ? 1 : 2;
        expect(Object.keys(now)).toEqual(
          expect.arrayContaining(Object.keys(site(edition))),
        );
        if (count++ >= allowed) throw new Error("The disk is busy.");
        renameSync(from, to);
      });
      await expect(deploy(site(2), out)).rejects.toThrow("The disk is busy.");
      spy.mockRestore();
      expect(contentsOf(out)).toEqual(site(1));
      await deploy(site(3), out);
      expect(contentsOf(out)).toEqual(site(3));
    }
  });

  test("holds one site after several builds at once", async () => {
    const out = newFolder();
    await Promise.all([1, 2, 3].map((n) => deploy(site(n), out)));
    expect([1, 2, 3].map(site)).toContainEqual(contentsOf(out));
  });
});

test.each([
  ["content/start.md", "map", "--out"],
  ["content/start.md", "pack", "--out"],
  ["content/start.md", "play", "--save"],
  ["released-saves.json", "record"],
  ["content/start.md.ids", "ids"],
  ["voice-scripts/en/mio.csv", "voice"],
])("%s is not replaced by `%s`", async (name, command, option?) => {
  const dir = writeGame({ "start.md": "Mio: Hi.", [`../${name}`]: "Mio: Hi." });
  const file = path.join(dir, name);
  await expect(
    paperstage(command, dir, ...(option ? [option, file] : [])),
  ).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${file} is in the way`),
  });
  expect(fs.readFileSync(file, "utf8")).toBe("Mio: Hi.");
});

test("`translate` leaves alone the files that a translator keeps beside its own", async () => {
  const theirs = {
    "locales/fr/glossary.po": 'msgid "ferry"\nmsgstr ""\n',
    "locales/fr/start.po.new": "Half done",
    "gone.md.ids": "Notes on ids",
  };
  const dir = writeGame({ "start.md": "Hi.", ...theirs });
  await paperstage("translate", dir, "--lang", "fr");
  expect(contentsOf(path.join(dir, "content"))).toMatchObject(theirs);
});
