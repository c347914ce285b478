import { describe, expect, test } from 'vitest';
import { scene } from './scene.ts';

/** A battle under way, in which three porters are on this rung and their captain is steady. */
async function wavering(rung = 'frightened', ...more) {
  const fight = await scene(
    'heroes-of-battle',
    'porter count:3 side:party',
    'captain side:party leader:true',
    'raider count:4',
    ...more,
  );
  await fight.play('/encounter next', `/encounter set target:porter condition:${rung}`);
  return fight;
}

describe('a rally', () => {
  test('is one roll, from which each target takes its own best rung', async () => {
    const fight = await wavering();
    await fight.gm('set target:porter 1 condition:shaken');
    await fight.gm('set target:porter 3 condition:panicked');
    await fight.enter('/rally target:porter cha-mod:3 commander:2', 20);
    expect(fight.rung('porter')).toBe('heartened, normal, shaken');
  });

  test('is heard once a round, and the GM is offered both cures', async () => {
    const fight = await wavering();
    await fight.enter('/rally target:porter', 20);
    expect((await fight.refused('/rally target:porter')).buttons).toEqual(['Next round', 'Allow anyway']);
    expect((await fight.refused('/rally target:porter', 'Mira')).buttons).toEqual([]);
    await fight.enter('press Allow anyway', 20);
    expect(fight.rung('porter')).toBe('normal');
  });

  test('that failed costs 2 for ten rounds, and never stacks', async () => {
    const fight = await wavering();
    const chance = async () =>
      /Shaken (\S+)/.exec((await fight.enter('/rally target:porter cha-mod:4 odds:true')).text)[1];
    await fight.play('/rally target:porter rolled:1', '/encounter next', '/rally target:porter rolled:1');
    await fight.rounds(10);
    expect(await chance()).toBe('15.0%');
    await fight.rounds(1);
    expect(await chance()).toBe('25.0%');
  });

  test('that failed is still remembered after a rest of a few rounds', async () => {
    const fight = await wavering();
    await fight.play('/rally target:porter rolled:1', '/encounter rest time:2r', '/rally target:porter rolled:20');
    expect(fight.rung('porter')).toBe('frightened');
    await fight.play('/encounter rest time:2m', '/rally target:porter rolled:20');
    expect(fight.rung('porter')).toBe('shaken');
  });

  test.each([
    ['speaker-hurt', 22, 'mark target:captain as:bloodied'],
    ['enemy-fleeing', 18, 'set target:raider 1 condition:frightened'],
    ['no-enemies', 15, 'mark target:raider as:gone'],
  ])('derives %s, which the GM can turn off', async (fact, needed, line) => {
    const fight = await wavering();
    await fight.gm(line);
    const reaches = async (total) => {
      const { text } = await fight.enter(`/rally target:porter rolled:10 modifier:${total - 10}`);
      await fight.gm('undo');
      return !text.includes('No effect');
    };
    expect([await reaches(needed - 1), await reaches(needed)]).toEqual([false, true]);
    await fight.gm(`situation target:party remove:${fact}, enemy-fleeing`);
    expect([await reaches(19), await reaches(20)]).toEqual([false, true]);
  });

  test('needs a speaker who is steady, unless the GM allows it anyway', async () => {
    const fight = await wavering();
    await fight.gm('set target:captain condition:shaken');
    expect((await fight.refused('/rally target:porter by:captain')).text).toContain('normal or better');
    await fight.enter('press Allow anyway', 20);
    expect(fight.rung('porter')).toBe('frightened');
  });

  test('doesn’t reach the surrendered, or lift a shock', async () => {
    const fight = await wavering('surrendered');
    expect((await fight.refused('/rally target:porter')).text).toContain('surrendered');
    await fight.gm('set target:porter condition:shaken');
    await fight.enter('/fear target:porter', 16, 5);
    await fight.enter('/rally target:porter', 20);
    expect([fight.rung('porter'), fight.fears('porter 1')]).toEqual(['normal', ['Trembling']]);
  });

  test('lifts magical fear for one round', async () => {
    const fight = await wavering('frightened magical:true');
    await fight.enter('/rally target:porter cha-mod:10', 20);
    expect(fight.rung('porter')).toBe('heartened');
    await fight.gm('next');
    expect(fight.rung('porter')).toBe('frightened');
  });

  test('leaves no gain behind once magical fear has passed', async () => {
    const fight = await wavering('normal');
    await fight.enter('/fear target:porter system:5e-fear', 2);
    await fight.enter('/rally target:porter cha-mod:10', 20);
    await fight.gm('next');
    await fight.enter('press Roll', 20);
    expect(fight.rung('porter')).toBe('normal');
  });

  test('is previewed for the GM with the leader speaking, and another can be picked', async () => {
    const fight = await wavering('frightened', 'bard side:party');
    await fight.gm('set target:bard cha-mod:5');
    expect((await fight.enter('press Rally on board')).text).toMatch(/captain[\s\S]*20 or more/);
    expect((await fight.enter('choose bard')).text).toContain('15 or more');
    await fight.enter('press Roll', 15);
    expect(fight.rung('porter')).toBe('shaken');
  });

  test('is labelled as borrowed under other systems', async () => {
    const fight = await scene('bx', 'raider count:2', 'chief leader:true');
    await fight.enter('/morale target:raider', 6, 6);
    expect((await fight.enter('/rally target:raider', 20)).text).toMatch(/borrowed/i);
    expect(fight.rung('raider')).toBe('shaken');
  });
});

