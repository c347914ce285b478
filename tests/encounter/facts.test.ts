import { expect, test } from 'vitest';
import { scene } from './scene.ts';

const RAIDERS = 'raider count:4 hp:10';
const guards = (count, more = '') => `guard count:${count} side:party ${more}`;
const CHIEF = 'chief leader:true';

/** The sum of the modifiers that the raiders' roll shows as derived. */
async function derived(fight) {
  const { text } = await fight.enter('/morale target:raider per:all rolled:10');
  await fight.gm('undo');
  expect(text).toContain('against');
  const terms = [...text.matchAll(/([+−]) (\d+)%? [^+−=(]*\(derived\)/g)];
  return terms.map(([, sign, value]) => Number(sign === '+' ? value : -value)).reduce((a, b) => a + b, 0);
}

test.each([
  ['outnumbered', 'heroes-of-battle', -2, [RAIDERS, guards(11)]],
  ['outnumbered', 'heroes-of-battle', -5, [RAIDERS, guards(16)]],
  ['outnumbered', 'heroes-of-battle', -2, [RAIDERS, guards(4), 'wolf count:4 side:wild']],
  ['outnumbered', 'adnd2e', -4, [RAIDERS, guards(12)]],
  ['outnumbered', 'adnd1e', -20, [RAIDERS, guards(12)], 'situation add:outclassed'],
  ['outnumbers', 'heroes-of-battle', 2, [RAIDERS, guards(2)]],
  ['outnumbers', 'heroes-of-battle', 5, [RAIDERS, 'brute count:4 unit:den', guards(2)]],
  ['hurt', 'adnd2e', -2, [RAIDERS], 'mark target:raider 1'],
  ['hurt', 'adnd2e', -4, [RAIDERS], 'mark target:raider 1', 'damage target:raider amount:5'],
  ['hurt', 'adnd1e-light', -10, [RAIDERS], 'mark target:raider 1-3 as:incapacitated'],
  ['hurt', '4e', 6, [RAIDERS], 'damage target:raider amount:5'],
  ['lawful', 'adnd2e', 1, ['hobgoblin'], 'set target:hobgoblin name:raider'],
  ['chaotic', 'adnd2e', -1, ['orc'], 'set target:orc name:raider'],
  ['own-caster', 'adnd2e', 2, [RAIDERS, 'shaman caster:true', guards(4)]],
  ['enemy-caster', 'adnd2e', -2, [RAIDERS, guards(4, 'caster:true')]],
  ['no-enemy-slain', 'adnd2e', -2, [RAIDERS, guards(4)]],
  ['leader-differs', 'adnd2e', -1, ['goblin', 'orc leader:true'], 'set target:goblin name:raider'],
  ['champion-slain', 'adnd2e', -4, [RAIDERS, CHIEF], 'mark target:chief'],
  ['level', '4e', -2, ['raider hd:11']],
  ['leader-down', 'adnd1e', -10, [RAIDERS, CHIEF], 'mark target:chief as:incapacitated'],
  ['leader-lost', 'adnd1e', -30, [RAIDERS, CHIEF], 'mark target:chief as:gone'],
  ['friends-killed', 'adnd1e', -20, [RAIDERS], 'mark target:raider 1-2'],
  ['friends-fled', 'adnd1e', -30, [RAIDERS], 'mark target:raider 1-2 as:gone'],
  ['enemies-killed', 'adnd1e', 20, [RAIDERS, guards(4)], 'mark target:guard 1-2'],
  ['enemies-fled', 'adnd1e', 10, [RAIDERS, guards(4)], 'mark target:guard 1-2 as:surrendered'],
  ['one-sided-kills', 'adnd1e', 20, [RAIDERS, guards(4)], 'mark target:guard 1'],
  ['one-sided-losses', 'adnd1e', -10, [RAIDERS, guards(4)], 'mark target:raider 1'],
])('%s is derived under %s as %i, until the GM turns it off', async (fact, system, worth, groups, ...lines) => {
  const fight = await scene(system, ...groups);
  for (const line of lines) await fight.gm(line);
  const all = await derived(fight);
  await fight.gm(`situation remove:${fact}`);
  expect(all - (await derived(fight))).toBe(worth);
  await fight.gm(`situation remove:${fact}`);
  expect(await derived(fight)).toBe(all);
});

test.each([
  ['no enemy is tracked', 'adnd2e', [RAIDERS]],
  ['the only enemies are hidden', 'adnd2e', [RAIDERS, guards(20, 'hidden:true caster:true')]],
  ['the odds are under two to one', 'heroes-of-battle', [RAIDERS, guards(7)]],
  ['the rating is a printed one', 'adnd2e', ['hobgoblin score:11'], 'set target:hobgoblin name:raider'],
  ['4e’s losses are not hit points', '4e', [RAIDERS], 'mark target:raider 1-3'],
])('nothing is derived when %s', async (_, system, groups, ...lines) => {
  const fight = await scene(system, ...groups);
  for (const line of lines) await fight.gm(line);
  expect(await derived(fight)).toBe(0);
});

test('player characters count towards the numbers before they join', async () => {
  const fight = await scene('heroes-of-battle');
  await fight.play('/encounter end', '/encounter start party:8', `/encounter add name:${RAIDERS}`);
  expect(await derived(fight)).toBe(-2);
});

test('earlier checks count only once rounds do, and only within the round', async () => {
  const fight = await scene('adnd2e', RAIDERS);
  await fight.enter('/morale target:raider rolled:2');
  expect(await derived(fight)).toBe(0);
  await fight.play('/encounter next', '/morale target:raider rolled:2', '/morale target:raider rolled:2');
  expect(await derived(fight)).toBe(-2);
  await fight.gm('next');
  expect(await derived(fight)).toBe(0);
});

test('a typed fact takes the place of the derived one, and of its opposite', async () => {
  const fight = await scene('heroes-of-battle', RAIDERS, guards(16));
  const { text } = await fight.enter('/morale target:raider situation:outnumbers=2 rolled:18');
  expect(text).toContain('Holds');
  expect(text).not.toContain('outnumbered');
});

test('a lasting fact replaces its opposite', async () => {
  const fight = await scene('heroes-of-battle', RAIDERS);
  await fight.play('/encounter situation add:outnumbered=4', '/encounter situation add:outnumbers=2');
  expect((await fight.enter('/morale target:raider rolled:18')).text).toContain('Holds');
});

test('surprise ends with the round, and other facts pass to reinforcements', async () => {
  const fight = await scene('adnd2e', RAIDERS);
  await fight.play('/encounter next', '/encounter situation add:surprised, cover', '/encounter add name:brute');
  expect(fight.find('brute')[0].facts).toEqual({ cover: 1 });
  await fight.gm('next');
  expect(fight.find('raider')[0].facts).toEqual({ cover: 1 });
});

test('a fact that the system ignores is said to have no effect', async () => {
  const fight = await scene('bx', RAIDERS);
  expect((await fight.gm('situation add:cover')).text).toMatch(/no effect.*cover/i);
});

test.each(['situation', 'situation add:surprized', 'situation remove:cover', 'situation target:dragon add:cover'])(
  '%s is refused',
  async (line) => {
    const fight = await scene('adnd2e', RAIDERS);
    expect((await fight.refused(`/encounter ${line}`)).text).toMatch(/surprised|cover|dragon/);
  },
);
