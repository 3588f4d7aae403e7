import type { JSX } from "solid-js";

export const ICONS = {
  back: "M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 10h-3",
  backlog: "M5 6h14M5 12h14M5 18h9",
  auto: "M7 5l12 7-12 7z",
  skip: "M4 6l8 6-8 6zM13 6l8 6-8 6z",
  save: "M6 4h12v16l-6-4-6 4z",
  load: "M3 19V5h7l2 3h9v11z",
  settings: "M4 8h16M4 16h16M9 5v6M15 13v6",
  menu: "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z",
};

/** A line drawing on a grid of 24. */
export function Icon(props: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={props.path} />
    </svg>
  );
}
