// Draws the sample's pictures into content/. Run it with `npm run sample:art`.
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { DUEL_CARDS } from "./cards/duel.ts";
import { READING_CARDS } from "./cards/reading.ts";
import { heron } from "./cast/heron.ts";
import { ida } from "./cast/ida.ts";
import { nell } from "./cast/nell.ts";
import { tam } from "./cast/tam.ts";
import { chart, icon, items, lantern, letter, reply, sun } from "./props.ts";
import { rope, tallTower } from "./scenery/events.ts";
import { flood } from "./scenery/flood.ts";
import { DAWN, harbour, SUNSET } from "./scenery/harbour.ts";
import { belfry, postOffice } from "./scenery/rooms.ts";
import { sands, underwick, wreck } from "./scenery/sea-bed.ts";
import { title } from "./scenery/title.ts";
import { tide } from "./tide-mask.ts";

function under(
  folder: string,
  pictures: Record<string, string>,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(pictures).map(([name, svg]) => [`${folder}/${name}`, svg]),
  );
}

const pictures: Record<string, string> = {
  ...under("characters/ida", ida),
  ...under("characters/tam", tam),
  ...under("characters/heron", heron),
  ...under("characters/nell", nell),
  ...under("items", items),
  ...under("tables/reading", READING_CARDS),
  ...under("tables/duel", DUEL_CARDS),
  "backgrounds/title": title(),
  "backgrounds/harbour": harbour(SUNSET),
  "backgrounds/dawn": harbour(DAWN),
  "backgrounds/post-office": postOffice(),
  "backgrounds/sands": sands(),
  "backgrounds/wreck": wreck(),
  "backgrounds/underwick": underwick(),
  "backgrounds/belfry": belfry(),
  "backgrounds/flood": flood(),
  "backgrounds/tower": tallTower(),
  "cgs/rope": rope(false),
  "cgs/rope/answered": rope(true),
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
