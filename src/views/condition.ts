import { hasLeft, isKilled, isPresent, numbersOf, rungOf } from '../encounter/creature.ts';
import type { Creature, Fear, Nerve, Scars } from '../encounter/state.ts';
import { factLabel } from '../rules/facts.ts';
import { partition } from '../rules/lists.ts';
import { describeTime } from '../rules/time.ts';
import { signed } from '../rules/words.ts';

function health(creature: Creature): string[] {
  if (hasLeft(creature, 1, 4)) return ['near death'];
  if (hasLeft(creature, 1, 2)) return ['bloodied'];
  return creature.damage > 0 ? ['hurt'] : [];
}

function describeFear({ label, rung, penalty, onlyIfCornered, rounds }: Fear): string {
  const details = [penalty && !onlyIfCornered && signed(penalty.value), rounds && describeTime(rounds)].filter(Boolean);
  return `${rung ? 'magical fear' : label.toLowerCase()}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}

export function describeScars({ insanity, Wisdom, Willpower }: Scars = {}): string[] {
  return [
    insanity && `${insanity} insanity`,
    Wisdom && `${Wisdom} Wisdom lost`,
    Willpower && `${Willpower} Willpower lost`,
  ].filter((scar) => typeof scar === 'string');
}

function describeNerve(nerve: Nerve): string[] {
  const rung = rungOf(nerve);
  return [
    ...(rung === 'normal' ? [] : [nerve.form ? `${rung} (${nerve.form})` : rung]),
    ...(nerve.unbreakable ? ['unbreakable'] : []),
    ...(nerve.fears ?? []).map(describeFear),
    ...(nerve.threats ?? []).flatMap(({ by, cowed, rounds }) =>
      cowed ? `cowed by ${by} (${describeTime(rounds)})` : [],
    ),
  ];
}

/** Everything about a creature that isn't as it began, in words. */
function conditionOf(creature: Creature): string {
  if (isKilled(creature)) return 'killed';
  const { status, nerve } = creature;
  const body = isPresent(creature) ? health(creature) : [status];
  return [...body, ...describeNerve(nerve)].join(', ');
}

/** `1–3 killed · 4 hurt, shaken`, for namesakes. Numbers are left out where it is true of them all. */
export function describeEach(namesakes: readonly Creature[], describe = conditionOf): string[] {
  const described = namesakes.map((creature) => ({ creature, words: describe(creature) }));
  const parts = partition(described, ({ words }) => words);
  return parts
    .filter(([{ words }]) => words)
    .map((same) => `${parts.length > 1 ? `${numbersOf(same.map(({ creature }) => creature))} ` : ''}${same[0].words}`);
}

export const describeFacts = (creature: Creature) =>
  isPresent(creature)
    ? Object.entries(creature.facts ?? {})
        .map(([id, value]) => (value ? factLabel(id, value) : `not ${factLabel(id, 1)}`))
        .join(', ')
    : '';
