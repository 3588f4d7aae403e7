// What would have kept a playthrough going where it ended early.
import { hopefully } from "../../mechanics/odds.ts";
import { any } from "../../proof/terms.ts";
import type { Place } from "../../simulation/place.ts";
import type { Course } from "../course.ts";
import type { NeedList, Needs } from "./needs.ts";
import type { Pick } from "./strategy.ts";

export interface Rescue {
  readonly needs: Needs;
  /** The menu that offered it, or else the fork itself. */
  readonly trial: number;
  readonly pick?: Pick;
}

export class Rescues {
  private readonly course: Course;
  private readonly list: NeedList;
  /** By fork. */
  private readonly known: (Needs | undefined)[] = [];

  constructor(course: Course, list: NeedList) {
    this.course = course;
    this.list = list;
  }

  /** Nothing, at a fork that cannot end the game or is part of the target's own test. */
  at(fork: number): Needs {
    return this.course.condition.covers.has(fork)
      ? { all: [] }
      : this.needsAt(fork);
  }

  /** At a trial there is one for each option, as when the player may trust to stealth or to charm. */
  from(fork: number, places: readonly (Place | undefined)[]): Rescue[] {
    const { sources, approach, condition } = this.course;
    const { gates } = sources;
    const [option, ...before] = gates.before(fork);
    const menu = option && places[option.fork]?.menu;
    const isTrial =
      menu &&
      !condition.covers.has(fork) &&
      before.some((gate) => gates.isRare(gate.way) || gates.draws(gate));
    const alone = [{ needs: this.needsAt(fork), trial: fork }];
    if (!isTrial) return alone;
    const options = menu.answers.flatMap((path, answer) => {
      if (!path || !approach.has(path.to)) return [];
      const asked = this.list.needsOf(hopefully(path.first.guard));
      return {
        needs: { all: [asked, this.needsAt(path.to)] },
        trial: option.fork,
        pick: { menu: menu.id, answer, later: [] },
      };
    });
    return options.length > 0 ? options : alone;
  }

  private needsAt(fork: number): Needs {
    return (this.known[fork] ??= this.workOut(fork));
  }

  private workOut(fork: number): Needs {
    const { shape, approach } = this.course;
    const ways = shape.ways[fork]!;
    const onward = ways.filter(({ to }) => approach.has(to.id));
    const isFatal = onward.length > 0 && onward.length < ways.length;
    return this.list.needsOf(
      hopefully(isFatal ? any(onward.map(({ guard }) => guard)) : 1),
    );
  }
}
