import type { Phone } from "./phone.ts";

/** Long enough for most of a transition or a line to play. */
const READING_MS = 600;

/** Reads the game to an ending. Gives the tasks of over 50 ms from the first line on. */
export async function longTasks(phone: Phone, url: string) {
  await phone.page.goto(url);
  await phone.page.evaluate(() => reader.start());
  return phone.page.evaluate(async (pause) => {
    const tasks: { at: string; ms: number }[] = [];
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        tasks.push({
          at: `${reader.fact("at")} (${reader.fact("rest")})`,
          ms: Math.round(duration),
        });
    }).observe({ type: "longtask" });

    let steps = 0;
    for (; reader.fact("rest") !== "ending"; steps++) {
      await new Promise((resolve) => setTimeout(resolve, pause));
      await reader.step();
    }
    return { steps, tasks };
  }, READING_MS);
}
