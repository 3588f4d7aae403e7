// Turns the assets that a game uses into content-hashed files, and the manifest that names them.
import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Asset, AssetManifest } from "../../../src/delivery/manifest.ts";
import { hasErrors, type Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";
import { shortHash } from "../project/short-hash.ts";
import { AssetCache } from "./cache.ts";
import { placeholderOf } from "./encode.ts";
import { Pictures } from "./pictures.ts";
import { productOf } from "./products.ts";
import { SoundConverter } from "./sound/convert.ts";
import {
  corruptAsset,
  diagnose,
  examineAssets,
  mapWithProgress,
  type UsedAsset,
} from "./verify.ts";

/** The game in one language. */
export interface AssetEdition extends Pick<Project, "game" | "gameFile"> {
  /** From the key that the story asks for to the key of the recording. Without it, each stands for itself. */
  voices?: ReadonlyMap<string, string>;
}

export interface BuiltAssets {
  /** The first edition's. */
  manifest: AssetManifest;
  /** For each edition, also the URLs of its recordings and their list. */
  editions: { manifest: AssetManifest; voices: string[] }[];
  /** From each URL of the manifest to the absolute path of the file to copy or serve there. */
  files: Map<string, string>;
  /** A blur of the title's background, as a `data:` URL. */
  titlePlaceholder?: string;
  /** With errors among them, the rest is incomplete. */
  diagnostics: Diagnostic[];
}

/** Seconds times channels. This much decodes to 12 MB at 48 kHz; a longer sound is decoded in pieces. */
const MOST_DECODED = 60;

const isVoice = (key: string): boolean => key.startsWith("voice/");

/** Without `optimise`, as for the dev server, every file is served as it is. */
export async function buildAssets(
  project: Project,
  {
    optimise = true,
    editions = [project],
  }: { optimise?: boolean; editions?: AssetEdition[] } = {},
): Promise<BuiltAssets> {
  const cache = await AssetCache.open(project.dir);
  const assets = await examineAssets(project, cache);
  const diagnostics = diagnose(project, assets);
  const encoding = optimise && !hasErrors(diagnostics);
  const converter = new SoundConverter();
  const pictures = new Pictures(project.gameFile, assets, cache);

  const sourceOf = ({ file }: UsedAsset): string =>
    path.join(project.dir, "content", file);

  async function ship(asset: UsedAsset): Promise<[string, string]> {
    const { file, hash, place } = asset;
    const source = sourceOf(asset);
    const product =
      encoding &&
      (await productOf(project, asset, source, converter, pictures));
    if (!product)
      return [`assets/${hash}${path.extname(file).toLowerCase()}`, source];

    const name = `${shortHash(hash + JSON.stringify(product.recipe))}.${product.extension}`;
    const make = (): Promise<Buffer> =>
      product.make().catch((error: Error) => {
        diagnostics.push(corruptAsset(file, error.message).at(place));
        return Buffer.alloc(0);
      });
    return [`assets/${name}`, await cache.product(name, make)];
  }

  const spoken = editions.every(({ voices }) => voices)
    ? new Set(editions.flatMap(({ voices }) => [...voices!.values()]))
    : undefined;
  const whole = assets.filter(
    ({ key, facts }) =>
      facts.kind !== "corrupt" && !(isVoice(key) && spoken?.has(key) === false),
  );
  const shipped = await mapWithProgress(
    "Encoding pictures and sound",
    whole,
    ship,
  ).finally(() => converter.close());
  const files = new Map(shipped);

  const byKey = new Map(
    whole.map((asset, index) => [
      asset.key,
      { asset, url: shipped[index]![0] },
    ]),
  );

  const typing = Object.entries(project.gameFile.characters).flatMap(
    ([who, { typing }]) => (typing ? [[who, typing]] : []),
  );

  async function list(
    edition: AssetEdition,
  ): Promise<BuiltAssets["editions"][number]> {
    const entry = (name: string, key = name): [string, Asset][] => {
      const { asset, url } = byKey.get(key) ?? {};
      return asset && url
        ? [[name, { url, ...describe(edition, asset, pictures) }]]
        : [];
    };
    const keys = [...byKey.keys()];
    const manifest: AssetManifest = {
      files: Object.fromEntries(
        keys.flatMap((key) => (isVoice(key) ? [] : entry(key))),
      ),
      ...pictures.settings(edition),
      ...(typing.length > 0 && { typing: Object.fromEntries(typing) }),
    };
    const voices = edition.voices
      ? [...edition.voices].flatMap(([name, key]) => entry(name, key))
      : keys.filter(isVoice).flatMap((key) => entry(key));
    if (voices.length === 0) return { manifest, voices: [] };

    const json = JSON.stringify(Object.fromEntries(voices));
    const name = `${shortHash(json)}.voices.json`;
    manifest.voices = `assets/${name}`;
    files.set(
      manifest.voices,
      await cache.product(name, async () => Buffer.from(json)),
    );
    return {
      manifest,
      voices: [manifest.voices, ...voices.map(([, { url }]) => url)],
    };
  }

  const title = byKey.get(
    `backgrounds/${project.gameFile.titleScreen.background}`,
  )?.asset;
  const blur =
    encoding &&
    title?.facts.kind === "raster" &&
    (await cache.product(`${title.hash}.blur`, () =>
      placeholderOf(sourceOf(title)),
    ));

  const listed = await Promise.all(editions.map(list));
  if (encoding)
    await cache.prune(
      new Set(files.values()),
      /\.(avif|webp|svg|mp3|voices\.json)$/,
    );
  return {
    manifest: listed[0]!.manifest,
    editions: listed,
    files,
    titlePlaceholder: blur
      ? `data:image/webp;base64,${await readFile(blur, "base64")}`
      : undefined,
    diagnostics,
  };
}

function describe(
  project: AssetEdition,
  asset: UsedAsset,
  pictures: Pictures,
): Omit<Asset, "url"> {
  const { facts } = asset;
  if (facts.kind === "corrupt") return {};
  if (facts.kind === "media") {
    const short =
      facts.seconds &&
      facts.seconds * (facts.sound?.channels ?? 2) <= MOST_DECODED;
    return short ? {} : { stream: true };
  }
  return pictures.describe(project, asset);
}
