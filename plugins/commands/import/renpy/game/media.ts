// Finds a game's pictures and sounds by Ren'Py's names, and gives each that is used a place under content/.
import path from "node:path/posix";
import {
  formatsOf,
  isPicture,
  splitExtension,
} from "../../../../compiler/project/asset-index.ts";
import { append } from "../append.ts";
import { slugOf } from "./cast.ts";
import type { Statement } from "../read/lexer.ts";
import { INIT, type Outline } from "../read/outline.ts";
import { asCall, asString, parsePython, stringsIn } from "../read/python.ts";
import { tolerating, Unconvertible } from "../report.ts";

export interface Picture {
  tag: string;
  attributes: string[];
  file?: string;
  colour?: string;
}

const SEARCHED = ["", "images/", "audio/"];

export class Media {
  /** From a path under content/ to the file in the Ren'Py game. */
  readonly copies = new Map<string, string>();
  /** The `image` statements that name a file or a colour and no more. */
  readonly declarations = new Set<Statement>();
  private byKey = new Map<string, string>();
  private files: Map<string, string>;
  private pictures = new Map<string, Picture>();
  private tags = new Map<string, Picture[]>();
  private sounds = new Map<string, string>();

  constructor(files: string[], outline: Outline) {
    // Ren'Py finds a file in any letter case.
    this.files = new Map(
      files.map((file) => [file.normalize("NFC").toLowerCase(), file]),
    );
    this.define("black", { colour: "black" });
    for (const [lower, file] of this.files) {
      const [stem] = splitExtension(path.basename(lower));
      if (lower.startsWith("images/") && isPicture(file))
        this.define(stem.replace(/@[\d.]+$/, ""), { file });
      if (lower.startsWith("audio/")) this.sounds.set(stem, file);
    }
    for (const statement of outline.images) this.readImage(statement);
    for (const picture of this.pictures.values())
      append(this.tags, picture.tag, picture);
    for (const { name, value, statement } of outline.definitions.values()) {
      const file =
        name.startsWith("audio.") && this.findFile(asString(value) ?? "");
      if (file)
        this.sounds.set(name.slice("audio.".length).toLowerCase(), file);
      if (file) this.declarations.add(statement);
    }
  }

  /** What a string means where a picture is expected: a colour, a file or an image's name. */
  resolve(written: string): Pick<Picture, "file" | "colour"> | undefined {
    const hex = /^#([\da-f]{6}|[\da-f]{3})/i.exec(written)?.[0];
    if (hex) return { colour: hex };
    const file = this.findFile(written);
    return file && isPicture(file)
      ? { file }
      : this.pictures.get(written.toLowerCase());
  }

  /** The picture of just this name. */
  named(words: string[]): Picture | undefined {
    return this.pictures.get(words.join(" ").toLowerCase());
  }

  withTag(tag: string): Picture[] {
    return this.tags.get(tag.toLowerCase()) ?? [];
  }

  /** A sound or a video, from its file's name in quotes or its name under `audio`. */
  findSound(written: string, isName: boolean): string {
    const file = isName
      ? this.sounds.get(written.replace(/^audio\./, "").toLowerCase())
      : this.findFile(written);
    if (!file)
      throw new Unconvertible("A sound or video whose file is not in the game");
    return file;
  }

  /** Copies the file, and gives the name that it goes by under `folder`. Without `name`, one is made from the file's. */
  use(
    file: string,
    folder: string,
    name = slugOf(splitExtension(path.basename(file))[0]) || "file",
  ): string {
    const [, extension] = splitExtension(file);
    if (!formatsOf(`${folder}/`).includes(extension))
      throw new Unconvertible(`A file in the format ${extension}`);
    let free = name;
    for (
      let copy = 2;
      (this.byKey.get(`${folder}/${free}`) ?? file) !== file;
      copy++
    )
      free = `${name}-${copy}`;
    this.byKey.set(`${folder}/${free}`, file);
    this.copies.set(`${folder}/${free}.${extension}`, file);
    return free;
  }

  findFile(written: string): string | undefined {
    // `<from 5 to 10>` before a sound's name picks a part of it.
    const name = written
      .replace(/^<[^>]*>|^\//g, "")
      .normalize("NFC")
      .toLowerCase();
    return SEARCHED.map((folder) => this.files.get(folder + name)).find(
      Boolean,
    );
  }

  private define(
    name: string,
    { file, colour }: Pick<Picture, "file" | "colour">,
  ): void {
    const [tag = "", ...attributes] = name
      .toLowerCase()
      .split(/\s+/)
      .filter(Boolean);
    this.pictures.set([tag, ...attributes].join(" "), {
      tag,
      attributes,
      file,
      colour,
    });
  }

  /** For an animation or a composite, its first picture stands in. */
  private readImage(statement: Statement): void {
    const [, name = "", source] =
      /^image +([^=]+?) *(?:=(.*))?$/s.exec(statement.code.replace(INIT, "")) ??
      [];
    const codes = source
      ? [source]
      : statement.block.map(({ code }) => /^"[^"]*"/.exec(code)?.[0] ?? "");
    const values = codes.flatMap(
      (code) => tolerating(() => parsePython(code)) ?? [],
    );
    if (/^(Text|Movie)$/.test(asCall(values[0])?.name ?? "")) return;
    const found = values
      .flatMap(stringsIn)
      .map((text) => this.resolve(text))
      .find(Boolean);
    if (!found) return;
    this.define(name, found);
    const isPlain =
      /^(Image|Solid)$/.test(asCall(values[0])?.name ?? "") ||
      asString(values[0]) !== undefined;
    if (source && isPlain) this.declarations.add(statement);
  }
}
