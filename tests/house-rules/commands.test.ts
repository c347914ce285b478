import { describe, expect, it } from 'vitest';
import { messageProblems } from '../support/fake-discord/limits.ts';
import { openTable } from '../support/table.ts';
import { attached } from '../support/uploads.ts';
import { example, importRules, uploadJson, variant } from './files.ts';

async function tableWith(...files) {
  const table = openTable();
  for (const file of files) expect((await importRules(table, file)).text).toContain(`Imported ${file.name}`);
  return table;
}

const shown = async (table, id) => (await table.enter(`/rules show system:${id}`)).text;

describe('the worked examples', () => {
  it('makes B/X check when the leader falls, which plain B/X does not', async () => {
    const afterLeaderFalls = async (system) =>
      (await tableWith(example('bx-leader'))).play(
        `/rules use system:${system}`,
        '/encounter add name:orc count:6 score:8',
        '/encounter add name:chief score:9 leader:true',
        '/encounter mark target:chief as:incapacitated',
      );
    expect((await afterLeaderFalls('bx-leader')).text).toContain('must check: the leader is killed or incapacitated');
    expect((await afterLeaderFalls('bx')).text).not.toContain('must check');
  });

  it('gives Grit its own odds', async () => {
    const { text } = await (await tableWith(example('grit'))).enter('/morale system:grit save:0 odds:true');
    for (const line of ['Holds 35.0%', 'Digs in 5.0%', 'Wavers 20.0%', 'Scatters 25.0%', 'Begs 15.0%'])
      expect(text).toContain(line);
  });

  it('runs an encounter on the facts, triggers and outcomes of Grit', async () => {
    const table = await tableWith(example('grit'));
    await table.play('/encounter start system:grit', '/encounter add name:bandit count:6 save:1');
    expect((await table.enter('/encounter mark target:bandit count:2')).text).toContain('a third of the unit is down');
    expect((await table.enter('press Roll', 11)).text).toContain('Wavers');
    expect((await table.enter('/encounter situation target:bandit add:On fire')).text).toContain('must check');
    expect((await table.enter('press Roll', 11)).text).toContain('Scatters');
    expect(table.board).toContain('panicked');
  });

  it('suggests and compares Grit like a built-in system', async () => {
    const table = await tableWith(example('grit'));
    expect((await table.enter('suggest /morale system:gr')).text).toContain('Grit (grit)');
    expect((await table.enter('suggest /morale system:grit situation:on')).text).toContain('on-fire (−4');
    expect((await table.enter('suggest /rules remove system:')).text).not.toContain('bx');
    expect((await table.enter('/compare systems:grit save:0')).text).toMatch(/Grit.*60\.0% at half strength/);
  });
});

