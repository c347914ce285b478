/** A map whose entries delete themselves. */
export class Fleeting<Value> {
  readonly #entries = new Map<string, { value: Value; timer: NodeJS.Timeout }>();

  constructor(private readonly lifeMs: number) {}

  get(key: string): Value | undefined {
    return this.#entries.get(key)?.value;
  }

  set(key: string, value: Value): void {
    this.delete(key);
    this.#entries.set(key, { value, timer: setTimeout(() => this.delete(key), this.lifeMs).unref() });
  }

  delete(key: string): void {
    clearTimeout(this.#entries.get(key)?.timer);
    this.#entries.delete(key);
  }
}
