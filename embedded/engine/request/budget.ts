import { invalid } from "../common/errors.ts";

/** Bounds work that a short request can multiply, by repeating fragments or variables. */
export class Budget {
  private remaining: number;
  private readonly refusal: string;

  constructor(total: number, refusal: string) {
    this.remaining = total;
    this.refusal = refusal;
  }

  spend(amount = 1): void {
    this.remaining -= amount;
    if (this.remaining < 0) throw invalid(this.refusal);
  }
}
