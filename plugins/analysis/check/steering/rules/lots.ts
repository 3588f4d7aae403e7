/** The ways in which a search picks by chance. */
export class Lots {
  private readonly random: () => number;

  constructor(random: () => number) {
    this.random = random;
  }

  chance(odds: number): boolean {
    return this.random() < odds;
  }

  /** A whole number from 0. */
  below(count: number): number {
    return Math.floor(this.random() * count);
  }

  /** A whole number from 1, as likely to have one digit as two. */
  upTo(most: number): number {
    return Math.floor(this.factor(most + 1));
  }

  /** From 1, as likely to be below the root of `most` as above. */
  factor(most: number): number {
    return most ** this.random();
  }

  seed(): number {
    return 1 + this.below(1e6);
  }

  side(): number {
    return this.chance(0.5) ? 1 : -1;
  }

  /** Up or down, by a little or by as much as that. */
  jump(most: number): number {
    return this.side() * this.upTo(most + 1);
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.below(items.length)];
  }
}
