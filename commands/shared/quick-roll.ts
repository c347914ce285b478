import { rollsFor } from '../../src/bot/change.ts';
import { answer } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { sightOf } from '../../src/bot/permissions.ts';
import type { Answer } from '../../src/bot/reply.ts';
import { isHidden } from '../../src/encounter/creature.ts';
import { handlesOf } from '../../src/encounter/handles.ts';
import { seenBy } from '../../src/encounter/sight.ts';
import type { Creature } from '../../src/encounter/state.ts';
import { NotInFight } from '../../src/encounter/target-names.ts';
import { findTargets } from '../../src/encounter/targets.ts';
import type { Per } from '../../src/encounter/trials.ts';
import type { Melee } from '../../src/encounter/turn.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { quote, Refusal } from '../../src/rules/refusal.ts';
import { play, type Trial } from '../../src/rules/result.ts';
import type { Stats } from '../../src/rules/stats.ts';
import { hasLadder } from '../../src/rules/system.ts';
import { nameKey, plainDashes, readName, slug } from '../../src/rules/words.ts';
import type { Card, View } from '../../src/views/card.ts';
import { meleeCard } from '../../src/views/melee.ts';
import { oddsCard } from '../../src/views/odds.ts';
import { closed, happeningCards } from '../../src/views/report.ts';
import { findMonster, sourceOf } from './monsters.ts';

/** The creatures of the channel's encounter that a target names, as far as the caller can see. */
export function inFight(context: Context, target: string | undefined): Creature[] | undefined {
  if (target === undefined || !context.running) return undefined;
  try {
    return findTargets(sightOf(context), target);
  } catch (error) {
    if (error instanceof NotInFight) return undefined;
    throw error;
  }
}

/** Anyone can open the options of a public reply, so a quick roll by a hidden creature is a secret one. */
export function discreet<Order extends { by?: string; secret?: boolean }>(context: Context, order: Order): Order {
  const hidden = context.running?.creatures.some(isHidden) && inFight(context, order.by)?.some(isHidden);
  return hidden ? { ...order, secret: true } : order;
}

/** Whom a quick roll is about. */
export interface Subject {
  /** One name for each roll. */
  names: string[];
  stats: Stats;
  notes: string[];
  /** Its unrolled numbers are secrets. */
  guarded: boolean;
}

/** `6 goblins` and `goblin 1-6` both name six. */
export function readCrowd(text: string): { name: string; first: number; count: number } {
  const [, many, plural] = /^(\d{1,7}) ?x? +(\D.*)$/i.exec(text) ?? [];
  if (plural) return { name: plural, first: 1, count: Number(many) };
  const [, name, first, last] = /^(.*\D) (\d{1,7}) ?- ?(\d{1,7})$/.exec(plainDashes(text)) ?? [];
  return name
    ? { name, first: Number(first), count: Number(last) - Number(first) + 1 }
    : { name: text, first: 1, count: 1 };
}

export function unrecorded(context: Context, target: string | undefined): string[] {
  const encounter = context.revision?.encounter;
  if (!encounter) return [];
  if (encounter.ended) {
    const wasThere = handlesOf(seenBy(encounter)).some(
      ({ name }) => nameKey(name) === nameKey(readCrowd(target ?? '').name),
    );
    return wasThere ? ['The encounter has ended, so nothing was recorded.'] : [];
  }
  return [
    target
      ? `${quote(target)} is not in this fight, so nothing was recorded.`
      : 'With no target, this is a quick roll: nothing was recorded.',
  ];
}

export function subjectOf(context: Context, target: string | undefined, unnamed: string, per?: Per): Subject {
  const notes = unrecorded(context, target);
  if (target === undefined) return { names: [unnamed], stats: {}, notes, guarded: false };
  const label = readName(target);
  const exact = findMonster(context, label);
  const { name, first, count } = exact ? { name: exact.monster.name, first: 1, count: 1 } : readCrowd(label);
  const entry = exact ?? (name === label ? undefined : findMonster(context, name));
  const each = per === 'creature' && count > 1;
  if (each && count > LIMITS.creatures)
    throw new Refusal(`A roll can be for ${LIMITS.creatures} creatures. Name fewer.`);
  return {
    names: each
      ? Array.from({ length: count }, (_, index) => `${entry?.monster.name ?? name} ${first + index}`)
      : [exact && slug(name) === slug(label) ? name : label],
    stats: entry?.monster.stats ?? {},
    notes: [...(entry ? [`Numbers from ${sourceOf(entry)}.`] : []), ...notes],
    guarded: entry?.own ?? false,
  };
}

export interface Showing {
  /** The name of the system. */
  system: string;
  notes?: string[];
  melees?: Melee[];
}

export function showOdds(
  trials: readonly Trial[],
  { system, notes = [], melees = [] }: Showing,
  isPrivate: boolean,
  certain: Card[] = [],
): Answer {
  const cards = [...melees.map((melee) => meleeCard(melee)), ...certain, ...trials.map(oddsCard)];
  return answer({ cards: closed(cards, system, notes), private: isPrivate });
}

/** Shows a roll as openly as the channel's setting and the `secret` option allow. */
export function rollViews(
  context: Context,
  secret: boolean | undefined,
  draw: (outcomeOnly: boolean) => Pick<View, 'cards' | 'summary'>,
): View[] {
  const rolls = rollsFor(context, secret, true);
  const { cards, summary } = draw(false);
  const whole = { cards, summary, private: rolls !== 'open' };
  return rolls === 'outcome-only' ? [whole, { ...draw(true), private: false }] : [whole];
}

export interface QuickRoll extends Showing {
  borrowed?: boolean;
  guarded?: boolean;
}

/** A roll that anyone may make, anywhere, and that changes nothing. */
export function quickRoll(
  context: Context,
  trials: Trial[],
  roll: QuickRoll,
  options: { rolled?: number; odds?: boolean; secret?: boolean },
): Answer {
  const { system, notes = [], melees, guarded, borrowed = !hasLadder(context.system('morale')) } = roll;
  const { rolled, odds, secret } = options;
  if (odds) return showOdds(trials.slice(0, 1), roll, guarded || rollsFor(context, secret, true) !== 'open');
  if (rolled !== undefined && trials.length > 1)
    throw new Refusal('rolled is one roll, so it can’t be for each creature. Leave out per.');
  const results = trials.map((trial) => play(trial, context.dice, rolled));
  const views = rollViews(context, secret, (outcomeOnly) =>
    happeningCards({ melees, results, notes, footer: system }, { borrowed, outcomeOnly }),
  );
  return answer(...views);
}
