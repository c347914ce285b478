import { describe, expect, test } from 'vitest';
import { scene } from './scene.ts';

describe('the dice of a check', () => {
  const mixed = () => scene('heroes-of-battle', 'raider count:2 save:0', 'chief save:5');

  test('are one for each group', async () => {
    const fight = await mixed();
    await fight.enter('/morale target:enemies', 15, 15);
    expect([fight.rung('raider'), fight.rung('chief')]).toEqual(['shaken', 'normal']);
  });

  test('are one each with per:creature', async () => {
    const fight = await mixed();
    await fight.enter('/morale target:raider per:creature', 20, 15);
    expect(fight.rung('raider')).toBe('normal, shaken');
  });

  test('are one for all with per:all, on the average rounded down', async () => {
    const fight = await mixed();
    await fight.enter('/morale target:enemies per:all', 19);
    expect(fight.rung('enemies')).toBe('normal');
    await fight.enter('/morale target:enemies per:all', 18);
    expect(fight.rung('enemies')).toBe('shaken');
  });

  test('are shared, but each creature applies its own rung', async () => {
    const fight = await scene('heroes-of-battle', 'raider count:3 save:1');
    await fight.gm('set target:raider 1 condition:heartened');
    await fight.gm('set target:raider 3 condition:shaken');
    await fight.enter('/morale target:raider', 18);
    expect(fight.rung('raider')).toBe('heartened, shaken, frightened');
  });

  test.each([
    ['5e', 5],
    ['shadowdark', 10],
  ])('are the leader’s alone under %s', async (system, needed) => {
    const fight = await scene(system, 'raider count:4 save:-3', 'brute save:0', 'chief save:5 leader:true');
    await fight.gm('mark target:raider 1-3');
    await fight.enter('press Roll', needed);
    expect(fight.rung('enemies')).toBe('normal');
    await fight.gm('undo');
    await fight.enter('press Roll', needed - 1);
    expect(fight.rung('raider 4, brute, chief')).toBe('frightened');
  });

  test('can’t be one hand-rolled total for two groups', async () => {
    expect((await (await mixed()).refused('/morale target:enemies rolled:12')).text).toContain('per:all');
  });
});

describe('/morale', () => {
  test('on its own rolls what is due, and says when nothing is', async () => {
    const fight = await scene('bx', 'raider count:4');
    expect((await fight.refused('/morale')).text).toContain('No check is due');
    await fight.gm('mark target:raider 1');
    await fight.enter('/morale situation:losing', 4, 4);
    expect([fight.rung('raider 2-4'), fight.due()]).toEqual(['frightened', []]);
  });

  test('on its own rolls the monsters’ tries to snap out, and leaves players theirs', async () => {
    const fight = await scene('heroes-of-battle', 'raider');
    await fight.by('Mira', '/encounter join');
    await fight.enter('/fear target:raider', 14, 5);
    await fight.play('/encounter next', '/fear target:Mira');
    await fight.enter('/morale', 20);
    expect(fight.due()).toEqual(['Mira: fear']);
    expect((await fight.refused('/morale')).text).toContain('Mira');
  });

  test('with a target answers the check that it owes', async () => {
    const fight = await scene('bx', 'raider count:3', 'brute count:3');
    await fight.gm('mark target:raider 1');
    await fight.enter('/morale target:brute', 1, 1);
    expect(fight.due()).toEqual(['raider 2–3: the unit’s first death']);
  });

  test('records nothing for odds, or for someone who isn’t in the fight', async () => {
    const fight = await scene('bx', 'raider count:4 score:7');
    const before = fight.encounter();
    expect((await fight.enter('/morale target:raider odds:true')).text).toContain('Holds 58.3%');
    expect((await fight.enter('/morale target:ogre', 6, 6)).text).toContain('nothing was recorded');
    expect(fight.encounter()).toEqual(before);
  });

  test('never raises a rung outside heroes-of-battle', async () => {
    const fight = await scene('adnd1e', 'raider');
    await fight.play(
      '/morale target:raider rolled:90',
      '/morale target:raider rolled:51',
      '/morale target:raider rolled:1',
    );
    expect(fight.rung('raider')).toBe('panicked');
  });

  test('rolls nothing for the panicked, the crazed or the surrendered', async () => {
    const fight = await scene('heroes-of-battle', 'raider count:3');
    for (const [index, rung] of ['panicked', 'crazed', 'surrendered'].entries())
      await fight.gm(`set target:raider ${index + 1} condition:${rung}`);
    expect((await fight.enter('/morale target:raider')).text).not.toContain('d20');
    expect(fight.rung('raider')).toBe('panicked, crazed, surrendered');
  });

  test('keeps a random score once it is rolled', async () => {
    const fight = await scene('cyclopedia', 'raider kind:random');
    await fight.enter('/morale target:raider', 2, 3, 2, 3);
    await fight.enter('/morale target:raider', 3, 3);
    expect(fight.rung('raider')).toBe('frightened');
  });

  test('changes no rung for a pursuit or a temptation', async () => {
    const chase = await scene('cyclopedia', 'raider');
    expect((await chase.enter('/morale target:raider reason:pursuit', 6, 6)).text).toContain('Breaks off');
    const bribe = await scene('adnd2e', 'raider');
    expect((await bribe.enter('/morale target:raider reason:temptation', 10, 10)).text).toContain('Gives in');
    expect([chase.rung('raider'), bribe.rung('raider')]).toEqual(['normal', 'normal']);
  });

  test('offers surrender only after another trigger, or if the GM allows it anyway', async () => {
    const fight = await scene('adnd2e', 'raider count:4');
    expect((await fight.refused('/morale target:raider reason:surrender-offer')).buttons).toEqual(['Allow anyway']);
    await fight.enter('press Allow anyway', 1, 1);
    await fight.gm('mark target:raider 1');
    await fight.enter('/morale target:raider reason:surrender-offer', 10, 10);
    expect(fight.rung('raider 2-4')).toBe('surrendered');
  });
});

