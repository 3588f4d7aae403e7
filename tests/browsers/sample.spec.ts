// The sample, played with real clicks and keys in the two engines that the other tests leave out.
import { expect, test as base } from "../support/browser.ts";
import { buildSample, serve } from "../support/site.ts";
import { BROWSERS } from "./drivers.ts";
import { Reader, type Control, type View } from "./reader.ts";

/** The options that this player picks when they show. Otherwise it is the first. */
const ROUTE = ["I'm ready", "Go on to the tower", "Play him for the letter"];
const OPTION = ".choices button:not([aria-disabled=true])";
const SPREAD = ["Behind you", "Underfoot", "Coming in"];
const place = (name: string) => `.table [role=group][aria-label="${name}"]`;

/** Drags a card to each place, turns it over by its key, and hears the reading. */
async function layCards(reader: Reader) {
  for (const spot of SPREAD.map(place)) {
    if (!(await reader.has(`${spot} .table-card`)))
      return reader.tryToDrag(
        [`${place("The deck")} .table-card:not([inert])`],
        [spot],
      );
    if (await reader.has(`${spot} [data-back]`)) {
      return reader.typeOn(`${spot} .table-card`, "t");
    }
  }
  return reader.tryToClick([".table button", "Hear the reading"]);
}

/** Passes where the rules allow it, and otherwise plays a card. */
async function duel(reader: Reader) {
  const passed = await reader.tryToClick(
    [".table dialog button"],
    [".table-actions .primary:not([aria-disabled=true])"],
  );
  if (!passed) await reader.typeOn(`${place("Hand")} [data-playable]`, "\n\n");
}

async function playOn(reader: Reader, { rest, at }: View) {
  if (rest === "line") return reader.type("\n");
  if (rest === "input")
    return (await reader.tryToClick(["#answer"])) && reader.type("Wren\n");
  if (rest === "table" && at!.startsWith("reading.md")) return layCards(reader);
  if (rest === "table") return duel(reader);
  return reader.tryToClick(
    ...ROUTE.map((text): Control => [OPTION, text]),
    [OPTION],
    ["main button:not(.toolbar *, [data-advance])"],
  );
}

for (const [name, { open, packages, isThere }] of Object.entries(BROWSERS)) {
  const test = base.extend<{ reader: Reader }>({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async reader({}, use) {
      const missing = `${name} is not installed (apt install ${packages}), so the sample is not played in it.`;
      if (!isThere && process.env.CI) throw new Error(missing);
      if (!isThere) console.log(missing);
      base.skip(!isThere, missing);
      const driver = await open();
      await use(new Reader(driver));
      await driver.close();
    },
  });

  test(`in ${name}, the sample is saved, loaded offline, and played through both tables to an ending`, async ({
    reader,
  }) => {
    test.slow();
    const server = await serve(await buildSample());
    const tables = new Set<string>();
    const readUntil = (isThere: (view: View) => unknown) =>
      reader.until(isThere, (view) => {
        if (view.rest === "table") tables.add(view.at!.split(":")[0]);
        return playOn(reader, view);
      });

    await reader.visit(`${server.url}?seed=1`);
    await reader.click("[data-action=start]");
    const saved = await readUntil(({ line }) => line.includes("Wren"));
    await reader.click("[data-action=save]");
    await reader.click('[data-slot="1"]');
    await reader.click("dialog:has(.slot:not([data-empty])) header button");
    await readUntil(({ rest }) => rest === "choice");
    await expect.poll(() => reader.has("[data-offline=ready]")).toBe(true);

    await server.stop();
    await reader.visit(server.url);
    await reader.click("[data-action=load]");
    await reader.click('[data-slot="1"]');
    await expect.poll(() => reader.look()).toEqual(saved);

    await readUntil(({ ending }) => ending);
    expect([...tables]).toEqual(["reading.md", "duel.md"]);
  });
}
