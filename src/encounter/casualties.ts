import { isBroken } from '../rules/ladder.ts';
import { partition } from '../rules/lists.ts';
import { Refusal } from '../rules/refusal.ts';
import { isFallen, isHidden, isKilled, isPlayers, isPresent, isStanding, nameOf, rungOf, they } from './creature.ts';
import { withoutFears } from './fear-saves.ts';
import { rearm, withdrawFalseAlarms } from './rearming.ts';
import type { Creature } from './state.ts';
import { noticeDeaths } from './triggers.ts';
import { ageNerve, beginBattle, pick, setNerve, type Turn } from './turn.ts';
import { unitKey } from './units.ts';

export const MARKS = ['killed', 'incapacitated', 'bloodied', 'gone', 'surrendered', 'standing'] as const;

export type Mark = (typeof MARKS)[number];

function tallyBlows({ encounter }: Turn, blows: { creature: Creature; count: number; overkill?: number }[]): void {
  for (const { creature, count, overkill = 0 } of blows.filter(({ creature }) => !isHidden(creature))) {
    const key = unitKey(creature.group);
    const sofar = encounter.blows[key] ?? { count: 0, overkill: 0 };
    encounter.blows = {
      ...encounter.blows,
      [key]: { count: sofar.count + count, overkill: sofar.overkill + overkill },
    };
  }
}

/** Under a system that counts hits, one command is one hit on each side that it strikes. */
function tallyHit(turn: Turn, struck: Creature[], overkillOn: (creature: Creature) => number = () => 0): void {
  if (turn.encounter.system.clash?.blows !== 'hits') return;
  const sides = partition(
    struck.filter((creature) => !isHidden(creature)),
    ({ group }) => group.side,
  );
  tallyBlows(
    turn,
    sides.map((side) => ({ creature: side[0], count: 1, overkill: Math.max(...side.map(overkillOn)) })),
  );
}

function fell(
  turn: Turn,
  creatures: Creature[],
  fate: (creature: Creature) => 'killed' | 'incapacitated',
  magic: boolean,
): void {
  const felled = creatures.filter((creature) => !isFallen(creature));
  const dead = creatures.filter((creature) => !isKilled(creature) && fate(creature) === 'killed');
  for (const creature of creatures) {
    creature.status = fate(creature);
    ageNerve(creature, (nerve) => withoutFears(nerve, ({ endsUnconscious }) => endsUnconscious));
  }
  if (turn.encounter.system.clash?.blows === 'wounds')
    tallyBlows(
      turn,
      felled.map((creature) => ({ creature, count: 1 })),
    );
  noticeDeaths(turn, dead, felled, magic);
}

/** Of a group that was named, those who are still there to be struck or healed; failing that, any who live. */
function within(targets: Creature[], cure: string): Creature[] {
  const living = targets.filter((creature) => !isKilled(creature));
  if (living.length === 0) throw new Refusal(`${they(targets, 'is', 'are')} already killed. ${cure}`);
  const there = living.filter(({ status }) => status !== 'gone');
  return there.length > 0 ? there : living;
}

export interface Blow {
  amount: number;
  /** Those who take half, rounded down, whether or not they are among the targets. */
  half?: readonly Creature[];
  magic?: boolean;
  critical?: boolean;
}

export function damage(
  turn: Turn,
  targets: readonly Creature[],
  { amount, half = [], magic = false, critical }: Blow,
): void {
  const { report } = turn;
  const halved = new Set(half.map(({ id }) => id));
  const taken = ({ id }: Creature) => (halved.has(id) ? Math.floor(amount / 2) : amount);
  const struck = within(pick(turn, [...targets, ...half]), 'Name someone who is still in the fight.');
  beginBattle(turn, struck);
  for (const creature of struck) creature.damage = Math.min(creature.damage + taken(creature), creature.maxHp ?? 1e9);
  const overkill = (creature: Creature) =>
    critical && creature.maxHp ? Math.max(0, Math.ceil(taken(creature) / creature.maxHp) - 1) : 0;
  tallyHit(
    turn,
    struck.filter((creature) => taken(creature) > 0),
    overkill,
  );

  const spent = struck.filter(({ damage, maxHp }) => damage === maxHp);
  fell(turn, spent, (creature) => (isPlayers(creature) ? 'incapacitated' : 'killed'), magic);
  report.title = partition(struck, taken)
    .map((same) => `${they(same, 'takes', 'take')} ${taken(same[0])}`)
    .join('; ');
  for (const same of partition(spent, ({ status }) => status))
    report.lines.push(`${they(same, 'is', 'are')} ${same[0].status}.`);
  const untracked = struck.filter(({ maxHp }) => maxHp === undefined);
  if (untracked.length > 0) {
    report.lines.push(
      `No hit points are tracked for ${nameOf(untracked)}, so use /encounter mark when they are bloodied or fall.`,
    );
  }
}

