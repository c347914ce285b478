import { beforeEach, expect, test } from 'vitest';
import { openTable } from '../support/table.ts';

let table;
beforeEach(() => {
  table = openTable();
});

const list = async () => (await table.enter('/retainer list')).text;

test('a retainer takes its score from the employer’s Charisma, and belongs to one channel', async () => {
  expect((await table.enter('/retainer hire name:Tam employer:Mira charisma:13')).text).toMatch(
    /Mira hires Tam.*morale 8/s,
  );
  expect(await list()).toMatch(/Serving Mira.*Tam: morale 8/s);
  await table.enter('in tavern');
  expect(await list()).toContain('None in this channel');
});

test('the employer is by default the player’s saved character', async () => {
  const { text } = await table.play('as Ann', '/character set name:Mira', '/retainer hire name:Tam charisma:9');
  expect(text).toContain('Mira hires Tam');
});

test('the third share raises the score, and later ones don’t', async () => {
  await table.enter('/retainer hire name:Tam charisma:9');
  for (const standing of ['is 7', 'is 7', 'rises to 8', 'is 8', 'is 8', 'is 8']) {
    expect((await table.enter('/retainer reward name:tam')).text).toContain(`Their morale ${standing}.`);
  }
});

test('after an adventure each stays or leaves, and Undo brings back those who left', async () => {
  await table.play('/retainer hire name:Ash charisma:9', '/retainer hire name:Tam charisma:9');
  expect((await table.enter('/retainer check', 3, 4, 4, 4)).text).toMatch(/Ash: Stays.*Tam: Leaves/s);
  expect(await list()).toContain('Tam: left for good');
  await table.enter('press Undo');
  expect(await list()).toContain('Tam: morale 7');
});

test('one who has left checks no more, and serves only another employer', async () => {
  await table.enter('/retainer hire name:Tam employer:Mira charisma:9');
  await table.enter('/retainer check', 6, 6);
  expect((await table.enter('/retainer check')).text).toContain('no living retainers');
  expect((await table.enter('/retainer reward name:Tam')).text).toContain('no longer in service');
  expect((await table.enter('/retainer hire name:Tam employer:mira charisma:9')).text).toContain('for good');
  await table.enter('/retainer hire name:Tam employer:Bran charisma:18');
  expect(await list()).toMatch(/Serving Bran.*Tam: morale 10/s);
});

test('a dismissal can be undone, but not a change that has been overtaken', async () => {
  await table.play('/retainer hire name:Tam charisma:9', '/retainer dismiss name:Tam');
  expect(await list()).not.toContain('Tam');
  await table.enter('press Undo');
  expect(await list()).toContain('Tam');
  await table.play('as Ann', '/retainer hire name:Ash charisma:3', 'as GM');
  expect((await table.enter('/retainer check secret:true', 6, 6, 1, 1)).private).toBe(true);
  expect((await table.play('as Ann', 'press Undo')).text).toContain('have changed since');
  expect(await list()).toContain('Ash: left for good');
});

test('a player commands only their own retainers, and a GM all of them', async () => {
  await table.play('as Ann', '/character set name:Mira', '/retainer hire name:Tam charisma:9', 'as Bob');
  for (const line of ['/retainer reward name:Tam', '/retainer dismiss name:Tam', 'press Undo']) {
    expect(await table.enter(line)).toMatchObject({ private: true, text: expect.stringContaining('a GM') });
  }
  expect((await table.enter('/retainer hire name:Ash employer:Mira charisma:9')).text).toContain('another player’s');
  await table.enter('/retainer hire name:Ash charisma:9');
  expect((await table.enter('/retainer check', 1, 1)).text).not.toContain('Tam');
  await table.enter('as GM');
  expect((await table.enter('/retainer check', 1, 1, 1, 1)).text).toMatch(/Ash: Stays.*Tam: Stays/s);
});

test('a retainer brings its score into a fight, and outlives the encounter', async () => {
  await table.play('/rules use system:bx', '/retainer hire name:Tam charisma:16', '/encounter add name:Tam');
  expect((await table.enter('/morale target:Tam', 4, 5)).text).toContain('against 9 morale: at or under');
  await table.enter('/encounter end');
  expect(await list()).toContain('Tam: morale 9');
});

test.each([
  ['hire name:tam charisma:9', 'already a retainer called Tam'],
  ['hire name:Ash charisma:19', 'from 3 to 18'],
  ['hire name:!!! charisma:9', 'can’t be a name'],
  ['reward name:Tom', 'Did you mean Tam?'],
  ['dismiss name:Ta', 'could mean Tam or Tara'],
])('/retainer %s is refused in private, and changes nothing', async (line, expected) => {
  await table.play('/retainer hire name:Tam charisma:9', '/retainer hire name:Tara charisma:9');
  const before = await list();
  expect(await table.enter(`/retainer ${line}`)).toMatchObject({
    private: true,
    text: expect.stringContaining(expected),
  });
  expect(await list()).toBe(before);
});

test('a server can have 500 retainers, who can all be checked at once', async () => {
  for (let count = 1; count <= 500; count++) await table.enter(`/retainer hire name:Porter ${count} charisma:9`);
  expect((await table.enter('/retainer check')).text).toContain('500 results');
  expect((await table.play('in tavern', '/retainer hire name:Tam charisma:9')).text).toContain(
    'can have 500 retainers',
  );
});
