import { expect, test } from 'vitest';
import { Recent } from '../../src/discord/recent.ts';

test('it always holds the last entries, and never more than twice as many', () => {
  const recent = new Recent(3);
  for (let count = 1; count <= 20; count++) {
    recent.set(String(count), count);
    const held = Array.from({ length: count }, (_, index) => recent.get(String(index + 1))).filter(Boolean);
    expect(held.slice(-3)).toEqual([count - 2, count - 1, count].filter((number) => number > 0));
    expect(held.length).toBeLessThanOrEqual(6);
  }
});
