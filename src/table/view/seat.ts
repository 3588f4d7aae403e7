// The player's side of the table: what is held, selected and open. None of it is game state.
import {
  createComputed,
  createContext,
  createMemo,
  createSignal,
  on,
  useContext,
  type Accessor,
  type Setter,
} from "solid-js";
import { siteUrl } from "../../delivery/fetch-json.ts";
import { loadAssets } from "../../delivery/index.ts";
import { findAsset, type AssetManifest } from "../../delivery/manifest.ts";
import { Board, prepare } from "../board.ts";
import type { TableData } from "../data.ts";
import { best, judge, refuse, type Verdict } from "../judge.ts";
import { intentsFor } from "../legal.ts";
import { pendingQuestion, type Question } from "../questions.ts";
import type { Intent, TableState } from "../state.ts";
import { createGradualLayout, type GradualLayout } from "./gradual-layout.ts";
import type { TableViewProps } from "./props.ts";
import { Perspective } from "./perspective.ts";

/** A declared dialog. `inserting` is a part on its way into `path`, which then is the stack shown. */
export interface Opened {
  name: string;
  path?: string;
  inserting?: string;
}

type Signal<T> = Accessor<T | undefined> & { set: Setter<T | undefined> };

export interface Seat {
  perspective: Accessor<Perspective>;
  board: Accessor<Board>;
  /** With the log of the last step, which a board starts without. */
  state: Accessor<TableState>;
  /** The next decision is the viewer's. */
  isMine: Accessor<boolean>;
  question: Accessor<Question | undefined>;
  held: Signal<string>;
  selected: Signal<string>;
  hovered: Signal<string>;
  opened: Signal<Opened>;
  /** The question has been put aside, to look at the table. */
  deferred: Signal<true>;
  /** Why the last thing tried was refused. */
  notice: Signal<string>;
  /** The elements of parts and paths. Their ids stay out of the page, where a part's would give its face away. */
  cards: Map<string, HTMLElement>;
  places: Map<string, HTMLElement>;
  laidOut: GradualLayout;
  url(key: string | undefined): string | undefined;
  takeSeat(): void;
  allows(intent: Intent): boolean;
  attempt(intent: Intent): boolean;
  /** The legal intents for a part, but for those that would change nothing. */
  offers(part: string): Intent[];
  explain(part: string): void;
  nextFacing(part: string): Intent | undefined;
  putDown(part: string, path: string, index?: number): void;
}

export const SeatContext = createContext<Seat>();
export const useSeat = (): Seat => useContext(SeatContext)!;

function signal<T>(): Signal<T> {
  const [get, set] = createSignal<T>();
  return Object.assign(get, { set });
}

export function createSeat(props: TableViewProps): Seat {
  const data = createMemo(() => props.data as TableData);
  const state = createMemo(() => props.table as TableState);
  const table = createMemo(() => prepare(data(), props.functions));
  const board = createMemo(() => new Board(table(), state()));

  // Humans who share a device each ask to see their cards, if there is anything to keep from the others.
  const seated = signal<string>();
  const viewer = createMemo((last: string | undefined) => {
    const { players, paths } = data();
    const humans = Object.keys(players).filter((id) => !players[id]!.computer);
    if (humans.length === 1) return humans[0];
    const { actor } = board();
    if (!humans.includes(actor)) return last;
    const hasSecrets = Object.values(paths).some(({ peek }) => peek);
    return !hasSecrets || seated() === actor ? actor : undefined;
  });
  const isMine = (): boolean =>
    state().result !== null || viewer() === board().actor;

  const assets = signal<AssetManifest>();
  // A table can be played without its pictures, so a failed download is only tried again after the next move.
  createComputed(on(state, () => loadAssets().then(assets.set, () => {})));

  const verdict = (intent: Intent): Verdict =>
    isMine() ? judge(board(), intent) : refuse("notYours");
  const changes = (intent: Intent): boolean =>
    intent.type === "move"
      ? intent.path !== board().pathOf(intent.part)
      : intent.type !== "face" ||
        intent.facing !== state().facings[intent.part];

  const seat: Seat = {
    board,
    state,
    isMine,
    perspective: createMemo(() => new Perspective(board(), viewer())),
    question: createMemo(() =>
      isMine() ? pendingQuestion(board()) : undefined,
    ),
    held: signal(),
    selected: signal(),
    hovered: signal(),
    opened: signal(),
    deferred: signal(),
    notice: signal(),
    cards: new Map(),
    places: new Map(),
    laidOut: createGradualLayout(props),
    url(key) {
      const asset = key && assets() && findAsset(assets()!, key);
      return asset ? siteUrl(asset.url) : undefined;
    },
    takeSeat: () => seated.set(board().actor),
    allows: (intent) => !verdict(intent).refusal,
    attempt(intent) {
      const { refusal } = verdict(intent);
      seat.held.set(undefined);
      seat.notice.set(refusal?.explain());
      if (!refusal) props.act(intent);
      return !refusal;
    },
    offers: (part) =>
      intentsFor(board(), part).filter(changes).filter(seat.allows),
    explain(part) {
      const misses = intentsFor(board(), part).filter(changes).map(verdict);
      seat.notice.set(misses[0] && best(misses).refusal?.explain());
    },
    nextFacing(part) {
      const { facings } = board().kindOf(part);
      const now = facings.indexOf(state().facings[part]!);
      return [...facings.slice(now + 1), ...facings.slice(0, now)]
        .map((facing): Intent => ({ type: "face", part, facing }))
        .find(seat.allows);
    },
    putDown(part, path, index) {
      const move = { type: "move", part, path } as const;
      const { dialog } = data().paths[path]!;
      const canInsert =
        dialog !== undefined &&
        data().dialogs[dialog]!.stack !== undefined &&
        state().paths[path]!.some((other) => other !== part) &&
        seat.allows({ ...move, index: 0 });
      if (index === undefined && canInsert) {
        seat.held.set(undefined);
        seat.opened.set({ name: dialog, path, inserting: part });
      } else seat.attempt(index === undefined ? move : { ...move, index });
    },
  };

  createComputed(
    on(board, ({ data: { dialogs } }) => {
      for (const passing of [seat.held, seat.hovered, seat.notice])
        passing.set(undefined);
      seat.deferred.set(undefined);
      // A patch while the table is open may have removed either.
      if (!board().has(seat.selected()!)) seat.selected.set(undefined);
      const opened = seat.opened();
      if (opened && (opened.inserting || !dialogs[opened.name]))
        seat.opened.set(undefined);
      const event = state().log.findLast((it) => it.type === "open");
      if (event && dialogs[event.dialog])
        seat.opened.set({ name: event.dialog });
    }),
  );
  return seat;
}
