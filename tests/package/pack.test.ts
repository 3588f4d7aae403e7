import { readdirSync, truncateSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { writeItchZip } from "../../plugins/site/pack/itch-zip.ts";
import { newFolder, writeFiles, writeGame } from "../support/game.ts";
import { paperstage } from "../support/site.ts";

/** A site of sparse files with these sizes. */
function siteOf(sizes: [name: string, bytes: number][]) {
  const dir = writeFiles(
    newFolder(),
    Object.fromEntries(sizes.map(([name]) => [name, ""])),
  );
  for (const [name, bytes] of sizes)
    truncateSync(path.join(dir, "content", name), bytes);
  return path.join(dir, "content");
}
const many = (count: number, bytes: number) =>
  Array.from({ length: count }, (_, at): [string, number] => [
    `${at}.mp3`,
    bytes,
  ]);

test.each<[RegExp, [string, number][]]>([
  [/1001 files.*\.mp3 \(1001\)/, many(1001, 0)],
  [/540 MB.*\.mp3 \(540 MB\)/, many(3, 180e6)],
  [/intro\.mp4 is 201 MB/, [["intro.mp4", 201e6]]],
  [/240 characters/, [[`${"a".repeat(120)}/${"b".repeat(120)}`, 0]]],
])(
  "over a limit of itch.io, it says %s and writes nothing",
  async (message, sizes) => {
    const out = newFolder();
    await expect(
      writeItchZip(siteOf(sizes), path.join(out, "game.zip")),
    ).rejects.toThrow(message);
    expect(readdirSync(out)).toEqual([]);
  },
);

test("a game with no id would lose its saves with each upload, and is refused", async () => {
  const dir = writeGame({ "game.yaml": "title: A", "start.md": "Hi." });
  await expect(paperstage("pack", dir)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no `id`"),
  });
});
