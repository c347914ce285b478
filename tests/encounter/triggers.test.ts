import { describe, expect, test } from 'vitest';
import { scene } from './scene.ts';

const HALF = 'half the unit is down';
const QUARTER = 'a quarter of the unit is down';
const BLOODIED = 'down to half their hit points';
const FIRST_DEATH = 'the unit’s first death';
const LEADER_LOST = 'the leader is lost';
const LEADER_OUT = 'the leader is down or lost';

/** Each step is a subcommand, and then the checks that it must set off. They are skipped before the next step. */
const SCENARIOS = [
  {
    systems: ['heroes-of-battle'],
    groups: ['raider count:6 hp:10', 'chief leader:true hp:20', 'cook hp:4'],
    steps: [
      ['damage target:raider 1 amount:4'],
      ['damage target:raider 1 amount:1', `raider 1: ${BLOODIED}`],
      ['damage target:raider 1 amount:1'],
      ['mark target:chief'],
      ['mark target:raider 1 as:gone'],
      ['mark target:raider 2 as:surrendered'],
      ['mark target:raider 3 as:incapacitated', `raider 4–6 and cook: ${HALF}`],
      ['mark target:raider 4'],
    ],
  },
  {
    systems: ['bx', 'ose', 'bx-will'],
    groups: ['raider count:8 hp:10', 'sentry count:2 side:party'],
    steps: [
      ['damage target:raider 1 amount:9'],
      ['mark target:raider 2 as:incapacitated'],
      ['mark target:raider 8 as:gone'],
      ['mark target:sentry 1', `sentry 2: ${FIRST_DEATH}; ${HALF}`],
      ['mark target:raider 1', `raider 3–7: ${FIRST_DEATH}`],
      ['mark target:raider 3'],
      ['mark target:raider 4', `raider 5–7: ${HALF}`],
      ['mark target:raider 5'],
    ],
  },
  {
    systems: ['cyclopedia'],
    groups: ['raider count:4 hp:8', 'sentry count:3 side:party'],
    steps: [
      ['damage target:raider 1 amount:1', 'raider 1: first wounded'],
      ['damage target:raider 1 amount:4'],
      ['damage target:raider 1 amount:1', 'raider 1: down to a quarter of their hit points'],
      ['mark target:sentry 1', 'raider 1–4: the battle’s first death', 'sentry 2–3: the battle’s first death'],
      ['mark target:raider 1'],
      ['mark target:raider 2 as:incapacitated', `raider 3–4: ${HALF}`],
      ['situation add:chasing'],
      ...[1, 2].flatMap(() => [...Array(4).fill(['next']), ['next', 'raider 3–4: another 5 rounds spent chasing']]),
    ],
  },
  {
    systems: ['adnd2e', 'adnd2e-high', 'adnd2e-d20', '4e'],
    groups: ['raider count:11 hp:8', 'chief leader:true'],
    steps: [
      ['damage target:raider 1 amount:7'],
      ['mark target:raider 1 magic:true', 'raider 2–11 and chief: an ally was killed by magic'],
      ['mark target:chief as:incapacitated'],
      ['mark target:raider 2', `raider 3–11: ${QUARTER}`],
      ['mark target:chief', `raider 3–11: ${LEADER_LOST}`],
      ['damage target:raider 3 amount:8 magic:true', 'raider 4–11: an ally was killed by magic'],
      ['mark target:raider 4-5', `raider 6–11: ${HALF}`],
      ['mark target:raider 6'],
      ['mark target:raider 7', 'raider 8–11: another death, with more than half the unit down'],
      ['mark target:raider 8', 'raider 9–11: another death, with more than half the unit down'],
      ...['surprised', 'outclassed', 'surrounded'].map((fact) => [`situation add:${fact}`, `raider 9–11: ${fact}`]),
      ['situation add:cannot-harm', 'raider 9–11: they cannot harm the foe'],
      ['next'],
    ],
  },
  {
    systems: ['adnd1e'],
    groups: ['raider count:7 hp:8', 'chief leader:true hp:20'],
    steps: [
      ['damage target:raider 1 amount:7'],
      ['damage target:chief amount:4'],
      ['damage target:chief amount:1', 'chief: down to three quarters of their hit points'],
      ['damage target:chief amount:5', `chief: ${BLOODIED}`],
      ['mark target:chief as:incapacitated', 'raider 1–7: the leader is incapacitated'],
      ['mark target:chief', `raider 1–7: ${LEADER_LOST}`],
      ['mark target:raider 1', `raider 2–7: ${QUARTER}`],
      ['mark target:raider 2-3', `raider 4–7: ${HALF}`],
      ['situation add:losing'],
      ['next', 'raider 4–7: another round spent losing or outclassed'],
      ['situation add:outclassed remove:losing'],
      ['next', 'raider 4–7: another round spent losing or outclassed'],
      ['situation remove:outclassed'],
      ['next'],
    ],
  },
  {
    systems: ['adnd1e-light'],
    groups: ['raider count:7', 'chief leader:true hp:20'],
    steps: [
      ['damage target:chief amount:5', 'chief: down to three quarters of their hit points'],
      ['damage target:chief amount:5', `chief: ${BLOODIED}`],
      ['damage target:chief amount:5', 'chief: down to a quarter of their hit points'],
      ['mark target:chief'],
      ['mark target:raider 1', `raider 2–7: ${QUARTER}`],
      ['mark target:raider 2-3', `raider 4–7: ${HALF}`],
      ['mark target:raider 4-5', 'raider 6–7: three quarters of the unit is down'],
      ['situation add:losing'],
      ['next'],
    ],
  },
  {
    systems: ['wisdom'],
    groups: ['raider count:5 hp:10', 'chief leader:true'],
    steps: [
      ['damage target:raider 1 amount:5', `raider 1: ${BLOODIED}`],
      ['mark target:chief as:incapacitated', `raider 1–5: ${LEADER_OUT}`],
      ['mark target:raider 1-2', `raider 3–5: ${HALF}`],
    ],
  },
  {
    systems: ['5e'],
    groups: ['raider count:5 hp:10', 'chief leader:true', 'sentry count:2 side:party'],
    steps: [
      ['mark target:raider 1 as:bloodied', `raider 1: ${BLOODIED}`],
      ['situation add:surprised', 'raider 1–5 and chief: surprised'],
      ['situation add:cannot-harm', 'raider 1–5 and chief: they cannot harm the foe'],
      ['mark target:chief as:incapacitated', `raider 1–5: ${LEADER_OUT}`],
      ['mark target:raider 1-2', `raider 3–5: ${HALF}, and no enemy has fallen`],
      ['mark target:sentry 1'],
    ],
  },
  {
    systems: ['shadowdark'],
    groups: ['raider count:4 hp:10', 'brute hp:10 unit:den'],
    steps: [
      ['damage target:raider 1 amount:9'],
      ['damage target:brute amount:5', `brute: ${BLOODIED}`],
      ['mark target:raider 1-2', `raider 3–4: ${HALF}`],
    ],
  },
  {
    systems: ['mork-borg'],
    groups: ['raider count:5 hp:9', 'chief leader:true', 'brute hp:9 unit:den'],
    steps: [
      ['damage target:raider 1 amount:8'],
      ['damage target:brute amount:5'],
      ['damage target:brute amount:1', 'brute: down to a third of their hit points'],
      ['mark target:chief as:incapacitated'],
      ['mark target:chief', 'raider 1–5: the leader is killed'],
      ['mark target:raider 1-2', `raider 3–5: ${HALF}`],
    ],
  },
  {
    systems: ['basic-fantasy'],
    groups: ['raider count:4 hp:10', 'brute hp:10 unit:den'],
    steps: [
      ['next', 'raider 1–4: the battle has begun', 'brute: the battle has begun'],
      ['damage target:raider 1 amount:9'],
      ['mark target:raider 1'],
      ['damage target:brute amount:5', `brute: ${BLOODIED}`],
      ['mark target:raider 2', `raider 3–4: ${HALF}`],
    ],
  },
  {
    systems: ['warhammer', 'warhammer-d20'],
    groups: ['raider count:6', 'sentry count:3 side:party'],
    steps: [
      ['mark target:raider 1'],
      ['mark target:raider 2'],
      ['mark target:raider 3'],
      ['next', 'raider 4–6: lost the combat by 3'],
      ['next'],
    ],
  },
];

