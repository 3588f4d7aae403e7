// Finds the file for each picture and sound that the story names, and lists those that must be shipped.
import path from "node:path/posix";
import type { Look } from "../../../../src/story/program.ts";
import { own } from "../../../../src/story/values.ts";
import { attempt, Mistake, type Place } from "../../diagnostics/diagnostic.ts";
import { suggest } from "../../diagnostics/suggest.ts";
import type { Request } from "../../scene/references.ts";
import { isColour } from "../../scene/commands/transitions.ts";
import { namedPictures } from "../../project/collections.ts";
import {
  formatsOf,
  isPicture,
  namedPicture,
} from "../../project/asset-index.ts";
import type { Project } from "../../project/project.ts";
import { firstLook } from "../read-game.ts";
import type { SceneResult } from "../../scene/compile-scene.ts";
import { LayerLinker } from "./link-layers.ts";
import {
  missingAsset,
  missingImage,
  refuseDirection,
} from "./missing-assets.ts";

type AssetRequest = Extract<Request, { type: "asset" | "image" | "look" }>;

/** The outfits and faces that a character is ever given. Any of them can meet any other. */
interface UsedLooks {
  outfits: Set<string | undefined>;
  faces: Set<string | undefined>;
  shown: boolean;
  place: Place;
}

const faceAndOutfit = (picture: string): string[] =>
  picture
    .replace(/^side\//, "")
    .split("/")
    .reverse();

export class AssetLinker {
  private project: Project;
  private usedLooks = new Map<string, UsedLooks>();
  private layers: LayerLinker;
  private files: Map<string, string>;
  private missing = new Map<string, Mistake>();

  constructor(project: Project) {
    this.project = project;
    this.layers = new LayerLinker(project);
    this.files = new Map(
      project.files.map((file) => [file.normalize("NFC"), file]),
    );
  }

  use(request: AssetRequest, place: Place, scene: string): void {
    if (request.type === "asset") this.useKey(request.key, place);
    else if (request.type === "image") this.useImage(request, place, scene);
    else this.useLook(request, place);
  }

  /** Adds what game.yaml names, and each character's pictures. */
  finish(): void {
    const { gameFile, placeInGameFile, context } = this.project;
    const { usedAssets, assetTwins, diagnostics } = this.project;
    const at = (path: PropertyKey[], use: (place: Place) => void): void => {
      const place = placeInGameFile(path);
      attempt(diagnostics, place, () => use(place));
    };
    const useAt = (
      path: PropertyKey[],
      folder: string,
      name?: string,
    ): void => {
      if (name) at(path, (place) => this.useKey(`${folder}/${name}`, place));
    };
    const { titleScreen, characters } = gameFile;
    useAt(["titleScreen", "background"], "backgrounds", titleScreen.background);
    useAt(["titleScreen", "music"], "music", titleScreen.music);
    for (const [who, { outfit, face, typing }] of Object.entries(characters)) {
      useAt(["characters", who, "typing"], "sounds", typing);
      if ((outfit ?? face) && !own(context.layered, who))
        at(["characters", who], () => this.requireLook(who, { outfit, face }));
    }
    for (const [index, key] of gameFile.pictures.entries())
      at(["pictures", index], (place) => this.usePicture(key, place));
    for (const [name, path] of namedPictures(gameFile))
      at(path, (place) => this.useNamed(name, place));
    for (const [key, place] of this.layers.finish()) this.mark(key, place);

    for (const [who, { outfits, faces, shown, place }] of this.usedLooks) {
      this.mark(`characters/${who}/side`, place);
      if (shown) this.mark(`characters/${who}`, place);
      for (const name of own(context.art, who) ?? []) {
        const [face, outfit] = faceAndOutfit(name);
        const canShow = shown || name.startsWith("side/");
        if (faces.has(face) && outfits.has(outfit) && canShow)
          this.mark(`characters/${who}/${name}`, place);
      }
    }

    for (const [key, twin] of assetTwins) {
      const mistake = new Mistake(
        "duplicate-asset",
        `This could mean content/${this.project.assets.get(key)} or content/${twin}.`,
        "Rename or remove one of them.",
      );
      const place = usedAssets.get(key);
      if (place) diagnostics.push(mistake.at(place));
    }
  }

  private mark(key: string, place: Place): boolean {
    const { assets, usedAssets } = this.project;
    if (assets.has(key) && !usedAssets.has(key)) usedAssets.set(key, place);
    return assets.has(key);
  }

  private useKey(key: string, place: Place): void {
    if (this.mark(key, place)) {
      if (key.startsWith("music/")) this.mark(`${key}.intro`, place);
    } else if (!isColour(/^backgrounds\/(.*)/.exec(key)?.[1] ?? "")) {
      if (!this.missing.has(key))
        this.missing.set(key, missingAsset(this.project, key));
      throw this.missing.get(key);
    }
  }

  private usePicture(key: string, place: Place): void {
    if (formatsOf(key).includes("png")) return this.useKey(key, place);
    throw new Mistake(
      "missing-asset",
      `\`${key}\` is not in a folder of pictures.`,
      suggest(
        key,
        this.project.assets.keys(),
        "Write its folder and its name, as in `props/map`.",
      ),
    );
  }

  private useNamed(name: string, place: Place): void {
    const { files, assets } = this.project;
    const { key = `props/${name}`, file } = namedPicture(files, name) ?? {};
    if (file && !assets.has(key)) assets.set(key, file);
    this.useKey(key, place);
  }

  private useImage(
    { file, key }: AssetRequest & { type: "image" },
    place: Place,
    scene: string,
  ): void {
    const onDisk = this.files.get(file);
    if (onDisk && isPicture(onDisk)) {
      if (!this.project.assets.has(key)) this.project.assets.set(key, onDisk);
      this.mark(key, place);
      return;
    }
    throw missingImage([...this.files.keys()], file, scene);
  }

  private useLook(
    request: AssetRequest & { type: "look" },
    place: Place,
  ): void {
    const { who, outfit, face, shown = false } = request;
    const { game, context } = this.project;
    const layered = own(context.layered, who);
    const words = request.words ?? [outfit ?? [], face ?? []].flat();
    if (!shown) refuseDirection(context, who, words);
    if (layered)
      return this.layers.use(layered, request.words ?? [], shown, place);
    let used = this.usedLooks.get(who);
    if (!used) {
      const first =
        own(game.characters, who)?.look ??
        firstLook(own(context.art, who) ?? []);
      const outfits = new Set([undefined, first?.outfit]);
      const faces = new Set(["neutral", first?.face]);
      used = { outfits, faces, shown, place };
      this.usedLooks.set(who, used);
    }
    used.outfits.add(outfit);
    used.faces.add(face);
    used.shown ||= shown;
    if (shown || (outfit ?? face))
      this.requireLook(who, { outfit, face }, shown);
  }

  private requireLook(
    who: string,
    { outfit, face }: Look,
    onStage = false,
  ): void {
    const art = own(this.project.context.art, who) ?? [];
    const fits = (name: string): boolean => {
      if (onStage && /^side(\/|$)/.test(name)) return false;
      const [hasFace, hasOutfit] = faceAndOutfit(name);
      return (
        (face ?? hasFace) === hasFace && (outfit ?? hasOutfit) === hasOutfit
      );
    };
    const isSingle =
      !outfit && !face && this.project.assets.has(`characters/${who}`);
    if (isSingle || art.some(fits)) return;
    const look = [outfit, face ?? "neutral"].filter(Boolean).join("/");
    const choices = art.map((name) =>
      outfit ? name.replace("/", " ") : path.basename(name),
    );
    throw missingAsset(
      this.project,
      `characters/${who}/${look}`,
      look.replace("/", " "),
      choices,
    );
  }
}

export function assetsOfUnpublished(
  project: Project,
  results: ReadonlyMap<string, SceneResult>,
): Set<string> {
  if (project.unpublished.size === 0) return new Set();
  const apart: Project = { ...project, usedAssets: new Map(), diagnostics: [] };
  const linker = new AssetLinker(apart);
  for (const scene of project.unpublished.keys())
    for (const it of results.get(scene)!.references)
      if (it.type === "asset" || it.type === "image" || it.type === "look")
        attempt([], it.place, () => linker.use(it, it.place, scene));
  linker.finish();
  return new Set(apart.usedAssets.keys());
}
