import { expect, test } from 'vitest';
import { openTable } from '../support/table.ts';

const SIX_GOBLINS_THREE_DOWN = ['/encounter add name:goblin count:6', '/encounter damage target:goblin 1-3 amount:7'];

test.each([
  '/encounter set target:goblin count:8',
  '/encounter mark target:goblin 3 as:standing',
  '/encounter remove target:goblin 3',
])('%s withdraws the unrolled check that the mistake caused, which can then come again', async (correction) => {
  const table = openTable();
  await table.play(...SIX_GOBLINS_THREE_DOWN, correction);
  expect(table.board).not.toContain('half the unit is down');
  expect((await table.enter('/encounter mark target:goblin 4')).text).toContain('half the unit is down');
});

test('a check stays due while its reason holds, and through healing', async () => {
  const table = openTable();
  await table.play(
    ...SIX_GOBLINS_THREE_DOWN,
    '/encounter damage target:goblin 4 amount:4',
    '/encounter remove target:goblin 6',
    '/encounter heal target:goblin 4 amount:4',
  );
  expect(table.board).toContain('Goblin 4–5 must check: half the unit is down');
  expect(table.board).toContain('Goblin 4 must check: down to half');
});

test('a wound that is healed before the next battle can set off a check in it', async () => {
  const table = openTable();
  await table.play(
    '/encounter add name:orc',
    '/encounter add name:Porter count:3 side:party hp:8',
    '/encounter damage target:porter 1 amount:5',
    'press Skip on board',
  );
  await table.play(
    '/encounter mark target:orc',
    '/encounter add name:goblin',
    'press New fight',
    '/encounter heal target:porter 1 amount:5',
  );
  expect((await table.enter('/encounter damage target:porter 1 amount:6')).text).toContain('Porter 1 must check');
});

test.each(['/encounter set target:goblin unit:left', '/rules use system:bx'])(
  '%s asks for no check over losses that were already faced',
  async (line) => {
    expect((await openTable().play(...SIX_GOBLINS_THREE_DOWN, 'press Skip on board', line)).text).not.toContain(
      'must check',
    );
  },
);

test('a system chosen late still notices a loss that nothing has tested', async () => {
  const reply = await openTable().play(
    '/encounter add name:goblin count:6',
    '/encounter mark target:goblin 1',
    '/rules use system:bx',
  );
  expect(reply.text).toContain('first death');
});

test('reinforcements take after their namesakes, unless told otherwise', async () => {
  const table = openTable();
  await table.play('/rules use system:bx', '/encounter add name:goblin count:3 score:6 hp:3 unit:van');
  expect((await table.enter('/encounter add name:goblin count:2')).text).toContain(
    'Goblin 4–5: morale 6 · 3 hp · unit van',
  );
  expect((await table.enter('/encounter add name:goblin score:9 unit:rear')).text).toContain(
    'Goblin 6: morale 9 · 3 hp · unit rear',
  );
});

test('marking some of a group spares its leader to the last', async () => {
  const reply = await openTable().play(
    '/encounter add name:goblin count:3',
    '/encounter set target:goblin 1 leader:true',
    '/encounter mark target:goblin count:2',
  );
  expect(reply.text).toContain('Goblin 2–3 are killed');
});

test('a retainer’s third share counts from the next fight on, and a dead one is not added as an enemy', async () => {
  const table = openTable();
  await table.play(
    '/rules use system:bx',
    '/retainer hire name:Odo charisma:13',
    '/encounter add name:Odo',
    '/encounter add name:orc',
  );
  await table.play(
    '/encounter mark target:orc',
    ...Array(3).fill('/retainer reward name:Odo'),
    '/encounter add name:wolf',
    'press New fight',
  );
  expect((await table.enter('/morale target:retainers odds:true')).text).toContain('against 9 morale');
  expect((await table.play('/encounter mark target:odo', '/encounter add name:Odo')).text).toContain(
    'no retainer who is still in service',
  );
});

test('after an accidental add, Undo reaches back through the end', async () => {
  const table = openTable();
  await table.play(
    ...SIX_GOBLINS_THREE_DOWN,
    '/encounter end',
    '/encounter add name:orc',
    '/encounter undo',
    '/encounter undo',
  );
  expect(table.board).toContain('Goblin 4–6 must check');
});

test('a roll on someone from an ended encounter says that nothing was recorded', async () => {
  expect((await openTable().play(...SIX_GOBLINS_THREE_DOWN, '/encounter end', '/rally target:goblin')).text).toContain(
    'nothing was recorded',
  );
});

test.each([
  ['the system menu', [], 'choose B/X and Old-School Essentials'],
  ['a casualty prompt', ['choose Goblin on board'], 'choose 3 killed'],
])('%s from an earlier fight does nothing to a later one', async (_, before, answer) => {
  const table = openTable();
  await table.play(
    '/encounter add name:goblin count:6',
    ...before,
    '/encounter end',
    '/encounter start system:5e',
    '/encounter add name:goblin count:9',
  );
  expect((await table.enter(answer)).text).toContain('another fight. Nothing changed');
});

test.each(['enemies', 'Goblin 1'])('a player can’t join as %s, which would capture the GM’s targets', async (name) => {
  expect((await openTable().play(...SIX_GOBLINS_THREE_DOWN, 'as Mira', `/encounter join name:${name}`)).text).toContain(
    'already means someone else',
  );
});

test('in a DM, whoever began there can take back an encounter that they handed over', () => {
  const { bot } = openTable();
  const say = (user, path, options = {}) =>
    bot.handle({
      kind: 'command',
      id: user + path,
      user: { id: user, name: user },
      channelId: 'dm',
      roleIds: [],
      path,
      options,
    }).messages[0].embeds[0];
  say('Ash', 'encounter start');
  bot.handle({
    kind: 'command',
    id: 'over',
    user: { id: 'Ash', name: 'Ash' },
    channelId: 'dm',
    roleIds: [],
    path: 'encounter gm',
    options: { user: { id: 'Bo', name: 'Bo' }, action: 'hand-over' },
  });
  expect(say('Cy', 'encounter gm').description).toContain('Only this encounter’s GM');
  expect(say('Ash', 'encounter gm').title).toContain('Ash is now the GM');
});
