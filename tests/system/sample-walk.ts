// Plays the sample twice over, by first and then by last options, and stops at each screen that it has not met before.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { newFolder } from "../support/game.ts";
import { buildGame, buildSample } from "../support/site.ts";

export async function buildSampleIn(theme: string) {
  const site = await buildSample();
  if (theme === "paper") return site;
  const dir = newFolder();
  // With its cache, so that the art is not converted again.
  for (const name of [
    "content",
    "public",
    "paperstage.config.ts",
    ".paperstage",
  ])
    cpSync(path.join(site, "..", name), path.join(dir, name), {
      recursive: true,
      preserveTimestamps: true,
    });
  const file = path.join(dir, "content/game.yaml");
  writeFileSync(
    file,
    `theme: { base: ${theme} }\n${readFileSync(file, "utf8")}`,
  );
  return buildGame(dir);
}

/** Runs in the page. It plays on until it is at a new screen, and gives its name, or nothing at the title. */
async function toNewScreen({ seen, last }: { seen: string[]; last: boolean }) {
  const main = document.querySelector("main")!;
  const all = (selector: string) => [
    ...main.querySelectorAll<HTMLElement>(selector),
  ];
  const open = (selector: string) =>
    all(`:is(${selector}):not([aria-disabled=true], [inert], [inert] *)`);

  function nameOf() {
    const { rest, at } = main.dataset;
    const text = all("[role=log]")[0].textContent;
    if (rest === "line" && text.includes("one seat left")) return "page";
    if (rest === "line")
      return text.length > 130
        ? "long line"
        : all("[data-speaker]")[0]
          ? "line"
          : "narration";
    if (all(".spots-toggle")[0]) return "spots";
    if (rest === "hold" || rest === "ending") return rest;
    if (rest !== "table") return `${rest} ${at}`;
    const state = all("dialog h2")[0]
      ? "question"
      : all("[aria-pressed=true].table-card")[0]
        ? "held"
        : "";
    return `table ${all(".table")[0].ariaLabel} ${state}`.trim();
  }

  function move() {
    const { rest } = main.dataset;
    const options = open("[data-question] button");
    if (rest !== "table")
      return (options.at(last ? -1 : 0) ?? all("[data-advance]")[0]).click();
    const sandbox = all(".table[data-sandbox]")[0];
    const empty = open(
      ".table-place[data-shape=stack]:not(:has(.table-card)) .table-target",
    );
    const moves = sandbox
      ? [
          open(".table-actions .primary"),
          empty,
          all(".table-place[data-shape=stack]:not(:has(.table-card))").length
            ? open("[data-deep] .table-card")
            : [],
          all(".table-details [data-back]").length
            ? open(".table-details button")
            : [],
          open(
            ".table-place:not([data-deep]) .table-card:not([data-readable])",
          ),
        ]
      : [
          open("dialog button:not(.table-close)"),
          open(".table-target"),
          open("[data-playable]"),
          open(".table-actions button"),
        ];
    moves.flat()[0].click();
  }

  for (const start = performance.now(); main.dataset.rest;) {
    if (performance.now() - start > 60_000)
      throw new Error(`Stuck at ${main.dataset.at}.`);
    const isReady =
      (main.dataset.rest !== "table" ||
        all(".table:not([data-thinking]) .table-card").length > 0) &&
      !all(".step:empty")[0];
    if (isReady && !seen.includes(nameOf())) return nameOf();
    if (isReady) move();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

export async function walkSample(
  page: Page,
  look: (screen: string) => Promise<void>,
) {
  const button = (name: string) =>
    page.getByRole("button", { name, exact: true }).last();
  async function visit(name: string, wanted: string) {
    await button(name).dispatchEvent("click");
    await page.locator(wanted).last().waitFor();
    await look(name);
  }
  async function overlays() {
    for (const [name, wanted] of Object.entries(OVERLAYS)) {
      await page
        .locator(`.toolbar [data-action=${name}]`)
        .dispatchEvent("click");
      await page.locator(wanted).last().waitFor();
      await look(name);
      if (name === "menu") {
        for (const collection of ["Inventory", "Glossary", "Achievements"]) {
          await visit(collection, ".entry");
          await page.keyboard.press("Escape");
        }
        await visit("Return to title", "[data-action=confirm]");
        await page.keyboard.press("Escape");
      }
      await page.keyboard.press("Escape");
    }
  }

  // These come with the code that follows the first line, as the cues do.
  await page.locator(".notes").waitFor({ state: "attached" });
  await look("title");
  const seen: string[] = [];
  for (const last of [false, true]) {
    await button("Start").dispatchEvent("click");
    await page
      .locator("main[data-rest] .stage:not([data-stand-in])")
      .waitFor({ state: "attached" });
    for (let name; (name = await page.evaluate(toNewScreen, { seen, last }));) {
      seen.push(name);
      await look(name);
      if (name === "page") await overlays();
    }
  }
  await visit("Extras", "[data-room] img");
  await page.keyboard.press("Escape");
  await visit("Credits", ".credits [dir]");
  return seen;
}

/** Each with what shows that it has been drawn whole. */
const OVERLAYS = {
  menu: ".menu",
  backlog: ".backlog li",
  load: "[data-slot='20']",
  settings: "summary",
};
