/** An allowance of work, in steps of a playout. Work is counted rather than timed, so a report is the same on any machine. */
export class Budget {
  readonly total: number;
  spent = 0;
  private readonly whole: Budget | undefined;

  constructor(total: number, whole?: Budget) {
    this.total = total;
    this.whole = whole;
  }

  get exhausted(): boolean {
    return this.spent > this.total;
  }

  /** False once the allowance is overdrawn. */
  spend(work: number): boolean {
    // An overdraft stops the work, so the whole is not charged for it.
    const allowed = Math.max(this.total + 1 - this.spent, 0);
    this.whole?.spend(Math.min(work, allowed));
    this.spent += work;
    return !this.exhausted;
  }

  /** A smaller allowance, whose spending also counts against this one. */
  share(most: number): Budget {
    return new Budget(Math.min(most, this.total - this.spent), this);
  }
}
