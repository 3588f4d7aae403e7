// `play`, `queue`, `stop` and `voice`. A channel of Ren'Py's plays one thing at a time, while the stage mixes them.
import type { Game } from "../game/game.ts";
import { MissingFile } from "../pictures/art.ts";
import { duration, type Stage } from "../pictures/stage.ts";
import { evaluate } from "../python/expressions.ts";
import { equal } from "../python/operators.ts";
import type { Step } from "../python/scope.ts";
import {
  ANY,
  constant,
  itemsIn,
  numberOf,
  refuse,
  textOf,
  type Term,
} from "../python/terms.ts";
import { propertiesIn, wordsIn } from "../read/properties.ts";
import { parsePython } from "../read/python.ts";

interface Playing {
  verb: string;
  channel: string;
  loops: boolean;
  /** Of what starts, and of what it replaces. */
  fadeIn: string;
  fadeOut: string;
  level: number;
}

/** A file, with what `<from 1 to 5 loop 2 volume 0.5>` says of it. */
interface Track {
  file: string;
  from?: number;
  to?: number;
  loop?: number;
  volume: number;
}

const steps = (commands: string[]): Step[] =>
  commands.map((command) => ({ command }));

export function convertAudio(stage: Stage<Game>, code: string): Step[] {
  const { game, scope } = stage;
  if (code === "voice sustain") {
    scope.note("A voice stops at the next line, unless that is an `extend`");
    return [];
  }
  const [verb = "", ...words] = wordsIn(
    code.replace(/^(voice|\w+ +\w+)(?=["'[(])/, "$1 "),
  );
  let channel = verb === "voice" ? verb : (words.shift() ?? "");
  const source =
    verb === "stop"
      ? ""
      : (words.shift() ?? refuse("a sound statement with no file"));
  const clauses = propertiesIn(words, /^(loop|noloop|if_changed)$/);
  const value = (code: string | undefined): Term | undefined =>
    code ? evaluate(parsePython(code), scope) : undefined;
  channel = textOf(value(clauses.get("channel"))) ?? channel;
  const [fadeIn = "", fadeOut = ""] = ["fadein", "fadeout"].map((clause) => {
    const time = duration(numberOf(value(clauses.get(clause))));
    return time && ` fade${time}`;
  });
  if (verb === "stop") return steps(stop(stage, channel, fadeOut));

  const level = numberOf(value(clauses.get("volume"))) ?? 1;
  const loops =
    clauses.has("loop") ||
    (!clauses.has("noloop") && game.sounds.loopsOn(channel));
  const playing = { verb, channel, loops, fadeIn, fadeOut, level };
  // Names under `audio` come before the game's other names.
  const locals = new Map(
    [...game.settings].flatMap(([name, term]) =>
      name.startsWith("audio.") ? [[name.slice(6), term] as const] : [],
    ),
  );
  const given = evaluate(parsePython(source), { ...scope, locals });
  if (given.kind !== "value" || given.known !== undefined)
    return steps(play(stage, itemsIn(given), playing));

  const files = [...(given.texts ?? [])].filter(
    (it) => !it.includes(ANY) && game.sounds.find(it, channel),
  );
  if (!files[0]) refuse("a sound whose name is worked out");
  return files.map((file) => {
    const yes = steps(play(stage, [constant(file)], playing));
    stage.known.forget("channel ");
    return { test: equal(given, constant(file)).code, yes, no: [] };
  });
}

/** Stops what may be playing on one channel, and leaves the others alone. */
function stop(
  { game, known, scope }: Stage<Game>,
  channel: string,
  fade: string,
  kept?: string,
): string[] {
  if (/^(music|voice)$/.test(channel)) return [`stop ${channel}${fade}`];
  const { played } = game.sounds;
  const now = known.get<string[]>(`channel ${channel}`) ?? [
    ...(played.get(channel) ?? []),
  ];
  known.set(`channel ${channel}`, []);
  const loops = now.filter((name) => name && name !== kept);
  const others = [...played].filter(([other]) => other !== channel);
  const isAlone =
    loops[1] &&
    !kept &&
    others.every(([, names]) => [...names].every((name) => !name));
  const commands = isAlone
    ? [`stop ambience${fade}`]
    : loops.map((name) => `stop ambience ${name}${fade}`);
  if (!now.includes("") || channel === "audio") return commands;
  if (
    !others.some(([other]) =>
      known.get<string[]>(`channel ${other}`)?.includes(""),
    )
  )
    return [...commands, `stop sound${fade}`];
  scope.note(
    "A sound plays to its end, since stopping it would stop another channel's",
  );
  return commands;
}

function tracksOf({ sounds }: Game, terms: Term[], channel: string): Track[] {
  return terms.flatMap((term) => {
    const written = textOf(term) ?? "";
    const part = /^<([^>]*)>/.exec(written)?.[1] ?? "";
    if (part.startsWith("silence")) return [];
    const file =
      term.kind === "outside"
        ? sounds.named(term.name)
        : sounds.find(written, channel);
    if (!file) throw new MissingFile();
    const numbers = [...part.matchAll(/(from|to|loop|volume) +([\d.]+)/g)].map(
      ([, word, number]) => [word!, Number(number)] as const,
    );
    return { file, volume: 1, ...Object.fromEntries(numbers) };
  });
}

/** Without a volume, a `loop` that is playing would keep the one that it has. */
function volumeOf({ sounds }: Game, level: number, loop?: string): string {
  const percent = Math.round(Math.min(Math.max(level, 0), 1) * 100);
  if (loop && percent < 100) sounds.quiet.add(loop);
  return percent < 100 || (loop && sounds.quiet.has(loop))
    ? ` volume ${percent}%`
    : "";
}

/** Without a loop point, a track repeats from where it started. */
function repeatOf(
  { game, scope }: Stage<Game>,
  { file, from, loop = from }: Track,
): string {
  if (!loop) return "";
  if (!game.sounds.endsBefore(file, loop)) return ` loop from${duration(loop)}`;
  scope.note("A track whose loop point is past its end plays once");
  return " once";
}

function play(stage: Stage<Game>, terms: Term[], playing: Playing): string[] {
  const { verb, channel, loops, fadeIn, fadeOut, level } = playing;
  const { game, known, scope } = stage;
  const { sounds, assets } = game;
  const tracks = tracksOf(game, terms, channel);
  const [first] = tracks;
  const replace = (kept?: string): string[] =>
    stop(stage, channel, fadeOut, kept).filter(
      (it) => verb === "play" || !it.startsWith("stop sound"),
    );
  if (!first) return verb === "play" ? replace() : [];
  if (tracks.length < terms.length)
    scope.note("A silence between sounds is left out");
  const { file, from, to, loop } = first;
  if (channel === "voice") return [`voice ${assets.use({ file }, "voice")}`];
  if (channel === "movie") return [`video ${assets.use({ file }, "videos")}`];
  if (channel === "music") {
    if (tracks.some(({ from, to }) => from || to))
      scope.note("A track plays from its start to its end");
    if (loops && tracks[1])
      scope.note("Of a list of tracks, only the last repeats");
    return tracks.map((track, at) =>
      [
        at > 0 || verb === "queue" ? "music next " : "music ",
        assets.use({ file: track.file }, "music"),
        at > 0 ? "" : fadeIn || fadeOut,
        volumeOf(game, level * track.volume, `music ${track.file}`),
        loops && at === tracks.length - 1 ? repeatOf(stage, track) : " once",
      ].join(""),
    );
  }

  if (loops && (from || to || loop)) scope.note("The whole of the sound plays");
  if (tracks[1]) scope.note("Only the first sound of the list plays");
  if (verb === "queue") scope.note("A queued sound starts at once");
  if (!loops && from && sounds.endsBefore(file, from)) {
    scope.note("A sound that starts past its end is left out");
    return replace();
  }
  const name = assets.use({ file }, "sounds");
  const stops = replace(loops ? name : undefined);
  sounds.played.set(
    channel,
    (sounds.played.get(channel) ?? new Set<string>()).add(loops ? name : ""),
  );
  known.set(`channel ${channel}`, [loops ? name : ""]);
  const volume = volumeOf(
    game,
    level * first.volume,
    loops ? `ambience ${file}` : undefined,
  );
  const part = `${from ? ` from${duration(from)}` : ""}${to ? ` to${duration(to)}` : ""}`;
  return [
    ...stops,
    loops
      ? `ambience ${name}${fadeIn}${volume}`
      : `sound ${name}${volume}${part}`,
  ];
}
