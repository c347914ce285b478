import { beforeEach, expect, test } from 'vitest';
import { openTable } from '../support/table.ts';

let table;
beforeEach(() => {
  table = openTable();
});

test('a rally shows its sum, the rung that it reached and the DCs', async () => {
  const reply = await table.enter(
    '/rally target:Hirelings by:Mira from:panicked cha-mod:3 commander:2 situation:skilled modifier:1',
    17,
  );
  expect(reply.private).toBe(false);
  expect(reply.text).toContain('Hirelings: Shaken');
  expect(reply.text).toContain('Mira rallies them.');
  expect(reply.text).toContain('d20 (17) + 3 Charisma + 2 commander + 2 skilled + 1 modifier = 25');
  expect(reply.text).toContain('Frightened 20 · Shaken 25 · Normal 30 · Heartened 40');
});

test('with no rung given, one total is read from every rung', async () => {
  const { text } = await table.enter('/rally cha-mod:4', 20);
  expect(text.match(/From .*/g)).toEqual([
    'From crazed: No effect',
    'From panicked: Frightened',
    'From frightened: Shaken',
    'From shaken: Normal',
    'From normal, before the battle: Heartened',
  ]);
  expect(text.match(/Heartened \d+/g)).toEqual([40, 40, 30, 25, 20].map((dc) => `Heartened ${dc}`));
});

test.each(['', 'from:shaken'])('/rally %s takes rolled, odds and secret', async (from) => {
  expect((await table.enter(`/rally ${from} rolled:12`)).text).toContain('d20 (12, rolled by hand)');
  expect((await table.enter(`/rally ${from} cha-mod:5 odds:true`)).text).toMatch(/Normal 25\.0%.*Heartened 25/s);
  expect((await table.enter(`/rally ${from} secret:true`)).private).toBe(true);
});

test('under another system, a rally is labelled as borrowed', async () => {
  expect((await table.enter('/rally from:shaken')).text).not.toContain('borrowed');
  expect((await table.play('/rules use system:bx', '/rally from:shaken')).text).toContain('borrowed');
});

test.each([
  ['from:surrendered', 'can’t be rallied'],
  ['from:heartened', 'can’t rise higher'],
  ['situation:skiled', 'Did you mean skilled?'],
  ['rolled:0', 'd20 can’t roll 0'],
  ['commander:-1', 'commander runs from 0'],
])('/rally %s is refused in private', async (options, expected) => {
  expect(await table.enter(`/rally ${options}`)).toMatchObject({
    private: true,
    text: expect.stringContaining(expected),
  });
});
