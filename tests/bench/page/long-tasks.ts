import type { Phone } from "./phone.ts";

/** Long enough for a transition to end. */
const READING_MS = 500;

/** Reads the game to an ending, letting every line and transition play. Gives the tasks of over 50 ms after the first line's code has arrived. */
export async function longTasks(phone: Phone, url: string) {
  await phone.page.goto(url);
  await phone.page.evaluate(() => reader.start());
  await phone.settled();
  return phone.page.evaluate(async (pause) => {
    const tasks: { at: string; ms: number }[] = [];
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        tasks.push({ at: reader.fact("at")!, ms: Math.round(duration) });
    }).observe({ type: "longtask" });

    let steps = 0;
    for (; reader.fact("rest") !== "ending"; steps++) {
      await new Promise((resolve) => setTimeout(resolve, pause));
      await reader.step();
    }
    return { steps, tasks };
  }, READING_MS);
}
