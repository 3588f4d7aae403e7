// Makes what is heard match the logical screen, and plays the sounds that are no part of it.
import {
  findAsset,
  type Asset,
  type AssetManifest,
} from "../delivery/manifest.ts";
import type { Screen } from "../story/screen.ts";
import type { Effect } from "../story/story.ts";
import { Loops } from "./loops.ts";
import { Mixer } from "./mixer.ts";
import { Preloader } from "./preloader.ts";
import { openSource, Track } from "./track.ts";
import type { Volumes } from "./types.ts";
import { Typing } from "./typing.ts";
import { Voices } from "./voices.ts";

const LATEST_EFFECT_MS = 2000;
const MOST_EFFECTS = 12;

interface Listeners {
  onSpeaking(speaking: boolean): void;
  /** Whether some music or ambience is missing, for want of its file. */
  onFailure(failed: boolean): void;
}

export class Soundtrack {
  private made?: Mixer;
  private volumes: Volumes = { master: 1, music: 1, sound: 1, voice: 1 };
  private readonly loops: Loops;
  private readonly effects = new Set<Track>();
  readonly voices: Voices;
  readonly typing = new Typing(() => this.open());
  private readonly nextSounds = new Preloader((asset) =>
    openSource(this.open(), asset),
  );
  private readonly nextMusic = new Preloader((asset) =>
    openSource(this.open(), asset, {}),
  );

  constructor({ onSpeaking, onFailure }: Listeners) {
    this.voices = new Voices(() => this.open(), onSpeaking);
    this.loops = new Loops(() => this.open(), onFailure);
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
    this.loops.match(manifest, screen, effects, hurried);
    for (const { command, args } of effects) {
      const fade = args.fade as number | undefined;
      if (command === "stop" && args.channel === "sound")
        this.stopEffects(fade);
      if (command === "stop" && args.channel === "voice")
        this.voices.stop(fade);
      if (command === "sound" && !hurried)
        this.playEffect(findAsset(manifest, `sounds/${args.name}`), args);
    }
    if (screen.audioFilter) this.open();
    this.made?.setFilter(screen.audioFilter ?? "");
  }

  /** Silences all that belongs to a moment which the player has left. */
  breakOff(): void {
    this.stopEffects();
    this.voices.stop();
    this.loops.hurryFades();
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

  /** The same for the start of one piece of music, with its intro. */
  prepareMusic(manifest: AssetManifest, name: string | undefined): void {
    const keys = name ? [`music/${name}`, `music/${name}.intro`] : [];
    this.nextMusic.hold(keys.flatMap((key) => findAsset(manifest, key) ?? []));
  }

  dispose(): void {
    this.nextSounds.hold([]);
    this.nextMusic.hold([]);
    this.loops.dispose();
    this.typing.dispose();
    this.made?.dispose();
  }

  private playEffect(
    asset: Asset | undefined,
    { volume = 1, from, to }: { volume?: number; from?: number; to?: number },
  ): void {
    if (!asset) return;
    const [oldest] = this.effects;
    if (oldest && this.effects.size >= MOST_EFFECTS) {
      oldest.stop();
      this.effects.delete(oldest);
    }
    const track: Track = new Track(this.open(), {
      asset,
      timing:
        from || to
          ? { from: from && from / 1000, to: to && to / 1000 }
          : undefined,
      bus: "sound",
      volume,
      patienceMs: LATEST_EFFECT_MS,
      onGone: () => this.effects.delete(track),
    });
    this.effects.add(track);
  }
}
