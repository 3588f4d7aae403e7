// A game's images, by Ren'Py's names for them.
import path from "node:path/posix";
import { splitExtension } from "../../../../compiler/project/asset-index.ts";
import { append } from "../../../../../src/story/maps.ts";
import type { Drawing, Size } from "../../story/drawing.ts";
import type { World } from "../python/scope.ts";
import {
  constant,
  itemsIn,
  numberOf,
  textOf,
  type Term,
} from "../python/terms.ts";
import { fileKey } from "../read/file-name.ts";
import type { Statement } from "../read/lexer.ts";
import { INIT } from "../read/definitions.ts";
import type { Art } from "./art.ts";
import type { Layer } from "./layers.ts";

export interface Image {
  tag: string;
  attributes: string[];
  /** One of: what it shows, its Python, its ATL, or its layers. */
  term?: Term;
  python?: string;
  atl?: Statement[];
  layered?: Statement[];
  /** The layered image whose files it uses, if that is another. */
  standsFor?: Image;
  /** What it does to that image, as Python. */
  transform?: string;
}

const PROXY =
  /^ *LayeredImageProxy\( *["']([^"']+)["'](?: *, *(?:transform *=)?(.+))?\) *$/s;

const wordsOf = (name: string): string[] =>
  name.normalize("NFC").toLowerCase().split(/\s+/).filter(Boolean);

export class Images {
  /** The game's window. */
  readonly size: Size;
  /** The tags that `scene` shows. */
  readonly backdrops = new Set(["bg"]);
  readonly files = new Map<string, Drawing>();
  readonly all = new Map<string, Image>();
  /** What each shows, as far as this round has asked. */
  readonly arts = new Map<Image, Art>();
  /** The layers of each that is a composite with very many cases, likewise. */
  readonly composites = new Map<Image, Layer[] | undefined>();
  private tags = new Map<string, Image[]>();

  constructor({ outline, calls, settings }: World, pictures: Drawing[]) {
    // With no size of its own, a Ren'Py game is 800 by 600.
    this.size = [
      numberOf(settings.get("config.screen_width")) ?? 800,
      numberOf(settings.get("config.screen_height")) ?? 600,
    ];
    this.define("black", { term: constant("#000") });
    for (const picture of pictures.toReversed()) {
      const file = fileKey("file" in picture ? picture.file : "");
      this.files.set(file, picture);
      const [stem] = splitExtension(path.basename(file));
      if (file.startsWith("images/"))
        this.define(stem.replace(/@[\d.]+$/, ""), { term: constant(file) });
    }
    for (const { name, args: [words, term] = [] } of calls)
      if (name === "renpy.image")
        this.define(itemsIn(words).map(textOf).join(" "), { term });
    for (const { code, block } of outline.images) {
      const [, layered, name = "", python] =
        /^(layered)?image +([^=]+?) *(?:=(.*))?$/s.exec(
          code.replace(INIT, ""),
        ) ?? [];
      this.define(
        name,
        layered ? { layered: block } : python ? { python } : { atl: block },
      );
    }
    for (const image of this.all.values()) {
      const [, name, transform] = PROXY.exec(image.python ?? "") ?? [];
      const other = name && image.tag !== "side" ? this.named(name) : undefined;
      if (other?.layered)
        Object.assign(image, {
          python: undefined,
          layered: other.layered,
          standsFor: other,
          transform,
        });
      append(this.tags, image.tag, image);
    }
    for (const [{ code }] of outline.story) {
      const tag = /^scene +(?!expression )(\S+)/.exec(code)?.[1];
      if (tag) this.backdrops.add(tag.toLowerCase());
    }
  }

  named(name: string): Image | undefined {
    return this.all.get(wordsOf(name).join(" "));
  }

  withTag(tag: string): Image[] {
    return this.tags.get(tag.normalize("NFC").toLowerCase()) ?? [];
  }

  file(written: string): Drawing | undefined {
    const name = fileKey(written);
    return this.files.get(name) ?? this.files.get(`images/${name}`);
  }

  /** Whether any picture's path has all these words, as one that Python names would. */
  hasFileLike(words: string[]): boolean {
    const parts = words.flatMap((word) => word.toLowerCase().split(/[-_]/));
    return [...this.files.keys()].some((file) => {
      const own = file.split(/[-_ ./]/);
      return (
        !file.startsWith("gui/") && parts.every((part) => own.includes(part))
      );
    });
  }

  private define(
    name: string,
    content: Omit<Image, "tag" | "attributes">,
  ): void {
    const [tag = "", ...attributes] = wordsOf(name);
    this.all.set([tag, ...attributes].join(" "), {
      tag,
      attributes,
      ...content,
    });
  }
}
