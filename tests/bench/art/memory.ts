import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { serve } from "../../support/site.ts";
import { openPhone } from "../page/phone.ts";
import { leave } from "./reading.ts";
import type { Stop } from "./route.ts";

const SAMPLES = 6;

/** Runs in the page. Gives the function that adds up the bytes of every picture and sound that is alive, as if all were decoded. */
function watchMedia() {
  const media: WeakRef<HTMLImageElement | AudioBuffer>[] = [];
  self.Image = new Proxy(Image, {
    construct: (target) => {
      const image = new target();
      media.push(new WeakRef(image));
      return image;
    },
  });
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (...args) {
    const buffer = await decodeAudioData.apply(this, args);
    media.push(new WeakRef(buffer));
    return buffer;
  };
  return () => {
    const samples = new Map<unknown, number>();
    for (const it of [...media.map((ref) => ref.deref()), ...document.images])
      if (it instanceof AudioBuffer)
        samples.set(it, it.length * it.numberOfChannels);
      else if (it) samples.set(it.src, it.naturalWidth * it.naturalHeight);
    return 4 * samples.values().reduce((sum, count) => sum + count, 0);
  };
}

/**
 * In megabytes, at even points of the route: the media that the page holds, and how far its own and the graphics processes
 * have grown since the title. Those keep decoded pictures while memory is plentiful, so the last row follows a signal that
 * it is short. It reads /proc, so it needs Linux.
 */
export async function growthOver(
  browser: Browser,
  site: string,
  seed: number,
  stops: Stop[],
) {
  const server = await serve(site);
  const {
    page,
    context,
    heap,
    cdp: ofPage,
  } = await openPhone(browser, server.url);
  const cdp = await browser.newBrowserCDPSession();
  async function megabytes() {
    const { processInfo } = await cdp.send("SystemInfo.getProcessInfo");
    return processInfo
      .filter(({ type }) => /renderer|GPU/.test(type))
      .map(({ id }) => readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))
      .reduce(
        (sum, text) => sum + Number(/Pss:\s+(\d+)/.exec(text)![1]) / 976.6,
        0,
      );
  }

  await page.addInitScript(`self.mediaBytes = (${watchMedia})()`);
  await page.goto(`${server.url}?seed=${seed}`);
  const atTitle = await megabytes();
  await page.locator("[data-action=start]").click();
  const rows: Record<string, object> = {};
  async function note(row: string) {
    await heap();
    rows[row] = {
      "Pictures and sound held (aim: under 300)": Math.round(
        (await page.evaluate<number>("mediaBytes()")) / 1e6,
      ),
      "Growth of the processes": Math.round((await megabytes()) - atTitle),
    };
  }
  for (const [at, stop] of stops.entries()) {
    // Each picture is painted before the next is asked for.
    if (stop.urls.join() !== stops[at - 1]?.urls.join())
      await page.evaluate(
        (urls) =>
          reader.painted(() =>
            urls.every((url) => reader.find(`main img[src$="${url}"]`)),
          ),
        stop.urls.filter((url) => !url.endsWith(".mp3")),
      );
    await leave(page, stop);
    if ((at + 1) % Math.floor(stops.length / SAMPLES) === 0)
      await note(`${at + 1} lines`);
  }
  await ofPage.send("Memory.simulatePressureNotification", {
    level: "critical",
  });
  await page.waitForTimeout(2000);
  await note("Short of memory");
  await context.close();
  await server.stop();
  return rows;
}
