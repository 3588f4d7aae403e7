import { shortHash } from "../../../compiler/project/short-hash.ts";

const urlOf = (hash: string): string => `story/${hash}.json`;

/** Files that the page fetches as JSON. Each is named by its content, so an update downloads only what changed. */
export class DataFiles {
  /** By URL, relative to the page. */
  readonly texts = new Map<string, string>();
  /** Those that are made only if the page asks for them. */
  readonly deferred = new Map<string, () => unknown>();

  add(data: unknown): string {
    return this.addText(JSON.stringify(data));
  }

  /** `hash` stands for the text, where the caller has a cheaper one. */
  addText(json: string, hash = shortHash(json)): string {
    this.texts.set(urlOf(hash), json);
    return urlOf(hash);
  }

  /** For the dev server. `inputs` is all that the data depends on. */
  defer(inputs: unknown, make: () => unknown): string {
    const url = urlOf(shortHash(JSON.stringify(inputs)));
    this.deferred.set(url, make);
    return url;
  }
}
