// What the figures do between two pictures: they enter, leave, move, change their faces and gesture.
import { gsap } from "gsap";
import type { Motion } from "../delivery/manifest.ts";
import { means, type Figure, type Transition } from "../story/screen.ts";
import type { Effect } from "../story/story.ts";
import { own } from "../story/values.ts";
import type { Animations } from "./animations.ts";
import { stageTransitionOf, transitionOf } from "./beats.ts";
import type { TransitionEffect } from "./config.ts";
import { part, snapshot } from "./elements.ts";
import {
  turnOf,
  type FigureView,
  type Footing,
  type Turn,
} from "./figure-view.ts";
import { placementOf, type PlacedFigure } from "./figures.ts";
import { changeFace, crossThreshold, glide, playMotion } from "./movements.ts";
import { keyframes } from "./optional.ts";
import type { Picture } from "./picture.ts";
import type { Scene } from "./scene.ts";
import { runTransition } from "./transitions.ts";

/** For a speaker who steps forward, and those who make room. */
const MAKE_ROOM_MS = 260;

const subjectOf = ({ args }: Effect): Partial<Figure> =>
  (args.who ?? {}) as Partial<Figure>;

function lastOf(
  effects: readonly Effect[],
  command: string,
  name: string,
): Effect | undefined {
  return effects.findLast(
    (it) => it.command === command && means(subjectOf(it), name),
  );
}

const ownTransition = (effect: Effect | undefined): Transition | undefined =>
  effect && !stageTransitionOf(effect) ? transitionOf(effect) : undefined;

const same = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

const arrangementOf = ({ figures, crowd }: Picture): unknown => [
  crowd,
  figures.map(({ name, placement, speaking }) => [name, placement, speaking]),
];

const standingOf = (view: FigureView): Footing & Turn => ({
  ...view.footing(),
  ...turnOf(view.figure.placement),
});

export class Choreography {
  motions: Record<string, Motion> = {};
  private readonly loops = new Map<HTMLElement, [Motion, stop: () => void]>();
  private readonly scene: Scene;
  private readonly mount: HTMLElement;
  private readonly animations: Animations;
  /** The game's own. */
  private readonly transitions: Record<string, TransitionEffect>;

  constructor(
    scene: Scene,
    mount: HTMLElement,
    animations: Animations,
    transitions: Record<string, TransitionEffect>,
  ) {
    this.scene = scene;
    this.mount = mount;
    this.animations = animations;
    this.transitions = transitions;
  }

  /** Draws `next`. In a transition of the whole stage, a figure is simply there unless a command says how it comes. */
  play(
    before: Picture,
    next: Picture,
    effects: readonly Effect[],
    wholeStage: boolean,
  ): void {
    const { figures } = this.scene;
    // Measuring costs a layout, so it is done only when something may have moved.
    const rearranges =
      !wholeStage || effects.some(({ command }) => command === "move");
    const measures =
      rearranges && !same(arrangementOf(before), arrangementOf(next));
    const starts = new Map(
      measures
        ? [...figures].map(([name, view]) => [name, standingOf(view)])
        : [],
    );
    const copies = wholeStage ? undefined : this.seeOff(next, effects);
    this.scene.draw(next);

    const moves = next.figures.map((figure) => {
      const view = figures.get(figure.name)!;
      const start =
        this.placeShown(view, effects, next.aspect) ?? starts.get(figure.name);
      return start && { start, end: view.footing() };
    });
    next.figures.forEach((figure, index) => {
      const { name } = figure;
      const view = figures.get(name)!;
      const was = before.figures.find((other) => other.name === name);
      const transition = ownTransition(lastOf(effects, "show", name));
      const move = lastOf(effects, "move", name);
      if (was && transition?.motion)
        this.gesture(name, transition.name, transition.ms);
      else if (was ? copies?.has(name) : transition || !wholeStage)
        this.cross(figure, view.layer, "enter", transition, copies?.get(name));
      if (
        !moves[index] ||
        !(move || (!wholeStage && transition?.name !== "cut"))
      )
        return;
      const isPlaced = move || !same(was?.placement, figure.placement);
      const ms = move ? (move.args.duration as number) : transition?.ms;
      glide(
        this.animations,
        view,
        moves[index].start,
        moves[index].end,
        isPlaced ? ms : MAKE_ROOM_MS,
      );
    });

    for (const effect of effects) {
      if (effect.command !== "motion") continue;
      const { motion, duration } = effect.args as {
        motion: string | { loop: string };
        duration?: number;
      };
      // A loop with a duration ends by itself, as any gesture does.
      const word =
        typeof motion === "string"
          ? motion
          : duration !== undefined && motion.loop;
      if (word && word !== "off")
        this.gesture(subjectOf(effect).name!, word, duration);
    }
    this.matchLoops(next);
  }

