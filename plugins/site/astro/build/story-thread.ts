// A build compiles and checks the story on a thread of its own, while Astro bundles the page on this one.
import { on } from "node:events";
import path from "node:path";
import { Worker } from "node:worker_threads";
import type { Diagnostic } from "../../../compiler/diagnostics/diagnostic.ts";
import type { Site, SiteOptions } from "../files/assemble-site.ts";

export interface Verdict {
  diagnostics: Diagnostic[];
  /** The endings and their routes. */
  summary: string;
}

export interface StoryThread {
  /** Undefined when the story has errors. */
  site: Promise<Site | undefined>;
  verdict: Promise<Verdict>;
}

export function startStoryThread(
  dir: string,
  options: Omit<SiteOptions, "dev">,
): StoryThread {
  const file = `story-worker${path.extname(import.meta.filename)}`;
  const worker = new Worker(path.join(import.meta.dirname, file), {
    workerData: { dir, options: { ...options, dev: false } },
  });
  const messages = on(worker, "message");
  const next = async <Message>(): Promise<Message> =>
    (await messages.next()).value![0];
  const site = next<Site | undefined>();
  const verdict = site.then(() => next<Verdict>());
  // The game's config may have left a timer running there.
  const stop = (): void => void worker.terminate();
  verdict.then(stop, stop);
  return { site, verdict };
}
