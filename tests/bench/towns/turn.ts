import type { Activities } from "./activities.ts";
import type { Draft } from "./draft.ts";
import { roundNumber } from "./estimates.ts";
import { capitalize, gate, option, run, type Text } from "./markdown.ts";
import {
  activityOptions,
  dateOptionsOf,
  restOptions,
  type DateOptions,
} from "./options.ts";
import type { People } from "./people.ts";

/** What the menus of a turn have to make room for. */
interface Offers extends Activities {
  dates: DateOptions;
  shop: Text;
}

const BACK = option("[Back](#choose)");

function townMenus(draft: Draft, offers: Offers): Text {
  const { days, hasPlaceLink, places } = draft.design;
  if (hasPlaceLink)
    draft.declare("place", `{ values: [${places.join(", ")}] }`);
  const map = places.map((place) => {
    const opensLate = place === places.at(-1) && draft.dice.chance(0.4);
    const open = gate(opensLate && `day > ${roundNumber(days * 0.15)}`);
    return hasPlaceLink
      ? option(`${open}The ${place}`, run(`place = "${place}"`))
      : option(`${open}[The ${place}](#${place})`);
  });
  const activities = [...offers.lessons, ...offers.errands];
  const scenes = places.map((place) => [
    `# ${capitalize(place)}`,
    `The ${place} is busy.`,
    activityOptions(
      draft,
      activities.filter((activity) => activity.place === place),
    ),
    offers.dates(place),
    place === places[0] && offers.shop,
    BACK,
  ]);
  return [map, restOptions(draft), hasPlaceLink && "[Go](#{place})", scenes];
}

/** A planned week has its lessons in the diary, so this is the weekend's menu. */
function dayOffMenu(draft: Draft, offers: Offers): Text {
  return [
    offers.dates(),
    activityOptions(draft, offers.errands),
    offers.shop,
    restOptions(draft),
  ];
}

function weekdayAndWeekendMenus(draft: Draft, offers: Offers): Text {
  const activities = [...offers.lessons, ...offers.errands];
  const atWeekends = draft.dice.some(
    activities,
    Math.ceil(activities.length / 2),
  );
  return [
    `${gate(`${draft.weekday} >= 5`)}[Weekend](#weekend)`,
    activityOptions(draft, activities),
    restOptions(draft),
    "# Weekend",
    offers.dates(),
    activityOptions(draft, atWeekends),
    offers.shop,
    restOptions(draft),
  ];
}

function handMenu(draft: Draft, offers: Offers): Text {
  const cards = [...draft.design.stats, "blank"];
  draft.declare("deck", `{ type: list, default: [${cards.join(", ")}] }`);
  draft.declare("hand", "[]");
  const lessons = offers.lessons.map((lesson) => ({
    ...lesson,
    condition: `hand.has("${lesson.id}")`,
  }));
  return [
    activityOptions(draft, [...lessons, ...offers.errands]),
    offers.dates(),
    offers.shop,
    restOptions(draft),
  ];
}

function nestedMenus(draft: Draft, offers: Offers): Text {
  return [
    option("[Practise something](#practise)"),
    option("[See someone](#people)"),
    activityOptions(draft, offers.errands),
    offers.shop,
    restOptions(draft),
    ["# Practise", activityOptions(draft, offers.lessons), BACK],
    ["# People", offers.dates(), BACK],
  ];
}

function menus(draft: Draft, offers: Offers): Text {
  const { frame, hasTown } = draft.design;
  if (hasTown) return townMenus(draft, offers);
  if (frame === "week-plan") return dayOffMenu(draft, offers);
  if (frame === "weekday-weekend") return weekdayAndWeekendMenus(draft, offers);
  if (frame === "card-hand") return handMenu(draft, offers);
  return nestedMenus(draft, offers);
}

function purchase(
  label: string,
  condition: string,
  price: number,
  effect: string,
): string {
  const lock = run(`needs coins >= ${price} "Too dear"`);
  return option(
    `${gate(condition)}${lock} ${label}`,
    run(`coins -= ${price}`, effect),
    "[Shop](#shop)",
  );
}

function shopScene(draft: Draft, people: People): Text {
  const { design, dice } = draft;
  const { wage } = draft.estimates;
  const buyGift = (gift: string): string =>
    purchase(
      `Buy the ${gift}`,
      design.hasBagList ? "bag.size < 5" : `not bag.has("${gift}")`,
      roundNumber(wage * dice.real(0.4, 1)),
      `add "${gift}" to bag`,
    );
  const buyHandbook = (stat: string): string =>
    purchase(
      `Buy a handbook of ${stat}`,
      `not kit.has("${stat}")`,
      wage * dice.int(3, 6),
      `add "${stat}" to kit`,
    );
  return [
    "# Shop",
    "You have {coins} coins.",
    design.hasGifts && people.wares.map(buyGift),
    draft.handbooks.map(buyHandbook),
    design.peril === "debt" &&
      purchase(
        "Pay towards the loan",
        "debt > 0",
        wage * 3,
        `debt -= ${wage * 3}`,
      ),
    BACK,
  ];
}

function dateLine({ design }: Draft): string {
  if (design.frame === "clock") return "Day {day}, {hour} o'clock.";
  return design.times.length > 0 ? "Day {day}, {time}." : "Day {day}.";
}

export function writeTurn(
  draft: Draft,
  activities: Activities,
  people: People,
): void {
  const { hasEquipment, hasGifts, peril } = draft.design;
  const hasShop = hasGifts || hasEquipment || peril === "debt";
  const offers: Offers = {
    ...activities,
    dates: dateOptionsOf(draft, people),
    shop: hasShop && option("[Look in at the shop](#shop)"),
  };
  draft.write(
    "turn.md",
    "# Choose",
    dateLine(draft),
    menus(draft, offers),
    hasShop && shopScene(draft, people),
  );
}
