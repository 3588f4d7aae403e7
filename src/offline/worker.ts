// The service worker. A new one takes over as soon as it has all its files, but removes the old ones only when
// no page is left that could ask for them: so an open game finishes on its own version.
import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import {
  filesFor,
  LANGUAGE_MARK,
  storedLanguage,
  storeText,
} from "./language.ts";
import { isLarge, isWholeFile, storeMedia } from "./media.ts";
import {
  cachePrefix,
  type MediaFile,
  type WorkerAnswer,
  type WorkerSetup,
} from "./protocol.ts";
import { inRange } from "./range.ts";

declare const self: ServiceWorkerGlobalScope & {
  __WB_MANIFEST: PrecacheEntry[];
  __SETUP: WorkerSetup;
};

const setup = self.__SETUP;
const { scope } = self.registration;
const absolute = (url: string): string => new URL(url, scope).href;
const PAGE = absolute("index.html");
const cacheName = (part: string): string =>
  `${cachePrefix(setup.gameId)}${scope} ${part}`;
const SHELL = cacheName("shell");
const MEDIA = cacheName("media");

const shell = new PrecacheController({
  cacheName: SHELL,
  plugins: [
    {
      // Midway through a deploy a host can still serve the old page, whose files this worker does not have.
      async cacheWillUpdate({ request, response }) {
        const fits = request.url.startsWith(PAGE)
          ? (await response.clone().text()).includes(setup.version)
          : isWholeFile(response);
        return fits ? response : null;
      },
    },
  ],
});
shell.addToCacheList(self.__WB_MANIFEST);

async function mediaFiles(): Promise<MediaFile[]> {
  const list = await shell.matchPrecache(setup.media);
  const files: MediaFile[] = await list!.json();
  return files.map(([url, ...rest]) => [absolute(url), ...rest]);
}

/** So that a game that played offline still does after a small update. */
async function storeChangedMedia(): Promise<void> {
  const cache = await caches.open(MEDIA);
  // Without the new text of the player's language, this version could not be played offline.
  const language = await storedLanguage(cache, absolute(LANGUAGE_MARK));
  const missing = await storeText(
    cache,
    filesFor(language, await mediaFiles()),
  );
  if (!isLarge(missing)) await storeMedia(cache, missing);
}

async function removeOldFiles(): Promise<void> {
  const { installing, waiting } = self.registration;
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  if (installing || waiting) return;
  if (windows.filter(({ url }) => isPage(new URL(url))).length > 1) return;

  const wanted = new Set([
    absolute(LANGUAGE_MARK),
    ...shell.getURLsToCacheKeys().values(),
    ...(await mediaFiles()).map(([url]) => url),
  ]);
  for (const name of [SHELL, MEDIA]) {
    const cache = await caches.open(name);
    for (const { url } of await cache.keys())
      if (!wanted.has(url)) await cache.delete(url);
  }
}

/** Other code on the same host can empty our caches. */
async function repair(event: ExtendableEvent): Promise<void> {
  const stored = await (await caches.open(SHELL)).keys();
  const urls = new Set(stored.map(({ url }) => url));
  if ([...shell.getURLsToCacheKeys().values()].every((key) => urls.has(key)))
    return;
  // Workbox fills its precache only for an event of this type.
  const waitUntil = event.waitUntil.bind(event);
  await shell.install({ type: "install", waitUntil } as ExtendableEvent);
}

async function answer(event: ExtendableMessageEvent): Promise<void> {
  const { version } = setup;
  const isCurrent = event.data === version;
  let reply: WorkerAnswer | undefined;
  try {
    await repair(event);
    // A page that was loaded with a forced reload has no worker until it is claimed.
    if (isCurrent) await self.clients.claim();
    reply = { version, mediaCache: MEDIA, media: await mediaFiles() };
  } finally {
    event.ports[0]!.postMessage(reply);
  }
  if (isCurrent) await removeOldFiles();
}

function isPage({ origin, pathname }: URL): boolean {
  return [scope, PAGE].includes(origin + pathname);
}

self.addEventListener("install", (event) =>
  event.waitUntil(
    shell.install(event).then(async () => {
      if (self.registration.active) await storeChangedMedia();
      await self.skipWaiting();
    }),
  ),
);
self.addEventListener("activate", (event) =>
  event.waitUntil(self.clients.claim()),
);
self.addEventListener("message", (event) => event.waitUntil(answer(event)));

const media = new CacheFirst({
  cacheName: MEDIA,
  plugins: [
    {
      cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
        cachedResponse && inRange(request, cachedResponse),
      cacheWillUpdate: async ({ response }) =>
        isWholeFile(response) ? response : null,
    },
  ],
});
registerRoute(
  ({ url, request }) =>
    url.href.startsWith(absolute("assets/")) &&
    request.cache !== "no-store" &&
    // public/ may have a folder of that name too.
    !shell.getCacheKeyForURL(url.origin + url.pathname),
  media,
);

// Whatever is not the game's, such as the site's other pages, goes to the network as it would have.
registerRoute(
  ({ sameOrigin, request, url }) =>
    sameOrigin &&
    request.cache !== "no-store" &&
    (request.mode !== "navigate" || isPage(url)),
  async ({ url, request }) => {
    const file = isPage(url) ? PAGE : url.origin + url.pathname;
    // Files of older versions are named by their content, and stored under those names.
    const key = shell.getCacheKeyForURL(file) ?? file;
    const options = { cacheName: SHELL, ignoreVary: true };
    const stored =
      (await caches.match(key, options)) ??
      (await caches.match(key, { ...options, cacheName: MEDIA }));
    return stored ? inRange(request, stored) : fetch(request);
  },
);
