// Finds the part of the window in which spots can be pressed, and the spots in it.
import { layoutOf, shapeOf } from "../../../stage/coordinates.ts";
import type { Stage } from "../../../stage/types.ts";
import type { MenuOption } from "../../../story/state.ts";
import { own } from "../../../story/values.ts";
import {
  areaOf,
  covered,
  intersection,
  outlineOf,
  placeSpots,
  THUMB,
  trimmed,
  type Box,
  type SpotBox,
} from "./boxes.ts";

export interface PlacedSpot extends SpotBox {
  option: MenuOption;
  /** A figure's own shape, within `box`. */
  outline?: string;
}

/** With less of a spot in the clear than this, the picture makes way for the text box. */
const LEAST_CLEAR = 0.4;
/** In a smaller room nothing could be made out. */
const LEAST_ROOM = 2.5 * THUMB;
const SHAPE_CELLS = 40;

/** Above the options that are listed, and clear of the text box, the HUD and the toolbar. */
function roomAbove(group: HTMLElement): Box {
  const { x, y, width, bottom } = group.parentElement!.getBoundingClientRect();
  const list = group.getBoundingClientRect();
  return { x, y, width, height: (list.height > 1 ? list.top - 8 : bottom) - y };
}

function boxesOf(options: MenuOption[], stage: Stage): PlacedSpot[] {
  const { picture, figures, stage: frame } = layoutOf(stage.element) ?? {};
  if (!picture) return [];
  return options.flatMap((option): PlacedSpot | [] => {
    const spot = option.spot!;
    if (typeof spot === "string") {
      const whole = own(figures, spot);
      const layer = stage
        .screen()
        .figures.findIndex(({ name }) => name === spot);
      if (!whole) return [];
      const drawn = trimmed(
        whole,
        shapeOf(stage.element, spot, whole, SHAPE_CELLS),
      );
      return { option, box: intersection(drawn, frame!), layer };
    }
    const [across, down] = [picture.width / 100, picture.height / 100];
    const [left, top, width, height] = spot;
    const box = {
      x: picture.x + left * across,
      y: picture.y + top * down,
      width: width * across,
      height: height * down,
    };
    return { option, box };
  });
}

/** Gives the stage back the size that its theme gave it. */
export function restoreStage({ element }: Stage): void {
  element.parentElement?.style.removeProperty("inset");
}

/** `group` is that of the choice. This moves the stage where it must, and leaves out any spot that cannot be pressed. */
export function measureSpots(
  options: MenuOption[],
  stage: Stage,
  group: HTMLElement,
): { room: Box; spots: PlacedSpot[] } {
  restoreStage(stage);
  const holder = stage.element.parentElement!;
  const frame = holder.getBoundingClientRect();
  const game = group.closest(".game")!.getBoundingClientRect();
  // The theme `page` sets the stage beside the game, and hides it when it has no picture.
  const isUnderGame = covered(frame, [game]) > frame.width + frame.height;
  const room = isUnderGame ? roomAbove(group) : frame;
  const isShown = getComputedStyle(holder).visibility === "visible";
  if (!isShown || Math.min(room.width, room.height) < LEAST_ROOM)
    return { room, spots: [] };

  const isHidden = ({ box }: SpotBox): boolean =>
    covered(box, [room]) < LEAST_CLEAR * areaOf(box);
  if (isUnderGame && boxesOf(options, stage).some(isHidden)) {
    const { x, y, width, height } = room;
    holder.style.inset = `${y}px calc(100% - ${x + width}px) calc(100% - ${y + height}px) ${x}px`;
  }

  const spots = placeSpots(boxesOf(options, stage), room);
  for (const spot of spots) {
    const { box, option } = spot;
    if (
      typeof option.spot === "string" &&
      Math.min(box.width, box.height) > 2 * THUMB
    )
      spot.outline = outlineOf(
        shapeOf(stage.element, option.spot, box, SHAPE_CELLS),
      );
  }
  return { room, spots };
}
