// Turns a save of the first format into one of today's. What comes out is yet to be checked.
import type { Anchor, Body, StoredCheckpoint } from "./format.ts";
import { readPage, writePage, type Origin } from "./marks/origins.ts";
import { landmarksOf } from "./places/anchor.ts";
import { textPart } from "./places/fingerprints.ts";
import { UNKNOWN } from "./trace/writes.ts";

type Anchors = Record<string, Anchor>;

interface First extends Pick<Body, "snapshot" | "bases"> {
  pages?: string[];
  /** For the snapshot's marks, in their order. A file of 0 is the one before. */
  sites: { files: (string | 0)[]; prints: string; anchors: Anchors };
  /** A number for each step since the last answer: how far it moved. */
  path: (string | number)[];
}

function hintOf([name, anchor]: [string, Anchor]): [string, string] {
  const lines = landmarksOf(anchor)
    .slice(anchor.self + 1)
    .map(textPart);
  const own = lines.slice(0, anchor.after).filter((it) => !/^[Se]/.test(it));
  return [name, name.includes("#") ? own.join(" ") : anchor.words.slice(0, 40)];
}

/** `sheets` are the anchors of the marks on its last pages, as JSON. */
export function upgrade(stored: object, sheets: string[]): object {
  const { snapshot, bases, sites, path, pages = [] } = stored as First;
  const origins: [string, Origin][] = [];
  let file = "";
  Object.keys(snapshot.state.marks).forEach((name, at) => {
    if (sites.files[at] !== 0) file = sites.files[at]!;
    const fingerprint = sites.prints.slice(4 * at, 4 * at + 4);
    if (file) origins.push([name, { file, fingerprint }]);
  });
  const anchors: Anchors[] = sheets.map((it) => JSON.parse(it));

  // A base may name a count by its place among the snapshot's own, and then on the pages from the last back.
  const paged = pages.toReversed().flatMap(readPage);
  function withNames(base: StoredCheckpoint): StoredCheckpoint {
    const state = { ...base.state, marks: {}, streams: {} };
    for (const part of ["marks", "streams"] as const) {
      const names = Object.keys(snapshot.state[part]);
      for (const [name] of paged) names.push(name);
      for (const [key, count] of Object.entries(base.state[part]))
        Reflect.set(state[part], (key.length < 8 && names[+key]) || key, count);
    }
    return { ...base, state };
  }
  let index = 0;
  const rests = path.flatMap((it) =>
    typeof it === "number" ? (index += it) : [],
  );
  return {
    ...{ ...stored, pages, lastPage: writePage(origins), renames: 0 },
    hints: [...anchors, sites.anchors].flatMap(Object.entries).map(hintOf),
    repeated: rests.slice(0, -1).includes(index),
    writes: Object.keys(snapshot.state.vars).fill(UNKNOWN).join(" "),
    bases: bases.filter((it) => it.fresh || it === bases.at(-1)).map(withNames),
  };
}
