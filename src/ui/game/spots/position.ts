// Puts the elements of spots where they were measured to go. Labels come last, since their sizes are known only in the page.
import {
  clearest,
  cornersOf,
  covered,
  aimPointOf,
  placesForLabel,
  type Box,
  type Size,
} from "./boxes.ts";
import type { PlacedSpot } from "./measure.ts";

function moveTo(element: HTMLElement, { x, y }: Box, within: Box): void {
  element.style.left = `${x - within.x}px`;
  element.style.top = `${y - within.y}px`;
}

const sizeOf = ({ offsetWidth, offsetHeight }: HTMLElement): Size => ({
  width: offsetWidth,
  height: offsetHeight,
});

/** Says whether every label found a place of its own. */
export function positionSpots(
  spots: PlacedSpot[],
  room: Box,
  elementOf: (spot: PlacedSpot) => HTMLElement,
  toggle: HTMLElement,
): boolean {
  const origin = toggle.closest(".game")!.getBoundingClientRect();
  const taken = spots.map(aimPointOf);
  const corner = clearest(cornersOf(sizeOf(toggle), room), taken);
  moveTo(toggle, corner, origin);
  taken.push(corner);

  let isTidy = true;
  for (const [depth, spot] of spots.entries()) {
    const { box, outline = "none" } = spot;
    const element = elementOf(spot);
    moveTo(element, box, origin);
    const variables = {
      width: `${box.width}px`,
      height: `${box.height}px`,
      room: `${room.width}px`,
      depth: spots.length - depth,
      outline,
    };
    for (const [name, value] of Object.entries(variables))
      element.style.setProperty(`--spot-${name}`, `${value}`);

    const label = element.querySelector<HTMLElement>(".spot-label")!;
    const place = clearest(
      placesForLabel(sizeOf(label), aimPointOf(spot), room),
      taken,
    );
    moveTo(label, place, box);
    isTidy &&= covered(place, taken) < 1;
    taken.push(place);
  }
  return isTidy;
}
