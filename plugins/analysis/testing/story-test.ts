import { Mistake } from "../../compiler/diagnostics/diagnostic.ts";
import { inputFor } from "../headless/answers.ts";
import { StoryError } from "../headless/player.ts";
import { placeOf, type Project } from "../../compiler/project/project.ts";
import type { Driver, StartOptions, View } from "./driver.ts";

/** A part of the text, or a pattern. */
export type Wording = string | RegExp;

const says = (text: string, wanted: Wording): boolean =>
  typeof wanted === "string" ? text.includes(wanted) : text.search(wanted) >= 0;
const quote = (text: Wording): string =>
  typeof text === "string" ? JSON.stringify(text) : String(text);
const list = (items: readonly string[]): string =>
  items.map(quote).join(", ") || "none";

/** Reading gives up after it has come by one line this often, with no question between. */
const MAX_LAPS = 1000;

/** A writer's test of a story. Every failure starts with the file and line at which the story stands. */
export class StoryTest {
  private readonly project: Project;
  private readonly driver: Driver;

  constructor(project: Project, driver: Driver) {
    this.project = project;
    this.driver = driver;
  }

  /** Starts a new game, and stops on its first line. */
  async start(options: StartOptions = {}): Promise<void> {
    await this.driver.start(options);
  }

  view(): Promise<View> {
    return this.driver.view();
  }

  /** Goes on by one message. */
  async advance(): Promise<void> {
    const view = await this.view();
    if (!waitsForPress(view)) this.expected(view, "a message to go on from");
    await this.act(view, () => this.driver.advance(view));
  }

  /** Reads to the next question or ending. */
  async read(): Promise<void> {
    await this.readUntil(() => false);
  }

  /** Reads to the message with this text, or to a source line such as `street.md:12`. */
  async readTo(line: Wording): Promise<void> {
    const isThere = (view: View): boolean =>
      /^.+\.mdx?:\d+$/i.test(String(line))
        ? `/${this.placeOf(view)}`.endsWith(`/${line}`)
        : view.rest === "line" && says(view.text, line);
    const view = await this.readUntil(isThere);
    if (!isThere(view))
      this.expected(
        view,
        `to read to ${quote(line)}`,
        `first ${describe(view)}`,
      );
  }

  /** Gives each answer at the next question, as `paperstage play --choose` does. */
  async choose(...answers: string[]): Promise<void> {
    for (const answer of answers) {
      const view = await this.readUntil(() => false);
      if (view.rest === "ending")
        this.expected(view, `to answer ${quote(answer)}`);
      await this.act(view, () =>
        view.rest === "choice"
          ? this.driver.pick(view, optionFor(view, answer))
          : this.driver.answer(view, answer),
      );
    }
  }

  async save(slot = 1): Promise<void> {
    await this.act(await this.view(), () => this.driver.save(slot));
  }

  load(slot = 1): Promise<void> {
    return this.driver.load(slot);
  }

  /** The name as shown, or null for narration. */
  async expectSpeaker(name: string | null): Promise<void> {
    const view = await this.view();
    const who = (speaker: string | null): string =>
      speaker ? quote(speaker) : "the narrator";
    if (view.speaker !== (name ?? ""))
      this.expected(
        view,
        `${who(name)} to speak`,
        `found ${who(view.speaker)}`,
      );
  }

  async expectText(text: Wording): Promise<void> {
    const view = await this.view();
    if (!says(view.text, text))
      this.expected(
        view,
        `the text ${quote(text)}`,
        `found ${quote(view.text)}`,
      );
  }

  /** A background, a character or a prop, by its name in the story. */
  async expectPicture(name: string): Promise<void> {
    const view = await this.view();
    const found = `found ${list(view.pictures)}`;
    if (!view.pictures.includes(name))
      this.expected(view, `the picture ${quote(name)}`, found);
  }

  /** Null for silence. */
  async expectMusic(name: string | null): Promise<void> {
    const view = await this.view();
    const what = (music?: string | null): string =>
      music ? `the music ${quote(music)}` : "no music";
    if ((view.music ?? null) !== name)
      this.expected(view, what(name), `found ${what(view.music)}`);
  }

  /** Reads to the next choice, and compares the options that can be picked. */
  async expectOptions(...texts: string[]): Promise<void> {
    const view = await this.readUntil(() => false);
    if (list(openOptions(view)) !== list(texts))
      this.expected(view, `the options ${list(texts)}`);
  }

  /** Reads on to the ending. */
  async expectEnding(id: string): Promise<void> {
    const view = await this.readUntil(() => false);
    if (view.ending !== id) this.expected(view, `the ending ${quote(id)}`);
  }

  private async readUntil(done: (view: View) => boolean): Promise<View> {
    const laps = new Map<string, number>();
    for (;;) {
      const view = await this.view();
      if (done(view) || !waitsForPress(view)) return view;
      const place = `${view.at.file}:${view.at.index}`;
      laps.set(place, (laps.get(place) ?? 0) + 1);
      if (laps.get(place)! > MAX_LAPS)
        this.fail(
          view,
          "The story keeps coming back to this line, and neither asks nor ends.",
        );
      await this.act(view, () => this.driver.advance(view));
    }
  }

  private async act(view: View, action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (cause) {
      // This one has its own place, which for a fault may be a later line.
      if (cause instanceof StoryError) throw cause;
      const hint = cause instanceof Mistake ? ` ${cause.hint}` : "";
      this.fail(view, `${(cause as Error).message}${hint}`);
    }
  }

  private placeOf({ at }: View): string {
    const scene = this.project.scenes.get(at.file);
    return scene ? `${scene.path}:${placeOf(scene, at.index).line}` : at.file;
  }

  private expected(
    view: View,
    wanted: string,
    instead = describe(view),
  ): never {
    this.fail(view, `Expected ${wanted}, but ${instead}.`);
  }

  private fail(view: View, message: string): never {
    throw new Error(`${this.placeOf(view)}: ${message}`);
  }
}

function waitsForPress({ rest }: View): boolean {
  return rest === "line" || rest === "hold";
}

function openOptions({ options }: View): string[] {
  return options.filter(({ enabled }) => enabled).map(({ text }) => text);
}

function optionFor(view: View, answer: string): number | undefined {
  const options = view.options.map((it, id) => ({ ...it, id: `${id}` }));
  const timeout = view.timed ? 1 : undefined;
  const rest = { type: "choice", options, timeout } as const;
  const input = inputFor({ rest }, answer);
  return input.type === "choose" ? Number(input.id) : undefined;
}

function describe(view: View): string {
  if (view.rest === "ending")
    return `the story ends with ${quote(view.ending!)}`;
  if (view.rest === "choice")
    return `the story offers ${list(openOptions(view))}`;
  return `the story waits at ${view.rest === "input" ? "an" : "a"} ${view.rest}`;
}