describe('under 4e', () => {
  test('a save falls due each round, and 10 recovers', async () => {
    const fight = await scene('4e', 'raider score:12');
    await fight.enter('/morale target:raider', 18);
    await fight.gm('next');
    await fight.enter('press Roll', 9);
    expect([fight.rung('raider'), fight.due()]).toEqual(['panicked', []]);
    await fight.gm('next');
    await fight.enter('press Roll', 10);
    await fight.gm('next');
    expect([fight.rung('raider'), fight.due()]).toEqual(['normal', []]);
  });

  test('surrender needs no earlier trigger, and no save ends it', async () => {
    const fight = await scene('4e', 'raider score:12');
    await fight.enter('/morale target:raider reason:surrender-offer', 12);
    await fight.gm('next');
    expect([fight.rung('raider'), fight.due()]).toEqual(['surrendered', []]);
  });
});

describe('under Warhammer', () => {
  test('the round’s loser tests with the margin', async () => {
    const fight = await scene('warhammer', 'raider count:6 score:7', 'guard count:6 side:party');
    await fight.play('/encounter mark target:raider 1-2', '/encounter mark target:guard 1', '/encounter next');
    expect(fight.due()).toEqual(['raider 3–6: lost the combat by 2']);
    await fight.enter('press Roll', 2, 3);
    expect(fight.rung('raider 3-6')).toBe('normal');
    await fight.gm('undo');
    await fight.enter('press Roll', 3, 3);
    expect(fight.rung('raider 3-6')).toBe('panicked');
  });

  test('a draw, or a side wiped out, calls for no test', async () => {
    const fight = await scene('warhammer', 'raider count:3', 'guard count:3 side:party');
    expect((await fight.play('/encounter mark target:raider 1, guard 1', '/encounter next')).text).toContain('Draw');
    await fight.play('/encounter mark target:raider', '/encounter next');
    expect(fight.due()).toEqual([]);
  });

  test('an area attack is one hit, and a critical adds its overkill', async () => {
    const fight = await scene('warhammer-d20', 'raider count:4 hp:14', 'guard count:3 side:party');
    await fight.gm('damage target:raider amount:1');
    await fight.gm('damage target:raider 1 amount:38 critical:true');
    await fight.gm('next');
    expect(fight.due()).toEqual(['raider 2–4: lost the combat by 4']);
  });

  test('/clash settles one melee from its units’ tallies, which the round’s end doesn’t count again', async () => {
    const fight = await scene(
      'warhammer',
      'raider count:6 score:8 unit:left',
      'brute count:4 unit:right',
      'guard count:4 side:party unit:gate',
    );
    await fight.gm('mark target:raider 1-2');
    expect((await fight.enter('/clash first:left second:gate, standard', 3, 3)).text).toContain('Breaks');
    await fight.gm('next');
    expect([fight.rung('raider 3-6'), fight.rung('brute'), fight.due()]).toEqual(['panicked', 'normal', []]);
  });

  test('/clash gives the odds of the loser’s test, and refuses a unit against itself', async () => {
    const fight = await scene('warhammer', 'raider count:5 score:8', 'guard count:4 side:party');
    await fight.gm('mark target:raider 1');
    expect((await fight.refused('/clash odds:true')).text).toContain('Breaks 41.7%');
    expect((await fight.refused('/clash first:raider second:enemies')).text).toContain('itself');
  });
});

describe('a stale press', () => {
  test.each(['Roll', 'Skip'])('of %s changes nothing, and leaves a newer check alone', async (label) => {
    const fight = await scene('adnd2e', 'raider count:3', 'chief leader:true');
    await fight.gm('mark target:raider 1');
    const press = fight.keep(label);
    await fight.enter('press Roll', 1, 1, 10, 10);
    expect(press()).toContain('Nothing changed');
    expect(fight.due()).toHaveLength(1);
  });

  test('of Next round doesn’t skip a round', async () => {
    const fight = await scene('bx', 'raider');
    const press = fight.keep('Next round');
    press();
    expect(press()).toContain('Nothing changed');
    expect(fight.encounter().round).toBe(1);
  });

  test('of Undo takes back nothing newer', async () => {
    const fight = await scene('bx', 'raider count:9');
    const press = fight.keep('Undo');
    await fight.gm('mark target:raider 1');
    expect(press()).toContain('Nothing changed');
    expect(fight.find('raider 1')[0].status).toBe('killed');
  });

  test('of Roll can’t reach a check that was undone and fell due again', async () => {
    const fight = await scene('bx', 'raider count:9');
    await fight.gm('mark target:raider 1');
    const press = fight.keep('Roll');
    await fight.play('/encounter undo', '/encounter mark target:raider 2');
    expect(press()).toContain('Nothing changed');
  });
});
