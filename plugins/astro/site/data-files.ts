import { shortHash } from "../../project/short-hash.ts";

/** Files that the page fetches as JSON. Each is named by its content, so an update downloads only what changed. */
export class DataFiles {
  /** By URL, relative to the page. */
  readonly texts = new Map<string, string>();

  add(data: unknown): string {
    return this.addText(JSON.stringify(data));
  }

  /** `hash` stands for the text, where the caller has a cheaper one. */
  addText(json: string, hash = shortHash(json)): string {
    const url = `story/${hash}.json`;
    this.texts.set(url, json);
    return url;
  }
}
