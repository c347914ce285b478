import { type FearCheck, type FearVerdict, fear, snapOut } from '../rules/fear.ts';
import { recoverySave } from '../rules/morale.ts';
import { type Penalty, rungPenalty } from '../rules/penalty.ts';
import { Refusal } from '../rules/refusal.ts';
import { remembered } from '../rules/remembered.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { isFearless, numberFor } from '../rules/scales.ts';
import type { FearSystem } from '../rules/schema.ts';
import type { Stats } from '../rules/stats.ts';
import { isPlayers, isPresent, nameOf, penaltiesOf, rungOf, they } from './creature.ts';
import { fearsToRetry, oweFearSave } from './due.ts';
import type { Creature, Encounter, Fear, Horror, Nerve, Scars } from './state.ts';
import { alike, average, type Per, rollThrows, sharingDice, type Throw } from './trials.ts';
import { beginBattle, pick, setNerveByRoll, type Turn } from './turn.ts';

export interface FearCall {
  per?: Per;
  rolled?: number;
}

/** What weighs on a creature's own saves and checks: its rung, where the system says so, and its fears. */
export const burdensOf = ({ system }: Encounter, creature: Creature): Penalty[] => [
  ...rungPenalty(system, rungOf(creature.nerve)),
  ...penaltiesOf(creature),
];

function statsFacing({ typed }: Horror, { group, nerve }: Creature): Stats {
  const { willpower } = group.stats;
  const left = willpower && { willpower: Math.max(1, willpower - (nerve.scars?.Willpower ?? 0)) };
  return { ...group.stats, ...left, ...typed };
}

export function planFear(
  encounter: Encounter,
  rulebook: Rulebook,
  creatures: Creature[],
  horror: Horror,
  per?: Per,
): Throw<FearVerdict>[] {
  const system = rulebook.of('fear', horror.system);
  const ruleFor = remembered((check: FearCheck) => fear(system, { ...horror, ...check }), JSON.stringify);
  const averaged = per === 'all' ? creatures.map((creature) => statsFacing(horror, creature)) : [];
  const number = average(averaged.filter((stats) => !isFearless(stats)).map((stats) => numberFor(system, stats)));
  return sharingDice(creatures, per).map((rolling) => {
    return alike(rolling).map((members) => {
      const [creature] = members;
      const rule = ruleFor({
        number,
        stats: statsFacing(horror, creature),
        penalties: burdensOf(encounter, creature),
      });
      return { who: nameOf(members), creatures: members, mechanic: 'fear', rule, from: rungOf(creature.nerve) };
    });
  });
}

function fearFrom(system: FearSystem, horror: Horror, { effect, rounds }: FearVerdict): Fear | undefined {
  if (!effect) return undefined;
  const { label, rung, onlyIfCornered, stopsFighting, endsUnconscious, retry, afterwards } = effect;
  const penalty = (value: number | undefined) => (value ? { value, dice: system.test.dice } : undefined);
  return {
    label,
    rung,
    penalty: penalty(effect.penalty),
    onlyIfCornered,
    stopsFighting,
    endsUnconscious,
    rounds,
    retry: retry && { by: retry, horror: { ...horror, modifier: undefined } },
    afterwards: afterwards && {
      label: afterwards.penalty ? 'lingering shock' : `lingering shock: ${afterwards.text}`,
      penalty: penalty(afterwards.penalty),
    },
  };
}

/** A fear takes the place of an earlier one of the same kind, unless that one would outlast it. */
function withFear(fears: readonly Fear[], added: Fear): Fear[] {
  const same = (fear: Fear) => fear.label === added.label && fear.penalty?.value === added.penalty?.value;
  const outlasting = fears.some((fear) => same(fear) && (fear.rounds ?? 0) > (added.rounds ?? 0));
  return outlasting ? [...fears] : [...fears.filter((fear) => !same(fear)), added];
}

/** Without the fears that have ended, and with what they leave behind. */
export function withoutFears(nerve: Nerve, hasEnded: (fear: Fear) => unknown): Nerve {
  if (!nerve.fears?.some(hasEnded)) return nerve;
  const lingering = nerve.fears.filter(hasEnded).flatMap(({ afterwards }) => afterwards ?? []);
  const fears = lingering.reduce(
    withFear,
    nerve.fears.filter((fear) => !hasEnded(fear)),
  );
  return { ...nerve, fears: fears.length > 0 ? fears : undefined };
}

