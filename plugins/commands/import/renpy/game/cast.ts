// Characters. Those that differ only in how their text is styled become one.
import { append } from "../../../../../src/story/maps.ts";
import { slugOf } from "../../story/names.ts";
import { withoutTags } from "../python/terms.ts";
import type { Definition } from "../read/definitions.ts";
import type { Outline } from "../read/outline.ts";
import { asCall, asString } from "../read/python.ts";
import type { Report } from "../../story/report.ts";

export interface Member {
  key: string;
  /** In Ren'Py's own markup. */
  name: string;
  color?: string;
}

export interface Speaker {
  /** Absent for narration. */
  member?: Member;
  /** The tag of the pictures that attributes in a say statement change. */
  tag?: string;
  page?: boolean;
  /** Each of its lines has the page to itself. */
  isAlone?: boolean;
  prefix?: string;
  suffix?: string;
}

const BUILT_IN: [string, Speaker][] = [
  ...["narrator", "adv", "name_only"].map((name): [string, Speaker] => [
    name,
    {},
  ]),
  ["nvl", { page: true }],
  ["nvl_narrator", { page: true }],
  ["centered", { page: true, isAlone: true }],
  ["vcentered", { page: true, isAlone: true }],
];
const CARRIED =
  /^(name|kind|color|who_color|image|dynamic|what_prefix|what_suffix)$/;

/** Each definition after the character that it is a kind of, or another name for. */
function kindsFirst({ definitions }: Outline): Definition[] {
  const depth = (definition: Definition): number => {
    let count = 0;
    for (
      let next: Definition | undefined = definition;
      next && count < 20;
      count++
    )
      next = definitions.get(
        (asCall(next.value)?.named.get("kind") ?? next.value).text,
      );
    return count;
  };
  return [...definitions.values()].sort((a, b) => depth(a) - depth(b));
}

const spokenName = (name: string): string =>
  withoutTags(name).trim().toLowerCase();

export class Cast {
  /** By name, and by figure where two share a name. */
  readonly members = new Map<string, Member>();
  readonly keys = new Set<string>();
  /** Who a word can mean at the start of a line: by key, and by name in lower case. */
  readonly meanings = new Map<string, Member[]>();
  readonly speakers = new Map(BUILT_IN);

  constructor(outline: Outline, report: Report) {
    const shown = new Set(
      outline.story.map(([{ code }]) => /^show +(\S+)/.exec(code)?.[1]),
    );
    for (const { name: variable, value, statement } of kindsFirst(outline)) {
      const call = asCall(value);
      const alias =
        value.type === "VariableName" && this.speakers.get(value.text);
      if (alias) this.speakers.set(variable, alias);
      if (!call || !/^(Dynamic|ADV|NVL)?Character$/.test(call.name)) continue;

      const { args, named } = call;
      const text = (key: string): string | undefined =>
        asString(named.get(key));
      const kind = this.speakers.get(named.get("kind")?.text ?? "") ?? {};
      const given = args[0] ?? named.get("name");
      const isDynamic =
        call.name.startsWith("Dynamic") ||
        named.get("dynamic")?.text === "True";
      let name = given ? asString(given) : kind.member?.name;
      if (given && name === undefined && !/^(_\( *)?None\b/.test(given.text))
        name = `[${given.text}]`;
      else if (name && isDynamic) name = `[${name}]`;
      if (outline.renamed.has(variable)) name = `[${variable}]`;

      const tag = text("image") ?? kind.tag;
      const color = text("who_color") ?? text("color") ?? kind.member?.color;
      this.speakers.set(variable, {
        member: name?.trim()
          ? this.member(
              name,
              // With its figure's name, it steps forward when it speaks.
              [
                shown.has(variable) ? variable : "",
                /[[{]/.test(name) ? "" : name,
                variable,
              ],
              { tag, color },
            )
          : undefined,
        tag,
        page: kind.page || call.name.startsWith("NVL"),
        isAlone: kind.isAlone,
        prefix: text("what_prefix") ?? kind.prefix,
        suffix: text("what_suffix") ?? kind.suffix,
      });
      const dropped = [...named.keys()].filter((key) => !CARRIED.test(key));
      if (dropped.length > 0)
        report.add(
          "changed",
          statement,
          `A character without its ${dropped.join(", ")}`,
        );
    }
  }

  /** `keys` are the words that its key may be made from, after its figure's tag. */
  member(
    name: string,
    keys: string[] = [name],
    { tag, color }: { tag?: string; color?: string } = {},
  ): Member {
    name = name.trim();
    // One name with two figures is two characters.
    const first = this.members.get(name);
    const isOther = first && tag && first.key !== slugOf(tag, "_");
    const id = isOther ? `${name}\n${tag}` : name;
    if (!this.members.has(id)) {
      const isFree = (word: string): boolean =>
        word !== "meta" && !this.keys.has(word);
      const key =
        [tag ?? "", ...keys]
          .map((word) => slugOf(word, "_"))
          .find((word) => /^\p{L}/u.test(word) && isFree(word)) ??
        `speaker_${this.keys.size + 1}`;
      const hex = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.exec(
        color ?? "",
      )?.[1];
      const member = { key, name, ...(hex && { color: `#${hex}` }) };
      this.members.set(id, member);
      this.keys.add(key);
      for (const word of [key, spokenName(name)])
        append(this.meanings, word, member);
    }
    return this.members.get(id)!;
  }

  withKey(key: string): Member | undefined {
    return this.meanings.get(key)?.find((member) => member.key === key);
  }

  /** What opens a character's lines: the name where that is plain and means no other, or else the key. */
  written({ key, name }: Member): string {
    const isShared = this.meanings
      .get(spokenName(name))!
      .some((other) => other.key !== key);
    return /^\p{L}[\p{L}\p{M}\p{N} .'’-]{0,40}$/u.test(name) && !isShared
      ? name
      : key;
  }
}