describe('the speech before battle', () => {
  const camp = () => scene('heroes-of-battle', 'porter count:3 side:party', 'captain side:party', 'raider hidden:true');

  test('heartens, with +5 while no enemy is in view, until the battle ends', async () => {
    const fight = await camp();
    await fight.enter('/rally target:porter by:captain', 15);
    expect([fight.rung('porter'), fight.encounter().round]).toEqual(['heartened', 0]);
    await fight.gm('end');
    expect(fight.rung('porter')).toBe('normal');
  });

  test('is heard once, whoever gives it, and leaves no penalty', async () => {
    const fight = await camp();
    await fight.enter('/rally target:porter by:captain', 14);
    expect((await fight.refused('/rally target:porter', 'Mira')).text).toContain('already heard');
    await fight.play('/encounter next', '/encounter set target:porter condition:shaken');
    await fight.enter('/rally target:porter by:captain', 20);
    expect(fight.rung('porter')).toBe('normal');
  });

  test.each(['/encounter damage target:porter 1 amount:1', '/morale target:porter rolled:20', '/encounter next'])(
    'comes too late after %s',
    async (line) => {
      const fight = await camp();
      await fight.enter(line);
      expect((await fight.refused('/rally target:porter by:captain')).text).toContain('before the battle');
    },
  );
});

describe('a player', () => {
  test('who has never seen the bot rallies in three actions, and in two from then on', async () => {
    const fight = await wavering();
    const preview = await fight.play('as Mira', 'press Rally on board', '+3');
    expect([preview.private, preview.text]).toEqual([true, expect.stringContaining('you need 17 or more (20%)')]);
    await fight.enter('press Roll', 17);
    expect(fight.rung('porter')).toBe('shaken');
    await fight.play('as GM', '/encounter next', 'as Mira', '/rally');
    await fight.enter('press Roll', 17);
    expect(fight.rung('porter')).toBe('normal');
  });

  test('who types a Charisma score is told to give the modifier', async () => {
    const fight = await wavering();
    expect((await fight.play('as Mira', 'press Rally on board', '16')).text).toContain('modifier');
    expect(fight.encounter().creatures.some(({ group }) => group.player)).toBe(false);
  });

  test('adds their skill', async () => {
    const fight = await wavering();
    await fight.by('Mira', '/encounter join cha-mod:1 commander:2 skilled:true');
    await fight.by('Mira', '/rally target:porter', 15);
    expect(fight.rung('porter')).toBe('shaken');
  });

  test('can’t rally the enemy, or speak for someone else', async () => {
    const fight = await wavering();
    await fight.gm('set target:raider condition:shaken');
    expect((await fight.refused('/rally target:raider', 'Mira')).text).toContain('not on the side');
    expect((await fight.refused('/rally target:porter by:captain', 'Mira')).text).toContain('GM');
  });
});