function scarred(scars: Scars = {}, { insanity, lost }: FearVerdict): Scars {
  return {
    ...scars,
    ...(insanity && { insanity: (scars.insanity ?? 0) + insanity }),
    ...(lost && { [lost.of]: (scars[lost.of] ?? 0) + lost.points }),
  };
}

export function rollFear(turn: Turn, creatures: Creature[], horror: Horror, { per, rolled }: FearCall): void {
  const system = turn.rulebook.of('fear', horror.system);
  rollThrows(turn, planFear(turn.encounter, turn.rulebook, creatures, horror, per), rolled, (creature, { verdict }) => {
    const added = fearFrom(system, horror, verdict);
    const { fears = [], scars } = creature.nerve;
    if (added) setNerveByRoll(turn, creature, { fears: withFear(fears, added), scars: scarred(scars, verdict) });
  });
}

export function ableToFear(targets: readonly Creature[]): Creature[] {
  const present = targets.filter(isPresent);
  if (present.length > 0) return present;
  throw new Refusal(`${they(targets, 'is', 'are')} out of the fight. Name someone who is still in it.`);
}

/** Monsters save at once. Player characters' saves fall due, if `leaveToPlayers`. */
export function frighten(
  turn: Turn,
  targets: readonly Creature[],
  horror: Horror,
  call: FearCall,
  leaveToPlayers: boolean,
): void {
  const { report } = turn;
  const creatures = ableToFear(pick(turn, targets));
  if (horror.combat !== false) beginBattle(turn, creatures);
  const waiting = creatures.filter((creature) => leaveToPlayers && !report.hidden && isPlayers(creature));
  if (waiting.length > 0) {
    oweFearSave(turn, waiting, horror);
    report.title = 'Fear saves';
  }
  rollFear(
    turn,
    creatures.filter((creature) => !waiting.includes(creature)),
    horror,
    call,
  );
}

/** Holds the save open, until the round ends, for players who have yet to join. */
export function loomOverParty({ encounter, report }: Turn, horror: Horror): void {
  encounter.looming = horror;
  if (horror.combat !== false) encounter.round ||= 1;
  report.title = 'Fear saves';
}

/** One try each to snap out of a shock, or to save against what a save ends. */
export function rollRetries(
  turn: Turn,
  creatures: Creature[],
  by: 'save' | 'snap-out',
  { per, rolled }: FearCall,
): void {
  const { encounter, rulebook } = turn;
  const { recovery } = encounter.system;
  const plan = (trying: Creature[], cause: string, ruleFor: (creature: Creature) => Throw[number]['rule']): Throw[] =>
    sharingDice(trying, per).map((rolling) =>
      alike(rolling).map((members) => ({
        who: nameOf(members),
        creatures: members,
        mechanic: 'recovery',
        rule: ruleFor(members[0]),
        causes: [cause],
      })),
    );

  if (by === 'save' && recovery) {
    const saving = creatures.filter(({ nerve }) => nerve.saveEnds);
    const throws = plan(saving, 'a save to recover', (creature) => recoverySave(recovery, penaltiesOf(creature)));
    rollThrows(turn, throws, rolled, (creature, { verdict }) => {
      if (verdict.passed) setNerveByRoll(turn, creature, { rung: 'normal', saveEnds: undefined });
    });
  }
  for (const label of new Set(creatures.flatMap((creature) => fearsToRetry(creature, by).map(({ label }) => label)))) {
    const horrorOf = (creature: Creature) =>
      fearsToRetry(creature, by).find((fear) => fear.label === label)?.retry?.horror;
    const cause = `${by === 'save' ? 'a new save' : 'a try to snap out'} (${label.toLowerCase()})`;
    const throws = plan(creatures.filter(horrorOf), cause, (creature) => {
      const horror = horrorOf(creature) as Horror;
      const check = { ...horror, stats: statsFacing(horror, creature), penalties: burdensOf(encounter, creature) };
      return snapOut(rulebook.of('fear', horror.system), check);
    });
    rollThrows(turn, throws, rolled, (creature, { verdict }) => {
      if (verdict.passed)
        setNerveByRoll(
          turn,
          creature,
          withoutFears(creature.nerve, (fear) => fear.label === label),
        );
    });
  }
}
