import { beforeEach, expect, test } from 'vitest';
import { named } from '../../src/practice/ids.ts';
import { openTable } from '../support/table.ts';

let table;
beforeEach(() => {
  table = openTable();
});

const settings = async () => (await table.enter('/settings show')).text;

/** The name of the system that a quick roll uses here. */
const systemInUse = async () => (await table.enter('/morale target:Strangers')).messages[0].embeds[0].footer.text;

test('the settings are shown in private, each with where it was set', async () => {
  expect(await table.enter('/settings show')).toMatchObject({
    private: true,
    text: expect.stringMatching(
      /system: Heroes of Battle \(the default\).*auto-roll: off.*rolls: open.*gm-role: none/s,
    ),
  });
  await table.play('/settings set auto-roll:true pc-morale:true scope:server', '/settings set auto-roll:false');
  expect(await settings()).toMatch(/auto-roll: off \(set for this channel\).*pc-morale: on \(set for the server\)/s);
  await table.enter('in tavern');
  expect(await settings()).toContain('auto-roll: on (set for the server)');
});

test('the system is the encounter’s, then the channel’s, then the server’s', async () => {
  expect(await systemInUse()).toBe('Heroes of Battle');
  await table.enter('/rules use system:shadowdark scope:server');
  expect(await systemInUse()).toBe('Shadowdark');
  await table.enter('/rules use system:2e');
  expect(await systemInUse()).toBe('AD&D 2e');
  await table.enter('/encounter start system:mork-borg');
  expect(await systemInUse()).toBe('Mörk Borg');
  await table.enter('/encounter end');
  expect(await systemInUse()).toBe('AD&D 2e');
  await table.enter('in tavern');
  expect(await systemInUse()).toBe('Shadowdark');
});

test('a thread inherits the system of its parent', async () => {
  await table.enter('/rules use system:shadowdark');
  const { messages } = table.bot.handle({
    kind: 'command',
    id: '1',
    path: 'settings show',
    options: {},
    user: named('Ann'),
    channelId: named('thread').id,
    parentId: named('table').id,
    serverId: named('practice').id,
    roleIds: [],
  });
  expect(messages[0].embeds[0].description).toMatch(/Shadowdark.*set for the parent channel/);
});

test('choosing a system for the channel changes its encounter, and choosing one for the server does not', async () => {
  await table.enter('/encounter start');
  expect((await table.enter('/rules use system:5e scope:server')).text).toContain('stays on Heroes of Battle');
  expect(table.encounter().system.id).toBe('heroes-of-battle');
  await table.enter('/rules use system:ose');
  expect(table.encounter().system.id).toBe('bx');
});

const QUICK_ROLLS = ['/morale', '/rally', '/rally from:shaken', '/fear', '/rout', '/clash first:wounds=3'];

test.each(QUICK_ROLLS)('under rolls:secret, %s is private unless it asks not to be', async (line) => {
  expect((await table.play('/settings set rolls:secret', line)).private).toBe(true);
  expect((await table.enter(`${line} secret:false`)).private).toBe(false);
});

test.each(QUICK_ROLLS)('under rolls:outcome-only, %s keeps its dice private and posts its outcome', async (line) => {
  const [whole, outcome] = (await table.play('/settings set rolls:outcome-only', line)).messages;
  expect([whole.private, outcome.private]).toEqual([true, false]);
  expect(JSON.stringify(whole.embeds)).toContain('%');
  expect(JSON.stringify(outcome.embeds)).not.toMatch(/%|d20 \W|2d6|assumed/);
});

test.each(['/settings set rolls:secret', '/rules use system:bx'])(
  '%s is for the GM of the channel’s encounter, and for the server it needs the GM role',
  async (line) => {
    await table.play('/settings set gm-role:Referee', 'as Ann');
    const before = await settings();
    expect((await table.enter(line)).text).toContain('you need Manage Server or the GM role');
    expect((await table.play('/encounter start', `${line} scope:server`)).text).toContain('you need Manage Server');
    expect(await settings()).toBe(before);
    await table.enter(line);
    expect(await settings()).toContain('set for this channel');
    await table.play('as Bob @Referee', 'in tavern', `${line} scope:server`);
    expect((await settings()).match(/set for the server/g)).toHaveLength(2);
  },
);

test('the GM role can be taken away again', async () => {
  await table.play('/settings set gm-role:Referee', '/settings set no-gm-role:true', 'as Bob @Referee');
  expect((await table.enter('/settings set auto-roll:true')).text).toContain('you need Manage Server');
});

test.each([
  ['/settings set', 'Give something to set'],
  ['/settings set auto-roll:true rolls:loud', 'rolls can’t be “loud”'],
  ['/settings set gm-role:Referee no-gm-role:true', 'not both'],
  ['/rules use system:shadowdrak', 'Did you mean shadowdark?'],
])('%s is refused in private, and changes nothing', async (line, expected) => {
  const before = await settings();
  expect(await table.enter(line)).toMatchObject({ private: true, text: expect.stringContaining(expected) });
  expect(await settings()).toBe(before);
});
