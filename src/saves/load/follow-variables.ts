// Gives a save's variables their names in a changed story.
import { own } from "../../story/values.ts";
import type { Finder } from "../places/finder.ts";
import { bareName } from "../places/fingerprints.ts";
import {
  EVIDENT,
  follow,
  perScene,
  type Rating,
  type Sought,
} from "../places/follow.ts";
import type { Followed } from "../places/matching.ts";
import { compareWrites, isPlaced, writesAt } from "../trace/writes.ts";
import type { Opened } from "./opened.ts";

/** What each likeness is worth. The same name beside the same line is evident. */
const WORTH = { line: 2.5, value: 0.5, name: 1, file: 1.25 };

/** Empty for a variable of game.yaml. */
export const fileOf = (name: string): string => name.replace(/:?[^:]*$/, "");

/** Without its file or its character. */
const lastWord = (name: string): string => name.replace(/^.*[.:]/, "");

const writesIn = perScene(({ ops }) =>
  ops.flatMap((_, at) => writesAt(ops, at)),
);

export async function followVariables(
  finder: Finder,
  { snapshot, writes }: Opened,
): Promise<Followed> {
  const { game } = finder.story;
  const { vars } = snapshot.state;
  const moving = Object.keys(vars).filter(
    (name) => writes.has(name) && !own(game.vars, name),
  );
  const sought = moving.map(async (old): Promise<Sought> => {
    const [file, written] = [fileOf(old), writes.get(old)!];
    const home = file && (await finder.scene(finder.moved.get(file) ?? file));
    const hasMoved = finder.moved.has(file);
    const isStillThere = home && !!own(home.vars, old);

    function score(name: string, write = ""): Rating {
      const { isSameValue, lines, differs } = compareWrites(written, write);
      const evidence = WORTH.line * lines + (isSameValue ? WORTH.value : 0);
      const isGlobal = !fileOf(name);
      if (isGlobal && Object.hasOwn(vars, name)) return [name, 0];
      if (bareName(name) !== bareName(old)) {
        if (isStillThere || !isSameValue) return [name, 0];
        if (lastWord(name) === lastWord(old))
          return [name, evidence + WORTH.name, differs && !isGlobal];
        // `+= 1` stands beside many a line, and a file's variable that the save lacks need not be new.
        return [name, !differs && (file || isGlobal) ? evidence : 0];
      }
      if (home && !isGlobal && fileOf(name) !== home.file)
        return [name, evidence + WORTH.name, differs];
      // With no write to go by, the name must do, and so it must in game.yaml.
      if (isGlobal || !isPlaced(written)) return [name, evidence + EVIDENT];
      // One line is too little, since a new file may open as the old one did, unless the file is known by its lines.
      return [name, evidence + WORTH.name + WORTH.file, differs && !hasMoved];
    }
    const global = own(game.vars, bareName(old)) ? [bareName(old)] : [];
    const rate: Sought["rate"] = (scene) => [
      ...[...global, ...Object.keys(scene.vars ?? {})].map((it) => score(it)),
      ...writesIn(scene).map(([name, write]) => score(name, write)),
    ];
    const unchanged = isPlaced(written) ? 2 * WORTH.line + WORTH.name : EVIDENT;
    return { name: old, file: file || game.start, rate, unchanged };
  });

  const pairs = [...(await follow(finder, await Promise.all(sought))).values()];
  const names: Followed["names"] = new Map(
    pairs.filter(({ sure }) => sure).map(({ from, to }) => [from, to]),
  );
  const lost = moving.filter((name) => !names.has(name));
  // In doubt a value stays under its name, unless that name now belongs to another.
  const taken = new Set(names.values());
  for (const name of lost)
    if (taken.has(name) || finder.moved.has(fileOf(name)))
      names.set(name, undefined);
  return { names, lost };
}
