import sharp from "sharp";
import { expect } from "vitest";
import { imported, underStart } from "./renpy.ts";

/** Red on its left half, and clear on its right. */
const picture = await sharp({
  create: { width: 100, height: 300, channels: 4, background: "red" },
})
  .extend({ right: 100, background: "#0000" })
  .png()
  .toBuffer();

/** One second of silence. */
const sound = Buffer.alloc(44 + 8000, 128);
sound.write("RIFF");
sound.writeUInt32LE(36 + 8000, 4);
sound.write("WAVEfmt ", 8);
[16, 0x10001, 8000, 8000, 0x80001].forEach((field, at) =>
  sound.writeUInt32LE(field, 16 + 4 * at),
);
sound.write("data", 36);
sound.writeUInt32LE(8000, 40);

/** Imports lines that name files, and gives the commands and speeches that they become. */
export async function staged(
  definitions: string,
  lines: string[],
  names: string[],
) {
  const files = Object.fromEntries(
    names.map((name) => [
      name,
      name.endsWith("png") ? picture : name.endsWith("wav") ? sound : "",
    ]),
  );
  const result = await imported(
    `define k = Character("Kit", image="kit")\n${definitions}\n${underStart(...lines)}`,
    files,
  );
  expect(result.project.diagnostics).toEqual([]);
  const shown = result.story.match(/(?<=`)\w[^`\n]*(?=`)|^\w.*: .*/gm)!;
  expect(shown.pop()).toBe("ending end");
  return { ...result, shown };
}
