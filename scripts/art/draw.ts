// Draws the sample's pictures into content/. Run it with `npm run sample:art`.
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { DUEL_CARDS } from "./cards/duel.ts";
import { READING_CARDS } from "./cards/reading.ts";
import { heron, HERON_FACES } from "./cast/heron.ts";
import { ida, IDA_FACES } from "./cast/ida.ts";
import { nell, NELL_FACES } from "./cast/nell.ts";
import { tam, TAM_FACES } from "./cast/tam.ts";
import { chart, icon, lantern, letter, reply, sun } from "./props.ts";
import { flood } from "./scenery/flood.ts";
import { DAWN, harbour, SUNSET } from "./scenery/harbour.ts";
import { belfry, postOffice } from "./scenery/rooms.ts";
import { sands, underwick, wreck } from "./scenery/sea-bed.ts";
import { title } from "./scenery/title.ts";
import { tide } from "./tide-mask.ts";

function faces<Look>(
  folder: string,
  looks: Record<string, Look>,
  draw: (look: Look) => string,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(looks).map(([name, look]) => [
      `characters/${folder}/${name}`,
      draw(look),
    ]),
  );
}

function cards(
  table: string,
  deck: Record<string, string>,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(deck).map(([name, svg]) => [`tables/${table}/${name}`, svg]),
  );
}

const pictures: Record<string, string> = {
  ...faces("ida", IDA_FACES, ida),
  ...faces("ida/coat", IDA_FACES, (look) => ida(look, "coat")),
  ...faces("tam", TAM_FACES, tam),
  ...faces("heron", HERON_FACES, heron),
  ...faces("nell/side", NELL_FACES, nell),
  ...cards("reading", READING_CARDS),
  ...cards("duel", DUEL_CARDS),
  "backgrounds/title": title(),
  "backgrounds/harbour": harbour(SUNSET),
  "backgrounds/dawn": harbour(DAWN),
  "backgrounds/post-office": postOffice(),
  "backgrounds/sands": sands(),
  "backgrounds/wreck": wreck(),
  "backgrounds/underwick": underwick(),
  "backgrounds/belfry": belfry(),
  "backgrounds/flood": flood(),
  "masks/tide": tide,
  "props/letter": letter,
  "props/reply": reply,
  "props/lantern": lantern,
  "props/sun": sun,
  "../public/tide-chart": chart,
  icon,
};

for (const [name, svg] of Object.entries(pictures)) {
  const file = path.join(import.meta.dirname, "../../content", `${name}.svg`);
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, svg);
}
