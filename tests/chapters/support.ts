import {
  storyOf,
  type Project,
} from "../../plugins/compiler/project/project.ts";
import { routeChartOf } from "../../plugins/compiler/screens/route-chart/route-chart.ts";
import { ChapterSaves } from "../../src/saves/chapters.ts";
import { readMarks } from "../../src/saves/storage/read-marks.ts";
import { explore } from "../../src/ui/chapters/explored.ts";
import { MemoryStorage, openTab } from "../saves/support.ts";

export const yaml = (chapters: string[], more = "") =>
  `id: test\nvars: { coins: 0, key: false }\nchapters:\n${chapters.map((at, n) => `  - { title: Part ${n + 1}, at: "${at}" }\n`).join("")}${more}`;

export const RIVER = {
  "game.yaml": yaml(["start.md", "river.md", "river.md#far-bank"]),
  "start.md": [
    "# Home",
    "You wake before the bell.",
    "- Take the purse\n  `coins = 5`\n- Leave it lying",
    "[Out](river.md)",
  ].join("\n\n"),
  "river.md": [
    "# The river",
    "The river is high, and you have {coins} coins.",
    "A heron looks the other way.",
    "- Ring for the ferry\n  [On](#ferry)\n- Wade across\n  [On](#ford)",
    "# Ferry",
    "The ferryman is your lost brother.",
    "[On](#far-bank)",
    "# Ford",
    "The water takes your boots.",
    '`if coins == 0` `ending drowned "Swept Away"`',
    "# Far bank",
    "You climb out with {coins} coins.",
    "The road goes on.",
    '`ending home "Dry Land"`',
  ].join("\n\n"),
};

/** A page with a new game in it, which saves chapters as the real one does. */
export function openPage(
  project: Project,
  storage = new MemoryStorage(),
  budget?: number,
) {
  const tab = openTab(project, storage);
  const story = storyOf(project);
  const chapters = new ChapterSaves(tab.store, tab.saves, budget);
  return {
    ...tab,
    storage,
    /** Plays until a question that there is no answer for, or the end. */
    async play(...answers: string[]) {
      const { player } = tab;
      while (player.canAdvance || answers.length > 0) {
        if (player.canAdvance) player.advance();
        else player.choose(answers.shift()!);
        await chapters.note(tab.game, { steps: 1 });
      }
      return this;
    },
    reached: async () => [...(await chapters.list(story)).keys()].sort(),
    async resume(at: string) {
      const loaded = await chapters.load(
        (await chapters.list(story)).get(at)!,
        story,
      );
      if (loaded.outcome === "refused") return loaded;
      if (tab.game.state.rest.type !== "start") tab.saves.leave(tab.game);
      tab.game.restore(loaded.history);
      tab.saves.enter(tab.game);
      return loaded;
    },
    explored: () =>
      explore(routeChartOf(project), {
        hasRead: readMarks(tab.store),
        endings: tab.saves.meta.seen("endings"),
      }),
  };
}

/** Each tenth section is a hub of eight errands, some of which lead back to it. */
export function manySections(count: number, perChapter: number) {
  const files: Record<string, string> = {};
  const nameOf = (section: number) => `part-${Math.floor(section / 20)}.md`;
  const link = (section: number) =>
    section < count
      ? `[On](${nameOf(section)}#place-${section})`
      : "`ending done`";
  for (let section = 0; section < count; section++) {
    const hub = section - (section % 10);
    const errands = [1, 2, 3, 4, 5, 6, 7, 8].map(
      (n) => `- \`once\` Errand ${hub + n}\n  ${link(hub + n)}`,
    );
    const way =
      section === hub
        ? errands.join("\n")
        : link(
            section === hub + 9 ? hub + 10 : section % 10 < 4 ? hub : hub + 9,
          );
    const lines = [1, 2, 3, 4, 5].map((n) => `Line ${n} of place ${section}.`);
    files[nameOf(section)] =
      (files[nameOf(section)] ?? "") +
      [`# Place ${section}`, ...lines, way, ""].join("\n\n");
  }
  const starts = Array.from(
    { length: count / perChapter },
    (_, n) => `${nameOf(n * perChapter)}#place-${n * perChapter}`,
  );
  return { ...files, "game.yaml": yaml(starts, "start: part-0.md\n") };
}
