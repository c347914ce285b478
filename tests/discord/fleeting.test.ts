import { expect, onTestFinished, test, vi } from 'vitest';
import { Fleeting } from '../../src/discord/fleeting.ts';

test('an entry goes when its time is up, counted from when it was last set', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const tokens = new Fleeting(100);
  tokens.set('board', 1);
  vi.advanceTimersByTime(60);
  tokens.set('board', 2);
  vi.advanceTimersByTime(60);
  expect(tokens.get('board')).toBe(2);
  vi.advanceTimersByTime(40);
  expect(tokens.get('board')).toBeUndefined();
});
