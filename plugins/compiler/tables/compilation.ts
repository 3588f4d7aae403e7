import type { Expression } from "../../../src/story/expression.ts";
import type { TableData, TableText, TextKey } from "../../../src/table/data.ts";
import {
  attempt,
  Mistake,
  type Diagnostic,
  type Place,
} from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import type { Project } from "../project/project.ts";
import { Names, type Allowed } from "./names.ts";
import type { Manifest } from "./schema.ts";

/** The keys that lead to an entry of the manifest. */
export type At = readonly (string | number)[];

export interface SourceText {
  key: TextKey;
  source: string;
  line: number;
}

/** One manifest on its way to being compiled: what has been gathered, and the steps that every pass shares. */
export class Compilation {
  readonly name: string;
  readonly manifest: Manifest;
  readonly project: Project;
  readonly names: Names;
  readonly placeOf: (at: At) => Place;
  readonly diagnostics: Diagnostic[] = [];
  readonly texts: TableData["texts"] = {};
  readonly scripts: TableData["scripts"] = {};
  readonly sources: SourceText[] = [];
  readonly assets = new Map<string, Place>();
  readonly writes = new Set<string>();
  /** Each use of a variable, with the entry that it is in. */
  readonly uses: [name: string, at: At][] = [];
  translations?: ReadonlyMap<TextKey, string>;
  readonly mistranslations = new Map<TextKey, Mistake>();
  finishes = false;

  constructor(
    project: Project,
    name: string,
    manifest: Manifest,
    placeOf: (at: At) => Place,
  ) {
    this.project = project;
    this.name = name;
    this.manifest = manifest;
    this.placeOf = placeOf;
    this.names = new Names(project, name, manifest);
  }

  report(at: At, mistake: Mistake): void {
    this.diagnostics.push(mistake.at(this.placeOf(at)));
  }

  /** A setting that contradicts the others. */
  reject(at: At, message: string, hint: string): void {
    this.report(at, new Mistake("bad-table", message, hint));
  }

  /** Reports a mistake at its entry, and lets the rest be compiled. */
  attempt<T>(at: At, work: () => T): T | undefined {
    const { scope } = this.names;
    const outer = scope.use;
    scope.use = (name) => this.uses.push([name, at]);
    const result = attempt(this.diagnostics, this.placeOf(at), work);
    scope.use = outer;
    return result;
  }

  /** Checks that what is named has been declared, and gives it back. */
  known<T extends string | string[] | undefined>(
    at: At,
    what: keyof Names["declared"],
    written: T,
  ): T {
    [written ?? []]
      .flat()
      .forEach((name, index) =>
        this.attempt([...at, index], () => this.names.require(what, name)),
      );
    return written;
  }

  expression(
    at: At,
    type: "integer" | "boolean",
    source: string | undefined,
    allows: Allowed,
  ): Expression | undefined {
    if (source === undefined) return undefined;
    return this.attempt(at, () =>
      this.names.compile(source, { type }, `\`${source}\``, allows),
    );
  }

  text<T extends string | undefined>(
    at: At,
    source: T,
    { parts }: Allowed = {},
  ): TextKey | (T & undefined) {
    if (source === undefined) return source as T & undefined;
    const key = at.join(".");
    if (key in this.texts) return key;
    this.sources.push({ key, source, line: this.placeOf(at).line });
    this.texts[key] =
      this.attempt(at, () => this.template(source, { parts })) ?? "";

    const translation = this.translations?.get(key);
    try {
      if (translation)
        this.texts[key] = this.template(
          translation,
          { parts },
          this.project.game.language,
        );
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.mistranslations.set(key, error);
    }
    return key;
  }

  /** A name that is shown: as written, or else made from its key. */
  label(at: At, source: string | undefined, key: string): TextKey {
    const words = key.replace(/[-_]+/g, " ");
    return this.text(
      at,
      source ?? words.replace(/^./u, (a) => a.toUpperCase()),
    );
  }

  /** The asset key of a picture that was named, or else of the one called `usual` if there is such a file. */
  picture(
    at: At,
    written: string | undefined,
    usual?: string,
    folders = [`tables/${this.name}/`, "tables/", "props/"],
  ): string | undefined {
    const { assets } = this.project;
    const name = written?.replace(/\.(png|jpe?g|webp|avif|gif|svg)$/i, "");
    const keys =
      name === undefined
        ? [usual && folders[0] + usual]
        : folders.map((folder) => folder + name);
    const key = keys.find((candidate) => candidate && assets.has(candidate));
    if (key) this.assets.set(key, this.placeOf(at));
    else if (name !== undefined) {
      const near = [...assets.keys()]
        .filter((other) => other.startsWith(folders[0]!))
        .map((other) => other.slice(folders[0]!.length));
      const hint = suggest(name, near, `Put it in content/${folders[0]}.`);
      const message = `There is no picture \`${name}\`.`;
      this.report(at, new Mistake("missing-asset", message, hint));
    }
    return key;
  }

  private template(
    source: string,
    allows: Allowed,
    language = this.project.gameFile.language,
  ): TableText {
    const spans = source
      .trim()
      .split(/(\\[{}]|\{[^{}]*\})/)
      .filter(Boolean)
      .map((span) => {
        if (/^\\[{}]$/.test(span)) return span.slice(1);
        if (!span.includes("{")) return span;
        if (!/^\{[^{}]*\}$/.test(span))
          throw new Mistake(
            "bad-expression",
            "A `{` is never closed.",
            "Close it with `}`, or write `\\{` for a plain brace.",
          );
        return {
          value: this.names.compileShown(span.slice(1, -1), allows, language),
        };
      });
    return spans.every((span) => typeof span === "string")
      ? spans.join("")
      : spans;
  }
}
