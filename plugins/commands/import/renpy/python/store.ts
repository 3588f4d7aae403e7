// The story's variables. Python declares no types, so they are learned from what the script does, round by round.
// A dict or an object becomes one variable for each of its values; where its keys vary in play, a map for each.
import { asText, coerce, concatenate } from "./operators.ts";
import {
  ANY,
  constant,
  describe,
  isNumber,
  isScalar,
  referenceTo,
  refuse,
  valueOf,
  wider,
  type Fields,
  type Path,
  type Scalar,
  type Term,
  type Value,
} from "./terms.ts";

export interface Slot {
  id: string;
  /** The names that lead to it. */
  words: string[];
  shape?: "record" | "list" | "set";
  /** Of its value, or of its items. */
  type?: Scalar;
  texts: Set<string>;
  fields: Map<string, Slot>;
  parent?: Fields;
  /** What no variable can hold, and so must never change. */
  fixed?: Term;
  /** What it holds at first, by key; "" where it has no keys. */
  starts: Map<string, Term>;
  /** Whether it is under a key that varies. */
  isKeyed: boolean;
  isLoose?: boolean;
  isWritten?: boolean;
  /** It may be given 0, False or "", so its value does not tell whether it was ever set. */
  mayBeEmpty?: boolean;
  /** Under a key that varies: it may be written under a key that it did not start with. */
  gainsKeys?: boolean;
  isTypedIn?: boolean;
  /** It holds texts, but is given numbers too, and is read as one. */
  getsNumbers?: boolean;
  isReadAsNumber?: boolean;
  /** A list of records, whose fields are lists of their own. */
  holdsRecords?: boolean;
  /** For a parameter, the scene that it belongs to. */
  file?: string;
  code?: string;
}

const RESERVED = /^(true|false|null|this|meta|and|or|not|into)$/;
const MOST_TEXTS = 2000;

const newSlot = (id: string, words: string[], isKeyed = false): Slot => ({
  id,
  words,
  isKeyed,
  texts: new Set(),
  fields: new Map(),
  starts: new Map(),
});

const kindOf = ({ shape, type, fixed }: Slot): string | undefined =>
  fixed ? "fixed" : (shape ?? (type === "decimal" ? "integer" : type));

/** Whether one map, or one for each field, can hold them all. */
function areAlike(slots: Slot[]): boolean {
  const kinds = new Set(slots.map(kindOf).filter(Boolean));
  const names = new Set(slots.flatMap(({ fields }) => [...fields.keys()]));
  return (
    kinds.size <= 1 &&
    !kinds.has("fixed") &&
    [...names].every((name) =>
      areAlike(slots.flatMap(({ fields }) => fields.get(name) ?? [])),
    )
  );
}

export class Store {
  /** The globals as start-up leaves them. */
  readonly initial = new Map<string, Term>();
  /** The globals that are variables. The others are constants. */
  readonly changing = new Set<string>();
  /** Goes up whenever something is learned. */
  version = 0;
  readonly named = new Map<string, Slot>();
  private roots = new Map<string, Slot>();
  /** The ids of the dicts whose keys vary, and of those that are wanted so. */
  private keyed = new Set<string>();
  private wanted = new Set<Slot>();
  /** The ids of the variables that are typed in and then read as numbers. */
  readonly numeric = new Set<string>();
  /** The lists in functions that change under conditions, and so need variables. */
  readonly changingLocals = new Set<string>();
  private isStale = false;

  has(name: string): boolean {
    return this.roots.has(name) || this.initial.has(name);
  }

  get names(): string[] {
    return [...new Set([...this.initial.keys(), ...this.roots.keys()])];
  }

  thaw(name: string): void {
    if (this.changing.size < this.changing.add(name).size) this.version++;
  }

  learn(slot: Slot, facts: Partial<Slot>): void {
    for (const [key, fact] of Object.entries(facts))
      if (fact !== undefined && slot[key as keyof Slot] !== fact) {
        Object.assign(slot, { [key]: fact });
        this.version++;
      }
  }

  /** Widens the slot, or its items, to hold the term. */
  widen(slot: Slot, term: Term): void {
    if (term.kind === "none") return this.learn(slot, { isLoose: true });
    const { type, texts, isLoose } = valueOf(term);
    const isMixed = type !== (slot.type ?? type) || isLoose;
    this.learn(slot, {
      type: wider(type, slot.type),
      isLoose: isMixed || undefined,
      getsNumbers:
        isNumber(valueOf(term)) || !!valueOf(term).asNumber || undefined,
    });
    const before = slot.texts.size;
    if (type === "string")
      for (const text of texts ?? [ANY])
        slot.texts.add(slot.texts.size < MOST_TEXTS ? text : ANY);
    if (slot.texts.size > before) this.version++;
  }

  shape(slot: Slot, shape: Slot["shape"]): void {
    if (
      slot.fixed ||
      (slot.shape && (slot.shape === "record") !== (shape === "record"))
    )
      refuse(`${slot.words.join(".")}, which holds several kinds of thing`);
    if (slot.shape) return;
    slot.type = undefined;
    this.learn(slot, { shape });
  }

  hasKeys({ id }: Slot): boolean {
    return this.keyed.has(id);
  }

