// Makes what is heard match the logical screen, and plays the sounds that are no part of it.
import {
  findAsset,
  type Asset,
  type AssetManifest,
} from "../delivery/manifest.ts";
import type { Screen } from "../story/screen.ts";
import type { Effect } from "../story/story.ts";
import { Mixer } from "./mixer.ts";
import { Shelf } from "./shelf.ts";
import { Track } from "./track.ts";
import type { Volumes } from "./types.ts";
import { Voices } from "./voices.ts";

const FADE_MS = 1000;
const HURRIED_FADE_MS = 200;
const LATEST_EFFECT_MS = 2000;
const MOST_EFFECTS = 12;
/** Loops that are fading out still hold their memory. */
const MOST_LEAVING = 4;

export class Soundtrack {
  private made?: Mixer;
  private volumes: Volumes = { master: 1, music: 1, sound: 1, voice: 1 };
  /** By asset key. */
  private readonly loops = new Map<string, Track>();
  private leaving: Track[] = [];
  private readonly effects = new Set<Track>();
  readonly voices: Voices;
  private readonly nextSounds = new Shelf(() => this.open());
  private readonly nextMusic = new Shelf(() => this.open());

  constructor(onSpeaking: (speaking: boolean) => void) {
    this.voices = new Voices(() => this.open(), onSpeaking);
  }

  /** A game without sound never opens the audio device. */
  private open(): Mixer {
    return (this.made ??= new Mixer(this.volumes));
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.made?.setVolumes(volumes);
  }

  play(
    manifest: AssetManifest,
    screen: Screen,
    effects: readonly Effect[],
    hurried: boolean,
  ): void {
    if (hurried) this.hurryFades();
    this.matchLoops(manifest, screen, (key) =>
      hurried ? HURRIED_FADE_MS : fadeFor(key, effects),
    );
    for (const { command, args } of effects) {
      const fade = args.fade as number | undefined;
      if (command === "stop" && args.channel === "sound")
        this.stopEffects(fade);
      if (command === "stop" && args.channel === "voice")
        this.voices.stop(fade);
      if (command === "sound" && !hurried)
        this.playEffect(
          findAsset(manifest, `sounds/${args.name}`),
          args.volume as number | undefined,
        );
    }
    if (screen.audioFilter) this.open();
    this.made?.setFilter(screen.audioFilter ?? "");
  }

  /** Silences all that belongs to a moment which the player has left. */
  breakOff(): void {
    this.stopEffects();
    this.voices.stop();
    this.hurryFades();
  }

  private hurryFades(): void {
    for (const track of this.leaving.splice(0)) track.stop(HURRIED_FADE_MS);
  }

  private stopEffects(ms?: number): void {
    for (const track of this.effects) track.stop(ms);
  }

  /** Decodes the first few of these sounds, and lets go of those that it decoded before. */
  prepare(manifest: AssetManifest, keys: readonly string[]): void {
    const assets = keys.flatMap(
      (key) => findAsset(manifest, key) ?? this.voices.find(key) ?? [],
    );
    this.nextSounds.hold(assets);
  }

  /** The same for one piece of music, with its intro. */
  prepareMusic(manifest: AssetManifest, name: string | undefined): void {
    const keys = name ? [`music/${name}`, `music/${name}.intro`] : [];
    this.nextMusic.hold(keys.flatMap((key) => findAsset(manifest, key) ?? []));
  }

  dispose(): void {
    this.nextSounds.hold([]);
    this.nextMusic.hold([]);
    for (const track of [...this.loops.values(), ...this.leaving]) track.stop();
    this.made?.dispose();
  }

  private playEffect(asset: Asset | undefined, volume = 1): void {
    if (!asset) return;
    const [oldest] = this.effects;
    if (oldest && this.effects.size >= MOST_EFFECTS) {
      oldest.stop();
      this.effects.delete(oldest);
    }
    const track: Track = new Track(this.open(), {
      asset,
      bus: "sound",
      volume,
      patienceMs: LATEST_EFFECT_MS,
      onGone: () => this.effects.delete(track),
    });
    this.effects.add(track);
  }

  private matchLoops(
    manifest: AssetManifest,
    { music, ambience }: Screen,
    fade: (key: string) => number | undefined,
  ): void {
    const wanted = new Map(
      ambience.map(({ name, volume }) => [`sounds/${name}`, volume]),
    );
    if (music) wanted.set(`music/${music.name}`, music.volume);
    const hadMusic = [...this.loops.keys()].some(isMusic);

    for (const [key, track] of this.loops) {
      // One that failed to download is tried again.
      if (wanted.has(key) && !track.gone) continue;
      track.stop(fade(key) ?? FADE_MS);
      this.loops.delete(key);
      this.leaving.push(track);
    }
    this.leaving = this.leaving.filter(({ gone }) => !gone);
    while (this.leaving.length > MOST_LEAVING) this.leaving.shift()!.stop();

    for (const [key, volume] of wanted) {
      const asset = findAsset(manifest, key);
      this.loops.get(key)?.setVolume(volume, fade(key) ?? FADE_MS);
      if (!asset || this.loops.has(key)) continue;
      const track = new Track(this.open(), {
        asset,
        intro: isMusic(key) ? findAsset(manifest, `${key}.intro`) : undefined,
        bus: isMusic(key) ? "music" : "sound",
        volume,
        loop: true,
        // Out of silence, music begins as it was written.
        fadeMs: fade(key) ?? (isMusic(key) && !hadMusic ? 0 : FADE_MS),
      });
      this.loops.set(key, track);
    }
  }
}

const isMusic = (key: string): boolean => key.startsWith("music/");

/** The `fade` of the last command that bears on this loop. */
function fadeFor(key: string, effects: readonly Effect[]): number | undefined {
  const channel = isMusic(key) ? "music" : "ambience";
  const command = effects.findLast(
    ({ command, args }) =>
      (command === "stop" ? args.channel : command) === channel &&
      args.fade !== undefined &&
      (isMusic(key) || !args.name || key === `sounds/${args.name}`),
  );
  return command?.args.fade as number | undefined;
}
