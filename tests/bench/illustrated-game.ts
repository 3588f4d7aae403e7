// A game with a studio's amount of art and sound. Its pictures are the sample's, each cut, tinted and grained anew.
import { existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import pMap from "p-map";
import sharp, { type Sharp } from "sharp";
import { createMp3Encoder } from "wasm-media-encoders";
import { writeFiles } from "../support/game.ts";
import { storyOf } from "../support/long-story.ts";
import { seeded } from "../support/seeded.ts";
import { ROOT } from "../support/site.ts";

/** A scene has a background, this many figures, and five recorded lines. */
const FIGURES = 4;
const FACES = 40;
const SCENES_A_FILE = 10;
const SCENES_A_TRACK = 20;
/** Of an MP3 at 48 kHz and 64 kbit/s. It lasts 24 ms. */
const FRAME_BYTES = 192;

const sample = (folder: string) =>
  readdirSync(path.join(ROOT, "content", folder)).map((name) =>
    path.join(ROOT, "content", folder, name),
  );

/**
 * The folder of the game with this many pictures: a fifth are JPEG backgrounds of 1920 by 1080, and the rest are PNG figures
 * 1,400 high. It is made once, and kept among the temporary files. Any route through it shows every picture.
 */
export async function illustratedGame(
  pictures: number,
  dir = path.join(os.tmpdir(), `paperstage-illustrated-${pictures}`),
) {
  if (existsSync(dir)) return dir;
  const draft = await mkdtemp(`${dir}-`);
  const assets = writeStory(draft, Math.ceil(pictures / (FIGURES + 1)));
  const makers = {
    backgrounds: await backgrounds(),
    characters: await figures(),
    music: tracks(),
    voice: await recordings(),
  };
  await pMap(
    assets,
    async ([folder, name, number]) =>
      writeFiles(draft, {
        [`${folder}/${name}`]: await makers[folder](number),
      }),
    { concurrency: os.availableParallelism() },
  );
  renameSync(draft, dir);
  return dir;
}

/** Gives the files that the story needs, each with its number among its kind. */
function writeStory(dir: string, count: number) {
  type Folder = "backgrounds" | "characters" | "music" | "voice";
  const assets: [Folder, string, number][] = [];
  const files: Record<string, string[]> = {};
  const fileOf = (scene: number) =>
    scene < SCENES_A_FILE
      ? "start.md"
      : `part-${Math.floor(scene / SCENES_A_FILE)}.md`;
  const cast = new Set<string>();
  let voiced = 0;

  const story = storyOf(count * 400).slice(0, count);
  for (const [scene, { lines, options }] of story.entries()) {
    const text = (files[fileOf(scene)] ??= []);
    text.push(`# s${scene}`, "", `\`hide all\` \`bg place-${scene}\``);
    assets.push(["backgrounds", `place-${scene}.jpg`, scene]);
    if (scene % SCENES_A_TRACK === 0) {
      text.push(`\`music track-${scene}\``);
      assets.push(["music", `track-${scene}.mp3`, scene / SCENES_A_TRACK]);
    }
    // Two people share each run of scenes, and take turns to change their faces.
    const pair = Math.floor((scene * FIGURES) / (2 * FACES));
    for (const [at, line] of lines.entries()) {
      const turn = Math.min(Math.floor(at / 5), FIGURES - 1);
      const who = `actor${2 * pair + (turn % 2)}`;
      if (at === turn * 5) {
        const figure = scene * FIGURES + turn;
        const number = Math.floor(figure / 2) % FACES;
        const face = number === 0 ? "neutral" : `face${number}`;
        text.push(`\`show ${who} ${face} at ${turn % 2 ? "right" : "left"}\``);
        assets.push(["characters", `${who}/${face}.png`, figure]);
        cast.add(who);
      }
      if (at % 4 === 1 && at < 20) {
        text.push(`\`voice take-${voiced}\``);
        assets.push(["voice", `take-${voiced}.mp3`, voiced++]);
      }
      const guard = line.needs ? `\`if ${line.needs}\` ` : "";
      text.push(`${guard}${line.who ? `${who}: ` : ""}${line.text}`, "");
    }
    for (const option of options)
      text.push(`- ${option.text}`, `  \`${option.adds} += 1\``);
    const next = `[on](${fileOf(scene + 1)}#s${scene + 1})`;
    text.push("", scene + 1 < count ? next : "`ending last`", "");
  }
  files["game.yaml"] = [
    "id: illustrated",
    "vars: { trust: 0, courage: 0, coins: 0 }",
    "characters:",
    ...[...cast].map((who) => `  ${who}: ${who.replace("a", "A")}`),
  ];
  writeFiles(dir, files);
  return assets;
}

/** Flat colours would encode far more easily than painted ones. */
async function grained(picture: Sharp) {
  const { data, info } = await picture
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const random = seeded(1);
  const pixels = new Uint8ClampedArray(data);
  for (let at = 0; at < pixels.length; at += 4) {
    const grain = pixels[at + 3] ? random.int(-4, 4) : 0;
    for (const channel of [0, 1, 2]) pixels[at + channel] += grain;
  }
  const { width, height, channels } = info;
  return () => sharp(pixels, { raw: { width, height, channels } });
}

function tinted(picture: Sharp, seed: number) {
  const random = seeded(seed);
  const gains = [0, 1, 2].map(() => random.int(700, 1150) / 1000);
  return picture.linear(gains, [0, 0, 0]);
}

async function backgrounds() {
  const paintings = await pMap(sample("backgrounds"), (file) =>
    grained(sharp(file).resize(2400, 1350)),
  );
  return (number: number) => {
    const random = seeded(-number);
    const corner = { left: random.int(0, 480), top: random.int(0, 270) };
    return tinted(paintings[number % paintings.length](), number)
      .extract({ ...corner, width: 1920, height: 1080 })
      .jpeg({ quality: 92 })
      .toBuffer();
  };
}

async function figures() {
  const drawn = async (body: string, pose: number) => {
    const face = ["eyes", "brows", "mouth"].map((it) => `${body}/../${it}`);
    const [first, ...rest] = await pMap([body, ...face], (folder) => {
      const files = sample(`characters/${folder}`);
      return sharp(files[pose % files.length])
        .resize({ height: 1400 })
        .toBuffer();
    });
    return grained(sharp(first).composite(rest.map((input) => ({ input }))));
  };
  const poses = await pMap([0, 1, 2, 3, 4, 5, 6, 7], (pose) =>
    drawn(pose % 2 ? "tam/body" : "ida/outfit", pose >> 1),
  );
  return (number: number) =>
    tinted(poses[number % poses.length](), number)
      .png({ compressionLevel: 2 })
      .toBuffer();
}

/** Three of the sample's tracks in a row, which last about three minutes. */
function tracks() {
  const pieces = sample("music").map((file) => readFileSync(file));
  return (number: number) =>
    Buffer.concat(
      [...number.toString(pieces.length).padStart(3, "0")].map(
        (digit) => pieces[Number(digit)],
      ),
    );
}

/** Two to five seconds each, cut from a minute of humming. */
async function recordings() {
  const encoder = await createMp3Encoder();
  encoder.configure({
    sampleRate: 48_000,
    outputSampleRate: 48_000,
    channels: 1,
    bitrate: 64,
  });
  const hum = Float32Array.from({ length: 60 * 48_000 }, (_, at) => {
    const pitch = at / 40 + 60 * Math.sin(at / 5000) * Math.sin(at / 70_001);
    return 0.3 * Math.sin(at / 3000) * Math.sin(pitch + 2 * Math.sin(pitch));
  });
  const frames = Buffer.from(encoder.encode([hum]));
  return (number: number) => {
    const first = number % 2200;
    const end = first + 85 + (number % 127);
    return frames.subarray(first * FRAME_BYTES, end * FRAME_BYTES);
  };
}