export function heal(turn: Turn, targets: readonly Creature[], { amount, half = [] }: Blow): void {
  const halved = new Set(half.map(({ id }) => id));
  const given = ({ id }: Creature) => (halved.has(id) ? Math.floor(amount / 2) : amount);
  const healed = within(pick(turn, [...targets, ...half]), 'To bring them back, use /encounter mark as:standing.');
  const revived = healed.filter(
    (creature) => given(creature) > 0 && creature.status === 'incapacitated' && creature.damage === creature.maxHp,
  );
  for (const creature of healed.filter((creature) => given(creature) > 0)) {
    creature.damage = Math.max(0, creature.damage - given(creature));
    creature.bloodied = undefined;
  }
  for (const creature of revived) creature.status = 'up';
  // Those who are patched up between fights go into the next one afresh.
  if (turn.encounter.round === 0 && !turn.report.hidden)
    rearm(
      turn.encounter,
      healed.map(({ group }) => unitKey(group)),
    );
  turn.report.title = partition(healed, given)
    .map((same) => `${they(same, 'heals', 'heal')} ${given(same[0])}`)
    .join('; ');
  if (revived.length > 0) turn.report.lines.push(`${they(revived, 'is', 'are')} back up.`);
}

/** Who a mark would change, those who stand first, and their leader last of those. */
export function markable(creatures: readonly Creature[], as: Mark): Creature[] {
  const changes: Record<Mark, (creature: Creature) => boolean> = {
    killed: (creature) => !isKilled(creature),
    incapacitated: (creature) => creature.status !== 'incapacitated',
    bloodied: (creature) => !creature.bloodied && !isFallen(creature),
    gone: (creature) => creature.status !== 'gone',
    surrendered: (creature) => rungOf(creature.nerve) !== 'surrendered' && !isKilled(creature),
    standing: (creature) => !isStanding(creature) || creature.bloodied === true,
  };
  const rank = (creature: Creature) =>
    isStanding(creature) ? Number(Boolean(creature.group.leader)) : isPresent(creature) ? 2 : 3;
  const changed = creatures.filter(changes[as]);
  if (as === 'standing') return changed.sort((a, b) => rank(b) - rank(a));
  // Naming a group leaves its dead and departed as they are, so long as there is anyone else to mean.
  const meant = changed.filter((creature) => !isKilled(creature) && creature.status !== 'gone');
  return (meant.length > 0 || creatures.length > 1 ? meant : changed).sort((a, b) => rank(a) - rank(b));
}

function standUp(creature: Creature): void {
  if (isStanding(creature)) creature.bloodied = undefined;
  if (creature.damage === creature.maxHp) creature.damage -= 1;
  const { rung, fears } = withoutFears(
    creature.nerve,
    (fear) => fear.stopsFighting || (fear.rung && isBroken(fear.rung)),
  );
  creature.status = 'up';
  if (!isStanding(creature))
    setNerve(creature, { fears, ...(isBroken(rung) && { rung: 'normal', form: undefined, saveEnds: undefined }) });
}

export function mark(
  turn: Turn,
  targets: readonly Creature[],
  as: Mark,
  { count, magic = false }: { count?: number; magic?: boolean },
): void {
  const named = pick(turn, targets);
  const able = markable(named, as);
  if (able.length === 0)
    throw new Refusal(`Marking ${nameOf(named)} as ${as} would change nothing. /encounter show gives their state.`);
  if (count && count > able.length) {
    throw new Refusal(
      `Only ${able.length} of ${nameOf(named)} can still be marked as ${as}. Give a count of ${able.length} or less.`,
    );
  }
  const marked = able.slice(0, count);
  if (as !== 'standing') beginBattle(turn, marked);
  if (as === 'killed' || as === 'incapacitated' || as === 'bloodied') tallyHit(turn, marked);
  if (as === 'killed' || as === 'incapacitated') fell(turn, marked, () => as, magic);
  for (const creature of marked) {
    if (as === 'bloodied') creature.bloodied = true;
    if (as === 'gone') creature.status = 'gone';
    if (as === 'surrendered') setNerve(creature, { rung: 'surrendered', form: undefined, saveEnds: undefined });
    if (as === 'standing') standUp(creature);
  }
  if (as === 'standing') withdrawFalseAlarms(turn.encounter);
  turn.report.title = `${they(marked, 'is', 'are')} ${as}`;
}
