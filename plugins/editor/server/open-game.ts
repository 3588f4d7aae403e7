// One game with open files. A keystroke compiles its own file, a pause links the story, and a save checks it.
import { setTimeout as sleep } from "node:timers/promises";
import {
  hasErrors,
  type Diagnostic,
} from "../../compiler/diagnostics/diagnostic.ts";
import { Assembly } from "../../compiler/load/assemble.ts";
import { loadConfig } from "../../compiler/load/load-config.ts";
import type { Project } from "../../compiler/project/project.ts";
import { normalText } from "../../compiler/project/read-text.ts";
import { compileTables } from "../../compiler/tables/compile-tables.ts";
import type { Checker } from "../assist/hover.ts";
import { viewOf, type View } from "../assist/view.ts";
import { followLines } from "../text/lines.ts";
import type * as checkWorker from "./check-worker.ts";
import { Findings, keyOf } from "./findings.ts";
import type * as linkWorker from "./link-worker.ts";
import { readerOf, type Snapshot } from "./snapshot.ts";
import { oneAtATime, threadOf } from "./thread.ts";

const PAUSE_MS = 150;
/** How long after a check was asked for a hover still waits for it. */
const PATIENCE_MS = 5000;

export interface Listener {
  /** The diagnostics of any file may have changed. */
  onFindings(): void;
  onDeclared(): void;
  onError(error: unknown): void;
}

export class OpenGame {
  readonly dir: string;
  readonly linker = threadOf<typeof linkWorker>("link-worker");
  readonly checker = threadOf<typeof checkWorker>("check-worker");
  /** By path under content/. */
  private readonly open = new Map<
    string,
    { typed: string; view?: Promise<View> }
  >();
  /** The last declarations that could be read, so that names still complete while game.yaml is half typed. */
  private project: Project | undefined;
  /** Without this, only linking can tell a scene's own mistakes from those that follow from game.yaml's. */
  private isDeclared = false;
  private stamp = "";
  private linked = new Findings();
  private checked = new Findings();
  private disproved = new Findings();
  private linking: Promise<void> | undefined;
  private checking: { done: Promise<void>; since: number } | undefined;
  private pause: NodeJS.Timeout | undefined;
  private readonly link: () => Promise<void>;
  private readonly check: () => Promise<void>;

  constructor(dir: string, { onFindings, onDeclared, onError }: Listener) {
    this.dir = dir;
    this.link = oneAtATime(
      () => this.runLink(onDeclared).then(onFindings),
      onError,
    );
    this.check = oneAtATime(() => this.runCheck().then(onFindings), onError);
  }

  snapshot(): Snapshot {
    const open = [...this.open].map(([name, it]) => [name, it.typed] as const);
    return { dir: this.dir, open: new Map(open) };
  }

  edit(name: string, typed: string): void {
    const file = `content/${name}`;
    for (const { texts } of [this.linked, this.checked, this.disproved])
      if (!texts.has(file)) texts.set(file, normalText(typed));
    this.open.set(name, { typed });
    clearTimeout(this.pause);
    if (this.checking) this.pause = setTimeout(this.link, PAUSE_MS);
    else this.filesChanged();
  }

  close(name: string): void {
    this.open.delete(name);
    void this.link();
  }

  filesChanged(): void {
    this.linking = this.link();
    const done = this.linking.then(this.check);
    this.checking = { done, since: performance.now() };
  }

  async view(name: string): Promise<View | undefined> {
    if (!this.project) await this.linking;
    const file = this.open.get(name);
    if (!file || !this.project) return undefined;
    return (file.view ??= viewOf(this.project, name, file.typed));
  }

  /** Those that may have diagnostics, from the game's folder. */
  files(): string[] {
    return [
      ...[...this.open.keys()].map((name) => `content/${name}`),
      ...this.linked.byFile.keys(),
      ...this.checked.byFile.keys(),
    ];
  }

  /** `view` is the file's, if it is open. */
  diagnosticsOf(file: string, view?: View): Diagnostic[] {
    const { text } = view ?? {};
    const all = [
      ...this.ownDiagnostics(view),
      ...this.linked.in(file, text),
      ...this.checked.in(file, text),
    ];
    const distinct = new Map(all.map((it) => [keyOf(it), it]));
    for (const it of this.disproved.in(file, text)) distinct.delete(keyOf(it));
    return [...distinct.values()];
  }

  checkerFor({ file, text, compiled }: View): Checker {
    const isReady = (): Promise<boolean> => {
      const { done, since } = this.checking!;
      const left = Math.max(since + PATIENCE_MS - performance.now(), 0);
      return Promise.race([done.then(() => true), sleep(left, false)]);
    };
    return {
      rangeOf: async (name) =>
        (await isReady()) ? this.checker.run("rangeOf", name) : undefined,
      routeTo: async (line) => {
        if (!(await isReady())) return undefined;
        const saved = this.checked.texts.get(file) ?? text;
        const then = followLines(text, saved)(line);
        if (!then) return "Save the file for a route to this line.";
        return this.checker.run("routeTo", [compiled!.scene.file, then]);
      },
    };
  }

  private ownDiagnostics(view?: View): Diagnostic[] {
    return view && (this.isDeclared || !view.compiled) ? view.diagnostics : [];
  }

  private async runLink(onDeclared: () => void): Promise<void> {
    const snapshot = this.snapshot();
    const { stamp, scenes, diagnostics } = await this.linker.run(
      "link",
      snapshot,
    );
    const isSame = stamp === this.stamp;
    const project = {
      ...(isSame ? this.project! : await this.declare(snapshot)),
      scenes: new Map(scenes.map((it) => [it.scene.file, it])),
    };

    // What a file shows by itself is found afresh at each keystroke, and must not linger.
    const linked = new Findings(diagnostics, textsOf(snapshot));
    for (const [name, typed] of snapshot.open) {
      const file = `content/${name}`;
      if (!linked.byFile.has(file)) continue;
      const view = await viewOf(project, name, typed);
      const own = new Set(this.ownDiagnostics(view).map(keyOf));
      const others = linked.in(file).filter((it) => !own.has(keyOf(it)));
      linked.byFile.set(file, others);
    }
    [this.project, this.stamp, this.linked] = [project, stamp, linked];
    for (const file of this.open.values()) file.view = undefined;
    if (!isSame) onDeclared();
  }

  private async declare(snapshot: Snapshot): Promise<Project> {
    const config = await loadConfig(this.dir);
    const { project } = new Assembly(this.dir, readerOf(snapshot), config);
    this.isDeclared = !hasErrors(project.diagnostics);
    await compileTables(project);
    return this.isDeclared ? project : (this.project ?? project);
  }

  private async runCheck(): Promise<void> {
    const snapshot = this.snapshot();
    const { found, disproved } = await this.checker.run("check", snapshot);
    this.checked = new Findings(found, textsOf(snapshot));
    this.disproved = new Findings(disproved, textsOf(snapshot));
  }
}

const textsOf = ({ open }: Snapshot): Map<string, string> =>
  new Map([...open].map(([name, it]) => [`content/${name}`, normalText(it)]));
