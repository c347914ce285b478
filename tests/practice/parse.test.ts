import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseCommand } from '../../src/practice/parse.ts';
import { Session } from '../../src/practice/session.ts';
import { readValue } from '../../src/practice/values.ts';
import { definitions, scriptedBot } from './scripted-bot.ts';

function read(line) {
  const { path, options } = parseCommand(line, definitions, ['press']);
  return { path, ...Object.fromEntries(options.map((option) => [option.name, readValue(option)])) };
}

test.each([
  ['/encounter damage target:goblin 1-3 amount:7', { path: 'encounter damage', target: 'goblin 1-3', amount: '7' }],
  ['  ENCOUNTER  Damage Target: Goblin Amount: 7 ', { path: 'encounter damage', target: 'Goblin', amount: '7' }],
  ['morale situation:Outnumbered 3:1 score:8', { path: 'morale', situation: 'Outnumbered 3:1', score: 8 }],
  ['morale target:Act two: the bridge', { path: 'morale', target: 'Act two: the bridge' }],
  ['morale target:"my score:9" secret:YES', { path: 'morale', target: 'my score:9', secret: true }],
  ['morale target:“Big Jim” secret:no', { path: 'morale', target: 'Big Jim', secret: false }],
  ['morale target:"Big" Jim', { path: 'morale', target: '"Big" Jim' }],
  ["morale target:'Arry score:−2", { path: 'morale', target: "'Arry", score: -2 }],
  ['morale from:Shaken score:+2', { path: 'morale', from: 'shaken', score: 2 }],
  ['morale from:sleepy', { path: 'morale', from: 'sleepy' }],
])('reads %s', (line, expected) => {
  expect(read(line)).toEqual(expected);
});

test.each([
  ['/moral', 'Did you mean /morale?'],
  ['pres Roll', 'Did you mean press?'],
  ['/xyzzyxyzzy', 'Type help'],
  ['/encounter', 'needs one of damage, import, gm or next'],
  ['/encounter damgae', 'Did you mean damage?'],
  ['/encounter damage target:goblin amout:7', 'Did you mean amount?'],
  ['/encounter next now', 'It takes no options'],
  ['/morale goblin', 'name:value'],
  ['/morale target:a constructor:b', 'put the value in quotes'],
  ['/morale score:8 score:9', 'given twice'],
  ['/morale target: score:8', 'target needs a value'],
  ['/morale score:7.5', 'whole number'],
  ['/morale score:99999999999999999999', 'too big'],
  ['/morale secret:ture', 'Did you mean true?'],
  ['/encounter import file:no/such.json', 'can’t be read'],
  ['/encounter import file:.', 'is not a file'],
])('refuses %s', (line, cause) => {
  expect(() => read(line)).toThrow(cause);
});

test('attaches a local file', async () => {
  const { file } = read('/encounter import file:package.json');
  const bytes = await file.download();
  expect(file).toMatchObject({ name: 'package.json', size: bytes.length });
  expect(JSON.parse(bytes.toString()).name).toBe('morale-bot');
});

describe('any line', () => {
  const starts = ['', '/morale ', 'encounter damage ', 'encounter gm ', 'press ', 'choose ', 'as ', 'in ', 'suggest '];
  const pieces = ['morale ', 'target:', 'score:', 'system:', 'user:', '__proto__:', ' ', ':', '"', '“', '@', '-', '7'];
  const piece = fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 4 }));
  const lines = fc.tuple(fc.constantFrom(...starts), fc.array(piece)).map(([start, rest]) => start + rest.join(''));

  test('gets an answer and completions, never a crash', async () => {
    const property = fc.asyncProperty(lines, async (line) => {
      const session = new Session(scriptedBot());
      expect(line.endsWith(session.complete(line)[1])).toBe(true);
      expect((await session.enter(line)).length).toBeLessThanOrEqual(1);
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test('keeps a quoted value as it is', () => {
    const values = fc.array(piece, { minLength: 1 }).map((parts) => `${parts.join('').replaceAll('"', '')}.`);
    const property = fc.property(values, (value) => {
      expect(read(`morale target:"${value}" score:8`)).toEqual({ path: 'morale', target: value, score: 8 });
    });
    fc.assert(property, { seed: 1 });
  });

  // At this length a quadratic parser would never finish.
  test.each([' ', 'a', 'ab ', 'ab: ', '"', '3:1 '])('may hold %j half a million times', (unit) => {
    const value = `x ${unit.repeat(500_000)}x`;
    expect(read(`morale target:${value} score:8`).target).toHaveLength(value.length);
  });
});
