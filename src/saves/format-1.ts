// Turns a save of the first format into one of today's. What comes out is yet to be checked.
import { inflate, type Deflated } from "./deflated.ts";
import type { Anchor, Body, StoredCheckpoint } from "./format.ts";
import { readPage, writePage, type Origin } from "./marks/pages.ts";
import { landmarksOf } from "./places/anchor.ts";
import { textPart } from "./places/fingerprints.ts";
import { UNKNOWN } from "./trace/writes.ts";

type Anchors = Record<string, Anchor>;

interface First extends Pick<Body, "snapshot" | "bases"> {
  pages?: string[];
  /** For the snapshot's marks, in their order. A file of 0 is the one before. */
  sites: { files: (string | 0)[]; prints: string; anchors: Anchors };
  /** The anchors of the marks on the last pages. */
  sheets?: Deflated[];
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

export function upgrade(stored: object): object {
  const { snapshot, bases, sites, path, ...others } = stored as First;
  const { pages = [], sheets = [] } = others;
  const origins: [string, Origin][] = [];
  let file = "";
  Object.keys(snapshot.state.marks).forEach((name, at) => {
    if (sites.files[at] !== 0) file = sites.files[at]!;
    const fingerprint = sites.prints.slice(4 * at, 4 * at + 4);
    if (file) origins.push([name, { file, fingerprint }]);
  });
  const anchors: Anchors[] = sheets.map((it) => JSON.parse(inflate(it)));

  // A base may name a count by its place among the snapshot's own, and then on the pages from the last back.
  const paged = pages
    .toReversed()
    .flatMap(readPage)
    .map(([name]) => name);
  const named = (
    { state }: StoredCheckpoint,
    part: "marks" | "streams",
  ): object => {
    const names = [...Object.keys(snapshot.state[part]), ...paged];
    const nameOf = (key: string): string =>
      (key.length < 8 && names[Number(key)]) || key;
    return Object.fromEntries(
      Object.entries(state[part]).map(([key, count]) => [nameOf(key), count]),
    );
  };
  let index = 0;
  const rests = path.flatMap((it) =>
    typeof it === "number" ? (index += it) : [],
  );
  return {
    ...{ ...stored, pages, lastPage: writePage(origins), renames: 0 },
    hints: [...anchors, sites.anchors].flatMap(Object.entries).map(hintOf),
    repeated: rests.slice(0, -1).includes(index),
    writes: Object.keys(snapshot.state.vars).fill(UNKNOWN).join(" "),
    bases: bases
      .filter((base) => base.fresh || base === bases.at(-1))
      .map((it) => ({
        ...it,
        state: {
          ...it.state,
          marks: named(it, "marks"),
          streams: named(it, "streams"),
        },
      })),
  };
}
