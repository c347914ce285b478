import { describe, expect, test } from 'vitest';
import { addGoblins, boardIn, hosted, isBoard, kill, newGm, sharedHost } from '../hosted.ts';

const SIXTEEN_MINUTES = 16 * 60_000;

test('six goblins, three go down, and Roll rolls their check after the bot was killed', async () => {
  const { discord, program } = await hosted();
  const gm = newGm(discord);
  await addGoblins(gm);
  const blow = await gm.command('encounter damage', { target: 'goblin 1-3', amount: '7' });
  expect(blow.text).toContain('Goblin 4–6 must check: half the unit is down');
  await program.restart();

  const result = await gm.press('Roll', blow.message);
  expect([result.private, result.text]).toEqual([false, expect.stringMatching(/^Goblin 4–6: [\s\S]*against DC 20/)]);
  expect(result.message.buttons).toEqual(expect.arrayContaining(['Rally', 'Undo']));
  expect(boardIn(gm.channel).buttons).not.toContain('Roll');

  const again = await gm.press('Roll', blow.message);
  expect([again.private, again.text]).toEqual([true, expect.stringContaining('Nothing changed')]);
});

test('with auto-roll that takes two actions', async () => {
  const { discord } = await hosted();
  const gm = newGm(discord);
  await gm.command('settings set', { 'auto-roll': true });
  await addGoblins(gm);
  expect((await gm.command('encounter damage', { target: 'goblin 1-3', amount: '7' })).text).toContain('against DC 20');
});

describe.each([
  ['a channel', (discord) => discord.channel()],
  ['a thread', (discord) => discord.thread()],
  ['a DM', (discord) => discord.dm()],
  ['a server that only the GM installed it in', (discord) => discord.channel(discord.server({ joined: false }))],
])('the board in %s', (_, place) => {
  const host = sharedHost();
  const standing = (gm) => /(\d) of 6 standing/.exec(boardIn(gm.channel).text)?.[1];

  async function fight() {
    const gm = newGm(host.discord, place(host.discord));
    await addGoblins(gm);
    return gm;
  }

  test('runs a fight by buttons and menus alone, as one message', async () => {
    const gm = await fight();
    const board = boardIn(gm.channel);
    await gm.choose('Goblin', board);
    await gm.choose('3 killed');
    expect((await gm.press('Roll', board)).text).toContain('against DC 20');
    await gm.press('Undo', board);
    await gm.press('Skip', board);
    await gm.press('Next round', board);
    expect([gm.channel.messages.filter(isBoard), standing(gm)]).toEqual([[board], '3']);
    expect(board.text).toContain('round 2');
  });

  test.each([
    ['15 minutes', () => host.discord.advance(SIXTEEN_MINUTES)],
    ['it is deleted', (gm) => boardIn(gm.channel).delete()],
    ['a restart', () => host.program.restart()],
  ])('stays true after %s', async (_, mishap) => {
    const gm = await fight();
    await mishap(gm);
    await kill(gm, 'goblin 1-3');
    expect(standing(gm)).toBe('3');
    expect((await gm.press('Roll', boardIn(gm.channel))).text).toContain('against DC 20');
    expect(boardIn(gm.channel).buttons).not.toContain('Roll');
  });
});
