// The one renderer of story text: for the text box, the backlog, options and slot previews.
import {
  createComponent,
  createMemo,
  onCleanup,
  untrack,
  type Component,
  type JSX,
} from "solid-js";
import { plainText, type RichText, type Span } from "../story/text.ts";
import { own } from "../story/values.ts";
import { keepInView } from "./paging.ts";
import {
  startReveal,
  type Beat,
  type Reveal,
  type RevealOptions,
} from "./reveal.ts";
import "./text.css";

export interface TextTheme {
  /** `styles` of game.yaml. */
  styles?: Record<string, Record<string, string>>;
  /** A component of an .mdx scene. Without one, the text that it wraps is shown plain. */
  component?(
    file: string,
    name: string,
  ): Component<Record<string, unknown>> | undefined;
}

export interface TextProps {
  text: RichText;
  /** Read once for each `text`. Without it, the text is whole from the start and its cues do not fire. */
  reveal?: RevealOptions & { onStart(reveal: Reveal): void };
}

let theme: TextTheme = {};

/** A page shows one game, so every text on it shares one theme. */
export function setTextTheme(next: TextTheme): void {
  theme = next;
}

export function Text(props: TextProps): JSX.Element {
  const text = createMemo(() => props.text);
  const content = createMemo(() => {
    const spans = text();
    return untrack(() => {
      const { reveal } = props;
      const beats: Beat[] | undefined = reveal && [];
      const nodes = draw(typeof spans === "string" ? [spans] : spans, {
        beats,
      });
      if (reveal) {
        const started = startReveal(beats!, reveal, keepInView);
        onCleanup(started.stop);
        reveal.onStart(started);
      }
      return nodes;
    });
  });
  const foreign = (): { code: string; dir: "ltr" | "rtl" } | undefined => {
    const first = text()[0];
    return typeof first === "object" && first.type === "language"
      ? first
      : undefined;
  };
  return (
    <span
      class="text"
      lang={foreign()?.code}
      dir={foreign()?.dir ?? ownDirection(text())}
    >
      {content()}
    </span>
  );
}

const RIGHT_TO_LEFT = /[\p{scx=Arab}\p{sc=Hebr}]/gu;

/** A line wholly in Arabic or Hebrew letters runs from the right, whatever the story's language. */
function ownDirection(text: RichText): "rtl" | undefined {
  const letters = plainText(text).replace(/\P{L}/gu, "");
  return letters && !letters.replace(RIGHT_TO_LEFT, "") ? "rtl" : undefined;
}

interface Drawing {
  beats: Beat[] | undefined;
  style?: string;
}

function draw(spans: readonly Span[], drawing: Drawing): JSX.Element[] {
  return spans.map((span) => {
    if (typeof span === "string") return styled(words(span, drawing), drawing);
    switch (span.type) {
      case "emphasis":
        return <em>{draw(span.children, drawing)}</em>;
      case "strong":
        return <strong>{draw(span.children, drawing)}</strong>;
      case "link":
        return (
          <a href={span.url} target="_blank" rel="noopener noreferrer">
            {draw(span.children, drawing)}
          </a>
        );
      case "ruby":
        return styled(ruby(span.base, span.reading, drawing), drawing);
      case "component": {
        const children = draw(span.children, drawing);
        // The plain form has an element of its own, or Solid would remove the words from the component that takes them over.
        const wrapped = createMemo(() => {
          const component = theme.component?.(span.file, span.name);
          return component ? (
            createComponent(component, { ...span.props, children })
          ) : (
            <span>{children}</span>
          );
        });
        return <>{wrapped()}</>;
      }
      case "language":
        return undefined;
      case "style":
        drawing.style = span.name;
        return undefined;
      default:
        drawing.beats?.push(span);
        return undefined;
    }
  });
}

function styled(content: JSX.Element, { style }: Drawing): JSX.Element {
  if (style === undefined) return content;
  const element = (<span data-style={style}>{content}</span>) as HTMLElement;
  for (const [name, value] of Object.entries(own(theme.styles, style) ?? {}))
    element.style.setProperty(
      name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
      value,
    );
  return element;
}

/** Two runs, however long the text: what is shown, and the rest, which is hidden but keeps its room. */
function words(text: string, { beats }: Drawing): JSX.Element {
  if (!beats) return text;
  const shown = (<span />) as HTMLElement;
  const rest = (<span class="text-unread">{text}</span>) as HTMLElement;
  beats.push({
    type: "text",
    text,
    show(length) {
      shown.textContent = text.slice(0, length);
      rest.textContent = text.slice(length);
      return shown;
    },
  });
  return [shown, rest];
}

/** The base and its reading appear together. */
function ruby(base: string, reading: string, { beats }: Drawing): JSX.Element {
  const element = (
    <ruby>
      {base}
      <rt>{reading}</rt>
    </ruby>
  ) as HTMLElement;
  if (beats) {
    element.className = "text-unread";
    beats.push({
      type: "text",
      text: base,
      show() {
        element.removeAttribute("class");
        return element;
      },
    });
  }
  return element;
}
