import { expect, test } from 'vitest';
import { examine } from '../support.ts';

const { bands, roll, assumed, rungs } = examine('5e-fear', { save: 6 });

test('severities 1 to 4 are DC 10, 15, 20 and 25, and 1 is the default', () => {
  expect([undefined, 1, 2, 3, 4].map((severity) => bands({ severity }))).toEqual([
    '1-3 Frightened, 4-20 Holds',
    '1-3 Frightened, 4-20 Holds',
    '1-8 Frightened, 9-20 Holds',
    '1-13 Frightened, 14-20 Holds',
    '1-18 Frightened, 19-20 Holds',
  ]);
  expect(bands({ dc: 13, modifier: 2 })).toBe('1-4 Frightened, 5-20 Holds');
});

test('no face is special', () => {
  expect(bands({ dc: 7 })).toBe('1-20 Holds');
  expect(bands({ dc: 27 })).toBe('1-20 Frightened');
});

test('a failure is frightened for 10 rounds with a new save each round, in combat or out, and no shock is rolled', () => {
  for (const combat of [true, false]) {
    expect(roll({ combat }, 1)).toMatchObject({ rounds: 10, effect: { retry: 'save' }, sideRolls: [] });
  }
  expect(rungs()).toEqual({ Frightened: 'frightened' });
});

test('a missing save is the Wisdom modifier, and the immune don’t roll', () => {
  expect(assumed({ save: undefined, stats: { wisdom: 13 } })).toEqual([1]);
  expect(bands({ stats: { immuneToFear: true } })).toBe('no roll: Fearless');
});
