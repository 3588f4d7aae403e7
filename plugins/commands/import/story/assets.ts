// Gives each picture and sound that the story uses a place under content/.
import path from "node:path/posix";
import {
  formatsOf,
  splitExtension,
} from "../../../compiler/project/asset-index.ts";
import { extensionOf, type Drawing } from "./drawing.ts";
import { Named, slugOf } from "./names.ts";
import { Unconvertible } from "./report.ts";

export class Assets {
  private named = new Named<Drawing>();

  /** By path under content/. */
  get files(): [string, Drawing][] {
    return [...this.named.all].map(([key, asset]) => [
      `${key}.${extensionOf(asset)}`,
      asset,
    ]);
  }

  /** Gives the name that it goes by under `folder`. Without `name`, one is made from its file's. */
  use(asset: Drawing, folder: string, name?: string): string {
    if (!formatsOf(`${folder}/`).includes(extensionOf(asset)))
      throw new Unconvertible(`a file in the format ${extensionOf(asset)}`);
    const own =
      "file" in asset && slugOf(splitExtension(path.basename(asset.file))[0]);
    return this.named
      .add(`${folder}/${name || own || "file"}`, asset)
      .slice(folder.length + 1);
  }
}