describe('importing and removing', () => {
  it('replaces a house system by its id, and Undo brings the earlier one back', async () => {
    const table = await tableWith(variant({ adjustmentCap: 3 }));
    expect((await importRules(table, variant({ adjustmentCap: 4 }))).text).toContain('It replaces Our rules');
    expect(await shown(table, 'ours')).toContain('±4');
    await table.enter('press Undo');
    expect(await shown(table, 'ours')).toContain('±3');
  });

  it('takes back a first import, and a removal', async () => {
    const table = await tableWith(variant());
    await table.enter('press Undo');
    expect(await shown(table, 'ours')).toContain('There is no system');
    await importRules(table, variant());
    await table.enter('/rules remove system:Our rules');
    expect(await shown(table, 'ours')).toContain('There is no system');
    await table.enter('press Undo');
    expect(await shown(table, 'ours')).toContain('Based on B/X');
  });

  it('never lets an old Undo overwrite a later version', async () => {
    const table = await tableWith(variant());
    await table.play('/rules remove system:ours', 'in tavern');
    await importRules(table, variant({ adjustmentCap: 4 }));
    expect((await table.play('in table', 'press Undo')).text).toContain('ours has changed since');
    expect(await shown(table, 'ours')).toContain('±4');
  });

  it('keeps a child whole when its house parent is removed', async () => {
    const table = await tableWith(example('grit'), variant({ parent: 'grit', test: { dc: 15 } }));
    await table.enter('/rules remove system:grit');
    expect(await shown(table, 'ours')).toMatch(/Meeting DC 15[\s\S]*Scatters/);
  });

  it('lets a player read and export house rules, but not change them', async () => {
    const table = await tableWith(variant());
    await table.enter('as Mira');
    for (const reply of [
      await importRules(table, variant({ name: 'Mine' })),
      await table.enter('/rules remove system:ours'),
    ])
      expect(reply).toMatchObject({ private: true, text: expect.stringContaining('Manage Server or the GM role') });
    expect(JSON.parse(attached(await table.enter('/rules export system:ours'))).name).toBe('Our rules');
  });

  it('holds 25 systems, and still replaces one of them and starts a fight', async () => {
    const table = await tableWith(...Array.from({ length: 25 }, (_, index) => variant({ id: `ours-${index}` })));
    expect((await importRules(table, variant())).text).toContain('A server holds 25 house systems');
    expect(await shown(table, 'ours')).toContain('There is no system');
    expect((await importRules(table, variant({ id: 'ours-3' }))).text).toContain('It replaces');
    expect((await table.enter('/encounter add name:goblin')).messages.flatMap(messageProblems)).toEqual([]);
  });

  it('refuses to remove a built-in system, or to export one that is not for morale', async () => {
    const table = openTable();
    expect((await table.enter('/rules remove system:bx')).text).toContain('Only house rules can be removed');
    expect((await table.enter('/rules export system:scion')).text).toContain('house rules are for morale');
  });

  it('exports a built-in system under an id that overwrites nothing', async () => {
    const table = await tableWith(variant({ id: 'my-bx' }));
    expect(JSON.parse(attached(await table.enter('/rules export system:ose'))).id).toBe('my-bx-2');
  });

  it.each([
    ['{\n"id": "ours",\n}', 'isn’t valid JSON'],
    ['[]', 'isn’t house rules'],
    ['{"format": "morale-bot/encounter"}', 'isn’t house rules'],
    [' '.repeat(300_000), '256 KiB'],
  ])('says in private what is wrong with unreadable file %#', async (content, cause) => {
    expect(await importRules(openTable(), content)).toMatchObject({
      private: true,
      text: expect.stringContaining(cause),
    });
  });

  it('shows a file’s words as text, with no ping, link or formatting', async () => {
    const words = 'A @everyone <@1> **b** [c](https://example.com)';
    const table = openTable();
    const file = variant({ name: words, summary: words, outcomes: { Holds: { text: words } } });
    const replies = [await importRules(table, file), await table.enter('/rules show system:ours')];
    replies.push(await table.enter('/morale system:ours', 1, 1));
    for (const { messages } of replies) {
      const markdown = messages[0].embeds.flatMap(({ title, description }) => [title, description]).join('\n');
      expect(markdown).toContain('\\*\\*b');
      expect(markdown).not.toMatch(/@everyone|<@1>|https:\/\//);
    }
  });
});

describe('a running encounter', () => {
  const first = variant({ facts: { drums: { each: 1 } } });
  const second = variant({ facts: { drums: { worth: -1 } } });
  const fighting = async () => {
    const table = await tableWith(first);
    await table.play('/rules use system:ours', '/encounter add name:orc count:4 score:7');
    return table;
  };
  const odds = async (table, drums) => (await table.enter(`/morale target:orc situation:${drums} odds:true`)).text;

  it('keeps its version of an edited system until the GM asks for the new one', async () => {
    const table = await fighting();
    expect((await importRules(table, second)).text).toContain('keeps the version that it had');
    await table.play('in tavern', '/morale system:ours situation:drums', 'in table');
    expect(await odds(table, 'drums=2')).toContain('Holds 83.3%');
    await table.enter('/rules use system:ours');
    expect(await odds(table, 'drums')).toContain('Holds 41.7%');
  });

  it('plays on, shows and exports a system that was removed', async () => {
    const table = await fighting();
    await table.enter('/rules remove system:ours');
    expect(await odds(table, 'drums=2')).toContain('Holds 83.3%');
    expect((await table.enter('/rules show')).text).toContain('drums=N');
    expect(JSON.parse(attached(await table.enter('/rules export system:ours'))).id).toBe('ours');
    expect((await table.play('in tavern', '/rules show')).text).toContain('system:heroes-of-battle');
  });

  it('carries its system to another server, under the limits of any import', async () => {
    const saved = JSON.parse(attached(await (await fighting()).enter('/encounter export')));
    const elsewhere = openTable();
    const costly = { ...saved, system: { ...saved.system, test: { dice: 'd100', style: 'roll-under' } } };
    expect((await elsewhere.enter(`/encounter import file:${uploadJson(costly)}`)).text).toContain('too costly');
    await elsewhere.enter(`/encounter import file:${uploadJson(saved)}`);
    expect(await odds(elsewhere, 'drums=2')).toContain('Holds 83.3%');
  });
});
