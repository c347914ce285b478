import { expect, test } from 'vitest';
import { examine } from '../support.ts';

const { system, bands, assumed, rungs, expectWorths } = examine('shadowdark');

test('a check that meets DC 15 holds, and no face is special', () => {
  expect(bands({ save: 2 })).toBe('1-12 Flees, 13-20 Holds');
  expect(bands({ save: 2, modifier: 1 })).toBe('1-11 Flees, 12-20 Holds');
  expect(bands({ save: 14 })).toBe('1-20 Holds');
  expect(bands({ save: -6 })).toBe('1-20 Flees');
  expect(rungs()).toEqual({ Flees: 'frightened' });
});

test('no fact counts, and a missing save is the Wisdom modifier', () => {
  expectWorths({ cornered: 0, surprised: 0 });
  expect(assumed({ stats: { wisdom: 16 } })).toEqual([3]);
});

test('a leader checks for the unit, and fear is that of 5e', () => {
  expect(system).toMatchObject({ leaderRolls: true, fear: '5e-fear' });
});
