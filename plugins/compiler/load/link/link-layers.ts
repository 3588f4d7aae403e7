// Checks the looks of layered characters, and lists the pictures that they can show.
import { own } from "../../../../src/story/values.ts";
import { Mistake, type Place } from "../../diagnostics/diagnostic.ts";
import {
  layerChange,
  meaningOf,
  wordsOfLook,
  type Layered,
} from "../../project/layers.ts";
import type { Project } from "../../project/project.ts";

export class LayerLinker {
  private readonly project: Project;
  /** By character: each `layer/picture` that the story asks for, and where it first does. */
  private readonly asked = new Map<string, Map<string, Place>>();
  /** For each character that appears, where, and whether on stage or only as a speaker. */
  private readonly appearing = new Map<
    string,
    { place: Place; shown: boolean }
  >();

  constructor(project: Project) {
    this.project = project;
  }

  use(layered: Layered, words: string[], shown: boolean, place: Place): void {
    const { who } = layered;
    const asked = this.asked.get(who) ?? new Map<string, Place>();
    this.asked.set(who, asked);
    if (!this.appearing.get(who)?.shown)
      this.appearing.set(who, { place, shown });
    const look = layerChange(layered, words, (mistake) =>
      this.project.diagnostics.push(mistake.at(place)),
    );
    for (const [layer, picture] of Object.entries(look))
      if (!asked.has(`${layer}/${picture}`))
        asked.set(`${layer}/${picture}`, place);
  }

  /** Checks what game.yaml says of each character, and gives the keys to ship. Some may have no file. */
  finish(): [key: string, place: Place][] {
    const { gameFile, context, diagnostics, placeInGameFile } = this.project;
    const keys: [string, Place][] = [];
    for (const [who, character] of Object.entries(gameFile.characters)) {
      const placeOf = (...path: string[]): Place =>
        placeInGameFile(["characters", who, ...path]);
      const layered = own(context.layered, who);
      const misplaced = layered
        ? (["face", "outfit"] as const)
        : (["looks", "portrait"] as const);
      for (const key of misplaced)
        if (character[key])
          diagnostics.push(misplacedKey(key, !!layered).at(placeOf(key)));
      if (!layered) continue;

      const check = (word: string, place: Place): void => {
        const meaning = meaningOf(layered, word);
        if (meaning instanceof Mistake) diagnostics.push(meaning.at(place));
      };
      for (const [name, written] of Object.entries(layered.looks))
        for (const word of wordsOfLook(written))
          check(word, placeOf("looks", name));

      const pictures = new Map(this.asked.get(who));
      for (const [name, layer] of Object.entries(character.layers!)) {
        const place = placeOf("layers", name);
        const standIns = [layer.blink, layer.talk].flatMap(
          (it): [string | undefined, string][] =>
            typeof it === "string"
              ? [[undefined, it]]
              : Object.entries(it ?? {}),
        );
        for (const picture of new Set([layer.default, ...standIns.flat()]))
          if (picture) check(`${name}:${picture}`, place);
        pictures.set(`${name}/${layer.default}`, place);
        for (const [from = layer.default, to] of standIns)
          if (pictures.has(`${name}/${from}`) && !pictures.has(`${name}/${to}`))
            pictures.set(`${name}/${to}`, place);
      }

      const { place, shown } = this.appearing.get(who) ?? {};
      if (!place) continue;
      const folder = `characters/${who}`;
      keys.push([`${folder}/side`, place], [`${folder}/side/neutral`, place]);
      for (const [picture, place] of pictures) {
        if (shown || character.portrait)
          keys.push([`${folder}/${picture}`, place]);
        // A side portrait has layers of its own, or is one picture named as one of the figure's is.
        for (const name of [picture, picture.slice(picture.indexOf("/") + 1)])
          keys.push([`${folder}/side/${name}`, place]);
      }
    }
    return keys;
  }
}

function misplacedKey(key: string, hasLayers: boolean): Mistake {
  return new Mistake(
    "bad-setting",
    `\`${key}\` is for a character ${hasLayers ? "without" : "with"} \`layers\`.`,
    hasLayers
      ? "Give the layer a default picture instead."
      : "Declare its `layers`, or remove this.",
  );
}