  wantKeys(slot: Slot): void {
    this.wanted.add(slot);
  }

  readAsNumber({ id }: Slot): void {
    if (this.numeric.size < this.numeric.add(id).size) this.isStale = true;
  }

  /** When a round has taught nothing: makes the maps that are wanted, and starts afresh. False if there are none. */
  reshape(): boolean {
    for (const { id, fields } of this.wanted)
      if (!this.keyed.has(id) && areAlike([...fields.values()])) {
        this.keyed.add(id);
        this.isStale = true;
      }
    this.wanted.clear();
    if (!this.isStale) return false;
    this.isStale = false;
    this.roots.clear();
    this.named.clear();
    return true;
  }

  /** `key` joins the keys that vary. With `isTrial`, no map is asked for. */
  locate(path: Path, isTrial = false): { slot: Slot; key?: Value } {
    let slot = this.root(String(path[0]!.known));
    let key: Value | undefined;
    for (const step of path.slice(1)) {
      const varies = this.hasKeys(slot);
      if (!varies && step.known === undefined) {
        if (!isTrial) this.wantKeys(slot);
        refuse(`${slot.words.join(".")}, with a key that varies`);
      }
      if (varies) key = under(key, step);
      slot = this.field(slot, varies ? ANY : String(step.known));
    }
    return { slot, key };
  }

  field(owner: Slot, name: string): Slot {
    if (!owner.fields.has(name)) {
      const words = name === ANY ? owner.words : [...owner.words, name];
      const isKeyed = owner.isKeyed || name === ANY;
      owner.fields.set(name, newSlot(`${owner.id}\n${name}`, words, isKeyed));
    }
    return owner.fields.get(name)!;
  }

  /** Its name in the story. */
  codeOf(slot: Slot): string {
    if (slot.code) return slot.code;
    const isMeta = slot.words[0] === "persistent";
    const words = slot.words
      .slice(isMeta || slot.words.length > 2 ? 1 : 0)
      // A parameter's name starts with its label's.
      .map((word) =>
        word.replace(/^_return$/, "returned").replace(/^.*\t/, ""),
      );
    const name = words
      .join("_")
      .replace(/[^\p{L}\p{N}_]+/gu, "_")
      .replace(/^_+/, "")
      .replace(/^(?!\p{L})/u, "v");
    const isOwn = slot.words.length === 1 && slot.words[0] === name;
    for (let copy = 1; !slot.code; copy++) {
      const code =
        (isMeta ? "meta." : "") + name + (copy > 1 ? `_${copy}` : "");
      const isGlobal = !(isOwn && copy === 1) && this.initial.has(code);
      if (!this.named.has(code) && !RESERVED.test(code) && !isGlobal)
        slot.code = code;
    }
    this.named.set(slot.code, slot);
    return slot.code;
  }

  private root(name: string): Slot {
    let slot = this.roots.get(name);
    if (!slot) {
      this.roots.set(name, (slot = newSlot(name, [name])));
      const start = this.initial.get(name);
      if (start) this.lay(slot, start, undefined);
      const fields = start?.kind === "fields" ? [...start.fields.values()] : [];
      if (name !== "persistent" && fields[0] && fields.every(isScalar))
        this.wantKeys(slot);
      this.version++;
    }
    return slot;
  }

  /** Learns a slot from what it holds at first. */
  private lay(slot: Slot, term: Term, key: Value | undefined): void {
    const home = "home" in term ? term.home : undefined;
    const isShared = home && String(home[0]!.known) !== slot.words[0];
    const isElsewhere = (it: Term): boolean =>
      it.kind === "fields" && it.home?.[0]!.known !== slot.words[0];
    const isPlainList =
      term.kind === "items" &&
      term.items.every((it) => isScalar(it) || (isHeld(it) && isElsewhere(it)));
    slot.starts.set(String(key?.known ?? ""), term);
    if (isScalar(term) || (isShared && referenceTo(term)))
      return this.widen(slot, term);
    if (isShared || (term.kind !== "fields" && term.kind !== "items"))
      return void (slot.fixed = term);
    if (isPlainList) {
      slot.shape = term.isSet ? "set" : "list";
      return term.items.forEach((item) => this.widen(slot, item));
    }
    slot.shape = "record";
    if (term.kind === "items") slot.fixed = term;
    else slot.parent = term.parent;
    const varies = this.hasKeys(slot);
    for (const [name, inner] of term.kind === "items"
      ? term.items.entries()
      : term.fields)
      this.lay(
        this.field(slot, varies ? ANY : String(name)),
        inner,
        varies ? under(key, constant(name)) : key,
      );
  }
}

/** Whether a list can hold it. */
export const isHeld = (term: Term): boolean =>
  isScalar(term) || !!referenceTo(term);

/** A key or a member, inside those that lead to it. */
export function under(outer: Value | undefined, inner: Term): Value {
  const text =
    inner.kind === "none" ? coerce(inner, "string") : asText(valueOf(inner));
  return outer ? concatenate(concatenate(outer, constant("/")), text) : text;
}

export const cannotHold = (term: Term): never =>
  refuse(`${describe(term)}, which no variable can hold`);
