// `paperstage/testing/headless`: the same tests with no browser, and so with no need of Playwright.
import { plainText } from "../../../src/story/text.ts";
import { lastParagraph } from "../../../src/text/paragraph.ts";
import { TIMEOUT } from "../headless/answers.ts";
import { Player, type Bookmark } from "../headless/player.ts";
import { loadProject } from "../../compiler/load/load-project.ts";
import type { Project } from "../../compiler/project/project.ts";
import type { Driver, StartOptions, View } from "./driver.ts";
import { loadScenario } from "./scenarios.ts";
import { StoryTest } from "./story-test.ts";

export type { StartOptions, View } from "./driver.ts";
export type { StoryTest } from "./story-test.ts";

/** Compiles the game in a folder. Call `start` on the result, as often as you like. */
export async function openStory(dir = "."): Promise<StoryTest> {
  const project = await loadProject(dir);
  return new StoryTest(project, new HeadlessDriver(project));
}

class HeadlessDriver implements Driver {
  private readonly slots = new Map<number, Bookmark>();
  private player: Player;

  constructor(project: Project) {
    this.player = new Player(project);
  }

  async start({ seed = 1, meta, scenario }: StartOptions): Promise<void> {
    const { project } = this.player;
    this.player = new Player(project, { seed, meta });
    if (scenario === undefined) this.player.advance();
    else this.player.restore(loadScenario(project, scenario));
  }

  async view(): Promise<View> {
    const { rest, at, steps, messages, screen } = this.player.state;
    const hasText = rest.type !== "table" && rest.type !== "ending";
    const shown = hasText ? lastParagraph(messages) : [];
    const choice = rest.type === "choice" ? rest : undefined;
    return {
      rest: rest.type,
      at,
      steps,
      speaker: shown[0]?.speaker ?? "",
      text: shown.map(({ text }) => plainText(text)).join("\n"),
      pictures: [screen.background ?? [], screen.figures]
        .flat()
        .map(({ name }) => name),
      music: screen.music?.name,
      ending: rest.type === "ending" ? rest.id : undefined,
      options: (choice?.options ?? []).map(({ text, enabled }) => ({
        text: plainText(text),
        enabled,
      })),
      timed: choice?.timeout !== undefined,
    };
  }

  async advance(): Promise<void> {
    this.player.advance();
  }

  async pick(_from: View, option?: number): Promise<void> {
    this.player.choose(option === undefined ? TIMEOUT : `#${option + 1}`);
  }

  async answer(_from: View, value: string): Promise<void> {
    this.player.choose(value);
  }

  async save(slot: number): Promise<void> {
    this.slots.set(slot, this.player.bookmark());
  }

  async load(slot: number): Promise<void> {
    const bookmark = this.slots.get(slot);
    if (!bookmark) throw new Error(`Nothing was saved in slot ${slot}.`);
    this.player.restore(bookmark);
  }
}
