// Keeps the music and the ambience as the logical screen has them.
import { findAsset, type AssetManifest } from "../delivery/manifest.ts";
import type { Loop, Screen } from "../story/screen.ts";
import type { Effect } from "../story/story.ts";
import type { Mixer } from "./mixer.ts";
import { Track, type TrackOptions } from "./track.ts";

const FADE_MS = 1000;
const HURRIED_FADE_MS = 200;
/** Loops that are fading out still hold their memory. */
const MOST_LEAVING = 4;
const MOST_QUEUED = 8;

const loopFrom = ({ once, loopFrom = 0 }: Loop): number | undefined =>
  once ? undefined : loopFrom / 1000;

export class Loops {
  private readonly mixer: () => Mixer;
  private readonly onFailure: (failed: boolean) => void;
  /** In the order of playing. The last is the screen's. */
  private music: { name: string; track: Track }[] = [];
  private readonly ambience = new Map<string, Track>();
  private leaving: Track[] = [];

  constructor(mixer: () => Mixer, onFailure: (failed: boolean) => void) {
    this.mixer = mixer;
    this.onFailure = onFailure;
  }

  /** What failed to download is tried again. */
  match(
    manifest: AssetManifest,
    screen: Screen,
    effects: readonly Effect[],
    hurried: boolean,
  ): void {
    if (hurried) this.hurryFades();
    const fade = (channel: string, name?: string): number | undefined =>
      hurried ? HURRIED_FADE_MS : fadeFor(channel, name, effects);
    this.matchMusic(manifest, screen.music, effects, fade("music"));
    this.matchAmbience(manifest, screen.ambience, fade);
    this.tidy();
    while (this.leaving.length > MOST_LEAVING) this.leaving.shift()!.stop();
  }

  hurryFades(): void {
    for (const track of this.leaving.splice(0)) track.stop(HURRIED_FADE_MS);
  }

  dispose(): void {
    for (const track of [...this.playing(), ...this.leaving]) track.stop();
  }

  private playing(): Track[] {
    return [...this.music.map(({ track }) => track), ...this.ambience.values()];
  }

  private tidy(): void {
    this.leaving = this.leaving.filter(({ gone }) => !gone);
    this.onFailure(this.playing().some(({ failed }) => failed));
  }

  private leave(track: Track, ms = FADE_MS): void {
    track.stop(ms);
    this.leaving.push(track);
  }

  private start(
    manifest: AssetManifest,
    key: string,
    loop: Loop,
    options: Pick<TrackOptions, "bus" | "fadeMs" | "after">,
  ): Track | undefined {
    const asset = findAsset(manifest, key);
    const intro = findAsset(manifest, `${key}.intro`)?.url;
    return (
      asset &&
      new Track(this.mixer(), {
        ...options,
        asset,
        volume: loop.volume,
        timing: {
          intro: options.bus === "music" ? intro : undefined,
          loopFrom: loopFrom(loop),
        },
        onGone: () => this.tidy(),
      })
    );
  }

  private matchMusic(
    manifest: AssetManifest,
    wanted: Loop | undefined,
    effects: readonly Effect[],
    fadeMs?: number,
  ): void {
    const clear = (): void => {
      for (const { track } of this.music.splice(0)) this.leave(track, fadeMs);
    };
    const play = (loop: Loop, isNext = false): void => {
      this.music = this.music.filter(({ track }) => !track.gone);
      const last = this.music.at(-1);
      if (last?.name === loop.name && !(isNext && loop.once)) {
        last.track.setVolume(loop.volume, fadeMs ?? FADE_MS);
        return last.track.setLoop(loopFrom(loop));
      }
      const waits = isNext && this.music.length < MOST_QUEUED;
      if (!waits) clear();
      const track = this.start(manifest, `music/${loop.name}`, loop, {
        bus: "music",
        after: waits ? last?.track : undefined,
        // Out of silence, music begins as it was written.
        fadeMs: fadeMs ?? (last && !waits ? FADE_MS : 0),
      });
      if (track) this.music.push({ name: loop.name, track });
    };

    const commands = effects.filter((it) => channelOf(it) === "music");
    const first = commands.findLastIndex(
      ({ args }) => !args.next && !args.after,
    );
    for (const { args, screen } of wanted
      ? commands.slice(Math.max(first, 0))
      : [])
      if (screen.music) play(screen.music, !!(args.next || args.after));
      else clear();

    // A track that plays once is started by its command alone, and not by a load or by going back.
    const last = this.music.at(-1);
    const isThere = last?.name === wanted?.name;
    if (wanted && (!wanted.once || (isThere && last!.track.failed)))
      play(wanted);
    else if (!isThere) clear();
  }

  private matchAmbience(
    manifest: AssetManifest,
    wanted: readonly Loop[],
    fade: (channel: string, name: string) => number | undefined,
  ): void {
    for (const [name, track] of this.ambience) {
      if (wanted.some((loop) => loop.name === name) && !track.gone) continue;
      this.ambience.delete(name);
      this.leave(track, fade("ambience", name));
    }
    for (const loop of wanted) {
      const { name, volume } = loop;
      const fadeMs = fade("ambience", name) ?? FADE_MS;
      const track =
        this.ambience.get(name) ??
        this.start(manifest, `sounds/${name}`, loop, { bus: "sound", fadeMs });
      track?.setVolume(volume, fadeMs);
      if (track) this.ambience.set(name, track);
    }
  }
}

const channelOf = ({ command, args }: Effect): unknown =>
  command === "stop" ? args.channel : command;

/** The `fade` of the last command that bears on this channel, or on this one of its sounds. */
function fadeFor(
  channel: string,
  name: string | undefined,
  effects: readonly Effect[],
): number | undefined {
  const command = effects.findLast(
    (effect) =>
      channelOf(effect) === channel &&
      effect.args.fade !== undefined &&
      (!name || (effect.args.name ?? name) === name),
  );
  return command?.args.fade as number | undefined;
}
