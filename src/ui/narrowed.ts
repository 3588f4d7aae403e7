/** Gives a way to read a tagged value only while it is of one type. */
export const narrowed =
  <Value extends { type: string }>(read: () => Value) =>
  <Type extends Value["type"]>(
    type: Type,
  ): (Value & { type: Type }) | undefined =>
    read().type === type ? (read() as Value & { type: Type }) : undefined;
