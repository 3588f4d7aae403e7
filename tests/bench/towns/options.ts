// The options that use up a turn, whichever menu they stand in.
import { rest, type Activity } from "./activities.ts";
import { notesMeetings } from "./design.ts";
import type { Draft } from "./draft.ts";
import {
  all,
  call,
  capitalize,
  gate,
  option,
  RETURN,
  run,
  type Text,
} from "./markdown.ts";
import type { People } from "./people.ts";

const hasClock = (draft: Draft): boolean => draft.design.frame === "clock";

const endTurn = (draft: Draft, hours: number): Text => [
  hasClock(draft) && run(`hour += ${hours}`),
  RETURN,
];

export function activityOptions(draft: Draft, activities: Activity[]): Text {
  return activities.map(({ body, condition, hours, label, needs }) => {
    const shown = all(condition, hasClock(draft) && `hour + ${hours} <= 20`);
    const lock = needs ? `${run(`needs ${needs} "Not just now"`)} ` : "";
    return option(gate(shown) + lock + label, body, endTurn(draft, hours));
  });
}

export function restOptions(draft: Draft): Text {
  const sleep = run("hour = 20", draft.design.hasEnergy && "energy += 20");
  return [
    option("Rest at home", rest(draft), endTurn(draft, 3)),
    hasClock(draft) && option("Go to bed", sleep, RETURN),
  ];
}

/** The dates on offer at a place, or anywhere when none is given. */
export type DateOptions = (place?: string) => Text;

export function dateOptionsOf(draft: Draft, people: People): DateOptions {
  const { design } = draft;
  const cooldown = draft.dice.int(2, 3);

  const isReady = (who: string): string | false => {
    const seen = draft.personal("seen", who);
    if (design.hasCooldowns) return `day - ${seen} >= ${cooldown}`;
    return notesMeetings(design) && `${seen} != day`;
  };

  const dateOption = (who: string, isThere: string | false): string => {
    const condition = all(
      isThere,
      isReady(who),
      design.hasRouteLock && `(route == "none" or route == "${who}")`,
      hasClock(draft) && "hour <= 17",
    );
    return option(
      `${gate(condition)}Spend time with ${capitalize(who)}`,
      design.hasSharedDate
        ? call("Date", "date.md#date", `who = "${who}"`)
        : call("Date", `${who}.md#date`),
      endTurn(draft, 3),
    );
  };

  return (place) =>
    design.cast.map((who) => {
      if (!design.hasWhereabouts) {
        return (!place || people.home[who] === place) && dateOption(who, false);
      }
      const days = people.haunts[who]!.filter(
        (haunt) => !place || haunt.place === place,
      ).map((haunt) => `${draft.weekday} == ${haunt.weekday}`);
      return days.length > 0 && dateOption(who, `(${days.join(" or ")})`);
    });
}
