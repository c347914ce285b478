import { expect, test } from 'vitest';
import { examine } from '../support.ts';

const { system, bands, assumed, rungs, expectWorths } = examine('5e');

test('a save that meets DC 10 holds, and no face is special', () => {
  expect(bands({ save: 2 })).toBe('1-7 Flees, 8-20 Holds');
  expect(bands({ save: 2, modifier: -3 })).toBe('1-10 Flees, 11-20 Holds');
  expect(bands({ save: 9 })).toBe('1-20 Holds');
  expect(bands({ save: -11 })).toBe('1-20 Flees');
});

test('the cornered surrender', () => {
  expect(bands({ situation: 'cornered' })).toBe('1-9 Surrenders, 10-20 Holds');
  expect(rungs()).toEqual({ Flees: 'frightened', Surrenders: 'surrendered' });
});

test('neither a fact nor a rung adjusts the save', () => {
  expectWorths({ surprised: 0, 'cannot-harm': 0, 'cornered=0': 0, 'outnumbered=4': 0 });
  expect(bands({ from: 'shaken' })).toBe(bands());
});

test('a missing save is the Wisdom modifier', () => {
  expect(assumed()).toEqual([0]);
  expect(assumed({ stats: { wisdom: 8 } })).toEqual([-1]);
});

test('a leader checks for the unit, and fear is that of 5e', () => {
  expect(system).toMatchObject({ leaderRolls: true, fear: '5e-fear' });
});
