import { For, type JSX } from "solid-js";
import type { Piece, Row } from "./tracks.ts";

/** A lane's width, and how far down its row a stop is. */
const LANE = 16;
const STOP = 24;
/** Past the foot of any row, which cuts it off. */
const FOOT = 4000;

const middleOf = (lane: number): number => (lane + 0.5) * LANE;

function pathOf({ part, from, to }: Piece): string {
  const [a, b] = [middleOf(from), middleOf(to)];
  if (part === "through") return `M${a} 0V${FOOT}`;
  const top = part === "in" ? 0 : STOP;
  const bend = `M${a} ${top}c0 ${STOP * 0.7} ${b - a} ${STOP * 0.3} ${b - a} ${STOP}`;
  return part === "in" ? bend : `${bend}V${FOOT}`;
}

const ring = (size: number): string =>
  `m${-size} 0a${size} ${size} 0 0 0 ${2 * size} 0a${size} ${size} 0 0 0 ${-2 * size} 0z`;

const SIGNS = {
  section: ring(5),
  choice: "m0-6.5 6.5 6.5-6.5 6.5-6.5-6.5z",
  ending: "m-5.5-5.5h11v11h-11z",
  fork: ring(2.5),
};

/** The tracks beside one row, and its sign. Its width sets the scale, so it fits a row of any height. */
export function Rails(props: { row: Row; lanes: number }): JSX.Element {
  return (
    <svg
      class="route-rails"
      viewBox={`0 0 ${props.lanes * LANE} ${FOOT}`}
      preserveAspectRatio="xMinYMin slice"
      aria-hidden="true"
    >
      <For each={props.row.pieces}>
        {(piece) => <path d={pathOf(piece)} data-dashed={piece.isDashed} />}
      </For>
      <path
        class="route-sign"
        d={`M${middleOf(props.row.lane)} ${STOP}${SIGNS[props.row.isUnexplored ? "section" : props.row.stop.kind]}`}
      />
    </svg>
  );
}
