import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DataFiles } from "../../plugins/site/astro/files/data-files.ts";
import { packStory } from "../../plugins/site/astro/files/pack-story.ts";
import { projectFromSources } from "../../plugins/compiler/load/from-sources.ts";
import { storyOf } from "../../plugins/compiler/project/project.ts";
import { FetchedStory } from "../../src/delivery/fetched-story.ts";
import { begin } from "../../src/story/state.ts";
import { ADVANCE, step, stepLoading } from "../../src/story/step.ts";
import { longStory } from "../support/long-story.ts";

function publish(sources: Record<string, string>) {
  const project = projectFromSources(sources);
  expect(project.diagnostics.filter((it) => it.severity === "error")).toEqual(
    [],
  );
  const files = new DataFiles();
  const edition = JSON.stringify(packStory(project, files));
  const host = {
    failing: false,
    async fetchJson(url: string) {
      if (host.failing) throw new Error("offline");
      return JSON.parse(files.texts.get(url)!);
    },
  };
  const open = () => new FetchedStory(JSON.parse(edition), host);
  return { project, urls: [...files.texts.keys()], edition, host, open };
}

/** It follows the heading and the background. */
const firstLineOf = (text: string, section: string) =>
  text.split(`# ${section}\n\n`)[1].split("\n\n")[1];

describe.each([
  ["one long file", 1000],
  ["many short files", 1],
])("%s", (_, sectionsPerFile) => {
  const sources = longStory(60_000, sectionsPerFile);
  const { project, urls, edition, open } = publish(sources);

  test("plays as the whole story does, whatever is evicted", async () => {
    const whole = storyOf(project);
    const routes = fc.array(fc.nat(), { minLength: 20, maxLength: 60 });
    await fc.assert(
      fc.asyncProperty(routes, async (picks) => {
        const story = open();
        let state = begin(story.game, { seed: 1 });
        while (picks.length > 0 && state.rest.type !== "ending") {
          const input =
            state.rest.type === "choice"
              ? { type: "choose", id: state.rest.options[picks.pop()! % 2].id }
              : ADVANCE;
          const result = await stepLoading(story, state, input);
          expect(result).toEqual(step(whole, state, input));
          state = result.state;
          story.evict(1);
        }
      }),
      { seed: 1, numRuns: 8 },
    );
  });

  test("keeps the chunk with the ops ahead, however long ago it was wanted", async () => {
    const story = open();
    const at = { file: (await story.files())[0], index: 1 };
    await story.load({ type: "op", ...at });
    for (const file of await story.files())
      await story.load({ type: "scene", file });
    story.evict(1, [at]);
    expect(story.scene(at.file)!.ops[at.index]).toBeDefined();
    story.evict(1);
    expect(story.scene(at.file)!.ops[at.index]).toBeUndefined();
  });

  test("has a small opening that reaches the first line by itself", () => {
    const story = open();
    const first = step(story, begin(story.game, { seed: 1 }), ADVANCE);
    expect(first).toMatchObject({ state: { rest: { type: "line" } } });
    expect(edition.length).toBeLessThan(5000);
  });

  test("an inserted line changes few of its files", () => {
    const [file, text] = Object.entries(sources).find(([, text]) =>
      text.includes("# s3\n"),
    )!;
    const patched = publish({
      ...sources,
      [file]: text.replace("# s3\n", "# s3\n\nOne more line.\n"),
    });
    expect(urls.length).toBeGreaterThan(6);
    const changed = patched.urls.filter((url) => !urls.includes(url));
    expect(changed.length).toBeLessThanOrEqual(3);
  });
});

test("a section that the opening has no label for is fetched, and again after a failure", async () => {
  const sources = longStory(4000, 1000);
  const { open, host } = publish(sources);
  const story = open();
  const entry = { file: "start.md", section: "s7" };
  const state = begin(story.game, { seed: 1, entry });
  host.failing = true;
  await expect(stepLoading(story, state, ADVANCE)).rejects.toThrow("offline");
  host.failing = false;
  const result = await stepLoading(story, state, ADVANCE);
  expect(firstLineOf(sources["start.md"], "s7")).toContain(
    result.state.messages[0].text,
  );
});

test("the opening follows a jump into the middle of a long file", () => {
  const { "start.md": long, ...rest } = longStory(30_000, 1000);
  const story = publish({
    ...rest,
    "long.md": long.replaceAll("start.md#", "#"),
    "start.md": "[Begin](long.md#s60)",
  }).open();
  const first = step(story, begin(story.game, { seed: 1 }), ADVANCE);
  expect(firstLineOf(long, "s60")).toContain(first.state.messages[0].text);
});
