import type { StoryAccess } from "../story/story.ts";
import { own } from "../story/values.ts";
import { Board, type Table } from "./board.ts";
import { facingOn } from "./operations.ts";
import { clamp } from "./reading.ts";
import { isState, type Context, type TableState } from "./state.ts";

/**
 * Fits a saved state to a manifest that may have been patched since: new parts go under the others on their first path,
 * and parts that are gone are dropped. Undefined when something that the game is in the middle of is gone.
 */
export function mend(
  table: Table,
  saved: TableState,
  story: StoryAccess,
): Board | undefined {
  if (!isState(saved)) return undefined;
  const { data } = table;
  const isPlayer = (player: string): boolean => !!own(data.players, player);
  const isPart = (part: string): boolean => !!own(data.parts, part);
  const isWhole = ({ me, self, it, target }: Context): boolean =>
    isPlayer(me) && [self, it, target].every((part) => !part || isPart(part));
  const isAbility = (key?: string): boolean =>
    !key || !!own(data.abilities, key);

  const fits =
    data.phases.some(({ name }) => name === saved.phase) &&
    [saved.first, saved.nextFirst, ...saved.waiting].every(isPlayer) &&
    (saved.result === null || !!own(data.outcomes, saved.result)) &&
    Object.entries(saved.paths).every(
      ([path, parts]) => own(data.paths, path) || !parts.some(isPart),
    ) &&
    saved.stack.every(
      (frame) =>
        own(data.scripts, frame.script) &&
        isAbility(frame.ability) &&
        isWhole(frame) &&
        (frame.looking?.every(isPart) ?? true),
    );
  if (!fits) return undefined;

  const paths: Record<string, string[]> = {};
  for (const path in data.paths)
    paths[path] = saved.paths[path]?.filter(isPart) ?? [];
  const placed = new Set(Object.values(paths).flat());
  for (const [part, { path }] of Object.entries(data.parts))
    if (!placed.has(part)) paths[path]!.unshift(part);

  const counters: Record<string, number> = {};
  for (const [id, value] of Object.entries(saved.counters)) {
    const declared = own(data.counters, id.slice(id.indexOf(".") + 1));
    if (declared) counters[id] = clamp(declared, value);
  }
  const queue = saved.queue.filter(
    (next) => isAbility(next.ability) && isWhole(next),
  );
  const state = { ...saved, paths, counters, queue, facings: {} };
  const board = new Board(table, state, story);
  for (const part in data.parts) {
    const facing = saved.facings[part]!;
    board.state.facings[part] = board.kindOf(part).facings.includes(facing)
      ? facing
      : facingOn(board, part, board.pathOf(part));
  }
  return board;
}
