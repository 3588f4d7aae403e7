// Stores art and sound a file at a time, so what has arrived is never fetched again. The page and the worker both use it.
import type { MediaFile } from "./protocol.ts";

const ASK_ABOVE_BYTES = 30e6;
const AT_ONCE = 3;
const STALL_MS = 30_000;

export const totalBytes = (files: readonly MediaFile[]): number =>
  files.reduce((total, [, bytes]) => total + bytes, 0);

/** Too much to download without asking the player. */
export function isLarge(files: readonly MediaFile[]): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return totalBytes(files) > (connection?.saveData ? 0 : ASK_ABOVE_BYTES);
}

/** Some hosts, and every captive portal, answer a missing file with a page and no error. */
export function isWholeFile({ status, headers }: Response): boolean {
  return status === 200 && !headers.get("content-type")?.includes("text/html");
}

export async function missingFrom(
  cache: Cache,
  files: readonly MediaFile[],
): Promise<MediaFile[]> {
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  return files.filter(([url]) => !stored.has(url));
}

/** A file that fails does not stop the rest. Gives why some were left out, if any were. */
export async function storeMedia(
  cache: Cache,
  files: readonly MediaFile[],
  onBytes: (change: number) => void = () => {},
  beforeEach?: () => Promise<void>,
): Promise<"network" | "space" | undefined> {
  const queue = files.values();
  let failure: "network" | "space" | undefined;

  async function work(): Promise<void> {
    for (const [url, bytes] of queue) {
      await beforeEach?.();
      let counted = 0;
      const count = (total: number): void => {
        onBytes(total - counted);
        counted = total;
      };
      try {
        await storeFile(cache, url, (total) => count(Math.min(total, bytes)));
        count(bytes);
      } catch (error) {
        count(0);
        if ((error as Error).name === "QuotaExceededError") failure = "space";
        failure ??= "network";
      }
      if (failure === "space") return;
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return failure;
}

async function storeFile(
  cache: Cache,
  url: string,
  onProgress: (bytes: number) => void,
): Promise<void> {
  // The game, or another tab, may have fetched it meanwhile.
  if (await cache.match(url)) return;
  const stall = new AbortController();
  const watch = (): ReturnType<typeof setTimeout> =>
    setTimeout(() => stall.abort(), STALL_MS);
  let timer = watch();
  let received = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = watch();
      onProgress((received += chunk.length));
      output.enqueue(chunk);
    },
  });
  try {
    // The worker leaves `no-store` requests alone, and the HTTP cache keeps no second copy.
    const response = await fetch(url, {
      cache: "no-store",
      priority: "low",
      signal: stall.signal,
    });
    if (!isWholeFile(response)) throw new Error(`${url} is missing.`);
    const type = response.headers.get("content-type");
    await cache.put(
      url,
      new Response(response.body!.pipeThrough(meter), {
        headers: type ? { "content-type": type } : {},
      }),
    );
  } finally {
    clearTimeout(timer);
  }
}
