import { Mistake } from "../../diagnostics/diagnostic.ts";

const HOUR = 3_600_000;

/** `800ms` or `1.5s`, in milliseconds. */
export function readDuration(text: string): number | undefined {
  const [, amount, unit] = /^(\d*\.?\d+)(ms|s)$/.exec(text) ?? [];
  if (!unit) return undefined;
  const ms = Math.round(Number(amount) * (unit === "s" ? 1000 : 1));
  if (ms > HOUR) throw outOfRange(text, "an hour");
  return ms;
}

/** `80%`, as 0.8. */
export function readPercent(text: string): number | undefined {
  if (!/^\d*\.?\d+%$/.test(text)) return undefined;
  if (parseFloat(text) > 100) throw outOfRange(text, "100%");
  return parseFloat(text) / 100;
}

function outOfRange(text: string, most: string): Mistake {
  return new Mistake(
    "bad-command",
    `\`${text}\` is more than ${most}.`,
    "Use a smaller amount.",
  );
}
