/** `open NAME` opens any overlay, the game's own included. */
export type Action =
  | "advance"
  | "back"
  | "auto"
  | "skip"
  | "holdSkip"
  | "nextChoice"
  | "hide"
  | "quickSave"
  | "quickLoad"
  | "fullScreen"
  | "close"
  | `open ${string}`;

export const POINTER_INPUTS = [
  "click",
  "middle-click",
  "right-click",
  "wheel-up",
  "wheel-down",
  "swipe-up",
  "swipe-down",
  "swipe-forward",
  "swipe-back",
] as const;

/** In the order of the Gamepad API's standard mapping. The direction pad always moves the focus. */
export const PAD_INPUTS = [
  "pad-a",
  "pad-b",
  "pad-x",
  "pad-y",
  "pad-lb",
  "pad-rb",
  "pad-lt",
  "pad-rt",
  "pad-select",
  "pad-start",
  "pad-ls",
  "pad-rs",
] as const;

/** Anything else is a key as `KeyboardEvent.key` names it, or `Space`, with `Shift+` in front where wanted. */
export type Binding =
  (typeof POINTER_INPUTS)[number] | (typeof PAD_INPUTS)[number] | (string & {});

export type Bindings = Partial<Record<Action, readonly Binding[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  advance: ["Enter", "Space", "PageDown", "click", "wheel-down", "pad-a"],
  back: ["PageUp", "Backspace", "wheel-up", "swipe-back", "pad-lb"],
  auto: ["A", "pad-x"],
  skip: ["S", "swipe-forward", "pad-rb"],
  holdSkip: ["Control", "pad-rt"],
  nextChoice: ["N"],
  hide: ["H", "middle-click", "swipe-up", "pad-y"],
  quickSave: ["Q", "pad-ls"],
  quickLoad: ["Shift+Q", "pad-rs"],
  fullScreen: ["F"],
  close: ["Escape", "right-click", "pad-b"],
  "open menu": ["M", "right-click", "pad-start"],
  "open backlog": ["L", "swipe-down", "pad-select", "pad-lt"],
};

/** A game's list for an action replaces the default one, and takes its inputs from the actions that had them. */
export function mergeBindings(custom: Bindings = {}): [Action, string[]][] {
  const taken = Object.values(custom).flatMap((inputs = []) =>
    inputs.map((input) => input.toLowerCase()),
  );
  return Object.entries({ ...DEFAULT_BINDINGS, ...custom }).map(
    ([action, inputs = []]) => [
      action as Action,
      inputs.filter(
        (input) => action in custom || !taken.includes(input.toLowerCase()),
      ),
    ],
  );
}

export function actionsFor(
  bindings: [Action, string[]][],
  input: string,
): Action[] {
  return bindings
    .filter(([, inputs]) =>
      inputs.some((bound) => bound.toLowerCase() === input.toLowerCase()),
    )
    .map(([action]) => action);
}

/** On a keyboard without Latin letters, a letter key goes by its place. */
export function keyName({ key, code, shiftKey }: KeyboardEvent): string {
  if (key === " ") return "Space";
  const isOtherScript = /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key);
  const name = isOtherScript ? code.replace("Key", "") : key;
  const shiftIsPartOfIt = key === "Shift" || /^\P{L}$/u.test(key);
  return shiftKey && !shiftIsPartOfIt ? `Shift+${name}` : name;
}
