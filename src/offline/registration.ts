// Asks the service worker which version it holds, once it has looked for a newer one.
import type { WorkerAnswer } from "./protocol.ts";
import { isReplaced, pageVersion } from "./reopening.ts";

/** Undefined if the worker lacks files that it cannot fetch. */
export async function askNewestWorker(
  registration: ServiceWorkerRegistration,
): Promise<WorkerAnswer | undefined> {
  // Offline this fails, and the worker that is there will do.
  if (registration.active) await registration.update().catch(() => {});
  const arriving = registration.installing ?? registration.waiting;
  await settled(arriving ?? registration.active!);
  return ask(registration.active!);
}

/** Whether a reload would now open a newer version. While a worker holds this one, it would not. */
export async function canReopenNewer(): Promise<boolean> {
  if (!(await isReplaced())) return false;
  return !navigator.serviceWorker?.controller || isOutdated();
}

/** Whether a worker gave this page, and has or now fetches a newer one. */
export async function isOutdated(): Promise<boolean> {
  if (!navigator.serviceWorker?.controller) return false;
  const answer = await askNewestWorker(await navigator.serviceWorker.ready);
  return !!answer && answer.version !== pageVersion();
}

function settled(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (["activated", "redundant"].includes(worker.state)) resolve();
    };
    worker.addEventListener("statechange", check);
    check();
  });
}

function ask(worker: ServiceWorker): Promise<WorkerAnswer | undefined> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(pageVersion(), [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
