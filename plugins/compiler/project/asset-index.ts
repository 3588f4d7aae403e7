// Finds art and sound by name.
const PICTURES = ["png", "svg", "webp", "avif", "jpg", "jpeg", "gif"];
const SOUNDS = [
  "mp3",
  "m4a",
  "aac",
  "wav",
  "flac",
  "ogg",
  "oga",
  "opus",
  "webm",
];
const VIDEOS = ["mp4", "m4v", "webm", "mov", "ogv"];

/** By folder. Of two sounds or videos with one name the earlier format is used, as more browsers play it. */
const FORMATS = new Map([
  ["backgrounds", PICTURES],
  ["cgs", PICTURES],
  ["particles", PICTURES],
  ["characters", PICTURES],
  ["props", PICTURES],
  ["masks", PICTURES],
  ["tables", PICTURES],
  ["music", SOUNDS],
  ["sounds", SOUNDS],
  ["voice", SOUNDS],
  ["videos", VIDEOS],
]);

export interface AssetIndex {
  /** From a key such as `backgrounds/pier` to its file. */
  assets: Map<string, string>;
  /** For a key that two pictures have, the second. */
  twins: Map<string, string>;
}

export function splitExtension(
  file: string,
): [stem: string, extension: string] {
  const [, stem = file, extension = ""] = /^(.*)\.([^./]+)$/s.exec(file) ?? [];
  return [stem.normalize("NFC"), extension.toLowerCase()];
}

export const formatsOf = (key: string): string[] =>
  FORMATS.get(key.slice(0, key.indexOf("/"))) ?? [];

export const isPicture = (file: string): boolean =>
  PICTURES.includes(splitExtension(file)[1]);

export function indexAssets(files: readonly string[]): AssetIndex {
  const assets = new Map<string, string>();
  const twins = new Map<string, string>();
  for (const file of files) {
    const formats = formatsOf(file);
    const rank = (name: string): number =>
      formats.indexOf(splitExtension(name)[1]);
    if (rank(file) < 0) continue;
    const [key] = splitExtension(file);
    const other = assets.get(key);
    if (other && formats === PICTURES) twins.set(key, file);
    else if (!other || rank(file) < rank(other)) assets.set(key, file);
  }
  return { assets, twins };
}

/** Each character's pictures. One that is a single file, `characters/mio.png`, has an empty list. */
export function characterArt(
  assets: ReadonlyMap<string, string>,
): Record<string, string[]> {
  const art = new Map<string, string[]>();
  for (const key of assets.keys()) {
    const [, who, look] = /^characters\/([^/]+)(?:\/(.+))?$/s.exec(key) ?? [];
    if (who === undefined) continue;
    if (!art.has(who)) art.set(who, []);
    if (look) art.get(who)!.push(look);
  }
  return Object.fromEntries(art);
}

const picturesByName = new WeakMap<readonly string[], Map<string, string>>();

/**
 * A picture that game.yaml names: a prop, else by its path under content/, else by its name in any folder there.
 * Each ships as a prop, so that a logo kept among the backgrounds is no picture for the gallery.
 */
export function namedPicture(
  files: readonly string[],
  name: string,
): { key: string; file: string } | undefined {
  if (!picturesByName.has(files)) {
    const stems = files
      .filter(isPicture)
      .map((file) => ({ file, stem: splitExtension(file)[0] }));
    const props = stems.filter(({ stem }) => stem.startsWith("props/"));
    const inFolder = ({ stem, file }: (typeof stems)[0]): [string, string] => [
      stem.replace(/^[^/]*\//, ""),
      file,
    ];
    const whole = stems.flatMap(({ stem, file }): [string, string][] => [
      [stem, file],
      [file.normalize("NFC"), file],
    ]);
    picturesByName.set(
      files,
      new Map([...stems.map(inFolder), ...whole, ...props.map(inFolder)]),
    );
  }
  const file = picturesByName.get(files)!.get(name.normalize("NFC"));
  if (!file) return undefined;
  const [stem] = splitExtension(file);
  return { key: stem.startsWith("props/") ? stem : `props/~/${file}`, file };
}
