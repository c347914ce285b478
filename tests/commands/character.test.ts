import { beforeEach, expect, test } from 'vitest';
import { openTable } from '../support/table.ts';

let table;
beforeEach(() => {
  table = openTable();
});

test('a character is saved in private, and what is left out stays as it was', async () => {
  await table.play('as Ann', '/character set name:Mira hp:22 save:3 cha-mod:2 skilled:true', '/character set save:0');
  const reply = await table.enter('/character show');
  expect(reply.private).toBe(true);
  for (const part of ['Mira', '22', 'save +0', 'Charisma +2', 'skilled']) expect(reply.text).toContain(part);
  expect((await table.enter('/character set skilled:false')).text).not.toContain('skilled');
});

test('it follows its player to any channel, and is nobody else’s', async () => {
  expect((await table.play('as Ann', '/character set name:Mira', 'in tavern', '/character show')).text).toContain(
    'Mira',
  );
  expect((await table.play('as Bob', '/character show')).text).toContain('/character set makes one');
});

test('deleting it shows what it was, and leaves nothing', async () => {
  expect((await table.play('/character set name:Mira insanity:4', '/character delete')).text).toMatch(/Mira.*Deleted/s);
  expect((await table.enter('/character delete')).text).toContain('no saved character');
});

test('insanity and lost points outlast the encounter, and the player can correct them', async () => {
  await table.play('/encounter start', 'as Ann', '/character set name:Mira score:10', '/encounter join');
  await table.enter('/fear target:Mira system:dark-heresy', 100, 100, 1, 1, 4, 5, 3);
  const { text } = await table.play('as GM', '/encounter end', 'as Ann', '/character show');
  expect(text).toContain('Willpower 7');
  expect(text).toMatch(/9 insanity|insanity 9/i);
  const corrected = await table.enter('/character set insanity:2 score:35');
  expect(corrected.text).toContain('Willpower 35');
  expect(corrected.text).toMatch(/2 insanity|insanity 2/i);
});

test.each(['hp:0', 'cha-mod:99', 'score:101', `name:${'x'.repeat(61)}`])(
  '/character set %s is refused, and changes nothing',
  async (options) => {
    const before = await table.play('/character set name:Mira', '/character show');
    expect((await table.enter(`/character set save:5 ${options}`)).text).toMatch(/outside that|Shorten it/);
    expect((await table.enter('/character show')).text).toBe(before.text);
  },
);
