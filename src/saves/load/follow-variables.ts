// Gives a save's variables their names in a changed story.
import { memoise } from "../../story/maps.ts";
import type { Scene } from "../../story/program.ts";
import { own } from "../../story/values.ts";
import type { Finder, Followed, Rating } from "../places/finder.ts";
import { bareName } from "../places/fingerprints.ts";
import { compareWrites, writesAt } from "../trace/writes.ts";
import type { Opened } from "./opened.ts";

/** Empty for a variable of game.yaml. */
export const fileOf = (name: string): string => name.replace(/:?[^:]*$/, "");

/** Without its file or its character. */
const lastWord = (name: string): string => name.replace(/^.*[.:]/, "");

/** A declaration counts as a write that no line stands beside. */
const writesIn = memoise(({ ops, vars = {} }: Scene) => [
  ...Object.keys(vars).map((name): [string, string] => [name, ""]),
  ...ops.flatMap((_, at) => writesAt(ops, at)),
]);

export async function followVariables(
  finder: Finder,
  { points, writes, declared }: Opened,
): Promise<Followed> {
  const { story, moved, doubted } = finder;
  const { vars } = points[0]!.state;

  function rate(old: string, to: string, write = ""): Rating<string> | [] {
    const { isSameValue, lines, differs, isPlaced } = compareWrites(
      writes.get(old)!,
      write,
    );
    const [file, isGlobal] = [fileOf(old), !fileOf(to)];
    if (isGlobal && Object.hasOwn(vars, to)) return [];
    const home = story.scene(finder.homeOf(file));
    const hasName = bareName(to) === bareName(old);
    const hasWord = lastWord(to) === lastWord(old);
    const hasPlace = hasName && (isGlobal || !home || fileOf(to) === home.file);
    // With no write to go by, the name must do, and so it must in game.yaml or where it was declared.
    const isDeclared = declared?.has(old) && file !== "";
    const goesByName = isDeclared
      ? to === old
      : hasPlace && (isGlobal || !isPlaced);
    if (!goesByName && lines === 0) return [];
    if (!hasName && (!isSameValue || own(home?.vars, old))) return [];
    // `+= 1` stands beside many a line, and a file's variable that the save lacks need not be new.
    if (!hasWord && (differs || !(file || isGlobal))) return [];

    const name = goesByName ? 3 : hasPlace ? 2.25 : Number(hasWord);
    const score = name + 2.5 * lines + 1.5 * Number(isSameValue);
    // One line is too little, since a new file may open as the old one did. So are two, for another name in another file.
    const isStranger = !hasWord && home && fileOf(to) !== home.file;
    const hasGaps = isDeclared || (!isGlobal && (differs || isStranger));
    const isDoubtful =
      (!goesByName && !!hasGaps) || (to === old && doubted.has(file));
    const isUnchanged = (isSameValue && !differs) || !isPlaced;
    return { to, score, isDoubtful, isUnchanged };
  }

  function look(old: string, scene: Scene): Rating<string>[] {
    const global = own(story.game.vars, bareName(old))
      ? rate(old, bareName(old))
      : [];
    return writesIn(scene)
      .flatMap((it) => rate(old, ...it))
      .concat(global);
  }

  const sought = Object.keys(vars).filter(
    (it) => writes.has(it) && !own(story.game.vars, it),
  );
  const where = (name: string): string => fileOf(name) || story.game.start;
  const { pairs, lost } = await finder.follow(sought, where, look);
  const names: Followed["names"] = new Map();
  const hasLeft = (file: string): boolean =>
    moved.has(file) && (doubted.has(file) || !story.scene(file));
  // In doubt a value goes only where its file has gone, or stays under its name, unless that now belongs to another.
  for (const { from, to, isDoubtful } of pairs.values()) {
    const [file, left] = [fileOf(from), story.scene(fileOf(from))];
    const withFile =
      hasLeft(file) && to === `${moved.get(file)}:${bareName(from)}`;
    if (isDoubtful && !withFile) continue;
    names.set(from, to);
    // It may as well have been deleted from its file, while another had a copy all along.
    const isAbroad = to.includes(":") && fileOf(to) !== finder.homeOf(file);
    if (isAbroad && left && !own(left.vars, from)) lost.push(from, to);
  }
  const taken = new Set(names.values());
  for (const name of sought.filter((it) => !names.has(it)))
    if (taken.has(name) || hasLeft(fileOf(name))) names.set(name, undefined);
  return { names, lost };
}
