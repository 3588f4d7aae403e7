import { storyOf } from "../../../plugins/compiler/project/project.ts";
import { compile, type openTab } from "../support.ts";

export const META = `id: test
meta:
  cleared: false
  score: { default: 0, merge: max }
  best: { default: 99, merge: min }
  last: { default: 0, merge: latest }
  found: []`;
export const project = compile({
  "game.yaml": META,
  "start.md": [
    ...Array.from({ length: 12 }, (_, n) => `Line ${n + 1}.`),
    "- High",
    '  `meta.cleared = true` `meta.score = 9` `meta.best = 9` `meta.last = 9` `add "a" to meta.found`',
    "  `ending high`",
    "- Low",
    '  `meta.cleared = false` `meta.score = 1` `meta.best = 1` `meta.last = 1` `add "b" to meta.found`',
    "  `ending low`",
  ],
});

export type Tab = ReturnType<typeof openTab>;
export const lines = ({ saves }: Tab) =>
  Object.fromEntries(
    saves.list().map(({ name, preview }) => [name, preview?.text]),
  );
export function read(tab: Tab, count: number, then?: () => void) {
  for (; count > 0; count--) {
    tab.player.advance();
    then?.();
  }
  return tab;
}
export const autosaving = (tab: Tab, count: number) =>
  read(tab, count, () => tab.saves.autosave(tab.game));

/** As the page does it: the game in progress is left, and the loaded one entered. */
export async function load(tab: Tab, name: string, from = project) {
  const { history } = await tab.saves.load(name, storyOf(from));
  tab.saves.leave(tab.game);
  tab.game.restore(history);
  tab.saves.enter(tab.game);
  return tab;
}