  /** Starts and stops the motions that repeat. They are no part of `animations`, which the story waits for. */
  matchLoops({ figures, camera }: Picture): void {
    const wanted = new Map([
      [this.scene.cameraLoop, own(this.motions, camera.motion ?? "")],
    ]);
    for (const { name, motion = "" } of figures)
      wanted.set(this.scene.figures.get(name)!.loop, own(this.motions, motion));
    for (const [element, [motion, stop]] of this.loops) {
      if (wanted.get(element) === motion) continue;
      stop();
      this.loops.delete(element);
    }
    for (const [element, motion] of wanted)
      if (motion && !this.loops.has(element))
        this.loops.set(element, [motion, keyframes.loop(element, motion)]);
  }

  /** Fades copies of the figures and faces that are about to go. Gives those that a game's own transition starts from. */
  private seeOff(
    next: Picture,
    effects: readonly Effect[],
  ): Map<string, HTMLElement> {
    const copies = new Map<string, HTMLElement>();
    const copy = (original: HTMLElement): HTMLElement => {
      original.after(snapshot(original));
      return original.nextElementSibling as HTMLElement;
    };
    for (const [name, view] of this.scene.figures) {
      const staying = next.figures.find((figure) => figure.name === name);
      const transition = ownTransition(
        lastOf(effects, staying ? "show" : "hide", name),
      );
      if (!staying)
        this.cross(view.figure, copy(view.layer), "leave", transition);
      else if (transition && own(this.transitions, transition.name))
        copies.set(name, snapshot(view.layer));
      else if (transition?.name !== "cut" && !view.shows(staying))
        changeFace(this.animations, name, copy(view.art));
    }
    return copies;
  }

  /** Where a figure stands between a `show` and a `move` of one beat. */
  private placeShown(
    view: FigureView,
    effects: readonly Effect[],
    aspect: number,
  ): (Footing & Turn) | undefined {
    const { figure } = view;
    const show = lastOf(effects, "show", figure.name);
    const shown = show?.screen.figures.find(({ name }) => name === figure.name);
    if (!shown || !lastOf(effects, "move", figure.name)) return undefined;
    view.draw({
      ...figure,
      placement: placementOf(shown, figure.sprite, aspect),
    });
    const standing = standingOf(view);
    view.draw(figure);
    return standing;
  }

  /** `layer` is the figure's own as it enters, and a copy as it leaves. */
  private cross(
    { name, placement }: PlacedFigure,
    layer: HTMLElement,
    way: "enter" | "leave",
    transition?: Transition,
    from = part("scene-figure"),
  ): void {
    const motion = transition?.motion && own(this.motions, transition.name);
    const effect = transition && own(this.transitions, transition.name);
    const element = layer.querySelector<HTMLElement>(".scene-pose")!;
    const leaves = way === "leave";
    if (motion || effect) {
      // An entrance by a motion has the key of a gesture, since the two move one element.
      const key = motion && !leaves ? `motion ${name}` : `${way} ${name}`;
      return this.animations.start(key, (timeline) => {
        const tidy = motion
          ? keyframes.play(
              timeline,
              element,
              motion,
              leaves ? "exit" : "entrance",
              transition.ms,
            )
          : this.transform(timeline, effect!, transition, from, layer, leaves);
        return () => (tidy(), leaves && layer.remove());
      });
    }
    if (transition?.motion)
      playMotion(
        this.animations,
        { name, element },
        transition.name,
        transition.ms,
      );
    crossThreshold(
      this.animations,
      { name, x: placement.x, layer },
      way,
      transition,
    );
  }

  /** A game's own transition, on one figure. For an exit it plays backwards. */
  private transform(
    timeline: gsap.core.Timeline,
    effect: TransitionEffect,
    transition: Transition,
    from: HTMLElement,
    to: HTMLElement,
    backwards: boolean,
  ): () => void {
    const inner = gsap.timeline({ paused: true });
    from.style.zIndex = to.style.zIndex;
    to.before(from);
    const tidy = runTransition(
      effect,
      transition,
      { from, to, timeline: inner },
      this.mount,
      [to],
    );
    const duration = inner.duration();
    timeline.fromTo(
      inner,
      { time: backwards ? duration : 0 },
      { time: backwards ? 0 : duration, duration, ease: "none" },
    );
    return () => {
      inner.kill();
      tidy();
    };
  }

  private gesture(name: string, word: string, ms?: number): void {
    const element =
      this.scene.figures.get(name)?.pose ?? (name === "camera" && this.mount);
    if (!element) return;
    const motion = own(this.motions, word);
    const figure = element === this.mount ? undefined : name;
    if (!motion)
      return playMotion(this.animations, { name: figure, element }, word, ms);
    this.animations.start(`motion ${figure ?? ""}`, (timeline) =>
      keyframes.play(timeline, element, motion, "gesture", ms),
    );
  }
}
