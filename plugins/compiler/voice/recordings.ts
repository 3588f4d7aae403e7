// Files under content/voice/ that are named by a line's id, and the lines that they attach to.
import type { Op } from "../../../src/story/program.ts";
import { topOf } from "../diagnostics/diagnostic.ts";
import {
  withOps,
  type CompiledScene,
  type Project,
} from "../project/project.ts";
import { languageTag, sourceLanguage } from "../translate/languages.ts";

const FOLDER = "voice/";

export const isNamedById = (key: string): boolean =>
  /^voice\/(.*\/)?[0-9a-v]{8}$/is.test(key);

/** Asset keys, by language and then by name: a line's id, or what a `voice` command asks for. */
export type Recordings = Map<string, Map<string, string>>;

/** `languages` are the game's. Outside a language's folder, a file is in the source language. */
export function findRecordings(
  project: Project,
  languages: readonly string[],
): Recordings {
  const source = sourceLanguage(project);
  const recordings: Recordings = new Map(
    languages.map((code) => [code, new Map()]),
  );
  const folders = new Map<string, string | undefined>();
  /** A folder such as `mio` or `act` would also pass for a language. */
  function languageOf(folder: string): string | undefined {
    const tag = languageTag(folder) ?? "";
    const isPlain =
      /^[a-z]{2}\b/.test(tag) &&
      !Object.hasOwn(project.game.characters, folder);
    return isPlain || languages.includes(tag) ? tag : undefined;
  }

  for (const key of project.assets.keys()) {
    if (!key.startsWith(FOLDER)) continue;
    const [first = "", ...rest] = key.slice(FOLDER.length).split("/");
    if (!folders.has(first) && rest.length > 0)
      folders.set(first, languageOf(first));
    const language = rest.length > 0 ? folders.get(first) : undefined;
    const last = rest.at(-1) ?? first;
    const name = language ? rest.join("/") : key.slice(FOLDER.length);
    const isNamed = project.usedAssets.has(FOLDER + name);
    if (!isNamed && (project.usedAssets.has(key) || !isNamedById(key)))
      continue;

    const code = language ?? source;
    if (!recordings.has(code)) recordings.set(code, new Map());
    const names = recordings.get(code)!;
    const found = isNamed ? name : last.toLowerCase();
    if (!names.has(found)) names.set(found, key);
  }
  return recordings;
}

export interface Voiced {
  project: Project;
  /** From the key that the story asks for to the key of the recording that plays. */
  voices: Map<string, string>;
}

/** So that the dev server packs again only the scenes that changed. */
const known = new WeakMap<
  CompiledScene,
  { ids: string; voiced: CompiledScene }
>();

/**
 * A line with no recording in `language` plays the source language's. The story's hash stays the same.
 * `outdated` are the keys of recordings to leave out.
 */
export function attachVoices(
  project: Project,
  recordings: Recordings,
  language: string,
  outdated: ReadonlySet<string>,
): Voiced {
  const fitting = (code: string): Map<string, string> =>
    new Map([...recordings.get(code)!].filter(([, key]) => !outdated.has(key)));
  const own = fitting(language);
  const original = fitting(sourceLanguage(project));
  const voices = new Map<string, string>();
  for (const key of project.usedAssets.keys()) {
    const playing = own.get(key.slice(FOLDER.length)) ?? key;
    if (key.startsWith(FOLDER) && !outdated.has(playing))
      voices.set(key, playing);
  }
  if (own.size + original.size === 0) return { project, voices };

  const scenes = new Map(project.scenes);
  for (const [file, compiled] of scenes) {
    const ids = new Set<string>();
    for (const op of compiled.scene.ops) {
      const key = op.op === "say" && (own.get(op.id) ?? original.get(op.id));
      if (!key) continue;
      ids.add(op.id);
      voices.set(FOLDER + op.id, key);
    }
    if (ids.size > 0) scenes.set(file, withVoices(compiled, ids));
  }
  return { project: { ...project, scenes }, voices };
}

function withVoices(
  compiled: CompiledScene,
  voiced: Set<string>,
): CompiledScene {
  const ids = [...voiced].join();
  if (known.get(compiled)?.ids !== ids) {
    const ops = compiled.scene.ops.map((op): Op =>
      op.op === "say" && voiced.has(op.id) ? { ...op, voice: op.id } : op,
    );
    known.set(compiled, { ids, voiced: withOps(compiled, ops) });
  }
  return known.get(compiled)!.voiced;
}

/** Has these recordings checked and shipped. Call it once every language has been attached. */
export function useRecordings(
  { assets, usedAssets }: Project,
  keys: Iterable<string>,
): void {
  for (const key of keys)
    if (!usedAssets.has(key))
      usedAssets.set(key, topOf(`content/${assets.get(key)}`));
}
