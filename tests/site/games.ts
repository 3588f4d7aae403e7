import type { Files } from "../support/game.ts";
import { longStory } from "../support/long-story.ts";

export const picture = (colour: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"><path d="M0 0h16v9H0z" fill="${colour}"/></svg>`;

/** A silent WAV file of this many bytes. */
export function silence(bytes: number) {
  const wav = Buffer.alloc(bytes, 128);
  wav.write("RIFF....WAVEfmt ");
  wav.writeUInt32LE(bytes - 8, 4);
  // PCM, one channel, 8,000 samples of one byte a second.
  [16, 0x10001, 8000, 8000, 0x80001].forEach((field, at) =>
    wav.writeUInt32LE(field, 16 + 4 * at),
  );
  wav.write("data", 36);
  wav.writeUInt32LE(bytes - 44, 40);
  return wav;
}

const { "start.md": padding, "game.yaml": paddingYaml } = longStory(
  15_000,
  1000,
);

/** Its last scene lies beyond the opening, in a chunk of its own, and has art and a component. */
export function ferry(edition: string, colour: string): Files {
  return {
    "game.yaml": [
      paddingYaml.replace("id: bench", "id: ferry"),
      `title: 'The "Last" </script> Ferry'`,
      "description: A crossing & its price.",
    ],
    "start.md": [
      "`bg pier` The pier is 100% empty </script> <!-- no --> #1.",
      "",
      "- [Wait](waiting.md)",
      "- [Board](zenith.mdx)",
    ],
    "waiting.md": padding.replaceAll("start.md#", "#"),
    "zenith.mdx": [
      'import Bell from "./bell.tsx"',
      "",
      `\`bg sea\` \`sound horn\` The ${edition} crossing.`,
      "",
      "<Bell />",
      "",
      "Ashore.",
      "",
      `${"A long silence. ".repeat(300)}`,
      "",
      "`ending ashore`",
    ],
    "bell.tsx": [
      'import "./bell.css";',
      'export default (props) => <button class="bell" onClick={() => props.done()}>Ring</button>;',
    ],
    "bell.css": ".bell { outline: 7px solid; background: url(./bell.svg) }",
    "bell.svg": picture("gold"),
    "backgrounds/pier.svg": picture("brown"),
    "backgrounds/sea.svg": picture(colour),
    "sounds/horn.wav": silence(4000),
    "../public/assets/a b.txt": "From public",
    "../public/notes/[é] 100%.txt": "Oddly named",
    "../public/_headers": "/*\n  X-Test: 1",
  };
}
