import type { Phone } from "./phone.ts";

/** The heap once all the code has arrived, and again after this many lines have been shown one by one. */
export async function heapOver(phone: Phone, url: string, lines: number) {
  await phone.page.goto(url);
  await phone.page.evaluate(() => reader.start());
  await phone.settled();
  const loaded = await phone.heap();
  await phone.page.evaluate((count) => reader.read(count), lines);
  return { loaded, later: await phone.heap() };
}
