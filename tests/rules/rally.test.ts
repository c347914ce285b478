import { expect, test } from 'vitest';
import { examine } from './support.ts';

const { bands, assumed, expectWorths } = examine('rally', { from: 'frightened', 'cha-mod': 8, commander: 4 });

test.each([
  ['panicked', 12, '1-7 No effect, 8-12 Frightened, 13-17 Shaken, 18-20 Normal'],
  ['panicked', 22, '1-2 Frightened, 3-7 Shaken, 8-17 Normal, 18-20 Heartened'],
  ['crazed', 22, '1-2 No effect, 3-7 Shaken, 8-17 Normal, 18-20 Heartened'],
  ['frightened', 12, '1-7 No effect, 8-12 Shaken, 13-17 Normal, 18-20 Heartened'],
  ['shaken', 12, '1-7 No effect, 8-12 Normal, 13-20 Heartened'],
  ['normal', 12, '1-7 No effect, 8-20 Heartened'],
])('from %s at +%i, the target takes the best rung whose DC is met', (from, bonus, expected) => {
  expect(bands({ from, 'cha-mod': bonus - 4 })).toBe(expected);
});

test('no face is special', () => {
  expect(bands({ from: 'normal', modifier: 7 })).toBe('1-20 Heartened');
  expect(bands({ from: 'normal', modifier: -13 })).toBe('1-20 No effect');
});

test('every fact has its worth, and no-enemies replaces enemy-fleeing', () => {
  expectWorths({
    'failed-rally': -2,
    'speaker-hurt': -2,
    'enemy-fleeing': 2,
    skilled: 2,
    'no-enemies': 5,
    'no-enemies, enemy-fleeing': 5,
    'skilled, enemy-fleeing, speaker-hurt': 2,
    'outnumbered=4': 0,
  });
  expect(() => bands({ situation: 'failed-rally=2' })).toThrow('takes no number');
});

test('a missing Charisma modifier and commander rating are an assumed +0', () => {
  expect(assumed({ 'cha-mod': undefined, commander: undefined })).toEqual([0, 0]);
});
