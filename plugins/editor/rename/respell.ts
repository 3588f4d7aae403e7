// Writes each new name in the way that the old one was written there.
import { bareName } from "../../../src/saves/places/fingerprints.ts";
import { splitExtension } from "../../compiler/project/asset-index.ts";
import type { Project } from "../../compiler/project/project.ts";
import { fold } from "../../compiler/scene/commands/names.ts";
import { relativeLink } from "../../compiler/scene/links.ts";
import { isWritten, type Occurrence } from "../names/occurrence.ts";
import { nameAfter, type Renaming } from "./renaming.ts";

/** `scene` is the one whose links the text has. In YAML, links start from content/. */
export type Respell = (
  text: string,
  occurrences: Occurrence[],
  scene?: string,
) => string;

export function respeller(project: Project, renaming: Renaming): Respell {
  function link(file: string, written: string, scene?: string): string {
    if (scene === undefined) return file;
    const from = nameAfter(renaming, { kind: "scene", name: scene });
    const [root] = /^\/(content\/)?/.exec(written) ?? [];
    const url = root ? root + file : relativeLink(from, file);
    return url.replaceAll(" ", "%20");
  }

  function spell(it: Occurrence, written: string, scene?: string): string {
    const { kind, name } = it;
    const now = nameAfter(renaming, it);
    const hasMoved =
      !!scene && nameAfter(renaming, { kind: "scene", name: scene }) !== scene;
    if (kind === "section" && it.defines)
      return name === renaming.heading?.of ? renaming.heading.title : written;
    if (kind === "scene")
      return now !== name || hasMoved ? link(now, written, scene) : written;
    if (kind === "asset") {
      const file = project.assets.get(name) ?? "";
      const extension = /\.\w+$/.exec(written)?.[0] ?? "";
      const hasExtension = !!extension && !name.endsWith(extension);
      if (scene && hasExtension && (now !== name || hasMoved)) {
        const stem = splitExtension(file)[0];
        const moved = nameAfter(renaming, { kind, name: stem });
        return link(moved + extension, written, scene);
      }
      const unsaid = name.split("/").length - written.split("/").length;
      const stem = now.split("/").slice(unsaid).join("/");
      return now === name ? written : stem + (hasExtension ? extension : "");
    }

    if (now === name) return written;
    if (kind === "section") {
      const [old, slug] = [name, now].map((key) => key.split("#").at(-1)!);
      return old === slug ? written : slug!;
    }
    if (kind === "variable") {
      const { length } = written.split(".");
      return bareName(now).split(".").slice(-length).join(".");
    }
    if (kind !== "character" || written === name) return now;
    // A line that calls the speaker by the name that players see needs no change.
    if (fold(written) !== fold(name)) return written;
    if (written === written.toLowerCase()) return now.toLowerCase();
    return written === written.toUpperCase()
      ? now.toUpperCase()
      : now.replace(/^./u, (first) => first.toUpperCase());
  }

  return (text, occurrences, scene) => {
    const lines = text.split("\n");
    const backwards = occurrences
      .filter(isWritten)
      .sort((a, b) => b.place.column - a.place.column);
    /** By line, where the last change began. One word may name several pictures. */
    const changedFrom = new Map<number, number>();
    for (const it of backwards) {
      const { line, column, end } = it.place;
      if (end!.column > (changedFrom.get(line) ?? Infinity)) continue;
      const old = lines[line - 1]!;
      const written = old.slice(column - 1, end!.column - 1);
      const spelt = spell(it, written, scene);
      if (spelt === written) continue;
      changedFrom.set(line, column);
      lines[line - 1] =
        old.slice(0, column - 1) + spelt + old.slice(end!.column - 1);
    }
    return lines.join("\n");
  };
}
