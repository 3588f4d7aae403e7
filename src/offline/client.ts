// The page's side of offline play: it starts the worker, notices a newer version, and stores the media.
import { siteUrl } from "../delivery/fetch-json.ts";
import { giveWay } from "../delivery/precedence.ts";
import { isFramed, removeEarlierUploads } from "./frame.ts";
import { watchInstallation } from "./installation.ts";
import {
  filesFor,
  LANGUAGE_MARK,
  storedLanguage,
  storeText,
} from "./language.ts";
import { isLarge, storeMedia, totalBytes } from "./media.ts";
import { WORKER_FILE, type WorkerAnswer } from "./protocol.ts";
import { askNewestWorker } from "./registration.ts";
import { pageVersion } from "./reopening.ts";
import {
  setOfflineStatus,
  setUpdateReady,
  type OfflineStatus,
} from "./state.ts";

const STARTING: OfflineStatus = { type: "storing", done: 0, total: 1 };

let agreed = false;
let queue = Promise.resolve();
let waiting = false;

watchInstallation();
addEventListener("online", start);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) start();
});

/** Runs after the attempt in progress, however often it is called meanwhile. */
export function start(): void {
  if (waiting) return;
  waiting = true;
  queue = queue.then(() => {
    waiting = false;
    return synchronise().catch(() =>
      show({ type: "failed", reason: "network" }),
    );
  });
}

export function download(): void {
  agreed = true;
  // The first bytes may be a while.
  show(STARTING);
  start();
}

function show(status: OfflineStatus): void {
  if (isFramed()) return;
  setOfflineStatus(status);
  document.documentElement.dataset.offline = status.type;
}

async function synchronise(): Promise<void> {
  // A copy that was stored in a tab of its own also serves a frame, and must be kept up to date there.
  if (isFramed() && !navigator.serviceWorker?.controller)
    return removeEarlierUploads();
  await giveWay();
  const registration = await register();
  if (!registration) return;
  if (!registration.active) show(STARTING);
  const answer = await askNewestWorker(registration);
  if (!answer) throw new Error("The worker lacks some of its files.");
  // A page that bypassed the worker may be the newer of the two.
  setUpdateReady(
    answer.version !== pageVersion() &&
      navigator.serviceWorker.controller !== null,
  );
  await completeMedia(answer);
}

/** Undefined where there can be no worker: over plain http, in some private windows, and in a desktop wrapper. */
async function register(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    // Another tab may fetch the update.
    navigator.serviceWorker.addEventListener("controllerchange", start);
    return await navigator.serviceWorker.register(siteUrl(WORKER_FILE));
  } catch (error) {
    // A wrapper refuses a worker with the same error as a network that is down. This throws only for the network.
    if (navigator.serviceWorker && error instanceof TypeError) {
      const { status } = await fetch(siteUrl(WORKER_FILE), {
        cache: "no-store",
      });
      if (status >= 500) throw error;
    }
    return undefined;
  }
}

async function completeMedia(answer: WorkerAnswer): Promise<void> {
  const cache = await caches.open(answer.mediaCache);
  const { lang } = document.documentElement;
  const mark = siteUrl(LANGUAGE_MARK);
  if ((await storedLanguage(cache, mark)) !== lang) {
    show(STARTING);
    await cache.put(mark, new Response(lang));
  }
  const wanted = filesFor(lang, answer.media);
  const missing = await storeText(cache, wanted);
  // The mark lets a download go on in the next visit without asking again.
  const consent = `${answer.mediaCache} agreed`;
  if (agreed) await caches.open(consent);
  agreed = false;
  if (isLarge(missing) && !(await caches.has(consent)))
    return show({ type: "asking", bytes: totalBytes(missing) });

  const total = totalBytes(wanted);
  let done = total - totalBytes(missing);
  const progress = (change: number): void =>
    show({ type: "storing", done: (done += change), total });
  const reason = await storeMedia(cache, missing, progress, giveWay);
  if (!reason) await caches.delete(consent);
  show(reason ? { type: "failed", reason } : { type: "ready" });
}
