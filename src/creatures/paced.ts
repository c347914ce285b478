import { setImmediate } from 'node:timers/promises';

const LONGEST_STRETCH_MS = 15;

/** A loop that lets other tables' commands through while it runs. */
export async function forEachPaced<T>(items: Iterable<T>, visit: (item: T, index: number) => void): Promise<void> {
  let index = 0;
  let pauseAt = 0;
  for (const item of items) {
    if (performance.now() > pauseAt) {
      await setImmediate();
      pauseAt = performance.now() + LONGEST_STRETCH_MS;
    }
    visit(item, index++);
  }
}
