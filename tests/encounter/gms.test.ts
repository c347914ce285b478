import { describe, expect, test } from 'vitest';
import { scene } from './scene.ts';

const gms = (fight) => fight.encounter().gms.map(({ name }) => name);

describe('undo', () => {
  test('goes back 50 changes, and no further', async () => {
    const fight = await scene('bx', 'raider');
    await fight.rounds(55);
    await fight.play(...Array(50).fill('/encounter undo'));
    expect(fight.encounter().round).toBe(5);
    expect((await fight.refused('/encounter undo')).text).toContain('50');
  });

  test('reopens an encounter that has ended, with its checks still due', async () => {
    const fight = await scene('bx', 'raider count:3');
    await fight.gm('mark target:raider 1');
    const before = fight.encounter();
    await fight.gm('end');
    expect((await fight.refused('/encounter next')).text).toContain('ended');
    await fight.gm('undo');
    expect(fight.encounter()).toEqual(before);
  });

  test('asks first if the change was another GM’s', async () => {
    const fight = await scene('bx', 'raider count:3');
    await fight.gm('gm user:Sam');
    await fight.by('Sam', '/encounter mark target:raider 1');
    expect((await fight.refused('/encounter undo')).text).toContain('Sam');
    await fight.enter('press Undo');
    expect(fight.find('raider 1')[0].status).toBe('up');
  });

  test('leaves the undone roll in the log', async () => {
    const fight = await scene('bx', 'raider');
    await fight.enter('/morale target:raider', 6, 6);
    await fight.enter('press Undo');
    await fight.enter('/morale target:raider', 1, 1);
    expect((await fight.by('Mira', '/encounter log')).text).toMatch(/undone.*Retreats[\s\S]*Holds/);
  });
});

test('the log pages back to the start', async () => {
  const fight = await scene('bx', 'raider');
  await fight.rounds(15);
  expect((await fight.gm('log')).text).not.toContain('raider');
  expect((await fight.enter('press Earlier')).text).toContain('raider');
});

describe('the encounter’s GM', () => {
  test('can add another, remove one, or hand over, but never leave it with none', async () => {
    const fight = await scene('bx');
    await fight.refused('/encounter gm action:remove');
    await fight.gm('gm user:Sam');
    await fight.by('Sam', '/encounter gm user:GM action:remove');
    expect(gms(fight)).toEqual(['Sam']);
    await fight.by('Sam', '/encounter gm user:Mira action:hand-over');
    expect(gms(fight)).toEqual(['Mira']);
  });

  test('is not whoever manages the server, until they take over in public', async () => {
    const fight = await scene('bx');
    await fight.gm('end');
    await fight.by('Sam', '/encounter add name:raider');
    expect((await fight.refused('/encounter mark target:raider')).text).toContain('Sam');
    expect((await fight.gm('gm')).private).toBe(false);
    expect(gms(fight)).toEqual(['GM']);
  });

  test('who has been removed can’t use an Allow anyway that they kept', async () => {
    const fight = await scene('adnd2e', 'raider');
    await fight.play('/morale target:raider reason:surrender-offer', '/encounter gm user:Sam action:hand-over');
    expect((await fight.refused('press Allow anyway')).text).toContain('Sam');
  });
});