for (const { systems, groups, steps } of SCENARIOS) {
  test.each(systems)('%s calls for its own checks, and no others', async (system) => {
    const fight = await scene(system, ...groups);
    for (const [line, ...checks] of steps) {
      const reply = await fight.gm(line);
      expect([line, reply.private, ...fight.due()]).toEqual([line, false, ...checks]);
      if (checks.length > 0) await fight.enter('press Skip on board');
    }
  });
}

describe('a trigger', () => {
  test('fires once, even if the creature is healed and hurt again', async () => {
    const fight = await scene('heroes-of-battle', 'brute hp:20');
    await fight.play('/encounter damage target:brute amount:10', 'press Skip on board');
    await fight.gm('heal target:brute amount:10');
    await fight.gm('damage target:brute amount:15');
    expect(fight.due()).toEqual([]);
  });

  test('joins a check that is waiting, so that one roll answers both', async () => {
    const fight = await scene('bx', 'raider count:6');
    await fight.gm('mark target:raider 1');
    await fight.gm('mark target:raider 2-3');
    expect(fight.due()).toEqual([`raider 4–6: ${FIRST_DEATH}; ${HALF}`]);
    await fight.enter('press Roll', 1, 1);
    expect(fight.due()).toEqual([]);
  });

  test('of a creature’s own is a check apart from its unit’s', async () => {
    const fight = await scene('heroes-of-battle', 'raider count:2 hp:10');
    await fight.gm('damage target:raider 1 half:raider 2 amount:10');
    expect(fight.due()).toEqual([`raider 2: ${BLOODIED}`, `raider 2: ${HALF}`]);
    await fight.enter('press Roll', 15, 15);
    expect(fight.rung('raider 2')).toBe('frightened');
  });

  test('is re-armed by reinforcements only if it no longer holds', async () => {
    const fight = await scene('bx', 'raider count:4');
    await fight.play('/encounter mark target:raider 1-2', 'press Skip on board', '/encounter add name:raider count:4');
    await fight.gm('mark target:raider 3');
    expect(fight.due()).toEqual([]);
    await fight.gm('mark target:raider 4');
    expect(fight.due()).toEqual([`raider 5–8: ${HALF}`]);
  });

  test('does not fire again when too few reinforcements come', async () => {
    const fight = await scene('bx', 'raider count:4');
    await fight.play('/encounter mark target:raider 1-3', 'press Skip on board', '/encounter add name:raider count:2');
    await fight.gm('mark target:raider 4');
    expect(fight.due()).toEqual([]);
  });

  test('passes over the fearless, who say so when the GM calls a check', async () => {
    const fight = await scene('heroes-of-battle', 'skeleton count:2 fearless:true', 'raider count:2');
    await fight.gm('mark target:skeleton 1, raider 1');
    expect(fight.due()).toEqual([`raider 2: ${HALF}`]);
    expect((await fight.enter('/morale target:skeleton')).text).toContain('Fearless');
  });

  test('passes over those whom two checks have made unbreakable', async () => {
    const fight = await scene('bx', 'raider count:6');
    await fight.enter('/morale target:raider', 1, 1);
    await fight.gm('mark target:raider 1');
    await fight.enter('press Roll', 4, 4);
    await fight.gm('mark target:raider 2-3');
    expect(fight.due()).toEqual([]);
    await fight.enter('/morale target:raider');
    expect(fight.rung('raider 4-6')).toBe('normal');
  });

  test('counts each unit apart', async () => {
    const fight = await scene('heroes-of-battle', 'pike count:4 unit:left', 'bow count:10 unit:right');
    await fight.gm('mark target:left count:2');
    expect(fight.due()).toEqual([`pike 3–4: ${HALF}`]);
  });
});

describe('flight', () => {
  test('of one group sets off the rest of its unit', async () => {
    const fight = await scene('heroes-of-battle', 'raider count:3', 'brute count:3');
    const { buttons } = await fight.enter('/morale target:raider', 5);
    expect(fight.due()).toEqual([`brute 1–3: ${HALF}`]);
    expect(buttons).toContain('Roll');
  });

  test('of a leader is a new check, with only its own reason', async () => {
    const fight = await scene('adnd2e', 'raider count:3', 'chief leader:true');
    await fight.gm('mark target:raider 1');
    await fight.enter('press Roll', 1, 1, 10, 10);
    expect(fight.due()).toEqual([`raider 2–3: ${LEADER_LOST}`]);
  });

  test('is rolled to its end under auto-roll', async () => {
    const fight = await scene('heroes-of-battle', 'raider count:3 hp:10', 'brute count:3');
    await fight.enter('/settings set auto-roll:true');
    await fight.gm('damage target:raider amount:5', 5, 15);
    expect([fight.rung('raider'), fight.rung('brute'), fight.due()]).toEqual(['frightened', 'shaken', []]);
  });
});
