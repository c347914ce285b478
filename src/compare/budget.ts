/** Roughly what each piece of work costs, in runs of a rule. */
export const WORK = { run: 1, check: 20, mood: 4, fact: 4, product: 0.25, longProduct: 3, trigger: 0.1 };

/** All the built-in systems together use under half of it. */
const MOST_WORK = 70_000;

export class TooCostly extends Error {}

/** Bounds the work of one comparison, since a house system can have any number of states and outcomes. */
export class Budget {
  #left = MOST_WORK;

  spend(work: number): void {
    this.#left -= work;
    if (this.#left < 0) throw new TooCostly();
  }
}
